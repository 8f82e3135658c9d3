/* The evaluation of gyges_core/engine/evaluation.py in floats, and how it learns.
 * A board is seen by the side that has just moved. Worths are log-odds. */
#include <math.h>
#include <stdio.h>
#include <string.h>

#include "rules.h"

/* Each table's name and rows. A row adds to every unit. */
#define TABLES(X) X(pieces, 4 * 54) X(shores, 2 * 42) X(targets, 2 * 18) X(waiting, 2 * 3) X(threat, 2)
#define FIRST_ROW(name, rows) name, name##_last = name + rows - 1,
enum { TABLES(FIRST_ROW) ROWS };
enum { UNITS = 64, BOARD_UNITS = 3, MOST_TERMS = 64, SPANS = 4, PAIRS = 18 * 18 * SPANS, BATCH = 1024 };

typedef struct { float rows[ROWS][UNITS], pairs[PAIRS]; } Weights;
typedef struct { Weights weights; float signs[UNITS]; } Network; /* an unused unit's sign is 0 */
typedef struct { Board board; float chance; } Sample;
typedef struct { int rows[MOST_TERMS], count; } Terms;

static const float LARGEST_PAIR = 1.27f; /* that a byte holds */
static short pair_index[108][108]; /* by square * 3 + rings - 1 */

static uint64_t random_state;
static inline uint32_t below(uint32_t limit) {
    random_state = random_state * 6364136223846793005ULL + 1442695040888963407ULL;
    return (random_state >> 32) * limit >> 32;
}
static inline float uniform(void) { return below(1 << 24) / (float)(1 << 24); }
static inline float chance_of(float worth) { return 1 / (1 + expf(-worth)); }

static void prepare_network(Network *network, int units) {
    float(*rows)[UNITS] = network->weights.rows;
    memset(network, 0, sizeof *network);
    for (int unit = 0; unit < units; unit++) {
        network->signs[unit] = unit % 4 % 3 ? -1 : 1;
        for (int row = 0; row < ROWS; row++) rows[row][unit] = (uniform() - .5f) / 10;
        rows[threat][unit] = rows[threat + 1][unit] = 1.5f / units; /* so that none starts out dead */
    }
    for (int a = 0; a < 108; a++)
        for (int b = 0; b < 108; b++) {
            int one = a % 3 * 6 + a / 18, other = b % 3 * 6 + b / 18;
            int kinds = one < other ? one * 18 + other : other * 18 + one;
            int apart = abs(a / 3 % 6 - b / 3 % 6);
            pair_index[a][b] = kinds * SPANS + (apart < SPANS ? apart : SPANS - 1);
        }
}

/* Adds the terms of one side's shore. Its pieces count as reached if they can land on another. */
static inline Set add_shore(const Board *b, int side, Set reached, Terms *terms) {
    Set all = b->rings[0], aimed_at = 0;
    int row = 6, size = 0;
    for (int rings = 1; rings < 4; rings++)
        for (int n = 0; n < b->waiting[side][rings]; n++, size++)
            terms->rows[terms->count++] = waiting + side * 3 + rings - 1;
    if (!size) {
        row = (side == MINE ? FIRST(all) : LAST(all)) / 6, size = COUNT(all & ROW(row));
        EACH(square, all & ROW(row)) {
            Set ends = neighbours[square];
            for (int step = rings_on(b, square); step > 1; step--) ends = beside(ends & SQUARES & ~all);
            ends &= all & ~BIT(square);
            if (!ends) reached &= ~BIT(square);
            aimed_at |= ends;
        }
    }
    terms->rows[terms->count++] = shores + side * 42 + row * 6 + (size < 6 ? size : 6) - 1;
    EACH(square, aimed_at)
        terms->rows[terms->count++] = targets + side * 18 + (rings_on(b, square) - 1) * 6 + square / 6;
    return reached;
}

static inline void list_terms(const Board *b, Set theirs, Terms *terms) {
    Set mine = flood(b, MINE);
    terms->rows[0] = threat + (mine >> GOAL & 1), terms->count = 1;
    mine = add_shore(b, MINE, mine, terms), theirs = add_shore(b, THEIRS, theirs, terms);
    for (int rings = 1; rings < 4; rings++)
        EACH(square, b->rings[rings]) {
            int state = (mine >> square & 1) + 2 * (theirs >> square & 1), column = square % 6;
            int place = square / 6 * 3 + (column < 3 ? column : 5 - column);
            terms->rows[terms->count++] = pieces + state * 54 + (rings - 1) * 18 + place;
        }
}

