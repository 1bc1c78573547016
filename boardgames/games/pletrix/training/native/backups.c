/* Training targets for a panel's network, by looking one roll ahead on that panel alone. panels.py calls it.

   In each round the panel is offered its two dice, and sometimes a spare figure or a single cell. It may buy
   each at its price, or wait, but some groups are forced on it. Since the network also values a filling with a
   face still to be drawn, a pair of figures takes one layer of placements, not two. */

#include "cells.h"
#include "networks.h"
#include "tables.h"
#include "features.h"
#include "fillings.h"

enum { PAIRS = FACES * FACES, USUALLY_TRIED = 10, MOST_ROWS = 4096 };

typedef float ByScenario[SCENARIOS];

static const float NO_PLACE = -1e4f, HARM = 2;
static const float SPARE_CHANCE = .15f; /* In a round: of a Double, a Copy or an earned figure to use here. */
static const float SINGLE_CHANCES[BUDGETS] = {0, .35f, .5f, .7f};

static const Panel *panel;
static uint64_t luck;

/* The best that an offer leads to, in points from the present filling. */
static struct { ByScenario alone[SHAPES], pairs[PAIRS]; int both_fit[PAIRS]; } offers;

static float uniform(void) { return ((luck = hashed(luck, 0)) >> 40) / 16777216.f; }

static int below(int limit) { return (luck = hashed(luck, 0)) % limit; }

static float gain(const Filling *from, const Filling *to, int slot, int scenario) {
    float earned = from->facts.bonus_left - to->facts.bonus_left;
    return (to->facts.score - from->facts.score + to->prospects[slot][scenario]) / panel->scale +
           bonus_shares[scenario % HORIZONS] * earned;
}

static void value_offers(Filling *from) {
    static ByScenario best[SHAPES][1 + FACES];
    int fits[SHAPES];
    EACH(shape, shape_count) {
        const Places *list = places(from, shape, USUALLY_TRIED, 0);
        EACH(slot, 1 + FACES) EACH(s, SCENARIOS) best[shape][slot][s] = NO_PLACE;
        fits[shape] = 0;
        EACH(n, list->count) {
            const Filling *to = fillings + list->fillings[n];
            ByScenario banked;
            float shrink = 1 / panel->scale;
            EACH(s, SCENARIOS) banked[s] = gain(from, to, 0, s) - to->prospects[0][s] * shrink;
            EACH(slot, 1 + FACES) EACH(s, SCENARIOS)
                best[shape][slot][s] = MAX(best[shape][slot][s], banked[s] + to->prospects[slot][s] * shrink);
            fits[shape] |= to->facts.empty ? to->facts.fits : ~0;
        }
        memcpy(offers.alone[shape], best[shape][0], sizeof(ByScenario));
    }
    EACH(n, PAIRS) {
        int a = panel->dice[0][n / FACES], b = panel->dice[1][n % FACES];
        int face_a = panel->face_of[a], face_b = panel->face_of[b];
        EACH(s, SCENARIOS) offers.pairs[n][s] = MAX(best[a][1 + face_b][s], best[b][1 + face_a][s]);
        offers.both_fit[n] = (fits[a] >> face_b | fits[b] >> face_a) & 1;
    }
}

/* A round may bring the next shorter horizon, so the game's length is a little uncertain. */
static float a_round_on(const float *values, int scenario) {
    int h = scenario % HORIZONS;
    return values[scenario] + (values[scenario - 1] - values[scenario]) / (horizons[h] - horizons[h - 1]);
}

/* Adds the offers, each of which comes with this chance. `waits` is the chance that nothing is taken. */
static void add_offers(const float *values, int size, float chance, float *result, float *waits) {
    float gains = 0, taken = 0;
    EACH(n, size) gains += MAX(values[n] - *result, 0), taken += values[n] > *result;
    *result += chance * gains, *waits *= 1 - chance * taken;
}

