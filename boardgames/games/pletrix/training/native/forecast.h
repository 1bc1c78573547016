/* The forecast of the final totals, as in ai/forecast_inputs.py and ai/forecast.py. */

enum { SEATS = 6, PANEL_INPUTS = 56, FOUND = 48, PUBLIC = 13, OWN = 2 + PUBLIC + 18, ROW = OWN + PUBLIC + 18 };
enum { TO_END = 2, TWO_ERRORS, ONE_ERROR, LIKELY = TO_END + PUBLIC - 1, MIDDLE = HORIZONS + 3 };

typedef struct { Board boards[SEATS]; } Table;

static const Network *const forecast = networks + 3;
static float readings[FILLINGS][FOUND];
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

static void panel_inputs(const Filling *it, float *row) {
    const Panel *panel = panels + it->panel;
    Facts facts = it->facts;
    int cells = 0;
    EACH(f, 2 * FACES) cells += shapes[panel->faces[f]].size;
    EACH(s, SCENARIOS) PUT(it->prospects[0][s] / unit);
    PUT(sqrtf(MAX(panel->most - facts.score, 0) / unit + 1) / 4), PUT(MIN(facts.bonus_left, 30) / 10);
    PUT(sqrtf(MIN(facts.live / group_cells, 9)) / 2), PUT(sqrtf(MIN(facts.empty / group_cells, 9)) / 2);
    PUT(it->both_fit), PUT(it->harmless), PUT(MIN(facts.empty - facts.live, 6) / 3), PUT(!facts.empty);
    PUT(MIN(facts.empty, 8) / 4), PUT(facts.empty > facts.room), PUT(MIN(facts.lone, 4) / 2);
    PUT(sqrtf(MIN(facts.edges, 100)) / 4), PUT(MIN(facts.edges - 4 * sqrtf(facts.room), 40) / 10);
    PUT(sqrtf(MIN(facts.stake, 150)) / 4), PUT(sqrtf(MIN(facts.singles, 12)) / 2);
    PUT(sqrtf(MIN(facts.near_singles, 12)) / 2), PUT(MIN(it->error / unit, 6) / 2);
    PUT(cells / 48.f), PUT(shapes[panel->faces[0]].size / 2.f);
    EACH(p, PANELS) PUT(p == it->panel);
    PUT(MIN(facts.clean_singles, 6) / 2), PUT(MIN(facts.dominoes, 6) / 2);
    PUT(MIN(facts.clean_dominoes, 6) / 2), PUT(MIN(facts.clean_figures, 6) / 2);
    EACH(n, 4) PUT(MIN(MAX(facts.points[n], 0) / unit, 120) / 30);
}

static void describe_board(const Board *board, float *row) {
    const Saved *saved = &board->saved;
    float score = 0, likely = 0, live = 0, both_fit = 0, harmless = 0, clean = 0, dominoes = 0;
    Cells filled[PANELS];
    EACH(p, PANELS) {
        const Filling *it = FILLING(board, p);
        score += it->facts.score / unit, likely += it->prospects[0][MIDDLE] / unit, live += it->facts.live;
        both_fit += it->both_fit, harmless += it->harmless, filled[p] = it->filled;
        clean += it->facts.clean_singles, dominoes += it->facts.clean_dominoes;
    }
    float lack = MAX(most / unit - score, 0);
    int full = complete(board), to_end = cells_to_end(filled), singles = singles_left(filled), sizes[3] = {0};
    PUT(score), PUT(lack), PUT(sqrtf(MIN(to_end, 150) / group_cells) / 2);
    PUT(saved->errors >= 2), PUT(saved->errors >= 1), PUT(saved->errors >= 3), PUT(full >= 1), PUT(full >= 2);
    PUT(sqrtf(lack) / 7), PUT(sqrtf(MIN(live / group_cells, 50)) / 2), PUT(both_fit / 2), PUT(harmless / 2);
    PUT(MIN(saved_worth(board), 50) / 10), PUT(MIN(likely / (lack + 5), 1.5f)), PUT((score + likely) / 50);
    for (int n = 0; n < FIGURES && saved->figures[n]; n++)
        sizes[MAX(MIN(shapes[saved->figures[n] - 1].size, 4), 2) - 2]++;
    PUT(MIN(saved->doubles, 5) / 2.f), PUT(MIN(saved->copies, 5) / 2.f), PUT(MIN(saved->rerolls, 4) / 2.f);
    PUT(saved->doubles > 0), PUT(saved->copies > 0), PUT(saved->rerolls > 0);
    EACH(n, 3) PUT(MIN(sizes[n], 5) / 2.f);
    PUT(sizes[0] > 0), PUT(saved->figures[0] > 0), PUT(sqrtf(MIN(singles, 36)) / 2);
    EACH(fewer, 4) PUT(MIN(MAX(clean - fewer, 0), 1));
    PUT(MIN(dominoes, 4) / 2), PUT(MIN(dominoes + sizes[0], 1));
}

