/* Sets of cells, as in ai/bit_rows.py: each lane is one row. */

#include <math.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

#define EACH(n, count) for (int n = 0; n < (count); n++)
#define MIN(a, b) ((a) < (b) ? (a) : (b))
#define MAX(a, b) ((a) > (b) ? (a) : (b))
#define SAME(a, b) (!memcmp(&(a), &(b), sizeof(a)))

typedef uint16_t Cells __attribute__((vector_size(32)));
typedef uint64_t Words __attribute__((vector_size(32)));

static const Cells NONE;

static inline int count(Cells cells) {
    int sum = 0;
    EACH(n, 4) sum += __builtin_popcountll(((Words)cells)[n]);
    return sum;
}

static inline int any(Cells cells) {
    Words words = (Words)cells;
    return (words[0] | words[1] | words[2] | words[3]) != 0;
}

static inline Cells up(Cells cells) {
    return __builtin_shufflevector(cells, NONE, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16);
}

static inline Cells down(Cells cells) {
    return __builtin_shufflevector(NONE, cells, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26, 27, 28, 29, 30);
}

static inline Cells around(Cells cells) { return cells << 1 | cells >> 1 | up(cells) | down(cells); }

/* In C: the filled cells and those below them. */
static inline Cells shaded(Cells filled) {
    EACH(n, 4) filled |= down(filled);
    return filled;
}

static Cells first_region(Cells cells) {
    Words first = {0};
    EACH(n, 4) if ((first[n] = ((Words)cells)[n] & -((Words)cells)[n])) break;
    for (Cells region = (Cells)first;;) {
        Cells grown = (around(region) | region | ((cells + region) ^ cells)) & cells;
        if (!any(grown ^ region)) return region;
        region = grown;
    }
}

/* As expf, to seven places, but a loop of it can be vectorised. For -80 <= x <= 80. */
static inline float exponential(float x) {
    float whole = __builtin_roundevenf(x * 1.44269504f), r = x - whole * .69314718f;
    float series = 1 + r * (1 + r * (.5f + r * (1 / 6.f + r * (1 / 24.f + r * (1 / 120.f + r / 720)))));
    union { int32_t bits; float value; } power = {((int32_t)whole + 127) << 23};
    return series * power.value;
}

static uint64_t hashed(uint64_t seed, uint64_t number) {
    uint64_t mixed = seed + (number + 1) * 0x9E3779B97F4A7C15;
    mixed = (mixed ^ mixed >> 30) * 0xBF58476D1CE4E5B9;
    mixed = (mixed ^ mixed >> 27) * 0x94D049BB133111EB;
    return mixed ^ mixed >> 31;
}

static uint64_t hash_of(Cells cells, uint64_t hash) {
    EACH(n, 4) hash = (hash ^ hash >> 29 ^ ((Words)cells)[n]) * 0x9E3779B97F4A7C15;
    return hash;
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
