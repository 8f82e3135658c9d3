/* The teacher: a wide network, the positions that it learns from, and a search with it. */
#include "network.h"

enum { BEGINNER = 1, THREE_GOALS = 2 };
enum { SPARE = 8, MOST_SAMPLES = 10000000 };
static const float WIN = 30;

static Network teacher;
static Sample samples[MOST_SAMPLES];
static int sample_count, rules;

/* Leaves out the first quarter of the samples, which come from a weaker player. */
static void learn(int batches, float rate) {
    float error = train(&teacher, samples + sample_count / 4, sample_count - sample_count / 4, 1, batches, rate);
    fprintf(stderr, "%d positions, mean squared error %.4f\n", sample_count, error);
}

/* Learns from the samples in `file`, if it has any. */
static void prepare_teacher(int rule_flags, int seed, FILE *file) {
    rules = rule_flags, replacing = !(rules & BEGINNER);
    rewind(file), sample_count = fread(samples, sizeof *samples, MOST_SAMPLES, file);
    random_state = seed + ((uint64_t)sample_count << 32);
    prepare_rules(), prepare_network(&teacher, UNITS);
    if (sample_count) learn(sample_count / 128 + 1, .006f);
}

static float evaluate(const Network *network, const Board *b) {
    Set theirs = flood(b, THEIRS);
    if (theirs & BIT(HOME)) return -WIN;
    Terms terms;
    float units[UNITS];
    list_terms(b, theirs, &terms);
    return worth_of(network, b, &terms, units);
}

static void swap(Move *a, Move *b) {
    Move kept = *a;
    *a = *b, *b = kept;
}

/* Puts the `sorted` best moves first. */
static void sort_best(Move *moves, int count, int sorted) {
    for (int i = 0; i < count && i < sorted; i++)
        for (int j = i + 1; j < count; j++)
            if (moves[j].worth > moves[i].worth) swap(&moves[i], &moves[j]);
}

/* Keeps the moves that look safe, with the `sorted` best of them first. Returns their number. */
static int rank(const Network *network, const Board *b, Move *moves, int count, int sorted) {
    int safe = 0;
    for (int i = 0; i < count; i++) {
        Board next = after(*b, moves[i]);
        if ((moves[i].worth = evaluate(network, &next)) > -WIN) moves[safe++] = moves[i];
    }
    sort_best(moves, safe, sorted);
    return safe;
}

/* The best worth among the moves, or the first to reach `beta`. Tries the last best group first. */
static float glance(const Board *b, Move *moves, int count, float beta) {
    static Move last;
    float best = -WIN;
    for (int i = 0, first = 0; i < count; i++)
        if (moves[i].start == last.start && moves[i].end == last.end) swap(&moves[i], &moves[first++]);
    for (int i = 0; i < count && best < beta; i++) {
        Board next = after(*b, moves[i]);
        float worth = evaluate(&teacher, &next);
        if (worth > best) best = worth, last = moves[i];
    }
    return best;
}

/* Alpha-beta over the `width` best moves, or over more while all of those lose. */
static float search(const Board *b, int depth, int width, float alpha, float beta, Move *choice) {
    Move moves[MOST_MOVES];
    int count = list_moves(b, moves);
    if (count <= 0) return count ? WIN : 0;
    if (choice) *choice = moves[0];
    else if (depth == 1) return glance(b, moves, count, beta);
    float best = -WIN;
    count = rank(&teacher, b, moves, count, width + SPARE);
    for (int i = 0; i < count && best < beta && (i < (depth > 1 ? width : 1) || best == -WIN); i++) {
        Move replies[MOST_MOVES];
        Board next = turned(after(*b, moves[i]));
        float worth = depth > 1 ? -search(&next, depth - 1, width, -beta, -fmaxf(alpha, best), NULL)
                      : list_moves(&next, replies) < 0 ? -WIN : moves[i].worth;
        if (worth > best && (best = worth, choice)) *choice = moves[i];
    }
    return best;
}

/* The worth of a board to the side that has just moved, after a search of the replies. */
static float opinion(const Board *b, int depth, int width) {
    Board theirs = turned(*b);
    return depth ? -search(&theirs, depth, width, -WIN, WIN, NULL) : evaluate(&teacher, b);
}
