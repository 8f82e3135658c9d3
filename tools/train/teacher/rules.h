/* Gygès on bitboards, for self-play. The mover sits at row 0, and the next goal ends the game. */
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>

typedef uint64_t Set; /* of squares, or of borders */
typedef struct {
    Set rings[4];          /* the squares with each kind of piece; [0] has all of them */
    uint8_t waiting[2][4]; /* at each side's home, by rings */
} Board;
typedef struct { int8_t start, rings, end, drop; float worth; } Move;

enum { MINE, THEIRS };
enum { HOME = 36, GOAL = 37, NOWHERE = -1, MOST_MOVES = 2048 };

#define BIT(square) (1ULL << (square))
#define SQUARES (BIT(36) - 1)
#define ROW(row) (63ULL << 6 * (row))
#define LEFT_EDGE 0x041041041ULL
#define FIRST(set) __builtin_ctzll(set)
#define LAST(set) (63 - __builtin_clzll(set))
#define COUNT(set) __builtin_popcountll(set)
#define EACH(square, set) \
    for (Set rest = (set), square; rest && (square = FIRST(rest), 1); rest &= rest - 1)

static int replacing = 1;
static Set neighbours[38];

/* Every square, or home, that touches one of these squares. */
static inline Set beside(Set set) {
    Set around = set << 6 | set >> 6 | (set & ~LEFT_EDGE) >> 1 | (set << 1 & ~LEFT_EDGE);
    return (around & SQUARES) | (Set)!!(set & ROW(0)) << HOME | (Set)!!(set & ROW(5)) << GOAL;
}

static void prepare_rules(void) {
    for (int square = 0; square < 36; square++) neighbours[square] = beside(BIT(square));
    neighbours[HOME] = ROW(0), neighbours[GOAL] = ROW(5);
}

static inline int rings_on(const Board *b, int square) {
    return (b->rings[2] >> square & 1) * 2 + (b->rings[3] >> square & 1) * 3 + (b->rings[1] >> square & 1);
}

static inline void toggle(Board *b, int square, int rings) {
    b->rings[0] ^= BIT(square), b->rings[rings] ^= BIT(square);
}

static inline int any_waiting(const Board *b, int side) {
    return b->waiting[side][1] | b->waiting[side][2] | b->waiting[side][3];
}

/* The board after a move, still as its maker sees it. */
static inline Board after(Board b, Move move) {
    if (move.start == HOME) b.waiting[MINE][move.rings]--;
    else toggle(&b, move.start, move.rings);
    if (move.drop != NOWHERE) {
        int replaced = rings_on(&b, move.end);
        toggle(&b, move.end, replaced), toggle(&b, move.drop, replaced);
    }
    if (move.end == GOAL) b.waiting[THEIRS][move.rings]++;
    else toggle(&b, move.end, move.rings);
    return b;
}

/* Reads a view of gyges_core/engine/views.py, as 44 digits. */
static int read_board(Board *b) {
    char view[45];
    if (scanf("%44s", view) != 1) return 0;
    *b = (Board){0};
    for (int square = 0; square < 36; square++)
        if (view[square] != '0') toggle(b, square, view[square] - '0');
    for (int i = 0; i < 6; i++) b->waiting[i / 3][i % 3 + 1] = view[38 + i] - '0';
    return 1;
}

static Board turned(Board b) {
    Board other = {0};
    for (int rings = 1; rings < 4; rings++) {
        EACH(square, b.rings[rings]) toggle(&other, 35 - square, rings);
        other.waiting[MINE][rings] = b.waiting[THEIRS][rings];
        other.waiting[THEIRS][rings] = b.waiting[MINE][rings];
    }
    return other;
}

