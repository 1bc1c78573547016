/* Plays whole games quickly, with a narrow form of the search in ai/planner.py. simulator.py calls it. */

#include "cells.h"
#include "networks.h"
#include "tables.h"
#include "features.h"
#include "fillings.h"
#include "values.h"
#include "packing.h"
#include "forecast.h"

enum { DECISIVE = 10000, KINDS = 4, LINES = 6, ALL_GROUPS = 31 };
enum { USUAL, THOROUGH }; /* `Care` in simulator.py. */

/* By `Care`. The places tried are a multiple of the usual ones for the first two. */
static const struct { int places, sloppiness; float group_noise, greed, thrift; } CARES[] = {
    {1, 0, 0, 0, 1}, {3, 0, 0, 0, 1}, {3, 0, 2, 0, 1}, {1, 1, 4, 1, 1}, {1, 1, 4, 1, 5}, {1, 5, 8, 1.5f, .1f},
};

typedef struct { Cells filled[PANELS]; Saved saved; } Sheet;
typedef struct { Plan plan; int panel; } Choice;

static Sheet sheets[SEATS], first_sheets[SEATS];
static int round_number, first_round, groups[PANELS][2], care;
static uint64_t whim;

static void roll(uint64_t seed, int rerolls) {
    uint64_t pips = hashed(hashed(seed, round_number), rerolls);
    EACH(p, PANELS) EACH(die, 2) groups[p][die] = panels[p].dice[die][pips % FACES], pips /= FACES;
}

static void interpolate(const float *known, int size, float wanted, float *shares) {
    wanted = MIN(wanted, known[size - 1]);
    EACH(n, size) {
        int other = wanted < known[n] ? MAX(n - 1, 0) : MIN(n + 1, size - 1);
        shares[n] = other == n ? 1 : MAX(1 - (wanted - known[n]) / (known[other] - known[n]), 0);
    }
}

/* Sets the horizon and the budget for the seat's next decision, as ai/horizon.py does. */
static void value_for(const Table *table, int seat, int seat_care) {
    const Board *own = table->boards + seat;
    int errors = 0, space = 0, small = 0;
    Cells filled[PANELS];
    EACH(n, seats) errors = MAX(errors, table->boards[n].saved.errors);
    EACH(p, PANELS) space += FILLING(own, p)->facts.room, filled[p] = FILLING(own, p)->filled;
    for (int n = 0; n < FIGURES && own->saved.figures[n]; n++) small += shapes[own->saved.figures[n] - 1].size < 3;
    float left = (float[]){25, 18, 9, 0}[errors], by_horizon[HORIZONS], by_budget[BUDGETS];
    EACH(n, seats) left = MIN(left, board_to_end(table->boards + n) / group_cells + 1.5f);
    if (seats == 1) left = space / group_cells + 1 - errors;
    if (errors == 3) left = groups_until_end(seat, round_number) - 1;
    interpolate(horizons, HORIZONS, MAX(left, 0) * settings.offers_a_group, by_horizon);
    interpolate(budgets, BUDGETS, settings.singles_a_panel * (singles_left(filled) + small), by_budget);
    EACH(s, SCENARIOS) mix[s] = by_budget[s / HORIZONS] * by_horizon[s % HORIZONS];
    bonus_share = 0, valuation++, care = seat_care;
    EACH(h, HORIZONS) bonus_share += by_horizon[h] * bonus_shares[h];
    saved_share = CARES[care].thrift * prices.saved * bonus_share * MIN(1, .3f + space / 110.f);
    EACH(n, 4) error_prices[n] = errors == 3 ? 0 : settings.errors[n];
    places_tried = CARES[care].places * (care <= THOROUGH ? settings.places_tried : 1);
    sloppiness = CARES[care].sloppiness;
}

static Table open_round(void) {
    if (filling_count > FILLINGS / 4) forget_fillings();
    Table table = {0};
    EACH(p, PANELS) {
        Cells filled[SEATS];
        int found[SEATS];
        EACH(seat, seats) filled[seat] = sheets[seat].filled[p];
        find_fillings(p, filled, seats, found);
        EACH(seat, seats) table.boards[seat].fillings[p] = found[seat];
    }
    EACH(seat, seats) table.boards[seat].saved = sheets[seat].saved;
    return table;
}

/* The total, then the tie-breaks. */
static double rank(const Board *board) {
    double sum = total(board);
    for (int p = 1; p <= PANEL_D; p++) sum = sum * 4096 + roundf(FILLING(board, p)->facts.score);
    return sum;
}

