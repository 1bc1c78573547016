/* The values of fillings and of boards, as in ai/panel_values.py and ai/valuation.py. */

enum { KEPT = 8, FIGURES = 8 };

typedef struct { Cells cells, key; int home, shape; } Highlight;
typedef struct { int count, fillings[KEPT]; } Best;
typedef struct { uint8_t doubles, copies, rerolls, errors, figures[FIGURES]; } Saved; /* Shapes + 1, largest first. */
typedef struct { int fillings[PANELS]; Saved saved; } Board;

/* What simulator.py sets, for a whole run of games. */
static struct {
    float errors[4], bonus_worths[3], offers_a_group, singles_a_panel, width, places_tried, trust;
} settings;

static Highlight highlights[MARKS];
static int highlight_count, places_tried, sloppiness, valuation;
static float group_cells, most, unit, mix[SCENARIOS], bonus_share, saved_share, error_prices[4];

#define FILLING(board, panel) (fillings + (board)->fillings[panel])

/* Comes after the panels. */
void load_sheet(const float *numbers) {
    unread = numbers;
    group_cells = number(), most = number(), unit = number(), highlight_count = number();
    for (Highlight *each = highlights; each < highlights + highlight_count; each++)
        each->home = number(), each->cells = read_cells(), each->key = read_cells(), each->shape = number();
}

static inline Filling *valued(Filling *it) {
    if (it->valued == valuation) return it;
    it->valued = valuation;
    EACH(slot, 1 + FACES) {
        Eight sums = {0};
        EACH(n, SCENARIOS / 8) sums += ((const Eight *)it->prospects[slot])[n] * ((const Eight *)mix)[n];
        it->values[slot] = it->facts.score;
        EACH(n, 8) it->values[slot] += sums[n];
    }
    return it;
}

/* `due` is 0, or one more than the face that is to be drawn next. */
static inline float worth(Filling *it, int due) { return valued(it)->values[due] - bonus_share * it->facts.bonus_left; }

static const Places *tried_places(Filling *from, int shape) {
    return places(from, shape, shape ? places_tried : MIN(2 * places_tried, TRIED), sloppiness);
}

static Best best_places(Filling *from, int shape, int due, int wanted) {
    const Places *list = tried_places(from, shape);
    float worths[TRIED];
    Best best;
    EACH(n, list->count) worths[n] = worth(fillings + list->fillings[n], due);
    best.count = highest(worths, list->count, MIN(wanted, KEPT), best.fillings);
    EACH(n, best.count) best.fillings[n] = list->fillings[best.fillings[n]];
    return best;
}

static float saved_worth(const Board *board) {
    const Saved *saved = &board->saved;
    const float *worths = settings.bonus_worths;
    float worth = worths[0] * saved->doubles + worths[1] * saved->copies + worths[2] * saved->rerolls;
    for (int n = 0; n < FIGURES && saved->figures[n]; n++) worth += shapes[saved->figures[n] - 1].worth;
    for (const Highlight *lock = highlights; lock < highlights + highlight_count; lock++)
        if (any(lock->key & ~FILLING(board, PANEL_D)->filled))
            worth += !any(lock->cells & ~FILLING(board, lock->home)->filled) * .6f * shapes[lock->shape].worth;
    return worth;
}

static float value(const Board *board) {
    float sum = saved_share * saved_worth(board) - error_prices[board->saved.errors];
    EACH(p, PANELS) sum += valued(FILLING(board, p))->values[0];
    return sum;
}

static int total(const Board *board) {
    float sum = 0;
    EACH(p, PANELS) sum += FILLING(board, p)->facts.score;
    return lroundf(sum);
}

static int complete(const Board *board) {
    int sum = 0;
    EACH(p, PANELS) sum += !FILLING(board, p)->facts.empty;
    return sum;
}
