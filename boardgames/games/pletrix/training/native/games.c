/* Plays whole games quickly, with a narrow form of the search in ai/planner.py. simulator.py calls it. */

#include "cells.h"
#include "tables.h"
#include "features.h"
#include "values.h"
#include "packing.h"
#include "forecast.h"

enum { DECISIVE = 10000, KINDS = 4, LINES = 6, ALL_GROUPS = 31 };
enum { USUAL, RANDOM, HASTY, TIDY, THOROUGH }; /* `Care` in simulator.py. */

typedef struct { Cells filled[PANELS]; Saved saved; } Sheet;
typedef struct { Plan plan; int panel; } Choice;

static Sheet sheets[SEATS], first_sheets[SEATS];
static int round_number, first_round, groups[PANELS][2];

static void roll(uint64_t seed, int rerolls) {
    uint64_t pips = hashed(hashed(seed, round_number), rerolls);
    EACH(p, PANELS) EACH(die, 2) groups[p][die] = panels[p].dice[die][pips % FACES], pips /= FACES;
}

static float nearest(const float *choices, int size, float wanted) {
    float best = choices[0];
    EACH(n, size) if (fabsf(choices[n] - wanted) < fabsf(best - wanted)) best = choices[n];
    return best;
}

/* Sets the horizon and the prices as ai/horizon.py does, once a round and for the active player. */
static Table open_round(void) {
    static const float horizons[] = {0, 1, 2, 3, 5, 8, 12, 18}, shares[] = {0, .55f, .7f, .8f, .9f, 1, 1, 1};
    const Sheet *own = sheets + (round_number - 1) % seats;
    int errors = 0, space = 0;
    EACH(seat, seats) errors = MAX(errors, sheets[seat].saved.errors);
    EACH(p, PANELS) space += room(own->filled[p], p);
    float left = (float[]){25, 18, 9, 0}[errors];
    EACH(seat, seats) left = MIN(left, cells_to_end(sheets[seat].filled) / group_cells + 1.5f);
    if (seats == 1) left = space / group_cells + 1 - errors;
    if (errors == 3) left = groups_until_end(own - sheets, round_number) - 1;
    float horizon = MIN(left * settings.offers_a_group, 18);
    bonus_share = 0;
    EACH(h, HORIZONS) {
        int other = horizon < horizons[h] ? MAX(h - 1, 0) : MIN(h + 1, HORIZONS - 1);
        mix[h] = other == h ? 1 : MAX(1 - (horizon - horizons[h]) / (horizons[other] - horizons[h]), 0);
        bonus_share += mix[h] * shares[h];
    }
    prices = settings.prices;
    prices.supply = nearest((float[]){.03f, .18f, .33f, .53f}, 4, singles_left(own->filled) / 4.f / (horizon + 1));
    saved_share = prices.saved * bonus_share * MIN(1, .3f + space / 110.f);
    EACH(n, 4) error_prices[n] = errors == 3 ? 0 : settings.errors[n];
    forget_fillings();
    Table table = {0};
    EACH(p, PANELS) {
        Cells filled[SEATS];
        Filling found[SEATS];
        EACH(seat, seats) filled[seat] = sheets[seat].filled[p];
        appraise(p, filled, seats, found);
        EACH(seat, seats) table.boards[seat].fillings[p] = remembered(found + seat);
    }
    EACH(seat, seats) table.boards[seat].saved = sheets[seat].saved;
    return table;
}

/* The total, then the tie-breaks. */
static double rank(const Board *board) {
    double sum = total(board);
    for (int p = 1; p <= PANEL_D; p++) sum = sum * 4096 + roundf(FILLING(board, p)->score);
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
        if (offer >> p & 1 && places(FILLING(board, p), groups[p][die])->count) fitting |= 1 << p;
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
    EACH(n, size) appeals[n] = quick_appeal(*table, seat, &found[n].plan) + noise(group_noise);
    highest(appeals, size, 1, &best);
    return found[best];
}

