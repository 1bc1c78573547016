/* The ways to draw one group, as in ai/packing.py. Only the boards that they lead to are kept. */

enum { PLANS = 4096, ENDS = 64, NEARLY_FULL = 14 };

typedef struct { Board board; uint8_t undrawn[2]; uint16_t owed; } Hand; /* `undrawn` is by die. */
typedef struct { Hand hand; float value; int ends_game; } Plan;

static struct {
    Plan seen[PLANS], ends[PLANS];
    int seen_count, end_count, panel, shapes[2], due[2], was_complete, nearly_full, width;
    float slack;
} search;

static int room(Cells filled, int panel) {
    return count(panels[panel].area & ~(panel == PANEL_C ? shaded(filled) : filled));
}

static int cells_to_end(const Cells filled[PANELS]) {
    float lacking[PANELS];
    int size = 0, best[3], sum = 0;
    EACH(p, PANELS) {
        int empty = count(panels[p].area & ~filled[p]);
        if (empty == room(filled[p], p)) lacking[size++] = -empty;
    }
    size = highest(lacking, size, 3, best);
    EACH(n, size) sum -= lacking[best[n]];
    return sum;
}

static int board_to_end(const Board *board) {
    Cells filled[PANELS];
    EACH(p, PANELS) filled[p] = FILLING(board, p)->filled;
    return cells_to_end(filled);
}

static void add_figure(Saved *saved, int shape) {
    int at = FIGURES - 1;
    for (; at && saved->figures[at - 1] <= shape; at--) saved->figures[at] = saved->figures[at - 1];
    saved->figures[at] = shape + 1;
}

static Hand drawn(Hand hand, int filling) {
    int panel = fillings[filling].panel;
    Board *board = &hand.board;
    Cells mask = fillings[filling].filled ^ FILLING(board, panel)->filled;
    board->fillings[panel] = filling;
    EACH(n, panels[panel].bonus_count) {
        const Bonus *bonus = panels[panel].bonuses + n;
        if (!any(bonus->cell & mask)) continue;
        board->saved.doubles += bonus->doubles, board->saved.copies += bonus->copies;
        board->saved.rerolls += bonus->rerolls, hand.owed += bonus->singles;
    }
    for (const Highlight *it = highlights; it < highlights + highlight_count; it++)
        if (any(mask & (it->home == panel ? it->cells : panel == PANEL_D ? it->key : NONE)) &&
            !any((it->cells & ~FILLING(board, it->home)->filled) | (it->key & ~FILLING(board, PANEL_D)->filled)))
            add_figure(&board->saved, it->shape);
    return hand;
}

static void add_end(Plan plan) {
    EACH(n, search.end_count) if (SAME(search.ends[n].hand.board, plan.hand.board)) return;
    if (search.end_count < PLANS) search.ends[search.end_count++] = plan;
}

static void grow(Hand hand, float least) {
    EACH(n, search.seen_count) if (SAME(search.seen[n].hand, hand)) return;
    Plan plan = {hand, value(&hand.board), complete(&hand.board) >= 3};
    if (plan.ends_game) return add_end(plan);
    const float *values = FILLING(&hand.board, search.panel)->values;
    EACH(die, 2) plan.value += hand.undrawn[die] * (values[search.due[die]] - values[0]);
    plan.value += .95f * prices.single * hand.owed;
    if (plan.value > least && search.seen_count < PLANS) search.seen[search.seen_count++] = plan;
}

/* A single cell or an earned figure, which the hand has already given up, goes in any panel. */
static void place_anywhere(Hand hand, int shape) {
    float gains[PANELS * KEPT];
    int found[PANELS * KEPT], best[PANELS * KEPT], size = 0, width = search.width + search.nearly_full;
    EACH(p, PANELS) {
        Best list = best_places(FILLING(&hand.board, p), shape, 0, width);
        EACH(n, list.count) {
            found[size] = list.fillings[n];
            gains[size++] = worth(fillings + list.fillings[n], 0) - worth(FILLING(&hand.board, p), 0);
        }
    }
    size = highest(gains, size, search.slack < 8 ? width : PANELS * KEPT, best);
    EACH(n, size) grow(drawn(hand, found[best[n]]), -1e9f);
}

static void repeat(Plan plan) {
    float least = search.nearly_full ? -1e9f : plan.value - 1.5f - search.slack;
    int second = search.shapes[0] != search.shapes[1];
    if (!FILLING(&plan.hand.board, search.panel)->facts.empty) return;
    Hand hand = plan.hand;
    if (hand.board.saved.doubles--) hand.undrawn[0]++, hand.undrawn[second]++, grow(hand, least);
    EACH(die, 1 + second) {
        hand = plan.hand;
        if (hand.board.saved.copies--) hand.undrawn[die]++, grow(hand, least);
    }
}

