/* The shapes and the panels of a sheet. */

enum { PANELS = 5, PANEL_C = 2, PANEL_D = 3, FACES = 6, SHAPES = 64, MARKS = 64 };
enum { HORIZONS = 6, BUDGETS = 4, SCENARIOS = BUDGETS * HORIZONS, HINDRANCES = 12, DISCOUNTS = 24, PAYS = 5 };

typedef struct { float group, error, single, saved, forced; } Prices;
typedef struct { int size, x[6], y[6]; } Outline;
typedef struct { int size, sides; float worth; Outline body[8], beneath[8]; } Shape;
typedef struct { Cells cells; float pay[PAYS]; } Goal;
typedef struct { Cells cell; int doubles, copies, rerolls, singles; } Bonus;

typedef struct {
    Cells area, start, stars;
    const Network *network;
    float first_bias[WIDEST]; /* With the panel's constant inputs. */
    float scale, per_cell, full_score, most, by_size[3][197];
    int dice[2][FACES], faces[2 * FACES], face_of[SHAPES], goal_count, bonus_count, position_counts[SHAPES];
    Goal goals[MARKS];
    Bonus bonuses[MARKS];
    Cells positions[SHAPES][8 * 196];
} Panel;

static Panel panels[PANELS];
static Shape shapes[SHAPES]; /* The first is the single cell. */
static int shape_count;
static Prices prices;
static float horizons[HORIZONS], bonus_shares[HORIZONS], budgets[BUDGETS], rates[HINDRANCES][DISCOUNTS];

static void forget_fillings(void);

static Cells read_cells(void) {
    Cells cells;
    EACH(row, 16) cells[row] = number();
    return cells;
}

static void read_outline(Outline *outline) {
    outline->size = number();
    EACH(n, outline->size) outline->x[n] = number(), outline->y[n] = number();
}

static void find_positions(Panel *panel, int shape) {
    panel->position_counts[shape] = 0;
    EACH(side, shapes[shape].sides) EACH(y, 14) EACH(x, 14) {
        const Outline *body = &shapes[shape].body[side];
        if (y + body->y[0] > 13 || !(panel->area[y + body->y[0]] >> (x + body->x[0]) & 1)) continue;
        Cells cells = NONE;
        EACH(n, body->size) cells[MIN(y + body->y[n], 15)] |= 1 << MIN(x + body->x[n], 15);
        if (!any(cells & ~panel->area)) panel->positions[shape][panel->position_counts[shape]++] = cells;
    }
}

/* What the panels have in common. */
void load_common(const float *numbers) {
    unread = numbers;
    EACH(h, HORIZONS) horizons[h] = number();
    EACH(h, HORIZONS) bonus_shares[h] = number();
    EACH(k, BUDGETS) budgets[k] = number();
    EACH(n, DISCOUNTS) EACH(kind, HINDRANCES) rates[kind][n] = number();
    EACH(n, 5) ((float *)&prices)[n] = number();
    shape_count = number();
    for (Shape *shape = shapes; shape < shapes + shape_count; shape++) {
        shape->size = number(), shape->worth = number(), shape->sides = number();
        EACH(n, shape->sides) read_outline(shape->body + n), read_outline(shape->beneath + n);
    }
    forget_fillings();
}

void load_panel(int index, const float *numbers) {
    Panel *panel = panels + index;
    unread = numbers;
    panel->network = networks + (int)number();
    EACH(o, panel->network->layers[0].outputs) panel->first_bias[o] = number();
    EACH(kind, 3) EACH(size, 197) panel->by_size[kind][size] = number();
    panel->area = read_cells(), panel->start = read_cells(), panel->stars = read_cells();
    panel->scale = number(), panel->per_cell = number(), panel->full_score = number(), panel->most = number();
    EACH(die, 2) EACH(face, FACES) panel->dice[die][face] = number();
    EACH(face, 2 * FACES) panel->faces[face] = number();
    for (int face = 2 * FACES - 1; face >= 0; face--) panel->face_of[panel->faces[face]] = face / 2;
    panel->goal_count = number();
    for (Goal *goal = panel->goals; goal < panel->goals + panel->goal_count; goal++) {
        goal->cells = read_cells();
        EACH(kind, PAYS) goal->pay[kind] = number();
    }
    panel->bonus_count = number();
    for (Bonus *bonus = panel->bonuses; bonus < panel->bonuses + panel->bonus_count; bonus++) {
        bonus->cell = read_cells();
        bonus->doubles = number(), bonus->copies = number(), bonus->rerolls = number(), bonus->singles = number();
    }
    EACH(shape, shape_count) find_positions(panel, shape);
}
