/* Describes a filling to its panel's network, as ai/features.py and ai/dice_fit.py do. */

typedef struct { float places; Cells covered; } Fit;
typedef struct {
    float score, bonus_left, stake, empty, room, live, lone, edges, singles, near_singles;
    float clean_singles, dominoes, clean_dominoes, clean_figures, points[4];
    int fits; /* A bit for each face that has a place. */
} Facts;

#define PUT(value) (*row++ = (value))

static inline Cells flattened(const Cells by_row[6]) {
    Cells cells = by_row[5];
    EACH(n, 5) cells = down(cells) | by_row[4 - n];
    return cells;
}

/* By face: anywhere in the area and, if figures fall, also where they leave no gap beneath them. */
static inline void fit_dice(const Panel *panel, Cells area, int falls, Fit fits[2][FACES]) {
    Cells raised[7] = {area};
    EACH(y, 6) raised[y + 1] = up(raised[y]);
    Fit found[2];
    memset(fits, 0, 2 * FACES * sizeof(Fit));
    EACH(face, 2 * FACES) {
        if (!face || panel->faces[face] != panel->faces[face - 1]) {
            const Shape *shape = &shapes[panel->faces[face]];
            Cells by_row[2][6] = {0};
            int places[2] = {0};
            EACH(side, shape->sides) {
                const Outline *body = shape->body + side, *beneath = shape->beneath + side;
                Cells corners = ~NONE;
                EACH(n, body->size) corners &= raised[body->y[n]] >> body->x[n];
                EACH(snug, 1 + falls) {
                    if (snug) EACH(n, beneath->size) corners &= ~(raised[beneath->y[n]] >> beneath->x[n]);
                    places[snug] += count(corners);
                    EACH(n, body->size) by_row[snug][body->y[n]] |= corners << body->x[n];
                }
            }
            EACH(snug, 1 + falls) found[snug] = (Fit){places[snug], flattened(by_row[snug])};
        }
        EACH(snug, 1 + falls) {
            fits[snug][face / 2].places += found[snug].places / 2;
            fits[snug][face / 2].covered |= found[snug].covered;
        }
    }
}

/* Writes 13 features, and returns the cells of the regions that no sum of faces fills. */
static Cells describe_regions(const Panel *panel, Cells live, float *row) {
    const Cells black = (Cells)((Words)NONE + 0xAAAA5555AAAA5555);
    Cells first = first_region(live), second = first_region(live ^ first), awkward = NONE;
    Cells regions[] = {first, second, live ^ first ^ second};
    int sizes[3], largest = 0, rest = 0, uneven = 0, present = 0;
    EACH(n, 3) {
        rest += sizes[n] = count(regions[n]);
        largest = MAX(largest, sizes[n]), present += sizes[n] > 0;
        uneven += abs(2 * count(regions[n] & black) - sizes[n]);
        if (panel->by_size[0][sizes[n]] > 0) awkward |= regions[n];
    }
    rest -= largest;
    EACH(k, 3) PUT(panel->by_size[k][sizes[0]] + panel->by_size[k][sizes[1]] + panel->by_size[k][sizes[2]]);
    EACH(k, 3) PUT(panel->by_size[k][largest]);
    PUT(sqrtf(largest) / 3), PUT(MIN(largest, 12) / 6.f), PUT(sqrtf(rest) / 2), PUT(MIN(rest, 6) / 3.f);
    PUT(present), PUT(sqrtf(uneven)), PUT(MIN(uneven, 2) / 2.f);
    return awkward;
}

static void describe_skyline(Cells usable, const Fit snug[FACES], const int *missing, const int *alive, float *row) {
    int room[10];
    EACH(f, FACES) PUT(sqrtf(snug[f].places) / 2);
    EACH(f, FACES) PUT(MIN(snug[f].places, 1));
    EACH(f, FACES) PUT(count(usable & ~up(usable) & ~snug[f].covered) / 4.f);
    EACH(x, 10) PUT((room[x] = count(usable >> x & 1)) / 5.f);
    EACH(x, 9) PUT(MIN(abs(room[x + 1] - room[x]), 3) / 2.f);
    EACH(x, 9) PUT(room[x + 1] == room[x]);
    EACH(g, 7) PUT(sqrtf(missing[g]) * alive[g] / 2);
    EACH(g, 7) PUT(missing[g] % 2 * alive[g]);
    EACH(g, 7) PUT(alive[g]);
}

