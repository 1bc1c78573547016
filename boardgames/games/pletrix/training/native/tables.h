/* The sheet and the weights. They are read from a list of numbers, in the order that simulator.py writes. */

enum { PANELS = 5, PANEL_C = 2, PANEL_D = 3, FACES = 6, HORIZONS = 8, SHAPES = 64, MARKS = 64 };
enum { WIDEST = 256, BLOCK = 6 };

typedef float Eight __attribute__((vector_size(32), aligned(4)));
typedef struct { int inputs, outputs; float matrix[WIDEST * WIDEST], bias[WIDEST]; } Layer;
typedef struct { int depth; Layer layers[3]; } Network;
typedef struct { int size, x[6], y[6]; } Outline;
typedef struct { int size, sides; float worth; Outline body[8], beneath[8]; } Shape;
typedef struct { Cells cells; float points, saved, singles; } Goal;
typedef struct { Cells cell; int doubles, copies, rerolls, singles; } Bonus;
typedef struct { Cells cells, key; int home, shape; } Highlight;

typedef struct {
    Cells area, start, stars, marked;
    float scale, per_cell, full_score, most, constants[23], by_size[3][197];
    int dice[2][FACES], faces[2 * FACES], goal_count, bonus_count, position_counts[SHAPES];
    Goal goals[MARKS];
    Bonus bonuses[MARKS];
    Cells positions[SHAPES][8 * 196];
} Panel;

static Network flat, falling, forecast;
static Panel panels[PANELS];
static Shape shapes[SHAPES]; /* The first is the single cell. */
static Highlight highlights[MARKS];
static int highlight_count;
static float group_cells, most, unit;
static const float *unread;

static float number(void) { return *unread++; }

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

void load_sheet(const float *numbers) {
    unread = numbers;
    group_cells = number(), most = number(), unit = number();
    int shape_count = number();
    for (Shape *shape = shapes; shape < shapes + shape_count; shape++) {
        shape->size = number(), shape->worth = number(), shape->sides = number();
        EACH(n, shape->sides) read_outline(shape->body + n), read_outline(shape->beneath + n);
    }
    highlight_count = number();
    for (Highlight *each = highlights; each < highlights + highlight_count; each++)
        each->home = number(), each->cells = read_cells(), each->key = read_cells(), each->shape = number();
    for (Panel *panel = panels; panel < panels + PANELS; panel++) {
        panel->area = read_cells(), panel->start = read_cells(), panel->stars = read_cells();
        panel->scale = number(), panel->per_cell = number(), panel->full_score = number();
        panel->most = number();
        EACH(n, 23) panel->constants[n] = number();
        EACH(kind, 3) EACH(size, 197) panel->by_size[kind][size] = number();
        EACH(die, 2) EACH(face, FACES) panel->dice[die][face] = number();
        EACH(face, 2 * FACES) panel->faces[face] = number();
        panel->goal_count = number(), panel->marked = panel->stars;
        for (Goal *goal = panel->goals; goal < panel->goals + panel->goal_count; goal++)
            goal->cells = read_cells(), goal->points = number(), goal->saved = number(), goal->singles = number();
        panel->bonus_count = number();
        for (Bonus *bonus = panel->bonuses; bonus < panel->bonuses + panel->bonus_count; bonus++) {
            panel->marked |= bonus->cell = read_cells();
            bonus->doubles = number(), bonus->copies = number(), bonus->rerolls = number();
            bonus->singles = number();
        }
        EACH(shape, shape_count) find_positions(panel, shape);
    }
}

/* Outputs come padded to a multiple of 16. A forecast that is still to be learned has no layers. */
void load_weights(const float *numbers) {
    unread = numbers;
    Network *networks[] = {&flat, &falling, &forecast};
    EACH(n, 3) {
        networks[n]->depth = number();
        for (Layer *layer = networks[n]->layers; layer < networks[n]->layers + networks[n]->depth; layer++) {
            layer->inputs = number(), layer->outputs = number();
            EACH(i, layer->inputs) EACH(o, layer->outputs)
                layer->matrix[o / 16 * 16 * layer->inputs + 16 * i + o % 16] = number();
            EACH(o, layer->outputs) layer->bias[o] = number();
        }
    }
}

/* Replaces a block of inputs by their outputs. */
static void forward(const Network *network, float rows[BLOCK][WIDEST]) {
    for (const Layer *layer = network->layers; layer < network->layers + network->depth; layer++) {
        float outputs[BLOCK][WIDEST], least = layer + 1 < network->layers + network->depth ? 0 : -1e30f;
        const Eight *weights = (const Eight *)layer->matrix;
        for (int o = 0; o < layer->outputs; o += 16) {
            Eight sums[BLOCK][2];
            EACH(r, BLOCK) EACH(half, 2) sums[r][half] = ((const Eight *)(layer->bias + o))[half];
            for (int i = 0; i < layer->inputs; i++, weights += 2)
                EACH(r, BLOCK) EACH(half, 2) sums[r][half] += rows[r][i] * weights[half];
            EACH(r, BLOCK) EACH(half, 2) ((Eight *)(outputs[r] + o))[half] = sums[r][half];
        }
        EACH(r, BLOCK) EACH(o, layer->outputs) rows[r][o] = MAX(outputs[r][o], least);
    }
}