/* Whether anything had to be placed. */
static int place_next(Hand hand) {
    if (hand.owed) {
        hand.owed--, place_anywhere(hand, 0);
        hand.owed = 0, grow(hand, -1e9f);
        return 1;
    }
    int fits = 0;
    EACH(die, 2) if (hand.undrawn[die]) {
        Hand rest = hand;
        rest.undrawn[die]--;
        int due = MAX(!!rest.undrawn[0] * search.due[0], !!rest.undrawn[1] * search.due[1]);
        Best list = best_places(FILLING(&hand.board, search.panel), search.shapes[die], due,
                                search.width + search.nearly_full);
        fits |= list.count;
        EACH(n, list.count) grow(drawn(rest, list.fillings[n]), -1e9f);
    }
    return fits;
}

static float finish(Hand hand) {
    Board board = hand.board;
    if (hand.undrawn[0] + hand.undrawn[1] && (search.was_complete || FILLING(&board, search.panel)->facts.empty))
        board.saved.errors = MIN(3, board.saved.errors + 1);
    Plan plan = {{board}, value(&board)};
    add_end(plan);
    return plan.value;
}

static void use_bonuses(Plan plan) {
    const uint8_t *figures = plan.hand.board.saved.figures;
    repeat(plan);
    for (int n = 0; n < FIGURES && figures[n]; n++) {
        if (n && figures[n] == figures[n - 1]) continue;
        Hand hand = plan.hand;
        memcpy(hand.board.saved.figures + n, figures + n + 1, FIGURES - 1 - n);
        hand.board.saved.figures[FIGURES - 1] = 0;
        place_anywhere(hand, figures[n] - 1);
    }
}

static int by_value(const void *a, const void *b) {
    float first = ((const Plan *)a)->value, second = ((const Plan *)b)->value;
    return (first < second) - (first > second);
}

/* One beam for each set of figures and bonuses in hand. The less promising a beam, the narrower. */
static int pruned(Plan *grown, int size, Plan *kept) {
    const Hand *beams[16];
    int lengths[16], beam_count = 0, kept_count = 0;
    qsort(grown, size, sizeof(Plan), by_value);
    EACH(n, size) {
        const Hand *hand = &grown[n].hand;
        int beam = 0;
        while (beam < beam_count && !(SAME(beams[beam]->board.saved, hand->board.saved) &&
                                      SAME(beams[beam]->undrawn, hand->undrawn) && beams[beam]->owed == hand->owed))
            beam++;
        if (beam >= 3 + search.width + 2 * search.nearly_full) continue;
        if (beam == beam_count) beams[beam_count] = hand, lengths[beam_count++] = 0;
        if (lengths[beam]++ < MAX(1, search.width - beam)) kept[kept_count++] = grown[n];
    }
    return kept_count;
}

/* Leaves the finished plans in `search.ends`, best first. */
static void find_plans(const Board *board, int panel, const int figures[2]) {
    search.panel = panel, search.shapes[0] = figures[0], search.shapes[1] = figures[1];
    EACH(die, 2) search.due[die] = 1 + panels[panel].face_of[figures[die]];
    search.seen_count = search.end_count = 0, search.width = settings.width;
    search.was_complete = !FILLING(board, panel)->facts.empty;
    search.nearly_full = room(FILLING(board, panel)->filled, panel) <= NEARLY_FULL;
    search.slack = board_to_end(board) <= NEARLY_FULL ? 8 : .3f * search.width;
    Hand root = {*board, {1}};
    root.undrawn[figures[0] != figures[1]]++;
    grow(root, -1e9f), repeat(search.seen[0]);
    for (int depth = 0, done = 0; done < search.seen_count; depth++) {
        Plan frontier[ENDS], settled[ENDS];
        float values[ENDS], best = -1e9f;
        int size = pruned(search.seen + done, search.seen_count - done, frontier), count = 0, order[ENDS];
        done = search.seen_count;
        EACH(n, size) if (!place_next(frontier[n].hand))
            settled[count] = frontier[n], values[count++] = finish(frontier[n].hand);
        EACH(n, search.end_count) if (!search.ends[n].ends_game) best = MAX(best, search.ends[n].value);
        int hopes = depth < 16 ? 1 + search.width / 2 + search.nearly_full : 0;
        count = highest(values, count, ENDS, order);
        EACH(n, count) {
            const Plan *plan = settled + order[n];
            int short_of_room = plan->hand.undrawn[0] + plan->hand.undrawn[1];
            if ((short_of_room || values[order[n]] >= best - search.slack) && hopes-- > 0) use_bonuses(*plan);
        }
    }
    qsort(search.ends, search.end_count, sizeof(Plan), by_value);
}
