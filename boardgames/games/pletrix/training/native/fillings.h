/* What a panel's network says of its fillings, as in ai/panel_values.py. Each is appraised only once. */

enum { FILLINGS = 1 << 18, SLOTS = 2 * FILLINGS, TRIED = 64, PLACES = 8 * 196 };

typedef struct {
    Cells filled;
    Facts facts;
    float both_fit, harmless, error;
    int panel, lists; /* Its latest list in `place_lists`, or 0. */
    int valued;       /* The `valuation` that `values` belong to. */
    int summarised;   /* Whether the forecast has read it. */
    float values[1 + FACES];
    float prospects[1 + FACES][SCENARIOS];
} Filling;
typedef struct { int earlier, shape, wanted, sloppiness, count, fillings[]; } Places;

static Filling fillings[FILLINGS];
static int filling_slots[SLOTS], used_slots[FILLINGS], place_lists[8 * FILLINGS], filling_count, lists_end;

static void forget_fillings(void) {
    EACH(n, filling_count) filling_slots[used_slots[n]] = 0;
    filling_count = lists_end = 1;
}

static void appraise(const Panel *panel, Filling *some, int size) {
    static Row rows[BLOCK];
    EACH(n, size) some[n].facts = describe(panel, some[n].filled, rows[n]);
    forward(panel->network->layers, panel->network->depth, panel->first_bias, size, rows);
    EACH(n, size) {
        Filling *it = some + n;
        float *outputs = rows[n], *rest = outputs + (1 + FACES) * SCENARIOS, stake = it->facts.stake * panel->scale;
        EACH(o, (1 + FACES) * SCENARIOS) ((float *)it->prospects)[o] = stake * outputs[o];
        it->both_fit = 1 / (1 + exponential(-MAX(MIN(rest[0], 30), -30)));
        it->harmless = 1 / (1 + exponential(-MAX(MIN(rest[1], 30), -30)));
        it->error = (it->facts.empty > 0) * panel->scale * exponential(MAX(MIN(rest[2], 3), -30));
    }
}

/* Gives the fillings' numbers. The same filling always has the same one. */
static void find_fillings(int panel, const Cells *some, int size, int *found) {
    int first = filling_count;
    if (first + size >= FILLINGS) abort();
    EACH(n, size) {
        int slot = hash_of(some[n], panel) >> 40 & (SLOTS - 1), known;
        while ((known = filling_slots[slot]) && (fillings[known].panel != panel || any(fillings[known].filled ^ some[n])))
            slot = (slot + 1) % SLOTS;
        if (!known) {
            Filling *it = fillings + (known = filling_slots[slot] = filling_count++);
            used_slots[known] = slot;
            it->filled = some[n], it->panel = panel, it->lists = it->valued = it->summarised = 0;
        }
        found[n] = known;
    }
    for (; first < filling_count; first += BLOCK)
        appraise(panels + panel, fillings + first, MIN(BLOCK, filling_count - first));
}

/* To save time, only so many are wanted: those that leave the least edge, or do the most for a goal.
   `sloppiness` adds chance to that choice. */
static const Places *places(Filling *from, int shape, int wanted, int sloppiness) {
    Places *list;
    for (int at = from->lists; at; at = list->earlier) {
        list = (Places *)(place_lists + at);
        if (list->shape == shape && list->wanted == wanted && list->sloppiness == sloppiness) return list;
    }
    const Panel *panel = panels + from->panel;
    int falls = from->panel == PANEL_C, size = 0, goal_count = 0, best[TRIED];
    Cells filled = from->filled, blocked = falls ? shaded(filled) : filled, free = panel->area & ~blocked;
    Cells anchor = any(filled) ? around(filled) : panel->start, ground = ~up(panel->area & ~filled);
    Cells goals[MARKS], tried[TRIED];
    static Cells legal[PLACES];
    float scores[PLACES], pulls[MARKS];
    EACH(g, panel->goal_count) {
        const Goal *goal = panel->goals + g;
        Cells lacking = goals[goal_count] = goal->cells & ~filled;
        if (any(lacking) && !any(lacking & ~free))
            pulls[goal_count++] = .25f * MIN((goal->pay[0] + goal->pay[1]) / count(lacking), 8);
    }
    EACH(n, panel->position_counts[shape]) {
        Cells mask = panel->positions[shape][n];
        if (any(mask & blocked) || !any(mask & anchor) || (falls && !any(mask & ground))) continue;
        Cells left = free & ~(falls ? shaded(mask) : mask);
        float score = count(left & left >> 1) + count(left & up(left)) - count(left & ~around(left)) * 1.1f;
        EACH(g, goal_count) score += pulls[g] * count(mask & goals[g]);
        if (sloppiness) score += sloppiness * (hash_of(filled | mask, 1) >> 54) / 1024.f;
        scores[size] = score, legal[size++] = filled | mask;
    }
    size = highest(scores, size, wanted, best);
    EACH(n, size) tried[n] = legal[best[n]];
    if (lists_end + 5 + size > 8 * FILLINGS) abort();
    list = (Places *)(place_lists + lists_end);
    *list = (Places){from->lists, shape, wanted, sloppiness, size};
    from->lists = lists_end, lists_end += 5 + size;
    find_fillings(from->panel, tried, size, list->fillings);
    return list;
}