/* By the forecast, once the seat has drawn all its groups of this round. It also gives the seat's total. */
static Choice best_choice(const Table *table, int seat, int offer, float *expected) {
    Choice found[PANELS * (KINDS + 1)];
    int size = choices(table->boards + seat, offer, found), best = 0, lines = 0;
    float best_appeal = -1e9f, values[PANELS * (KINDS + 1)], appeals[PANELS * (KINDS + 1)];
    float own[PANELS * (KINDS + 1)], top = -1e9f;
    EACH(n, size) {
        Plan plan = found[n].plan;
        appeals[n] = values[n] = -1e9f;
        if (!plan.ends_game && lines++ >= LINES) continue;
        Table after = *table;
        after.boards[seat] = plan.hand.board;
        if (offer == ALL_GROUPS && !plan.ends_game) {
            plan = quick_choice(&after, seat, offer & ~(1 << found[n].panel)).plan;
            after.boards[seat] = plan.hand.board;
        }
        float totals[SEATS], rival = seats > 1 ? -1e9f : 0;
        if (plan.ends_game || (end_is_called(&after) && round_number % seats == 0)) {
            EACH(other, seats) totals[other] = total(after.boards + other);
            /* The seats before the last, who is active, may still have a group to draw. */
            for (int other = (seat + 1) % seats; other < seats - 1 && !plan.ends_game; other++)
                totals[other] += group_cells;
        } else {
            forecast_totals(&after, round_number + 1, totals);
            top = MAX(top, values[n] = plan.value);
        }
        EACH(other, seats) if (other != seat) rival = MAX(rival, totals[other]);
        appeals[n] = (own[n] = totals[seat]) - rival;
        if (plan.ends_game && seats > 1) appeals[n] += DECISIVE * verdict(&after, seat);
    }
    EACH(n, size) {
        if (values[n] > -1e9f) appeals[n] += (values[n] - top) * (1 - settings.trust) / settings.trust;
        if (appeals[n] > best_appeal) best_appeal = appeals[n], best = n;
    }
    *expected = best_appeal > DECISIVE / 2 ? 1e9f : own[best];
    return found[best];
}

static void take_care(int care) {
    places_tried = (int[]){settings.places_tried, 1, 2, 1, 3 * settings.places_tried}[care];
    place_noise = (float[]){0, 6, 0, 1, 0}[care], group_noise = (float[]){0, 8, 0, 4, 0}[care];
}

static Choice choose(const Table *table, int seat, int offer, int care, float *expected) {
    take_care(care);
    *expected = 1e9f;
    if (forecast.depth && (care == USUAL || care == THOROUGH)) return best_choice(table, seat, offer, expected);
    return quick_choice(table, seat, offer);
}

/* Returns whether the game is over. */
static int play_round(Table *table, uint64_t seed, const int care[SEATS]) {
    int active = (round_number - 1) % seats, offer = ALL_GROUPS, rerolls = 0;
    roll(seed, 0);
    EACH(step, seats + 1) {
        int seat = (active + MAX(step - 1, 0)) % seats;
        float expected, totals[SEATS];
        if (step == 2) {
            take_care(care[seat]);
            offer &= ~(1 << quick_choice(table, seat, offer).panel);
        }
        Choice choice = choose(table, seat, offer, care[seat], &expected);
        while (!step && expected < 1e9f && table->boards[seat].saved.rerolls) {
            Table again = *table;
            again.boards[seat].saved.rerolls--;
            forecast_totals(&again, round_number, totals);
            if (totals[seat] < expected + .5f * unit) break;
            *table = again, roll(seed, ++rerolls);
            choice = choose(table, seat, offer, care[seat], &expected);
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
    places_kept = settings.width + 1, seats = number(), round_number = number();
    for (Sheet *sheet = sheets; sheet < sheets + seats; sheet++) {
        EACH(p, PANELS) sheet->filled[p] = read_cells();
        Saved *saved = memset(&sheet->saved, 0, sizeof(Saved));
        saved->doubles = number(), saved->copies = number(), saved->rerolls = number(), saved->errors = number();
        for (int figures = number(); figures; figures--) add_figure(saved, number());
    }
    keep_position();
}

/* For a test that this program and the app see a position alike. */
void describe_position(float rows[][ROW], float *totals) {
    Table table = open_round();
    forecast_rows(&table, round_number, rows), forecast_totals(&table, round_number, totals);
}

/* Plays at most so many rounds, with each seat's `care` in each, and returns how many left the game going.
   It may keep the forecast's rows after those. If the game ends, it gives each total and share of the win. */
int play_rounds(uint64_t seed, int rounds, const int care[][SEATS], float results[][2], float *rows) {
    memcpy(sheets, first_sheets, sizeof sheets), round_number = first_round, whim = seed;
    for (int played = 0; played < rounds; played++, round_number++) {
        Table table = open_round();
        if (play_round(&table, seed, care[played])) {
            int winners = 0;
            EACH(seat, seats) winners += verdict(&table, seat) >= 0;
            EACH(seat, seats) {
                results[seat][0] = total(table.boards + seat);
                results[seat][1] = (verdict(&table, seat) >= 0) / (float)winners;
            }
            return played;
        }
        if (rows) forecast_rows(&table, round_number + 1, (float(*)[ROW])rows + played * seats);
        EACH(seat, seats) {
            EACH(p, PANELS) sheets[seat].filled[p] = FILLING(table.boards + seat, p)->filled;
            sheets[seat].saved = table.boards[seat].saved;
        }
    }
    return rounds;
}
