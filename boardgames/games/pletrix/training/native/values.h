/* The values of fillings and of boards, as in ai/panel_values.py and ai/valuation.py. */

enum { KEPT = 8, FIGURES = 8, FILLINGS = 1 << 16, TRIED = 64 };

typedef struct {
    Cells filled;
    float value, worth, score, bonus_left, live, both_fit, harmless, ahead[HORIZONS];
    int panel, empty;
    uint16_t places[SHAPES]; /* By shape: an index into `place_lists`, or 0 until they are asked for. */
} Filling;
typedef struct { int count; uint16_t fillings[KEPT]; } Places;
typedef struct { uint8_t doubles, copies, rerolls, errors, figures[FIGURES]; } Saved; /* Shapes + 1, largest first. */
typedef struct { uint16_t fillings[PANELS]; Saved saved; } Board;

/* What simulator.py sets, for a whole run of games. */
static struct {
    Prices prices;
    float errors[4], bonus_worths[3], offers_a_group, width, places_tried, trust;
} settings;

static Filling fillings[FILLINGS];
static Places place_lists[FILLINGS];
static uint16_t filling_slots[FILLINGS];
static int filling_count, list_count, places_tried, places_kept;
static float place_noise, group_noise;
static uint64_t whim;
static float mix[HORIZONS], bonus_share, saved_share, error_prices[4];

#define FILLING(board, panel) (fillings + (board)->fillings[panel])

static uint64_t hashed(uint64_t seed, uint64_t number) {
    uint64_t mixed = seed + (number + 1) * 0x9E3779B97F4A7C15;
    mixed = (mixed ^ mixed >> 30) * 0xBF58476D1CE4E5B9;
    mixed = (mixed ^ mixed >> 27) * 0x94D049BB133111EB;
    return mixed ^ mixed >> 31;
}

static float noise(float size) { return size ? size * ((whim = hashed(whim, 0)) % 1000) / 1000 : 0; }

static void forget_fillings(void) {
    filling_count = list_count = 1;
    memset(filling_slots, 0, sizeof filling_slots);
}

static void appraise(int panel, const Cells *some, int size, Filling *found) {
    const Panel *own = panels + panel;
    static float rows[BLOCK][WIDEST];
    for (int start = 0; start < size; start += BLOCK) {
        Description seen[BLOCK];
        EACH(n, MIN(BLOCK, size - start)) seen[n] = describe(own, some[start + n], rows[n]);
        EACH(n, BLOCK) if (start + n >= size) memset(rows[n], 0, sizeof rows[n]);
        forward(panel == PANEL_C ? &falling : &flat, rows);
        EACH(n, MIN(BLOCK, size - start)) {
            Filling *it = found + start + n;
            float *outputs = rows[n], prize = seen[n].prize, shares[16];
            EACH(o, 16) shares[o] = 1 / (1 + expf(MIN(o < 14 ? -2 * outputs[o] : -outputs[o], 30)));
            it->filled = some[start + n], it->panel = panel, it->empty = count(own->area & ~it->filled);
            it->score = seen[n].score * own->scale, it->bonus_left = seen[n].bonus_left, it->live = seen[n].live;
            it->both_fit = shares[14], it->harmless = shares[15], it->ahead[0] = 0;
            it->value = it->score - .03f * (1 - mix[0]) * seen[n].edges;
            EACH(h, HORIZONS - 1) {
                it->ahead[h + 1] = (prize * shares[h] + MIN(prize, 3) * outputs[7 + h]) * own->scale;
                it->value += it->ahead[h + 1] * mix[h + 1];
            }
            it->worth = it->value - bonus_share * it->bonus_left;
        }
    }
}

/* The same filling always gets the same number. */
static int remembered(const Filling *it) {
    uint64_t hash = it->panel;
    EACH(n, 4) hash = (hash ^ hash >> 29 ^ ((Words)it->filled)[n]) * 0x9E3779B97F4A7C15;
    uint16_t slot = hash >> 48;
    for (int known; (known = filling_slots[slot]); slot++)
        if (fillings[known].panel == it->panel && !any(fillings[known].filled ^ it->filled)) return known;
    if (filling_count >= FILLINGS - 1) abort();
    fillings[filling_count] = *it;
    memset(fillings[filling_count].places, 0, sizeof it->places);
    return filling_slots[slot] = filling_count++;
}

/* Keeps the indexes of the highest scores, highest first. */
static int highest(const float *scores, int size, int wanted, int *indexes) {
    int kept = 0;
    EACH(n, size) {
        if (kept == wanted && scores[n] <= scores[indexes[kept - 1]]) continue;
        int at = kept < wanted ? kept++ : kept - 1;
        for (; at && scores[indexes[at - 1]] < scores[n]; at--) indexes[at] = indexes[at - 1];
        indexes[at] = n;
    }
    return kept;
}

/* The best few. To save time, the network sees only those that leave the least edge or cover a mark. */
static const Places *places(Filling *from, int shape) {
    if (from->places[shape]) return place_lists + from->places[shape];
    const Panel *panel = panels + from->panel;
    int falls = from->panel == PANEL_C, size = 0, best[TRIED];
    Cells filled = from->filled, blocked = falls ? shaded(filled) : filled, free = panel->area & ~blocked;
    Cells anchor = any(filled) ? around(filled) : panel->start, ground = ~up(panel->area & ~filled);
    static Cells legal[8 * 196], tried[TRIED];
    static float scores[8 * 196];
    static Filling found[TRIED];
    EACH(n, panel->position_counts[shape]) {
        Cells mask = panel->positions[shape][n];
        if (any(mask & blocked) || !any(mask & anchor) || (falls && !any(mask & ground))) continue;
        Cells left = free & ~(falls ? shaded(mask) : mask);
        scores[size] = count(left & left >> 1) + count(left & up(left)) + count(mask & panel->marked) * .9f;
        scores[size] -= count(left & ~around(left)) * 1.1f + noise(place_noise);
        legal[size++] = filled | mask;
    }
    size = highest(scores, size, shape ? places_tried : MIN(2 * places_tried, TRIED), best);
    EACH(n, size) tried[n] = legal[best[n]];
    appraise(from->panel, tried, size, found);
    EACH(n, size) scores[n] = found[n].worth;
    if (list_count >= FILLINGS) abort();
    Places *list = place_lists + (from->places[shape] = list_count++);
    list->count = highest(scores, size, places_kept, best);
    EACH(n, list->count) list->fillings[n] = remembered(found + best[n]);
    return list;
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
    EACH(p, PANELS) sum += FILLING(board, p)->value;
    return sum;
}

static int total(const Board *board) {
    float sum = 0;
    EACH(p, PANELS) sum += FILLING(board, p)->score;
    return lroundf(sum);
}

static int complete(const Board *board) {
    int sum = 0;
    EACH(p, PANELS) sum += !FILLING(board, p)->empty;
    return sum;
}