static Facts describe(const Panel *panel, Cells filled, float *row) {
    int falls = panel == panels + PANEL_C;
    Cells empty = panel->area & ~filled, usable = falls ? empty & ~shaded(filled) : empty;
    Cells near = usable & (any(filled) ? around(filled) : panel->start);
    Cells two = usable & (near | around(near)), four = two | (usable & around(two | (usable & around(two))));
    Fit fits[2][FACES];
    fit_dice(panel, usable, falls, fits);
    Cells by_faces[FACES] = {0};
    EACH(f, FACES) {
        for (int n = FACES - 1; n; n--) by_faces[n] |= by_faces[n - 1] & fits[0][f].covered;
        by_faces[0] |= fits[0][f].covered;
    }
    Cells live = by_faces[0], left = live & live << 1, right = live & live >> 1;
    Cells above = live & down(live), below = live & up(live), wide = left & right, tall = above & below;
    Cells lone = usable & ~around(usable), bend = (left | right) & (above | below);
    Cells fork = (wide & (above | below)) | (tall & (left | right)), end = live & ~(lone | bend | wide | tall);
    Cells square = right & up(right), in_square = square | square << 1;
    in_square |= down(in_square);
    Cells cramped = live & ~in_square, starred = usable & panel->stars;
    Cells two_ends = ((end << 1 | end >> 1) & (down(end) | up(end))) | (end << 1 & end >> 1) | (down(end) & up(end));
    Cells sets[40] = {
        usable, empty, near, two, usable & (starred | around(starred)), usable & usable >> 1,
        usable & up(usable), square, lone, end, cramped, cramped & ~around(in_square), (wide | tall) & ~bend,
        bend & ~fork, fork & ~(wide & tall), fork & cramped, end & around(end), live & two_ends & ~fork,
        fork & two_ends,
    };
    Cells *hard = sets + 19;
    int fitting = 0;
    EACH(f, FACES) {
        hard[f] = usable & ~by_faces[f], sets[28 + f] = live & ~fits[0][f].covered;
        fitting |= any(sets[34 + f] = near & fits[0][f].covered) << f;
    }
    EACH(f, 3) sets[25 + f] = end & hard[f + 1];
    float counts[40], regions[13], paid[PAYS][DISCOUNTS] = {0}, points_left = 0, bonus_left = 0;
    EACH(n, 40) counts[n] = count(sets[n]);
    float cells = counts[0], edges = 4 * cells - 2 * (counts[5] + counts[6]), reachable = cells - counts[19];
    float pieces = cells - counts[5] - counts[6] + counts[7];
    float stake = panel->per_cell * cells + .3f * reachable + 4 * MIN(counts[1], 1);

    Cells awkward = describe_regions(panel, live & ~lone, regions);
    Cells hindrances[HINDRANCES] = {
        usable, usable ^ near, usable ^ two, usable ^ four, cramped, lone, awkward, hard[1], hard[3], hard[0],
        end, live & two_ends,
    };
    int missing[MARKS], alive[MARKS], goals = panel->goal_count;
    EACH(g, goals) {
        const Goal *goal = panel->goals + g;
        if ((missing[g] = count(goal->cells & empty))) points_left += goal->pay[0], bonus_left += goal->pay[1];
        if (!(alive[g] = missing[g] && !any(goal->cells & empty & ~usable))) continue;
        stake += fabsf(goal->pay[0]) + goal->pay[1];
        float shares[DISCOUNTS] = {0};
        EACH(kind, HINDRANCES) {
            float lacking = count(goal->cells & hindrances[kind]);
            EACH(n, DISCOUNTS) shares[n] += rates[kind][n] * lacking;
        }
        EACH(n, DISCOUNTS) shares[n] = exponential(MAX(shares[n], -30));
        EACH(kind, PAYS) EACH(n, DISCOUNTS) paid[kind][n] += goal->pay[kind] * shares[n];
    }

    float *sizes = row;
    EACH(n, 40) PUT(counts[n]);
    PUT(edges / 2), PUT(stake), PUT(paid[2][0]);
    EACH(f, FACES) PUT(fits[0][f].places / 2);
    EACH(n, 49) sizes[n] = sqrtf(sizes[n]) / 3;
    EACH(n, 40) PUT(MIN(counts[n], 2) / 2);
    EACH(f, FACES) PUT(MIN(fits[0][f].places, 4) / 4);
    EACH(n, 13) PUT(regions[n]);
    PUT(MIN(cells, 120) / 25), PUT(MIN(edges / 2, 120) / 25), PUT(MIN(stake, 120) / 25);
    PUT(MAX(MIN(pieces, 8), -3) / 2);
    float share = 1 / MAX(stake, 1);
    EACH(n, DISCOUNTS) EACH(kind, 2) PUT(paid[kind][n] * share);
    if (falls) describe_skyline(usable, fits[1], missing + goals - 7, alive + goals - 7, row);
    float score = (panel->full_score - points_left - panel->per_cell * counts[1]) * panel->scale;
    return (Facts){score, bonus_left, stake, counts[1], cells, reachable, counts[8], edges, paid[2][0], paid[2][1],
                   paid[2][4], paid[3][0], paid[3][4], paid[4][4], {paid[0][0], paid[0][1], paid[0][15], paid[0][11]},
                   fitting};
}