/* For each seat, before this round's roll. It also gives each seat's likeliest rival. */
static void forecast_rows(const Table *table, int round, float rows[][ROW], int leaders[SEATS]) {
    static const float nobody[OWN];
    int called = end_is_called(table), rivals = seats > 1;
    EACH(seat, seats) describe_board(table->boards + seat, rows[seat]);
    EACH(seat, seats) {
        const float *own = rows[seat], *leader = nobody;
        float *row = rows[seat] + OWN, to_end = rivals * 1e9f, top = -1e9f, two_errors = 0, one_error = 0;
        leaders[seat] = seat;
        EACH(n, seats) if (n != seat) {
            if (leader == nobody || rows[n][LIKELY] > leader[LIKELY]) leader = rows[leaders[seat] = n];
            top = MAX(top, rows[n][0]), to_end = MIN(to_end, rows[n][TO_END]);
            two_errors += rows[n][TWO_ERRORS], one_error += rows[n][ONE_ERROR];
        }
        float lead = rivals ? (own[0] - top) / 50 : 0, left = sqrtf(groups_until_end(seat, round));
        int wait = (seat + seats - (round - 1) % seats) % seats;
        EACH(n, PUBLIC) PUT(leader[TO_END + n]);
        PUT(seats == 1), PUT(seats == 2), PUT(seats / 4.f), PUT(wait == 0), PUT(wait == 1), PUT(wait / 3.f);
        PUT(lead), PUT(tanhf(4 * lead)), PUT(rivals * tanhf(2 * (own[LIKELY] - leader[LIKELY])));
        PUT(called), PUT(called * left), PUT(to_end), PUT(sqrtf(one_error)), PUT(sqrtf(two_errors));
        PUT(own[TWO_ERRORS] * left), PUT(MIN(two_errors, 1) * left), PUT(group_cells / 3), PUT(MIN(unit, 1.5f));
    }
}

static void read_panels(const Board *board) {
    static Row rows[BLOCK];
    int unread_fillings[PANELS], size = 0;
    EACH(p, PANELS) if (!FILLING(board, p)->summarised) {
        FILLING(board, p)->summarised = 1, unread_fillings[size] = board->fillings[p];
        panel_inputs(FILLING(board, p), rows[size++]);
    }
    if (!size) return;
    apply(forecast->layers, forecast->layers[0].bias, size, rows, -1e30f);
    EACH(n, size) memcpy(readings[unread_fillings[n]], rows[n], sizeof *readings);
}

/* The final totals of at most BLOCK boards, each with its row. */
static void forecast_totals(const Board *boards, float rows[][ROW], int size, float *totals) {
    static Row outputs[BLOCK], leanings[BLOCK][BLOCK];
    const Layer *setting = forecast->layers + 1, *leaning = setting + 1, *main = leaning + 1;
    EACH(n, size) memcpy(outputs[n], rows[n] + 2, (ROW - 2) * sizeof(float));
    apply(setting, setting->bias, size, outputs, -1e30f);
    EACH(n, size) {
        read_panels(boards + n);
        EACH(p, PANELS) EACH(i, FOUND) leanings[n][p][i] = MAX(readings[boards[n].fillings[p]][i] + outputs[n][i], 0);
        memset(outputs[n], 0, FOUND * sizeof(float));
        EACH(p, PANELS) EACH(i, FOUND) outputs[n][i] += leanings[n][p][i];
        memcpy(outputs[n] + FOUND, rows[n] + 2, (ROW - 2) * sizeof(float));
        apply(leaning, leaning->bias, PANELS, leanings[n], -1e30f);
    }
    forward(main, forecast->depth - 3, main->bias, size, outputs);
    EACH(n, size) {
        float gain = 10 * outputs[n][SCENARIOS];
        EACH(p, PANELS) {
            float weights[SCENARIOS], sum = 0, weight = 0;
            EACH(s, SCENARIOS) weights[s] = exponential(MAX(MIN(outputs[n][s] + leanings[n][p][s], 40), -40));
            EACH(s, SCENARIOS) sum += weights[s] * FILLING(boards + n, p)->prospects[0][s], weight += weights[s];
            gain += sum / weight / unit;
        }
        totals[n] = unit * (rows[n][0] + MAX(MIN(gain, rows[n][1]), 0));
    }
}

/* For each table: the seat's total, and its likeliest rival's or 0. */
static void forecast_pairs(const Table *tables, int size, int round, int seat, float pairs[][2]) {
    int sides = 1 + (seats > 1), leaders[SEATS];
    for (int start = 0; start < size; start += BLOCK / sides) {
        int some = MIN(BLOCK / sides, size - start);
        float all[SEATS][ROW], rows[BLOCK][ROW], totals[BLOCK];
        Board boards[BLOCK];
        EACH(n, some) {
            forecast_rows(tables + start + n, round, all, leaders);
            EACH(side, sides) {
                int who = side ? leaders[seat] : seat;
                boards[sides * n + side] = tables[start + n].boards[who];
                memcpy(rows[sides * n + side], all[who], sizeof *all);
            }
        }
        forecast_totals(boards, rows, sides * some, totals);
        EACH(n, some) EACH(side, 2) pairs[start + n][side] = side < sides ? totals[sides * n + side] : 0;
    }
}

/* What the forecast learns from: for each seat, its panels' inputs and then its row. */
static float *record(const Table *table, int round, float *row) {
    float rows[SEATS][ROW];
    int leaders[SEATS];
    forecast_rows(table, round, rows, leaders);
    EACH(seat, seats) {
        EACH(p, PANELS) panel_inputs(FILLING(table->boards + seat, p), row), row += PANEL_INPUTS;
        memcpy(row, rows[seat], sizeof *rows), row += ROW;
    }
    return row;
}