static int verdict(const Table *table, int seat) {
    double own = rank(table->boards + seat), best = -1e30;
    EACH(n, seats) if (n != seat) best = MAX(best, rank(table->boards + n));
    return (own > best) - (own < best);
}

/* For each group that may be taken: the best plans that differ in kind, and the best that ends the game. */
static int choices(const Board *board, int offer, Choice *found) {
    int fitting = 0, size = 0;
    EACH(p, PANELS) EACH(die, 2)
        if (offer >> p & 1 && tried_places(FILLING(board, p), groups[p][die])->count) fitting |= 1 << p;
    EACH(p, PANELS) if ((fitting ? fitting : offer) >> p & 1) {
        find_plans(board, p, groups[p]);
        const Plan *ending = NULL;
        int first = size;
        for (const Plan *plan = search.ends; plan < search.ends + search.end_count; plan++) {
            const Board *after = &plan->hand.board;
            int known = plan->ends_game || size - first >= KINDS;
            if (plan->ends_game && (!ending || rank(after) > rank(&ending->hand.board))) ending = plan;
            for (int n = first; n < size && !known; n++) {
                const Board *other = &found[n].plan.hand.board;
                known = SAME(other->saved, after->saved) && total(other) == total(after) &&
                        complete(other) == complete(after);
            }
            if (!known) found[size++] = (Choice){*plan, p};
        }
        if (ending) found[size++] = (Choice){*ending, p};
    }
    qsort(found, size, sizeof(Choice), by_value);
    return size;
}

/* By the panels' values alone, as in ai/rest_of_round.py. */
static float quick_appeal(Table table, int seat, const Plan *plan) {
    if (!plan->ends_game) return plan->value;
    const Board *board = &plan->hand.board;
    table.boards[seat] = *board;
    if (seats > 1) return total(board) + DECISIVE * verdict(&table, seat);
    float content = (float[]){.005f, .01f, .02f, 1}[board->saved.errors];
    return total(board) + (total(board) >= most * (1 - content) ? DECISIVE : -DECISIVE);
}

static Choice quick_choice(const Table *table, int seat, int offer) {
    Choice found[PANELS * (KINDS + 1)];
    float appeals[PANELS * (KINDS + 1)];
    int size = choices(table->boards + seat, offer, found), best;
    EACH(n, size) {
        int panel = found[n].panel;
        float cells = FILLING(table->boards + seat, panel)->facts.empty - FILLING(&found[n].plan.hand.board, panel)->facts.empty;
        appeals[n] = quick_appeal(*table, seat, &found[n].plan) + CARES[care].greed * cells;
        if (care > THOROUGH) appeals[n] += CARES[care].group_noise * ((whim = hashed(whim, 0)) % 1000) / 1000;
    }
    highest(appeals, size, 1, &best);
    return found[best];
}

/* By the forecast, once the seat has drawn all its groups of this round. It also gives the seat's total. */
static Choice best_choice(const Table *table, int seat, int offer, float *expected) {
    Choice found[PANELS * (KINDS + 1)];
    Table tables[LINES];
    int size = choices(table->boards + seat, offer, found), best, lines = 0, going_on = 0, numbers[LINES];
    float appeals[PANELS * (KINDS + 1)], own[PANELS * (KINDS + 1)], values[LINES], forecasts[LINES][2], top = -1e9f;
    if (size == 1 && offer != ALL_GROUPS) return found[0];
    EACH(n, size) {
        Plan plan = found[n].plan;
        appeals[n] = -1e9f;
        if (!plan.ends_game && lines++ >= LINES) continue;
        Table after = *table;
        after.boards[seat] = plan.hand.board;
        if (offer == ALL_GROUPS && !plan.ends_game) {
            plan = quick_choice(&after, seat, offer & ~(1 << found[n].panel)).plan;
            after.boards[seat] = plan.hand.board;
        }
        if (!plan.ends_game && !(end_is_called(&after) && round_number % seats == 0)) {
            top = MAX(top, values[going_on] = plan.value);
            tables[going_on] = after, numbers[going_on++] = n;
            continue;
        }
        float totals[SEATS], rival = seats > 1 ? -1e9f : 0;
        EACH(other, seats) totals[other] = total(after.boards + other);
        /* The seats before the last, who is active, may still have a group to draw. */
        for (int other = (seat + 1) % seats; other < seats - 1 && !plan.ends_game; other++)
            totals[other] += group_cells;
        EACH(other, seats) if (other != seat) rival = MAX(rival, totals[other]);
        appeals[n] = (own[n] = totals[seat]) - rival;
        if (plan.ends_game && seats > 1) appeals[n] += DECISIVE * verdict(&after, seat);
    }
    forecast_pairs(tables, going_on, round_number + 1, seat, forecasts);
    EACH(n, going_on) {
        appeals[numbers[n]] = (own[numbers[n]] = forecasts[n][0]) - forecasts[n][1];
        appeals[numbers[n]] += (values[n] - top) * (1 - settings.trust) / settings.trust;
    }
    highest(appeals, size, 1, &best);
    if (appeals[best] < DECISIVE / 2) *expected = own[best];
    return found[best];
}

