/* Dense layers. Like all else, they are read from a list of numbers in the order that programs.py writes. */

enum { WIDEST = 256, BLOCK = 6, DEEPEST = 6 };

typedef float Eight __attribute__((vector_size(32), aligned(4)));
typedef float Row[WIDEST];
typedef struct { int inputs, outputs; float matrix[WIDEST * WIDEST] __attribute__((aligned(64))), bias[WIDEST]; } Layer;
typedef struct { int depth; Layer layers[DEEPEST]; } Network;

static Network networks[4]; /* Three for the panels, and the forecast. */
static const float *unread;

static float number(void) { return *unread++; }

/* Outputs come padded to a multiple of 16. A network that is still to be learned has no layers. */
void load_network(int index, const float *numbers) {
    Network *network = networks + index;
    unread = numbers;
    network->depth = number();
    for (Layer *layer = network->layers; layer < network->layers + network->depth; layer++) {
        layer->inputs = number(), layer->outputs = number();
        EACH(i, layer->inputs) EACH(o, layer->outputs)
            layer->matrix[o / 16 * 16 * layer->inputs + 16 * i + o % 16] = number();
        EACH(o, layer->outputs) layer->bias[o] = number();
    }
}

static inline __attribute__((always_inline)) void multiply(const Layer *layer, const float *bias, int size,
                                                           const Row *rows, Row *outputs) {
    const Eight *weights = (const Eight *)layer->matrix;
    for (int o = 0; o < layer->outputs; o += 16) {
        Eight sums[BLOCK][2];
        EACH(r, size) EACH(half, 2) sums[r][half] = ((const Eight *)(bias + o))[half];
        for (int i = 0; i < layer->inputs; i++, weights += 2)
            EACH(r, size) EACH(half, 2) sums[r][half] += rows[r][i] * weights[half];
        EACH(r, size) EACH(half, 2) ((Eight *)(outputs[r] + o))[half] = sums[r][half];
    }
}

/* Replaces at most BLOCK rows by the layer's outputs, raised to `least`. */
static void apply(const Layer *layer, const float *bias, int size, Row *rows, float least) {
    Row outputs[BLOCK];
    /* With a constant size, the sums stay in registers. */
    if (size <= 2) multiply(layer, bias, 2, rows, outputs);
    else if (size <= 4) multiply(layer, bias, 4, rows, outputs);
    else multiply(layer, bias, BLOCK, rows, outputs);
    EACH(r, size) EACH(o, layer->outputs) rows[r][o] = MAX(outputs[r][o], least);
}

static void forward(const Layer *layers, int depth, const float *first_bias, int size, Row rows[BLOCK]) {
    EACH(n, depth) apply(layers + n, n ? layers[n].bias : first_bias, size, rows, n + 1 < depth ? 0 : -1e30f);
}