/* Every end of a lifted piece's runs. A second landing on a piece reaches nothing new. */
static Set walk(const Board *b, int at, int steps, Set crossed, Set bounced) {
    Set ends = steps == 1 ? neighbours[at] & BIT(GOAL) : 0;
    EACH(to, neighbours[at] & SQUARES & (steps == 1 ? ~bounced : ~b->rings[0])) {
        int low = at < (int)to ? at : to;
        Set border = at == HOME ? 0 : BIT(abs(at - (int)to) == 6 ? low : 30 + low - low / 6);
        if (crossed & border) continue;
        if (steps > 1) ends |= walk(b, to, steps - 1, crossed | border, bounced);
        else {
            ends |= BIT(to);
            if (b->rings[0] & BIT(to))
                ends |= walk(b, to, rings_on(b, to), crossed | border, bounced | BIT(to));
        }
    }
    return ends;
}

/* Adds one piece's moves, unless it can score. */
static int add_moves(Board b, int start, int rings, Move *moves, int *count) {
    if (start != HOME) toggle(&b, start, rings);
    Set ends = walk(&b, start, rings, 0, 0) & ~BIT(start);
    if (ends & BIT(GOAL)) return moves[0] = (Move){start, rings, GOAL, NOWHERE, 0}, 1;
    Set stops = ends & ~b.rings[0];
    EACH(end, stops) moves[(*count)++] = (Move){start, rings, end, NOWHERE, 0};
    if (!replacing || !b.rings[0]) return 0;
    Set drops = any_waiting(&b, THEIRS) ? SQUARES : BIT(LAST(b.rings[0]) / 6 * 6 + 6) - 1;
    Set equals = ends & b.rings[rings]; /* replacing one of these is as good as stopping on the drop */
    EACH(end, (ends & b.rings[0] & ~equals) | (equals & -equals))
        EACH(drop, drops & ~b.rings[0] & ~(equals & BIT(end) ? stops | BIT(start) : 0))
            moves[(*count)++] = (Move){start, rings, end, drop, 0};
    return 0;
}

/* Lists the moves that differ and returns their number; or lists one that scores, and returns -1. */
static int list_moves(const Board *b, Move *moves) {
    int count = 0;
    for (int rings = 1; rings < 4; rings++)
        if (b->waiting[MINE][rings] && add_moves(*b, HOME, rings, moves, &count)) return -1;
    for (int row = 0; row < 6 && !count; row++)
        EACH(start, b->rings[0] & ROW(row))
            if (add_moves(*b, start, rings_on(b, start), moves, &count)) return -1;
    return count;
}

/* What one side reaches, with the same shortcuts as gyges_core/engine/reach.py takes. */
static inline Set flood(const Board *b, int side) {
    Set empty = SQUARES & ~b->rings[0], ones = b->rings[1], threes = b->rings[3];
    Set shore = 0, ends = 0, queued = 0;
    int home = HOME + side;
    if (any_waiting(b, side)) {
        if (b->waiting[side][1]) ends = neighbours[home];
        if (b->waiting[side][2]) queued |= BIT(home);
        if (b->waiting[side][3]) queued |= neighbours[home] & empty;
    } else {
        for (Set left = b->rings[0]; left && !(shore & (ones | beside(empty))); left &= ~shore)
            shore |= left & ROW((side == MINE ? FIRST(left) : LAST(left)) / 6);
    }
    /* An empty square in the queue is a 3's first step: it goes on from there as a 2. */
    Set begun = (shore | ends) & b->rings[0];
    queued |= (begun & ~threes) | (beside(begun & threes) & empty);
    for (Set done = 0; queued & ~done;) {
        int at = FIRST(queued & ~done);
        done |= BIT(at);
        Set via = ones & BIT(at) ? 0 : neighbours[at] & empty;
        Set hits = ones & BIT(at) ? neighbours[at] : beside(via) & ~BIT(at);
        ends |= hits;
        queued |= hits & b->rings[0] & ~threes;
        EACH(three, hits & threes) {
            Set ways_in = via & neighbours[three];
            queued |= neighbours[three] & empty & ~(ways_in & (ways_in - 1) ? 0 : ways_in);
        }
    }
    return ends | shore;
}