static Choice choose(const Table *table, int seat, int offer, float *expected) {
    *expected = 1e9f;
    if (forecast->depth && care <= THOROUGH) return best_choice(table, seat, offer, expected);
    return quick_choice(table, seat, offer);
}

/* Returns whether the game is over. */
static int play_round(Table *table, uint64_t seed, const int cares[SEATS]) {
    int active = (round_number - 1) % seats, offer = ALL_GROUPS, rerolls = 0;
    roll(seed, 0);
    EACH(step, seats + 1) {
        int seat = (active + MAX(step - 1, 0)) % seats;
        float expected;
        if (step != 1) value_for(table, seat, cares[seat]);
        if (step == 2) offer &= ~(1 << quick_choice(table, seat, offer).panel);
        Choice choice = choose(table, seat, offer, &expected);
        while (!step && expected < 1e9f && table->boards[seat].saved.rerolls) {
            Table again = *table;
            float rows[SEATS][ROW], own;
            int leaders[SEATS];
            again.boards[seat].saved.rerolls--;
            forecast_rows(&again, round_number, rows, leaders);
            forecast_totals(again.boards + seat, rows + seat, 1, &own);
            if (own < expected + .5f * unit) break;
            *table = again, roll(seed, ++rerolls);
            choice = choose(table, seat, offer, &expected);
        }
        table->boards[seat] = choice.plan.hand.board;
        if (choice.plan.ends_game) return 1;
        if (step <= 2) offer &= ~(1 << choice.panel);
    }
    return active == seats - 1 && end_is_called(table);
}

/* The next games start from where the last one stopped. */
void keep_position(void) { memcpy(first_sheets, sheets, sizeof sheets), first_round = round_number; }

/* The settings, and the position before a roll. */
void load_position(const float *numbers) {
    memcpy(&settings, numbers, sizeof settings);
    unread = numbers + sizeof settings / sizeof(float);
    seats = number(), round_number = number();
    for (Sheet *sheet = sheets; sheet < sheets + seats; sheet++) {
        EACH(p, PANELS) sheet->filled[p] = read_cells();
        Saved *saved = memset(&sheet->saved, 0, sizeof(Saved));
        saved->doubles = number(), saved->copies = number(), saved->rerolls = number(), saved->errors = number();
        for (int figures = number(); figures; figures--) add_figure(saved, number());
    }
    keep_position();
}

/* For a test that this program and the app see a position alike. */
void describe_position(float *inputs, float *totals) {
    Table table = open_round();
    float rows[SEATS][ROW];
    int leaders[SEATS];
    record(&table, round_number, inputs);
    forecast_rows(&table, round_number, rows, leaders), forecast_totals(table.boards, rows, seats, totals);
}

/* Plays at most so many rounds, with each seat's care in each, and returns how many left the game going.
   It may keep the forecast's rows after those. If the game ends, it gives each total and share of the win. */
int play_rounds(uint64_t seed, int rounds, const int cares[][SEATS], float results[][2], float *rows) {
    memcpy(sheets, first_sheets, sizeof sheets), round_number = first_round, whim = seed;
    for (int played = 0; played < rounds; played++, round_number++) {
        Table table = open_round();
        if (play_round(&table, seed, cares[played])) {
            int winners = 0;
            EACH(seat, seats) winners += verdict(&table, seat) >= 0;
            EACH(seat, seats) {
                results[seat][0] = total(table.boards + seat);
                results[seat][1] = (verdict(&table, seat) >= 0) / (float)winners;
            }
            return played;
        }
        if (rows) rows = record(&table, round_number + 1, rows);
        EACH(seat, seats) {
            EACH(p, PANELS) sheets[seat].filled[p] = FILLING(table.boards + seat, p)->filled;
            sheets[seat].saved = table.boards[seat].saved;
        }
    }
    return rounds;
}