/* Waiting leads to the same scenario or to the next shorter horizon, so each is solved by Newton's method. */
static float prospect(const float *known, int s) {
    int h = s % HORIZONS, k = s / HORIZONS, fitting = 0;
    float shortens = 1 / (horizons[h] - horizons[h - 1]), pairs[PAIRS], spares[2 * FACES], single = NO_PLACE;
    float forced = 0, value = known[s - 1];
    EACH(n, PAIRS) {
        pairs[n] = a_round_on(offers.pairs[n], s) - prices.group;
        /* It is measured against an error, which is what a forced group costs a complete panel. */
        if (pairs[n] > NO_PLACE / 2) forced += pairs[n] + prices.group + prices.error, fitting++;
    }
    EACH(f, 2 * FACES) {
        int shape = panel->faces[f];
        spares[f] = a_round_on(offers.alone[shape], s) - prices.saved * (.7f + .6f * shapes[shape].size);
    }
    if (k) {
        float same = a_round_on(offers.alone[0], s), fewer = a_round_on(offers.alone[0], s - HORIZONS);
        single = same + (fewer - same) / (budgets[k] - budgets[k - 1]) - .85f * prices.single;
    }
    EACH(step, 3) {
        float stay = value + shortens * (known[s - 1] - value), result = stay, waits = 1;
        add_offers(pairs, PAIRS, (1 - prices.forced) / PAIRS, &result, &waits);
        result += prices.forced * (forced - fitting * stay) / PAIRS, waits -= prices.forced * fitting / PAIRS;
        add_offers(spares, 2 * FACES, SPARE_CHANCE / (2 * FACES), &result, &waits);
        add_offers(&single, 1, SINGLE_CHANCES[k], &result, &waits);
        value += (result - value) / (1 - (1 - shortens) * waits);
    }
    return value;
}

/* The network's inputs, the stake, and the targets for its prospects and chances. Needs `value_offers`. */
static float *write_row(const Filling *it, float *row) {
    describe(panel, it->filled, row);
    row += panel->network->layers[0].inputs;
    PUT(it->facts.stake);
    float *ahead = row, both_fit = 0, harmless = 0;
    EACH(s, SCENARIOS) PUT(s % HORIZONS ? prospect(ahead, s) : 0);
    EACH(f, FACES) EACH(s, SCENARIOS) {
        float sum = 0;
        EACH(n, 2) {
            float drawn = offers.alone[panel->faces[2 * f + n]][s];
            sum += drawn > NO_PLACE / 2 ? drawn : ahead[s] - prices.error;
        }
        PUT(sum / 2);
    }
    int usual = HORIZONS + 4; /* One single cell, and eight offers. */
    EACH(n, PAIRS) if (offers.both_fit[n]) both_fit++, harmless += offers.pairs[n][usual] > ahead[usual] - HARM;
    PUT(both_fit / PAIRS), PUT(harmless / PAIRS);
    return row;
}

/* As one of the players might draw it: at random, tidily, or by the network from few places or from all. */
static Filling *drawn(Filling *from, int shape, int slot, int scenario, float careless, float tidy) {
    float kind = uniform(), best = NO_PLACE;
    const Places *list = kind < careless ? places(from, shape, 1, 3 + below(12))
                       : kind < careless + tidy ? places(from, shape, 1, 1 + below(2))
                       : places(from, shape, uniform() < .3f ? 40 : USUALLY_TRIED, 0);
    Filling *chosen = NULL;
    EACH(n, list->count) {
        float appeal = gain(from, fillings + list->fillings[n], slot, scenario) + .4f * uniform();
        if (!chosen || appeal > best) best = appeal, chosen = fillings + list->fillings[n];
    }
    return chosen;
}

/* Fills the panel again and again, from blank or from a filling met before, with a row for each new one. */
int panel_rows(int index, uint64_t seed, int wanted, float *row) {
    static Filling *met[MOST_ROWS];
    int size = 0, blank;
    panel = panels + index, luck = seed;
    find_fillings(index, &NONE, 1, &blank);
    for (int tries = 0; size < wanted && tries < wanted; tries++) {
        Filling *it = size && below(2) ? met[below(size)] : fillings + blank;
        int scenario = below(BUDGETS) * HORIZONS + 2 + below(HORIZONS - 2), choosy = 1 + below(4), due = -1;
        float careless = (float[]){0, 0, .04f, .12f, .5f}[below(5)], tidy = (float[]){0, .1f, .5f}[below(3)];
        while (it && it->facts.empty && size < wanted) {
            value_offers(it);
            if (!it->valued) row = write_row(it, row), it->valued = 1, met[size++] = it;
            int pair = -1;
            for (int n = 0, seen = 0; n < 20 && seen < choosy; n++) {
                int other = below(PAIRS);
                if (offers.pairs[other][scenario] < NO_PLACE / 2) continue;
                if (!seen++ || offers.pairs[other][scenario] > offers.pairs[pair][scenario]) pair = other;
            }
            int shape = due, slot = 0;
            due = -1;
            if (shape < 0 || offers.alone[shape][0] < NO_PLACE / 2) {
                if (pair < 0 && uniform() < .3f) break;
                shape = 0;
                if (pair >= 0 && uniform() > .05f * (1 + scenario / HORIZONS)) {
                    int both[] = {panel->dice[0][pair / FACES], panel->dice[1][pair % FACES]}, first = below(2);
                    first ^= offers.alone[both[first]][0] < NO_PLACE / 2;
                    shape = both[first], due = both[!first], slot = 1 + panel->face_of[due];
                }
            }
            it = drawn(it, shape, slot, scenario, careless, tidy);
        }
    }
    return size;
}