static inline int list_pieces(const Board *b, int *ids) {
    int count = 0;
    for (int rings = 1; rings < 4; rings++) EACH(square, b->rings[rings]) ids[count++] = square * 3 + rings - 1;
    return count;
}

/* The worth of a board with these terms. Leaves each unit's sum in `units`. */
static inline float worth_of(const Network *network, const Board *b, const Terms *terms, float *restrict units) {
    float worth = 0;
    int ids[12];
    memset(units, 0, UNITS * sizeof *units);
    for (int i = 0; i < terms->count; i++)
        for (int unit = 0; unit < UNITS; unit++) units[unit] += network->weights.rows[terms->rows[i]][unit];
    for (int unit = 0; unit < UNITS; unit++) worth += network->signs[unit] * fmaxf(units[unit], 0);
    for (int i = list_pieces(b, ids); i--;)
        for (int j = 0; j < i; j++) worth += network->weights.pairs[pair_index[ids[i]][ids[j]]];
    return worth;
}

static inline float error_of(const Network *network, const Sample *sample, Terms *terms, float *units) {
    list_terms(&sample->board, flood(&sample->board, THEIRS), terms);
    return chance_of(worth_of(network, &sample->board, terms, units)) - sample->chance;
}

/* Adds the gradient of one sample's cross-entropy, less an `excused` error. Returns the rest, squared. */
static float add_gradient(const Network *network, const Sample *sample, float excused, Weights *gradient) {
    const Board *b = &sample->board;
    Terms terms;
    float units[UNITS];
    int ids[12];
    float error = error_of(network, sample, &terms, units) - excused;
    for (int unit = 0; unit < UNITS; unit++) units[unit] = units[unit] > 0 ? network->signs[unit] * error : 0;
    for (int i = 0; i < terms.count; i++)
        for (int unit = 0; unit < UNITS; unit++) gradient->rows[terms.rows[i]][unit] += units[unit];
    for (int i = list_pieces(b, ids); i--;)
        for (int j = 0; j < i; j++) gradient->pairs[pair_index[ids[i]][ids[j]]] += error;
    return error * error;
}

/* Adam, with weight decay, at a rate that falls to nothing. Returns the last batches' mean error.
 * The samples may come in runs of `rivals`, which follow from one position. An error that they share
 * does not spoil the choice among them, so half of it is excused. */
static float train(Network *network, const Sample *samples, int count, int rivals, int batches, float first_rate) {
    static Weights gradient, mean, square;
    float *w = (float *)&network->weights, *g = (float *)&gradient, *m = (float *)&mean, *v = (float *)&square;
    float error = 0, *pairs = network->weights.pairs;
    for (int batch = 0; batch < batches; batch++) {
        float rate = first_rate * (batches - batch) / batches, sum = 0;
        for (int drawn = 0; drawn < BATCH; drawn += rivals) {
            const Sample *run = samples + below(count / rivals) * rivals;
            Terms terms;
            float units[UNITS], shared = 0;
            for (int i = 0; i < rivals && rivals > 1; i++) shared += error_of(network, run + i, &terms, units) / rivals;
            for (int i = 0; i < rivals; i++) sum += add_gradient(network, run + i, shared / 2, &gradient);
        }
        error += (sum / BATCH - error) / (batch < 100 ? batch + 1 : 100);
        for (size_t i = 0; i < sizeof gradient / sizeof *w; i++) {
            m[i] = .9f * m[i] + .1f * g[i], v[i] = .99f * v[i] + .01f * g[i] * g[i];
            w[i] -= rate * (m[i] / (sqrtf(v[i]) + .05f) + .01f * w[i]), g[i] = 0;
        }
        for (int i = 0; i < PAIRS; i++) pairs[i] = fmaxf(-LARGEST_PAIR, fminf(LARGEST_PAIR, pairs[i]));
    }
    return error;
}

/* One line to a table: its name, then its numbers. */
static void print_weights(const Weights *weights) {
#define PRINT(name, count) \
    printf(#name); \
    for (int i = 0; i < (count) * BOARD_UNITS; i++) \
        printf(" %.4f", weights->rows[name + i / BOARD_UNITS][i % BOARD_UNITS]); \
    puts("");
    TABLES(PRINT)
    printf("pairs");
    for (int a = 0; a < 18; a++)
        for (int b = 0; b < 18; b++)
            for (int apart = 0; apart < SPANS; apart++)
                printf(" %.4f", weights->pairs[(a < b ? a * 18 + b : b * 18 + a) * SPANS + apart]);
    puts("");
}
