/* The forecast of the final totals, as in ai/forecast.py. */

enum { SEATS = 6, AHEAD = PANELS * HORIZONS, PUBLIC = 13, SUMMARY = 2 + AHEAD + PUBLIC + 25 + 8 * PANELS };
enum { ROW = SUMMARY + PUBLIC + 18, TO_END = 2 + AHEAD, TWO_ERRORS, LIKELY = TO_END + PUBLIC - 1 };

typedef struct { Board boards[SEATS]; } Table;

static int seats;

static int end_is_called(const Table *table) {
    EACH(seat, seats) if (table->boards[seat].saved.errors >= 3) return 1;
    return 0;
}

static int groups_until_end(int seat, int round) {
    int groups = 0;
    for (int active = (round - 1) % seats; active < seats; active++) groups += 1 + (active == seat);
    return groups;
}

static int singles_left(const Cells filled[PANELS]) {
    int sum = 0;
    EACH(p, PANELS) EACH(n, panels[p].bonus_count)
        sum += panels[p].bonuses[n].singles * !any(panels[p].bonuses[n].cell & filled[p]);
    return sum;
}

static void summarise(const Board *board, float *row) {
    const Saved *saved = &board->saved;
    float score = 0, likely = 0, live = 0, sorted[3][PANELS], both_fit = 0, harmless = 0;
    Cells filled[PANELS];
    EACH(p, PANELS) {
        const Filling *it = FILLING(board, p);
        score += it->score / unit, likely += it->ahead[4] / unit, live += it->live, filled[p] = it->filled;
        sorted[0][p] = sqrtf(MIN(it->live / group_cells, 9)) / 2;
        both_fit += sorted[1][p] = it->both_fit, harmless += sorted[2][p] = it->harmless;
    }
    float lack = MAX(most / unit - score, 0);
    int full = complete(board), to_end = cells_to_end(filled), singles = singles_left(filled);
    PUT(score), PUT(lack);
    EACH(p, PANELS) EACH(h, HORIZONS) PUT(FILLING(board, p)->ahead[h] / unit);
    PUT(sqrtf(MIN(to_end, 150) / group_cells) / 2);
    PUT(saved->errors >= 2), PUT(saved->errors >= 1), PUT(saved->errors >= 3), PUT(full >= 1), PUT(full >= 2);
    PUT(sqrtf(lack) / 7), PUT(sqrtf(MIN(live / group_cells, 50)) / 2), PUT(both_fit / 2), PUT(harmless / 2);
    PUT(MIN(saved_worth(board), 40) / 10), PUT(MIN(likely / (lack + 5), 1.5f)), PUT((score + likely) / 50);
    int small = 0, figures = 0, cells = 0;
    for (; figures < FIGURES && saved->figures[figures]; figures++) {
        int size = shapes[saved->figures[figures] - 1].size;
        small += size < 4, cells += size;
    }
    PUT(MIN(saved->doubles, 3) / 2.f), PUT(MIN(saved->copies, 3) / 2.f), PUT(MIN(saved->rerolls, 3) / 2.f);
    PUT(saved->doubles > 0), PUT(saved->copies > 0), PUT(saved->rerolls > 0);
    PUT(MIN(small, 4) / 2.f), PUT(MIN(figures, 4) / 2.f), PUT(MIN(cells, 16) / 8.f);
    PUT(sqrtf(MIN(singles, 25)) / 2);
    EACH(kind, 3) {
        int order[PANELS];
        highest(sorted[kind], PANELS, PANELS, order);
        EACH(n, PANELS) PUT(sorted[kind][order[PANELS - 1 - n]]);
    }
    EACH(p, PANELS) {
        const Filling *it = FILLING(board, p);
        PUT(sqrtf(MAX(panels[p].most - it->score, 0) / unit + 1) / 4), PUT(MIN(it->bonus_left, 30) / 10);
        PUT(sorted[0][p]), PUT(it->both_fit), PUT(it->harmless);
        PUT(sqrtf(MIN(it->empty / group_cells, 9)) / 2), PUT(MIN(it->empty - it->live, 4) / 2), PUT(!it->empty);
    }
}

/* For each seat, before this round's roll. */
static void forecast_rows(const Table *table, int round, float rows[][ROW]) {
    static const float nobody[SUMMARY];
    int called = end_is_called(table);
    EACH(seat, seats) summarise(table->boards + seat, rows[seat]);
    EACH(seat, seats) {
        const float *own = rows[seat], *leader = nobody;
        float *row = rows[seat] + SUMMARY, to_end = seats > 1 ? 1e9f : 0, two_errors = 0;
        EACH(n, seats) if (n != seat) {
            if (leader == nobody || rows[n][LIKELY] > leader[LIKELY]) leader = rows[n];
            to_end = MIN(to_end, rows[n][TO_END]), two_errors = MAX(two_errors, rows[n][TWO_ERRORS]);
        }
        float lead = (seats > 1) * (own[0] - leader[0]) / 50, left = sqrtf(groups_until_end(seat, round));
        int wait = (seat + seats - (round - 1) % seats) % seats;
        EACH(n, PUBLIC) PUT(leader[TO_END + n]);
        PUT(seats == 1), PUT(seats == 2), PUT(seats / 4.f), PUT(wait == 0), PUT(wait == 1), PUT(wait / 3.f);
        PUT(lead), PUT(tanhf(4 * lead));
        PUT(called), PUT(called * left), PUT(to_end), PUT(two_errors), PUT(own[TWO_ERRORS] * left);
        PUT(two_errors * left), PUT(prices.single), PUT(prices.supply), PUT(group_cells / 3), PUT(MIN(unit, 1.5f));
    }
}

static void forecast_totals(const Table *table, int round, float totals[SEATS]) {
    float rows[SEATS][ROW], outputs[BLOCK][WIDEST] = {0};
    forecast_rows(table, round, rows);
    EACH(seat, seats) memcpy(outputs[seat], rows[seat] + 2, (ROW - 2) * sizeof(float));
    forward(&forecast, outputs);
    EACH(seat, seats) {
        float gain = 10 * outputs[seat][AHEAD];
        EACH(p, PANELS) {
            float sum = 0, weights = 0;
            for (int n = p * HORIZONS; n < (p + 1) * HORIZONS; n++) {
                float weight = expf(MAX(MIN(outputs[seat][n], 40), -40));
                sum += weight * rows[seat][2 + n], weights += weight;
            }
            gain += sum / weights;
        }
        totals[seat] = unit * (rows[seat][0] + MAX(MIN(gain, rows[seat][1]), 0));
    }
}
