/* Learns the evaluation by self-play, and prints its weights. tools/train/fit.py builds and runs it.
 *
 *     teacher RULES SEED FILE [DEPTH POSITIONS]...
 *
 * It plays POSITIONS at each DEPTH in turn, and learns as it goes. A position's label blends what
 * the later searches of its game thought with how the game ended (TD(lambda)). Labelled positions
 * are added to FILE, and a later run goes on from them. */
#include "network.h"

enum { BEGINNER = 1, THREE_GOALS = 2 };
enum { WIDTH = 8, SPARE = 8, MOST_PLIES = 100, ROUND = 20000, REMEMBERED = 1500000, MOST_SAMPLES = 10000000 };
static const float WIN = 30, LAMBDA = .6f, EXPLORE = .12f, EXPLORE_FIRST = .5f;

static Sample samples[MOST_SAMPLES];
static int sample_count, rules;

static float evaluate(const Board *b) {
    Set theirs = flood(b, THEIRS);
    if (theirs & BIT(HOME)) return -WIN;
    Terms terms;
    float units[UNITS];
    list_terms(b, theirs, &terms);
    return worth_of(b, &terms, units);
}

static void swap(Move *a, Move *b) {
    Move kept = *a;
    *a = *b, *b = kept;
}

/* Keeps the moves that look safe, with the `sorted` best of them first. Returns their number. */
static int rank(const Board *b, Move *moves, int count, int sorted) {
    int safe = 0;
    for (int i = 0; i < count; i++) {
        Board next = after(*b, moves[i]);
        if ((moves[i].worth = evaluate(&next)) > -WIN) moves[safe++] = moves[i];
    }
    for (int i = 0; i < safe && i < sorted; i++)
        for (int j = i + 1; j < safe; j++)
            if (moves[j].worth > moves[i].worth) swap(&moves[i], &moves[j]);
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
        float worth = evaluate(&next);
        if (worth > best) best = worth, last = moves[i];
    }
    return best;
}

/* Alpha-beta over the best few moves, or over more while all of those lose. */
static float search(const Board *b, int depth, float alpha, float beta, Move *choice) {
    Move moves[MOST_MOVES];
    int count = list_moves(b, moves);
    if (count <= 0) return count ? WIN : 0;
    if (choice) *choice = moves[0];
    else if (depth == 1) return glance(b, moves, count, beta);
    float best = -WIN;
    count = rank(b, moves, count, WIDTH + SPARE);
    for (int i = 0; i < count && best < beta && (i < (depth > 1 ? WIDTH : 1) || best == -WIN); i++) {
        Move replies[MOST_MOVES];
        Board next = turned(after(*b, moves[i]));
        float worth = depth > 1 ? -search(&next, depth - 1, -beta, -fmaxf(alpha, best), NULL)
                      : list_moves(&next, replies) < 0 ? -WIN : moves[i].worth;
        if (worth > best && (best = worth, choice)) *choice = moves[i];
    }
    return best;
}

static Board opening(void) {
    Board b = {0};
    for (int side = 0; side < 2; side++) {
        int left[6] = {1, 1, 2, 2, 3, 3};
        for (int column = 0; column < 6; column++) {
            int pick = column + below(6 - column), rings = left[pick];
            left[pick] = left[column];
            if (rules & THREE_GOALS) b.waiting[side][rings]++;
            else toggle(&b, side * 30 + column, rings);
        }
    }
    return b;
}

/* Plays up to the next goal, and labels the positions. Returns the board after that goal. */
static Board play(Board b, int depth) {
    struct { Board after; float searched; int explored; } turns[MOST_PLIES];
    Move moves[MOST_MOVES], move;
    int ply = 0, count = 0;
    for (; ply < MOST_PLIES && (count = list_moves(&b, moves)) > 0; ply++) {
        turns[ply].searched = chance_of(search(&b, depth, -WIN, WIN, &move));
        turns[ply].explored = uniform() < (ply < 2 ? EXPLORE_FIRST : EXPLORE)
                              && (count = rank(&b, moves, count, count));
        if (turns[ply].explored) move = moves[(int)(powf(uniform(), 3) * count)];
        turns[ply].after = after(b, move), b = turned(turns[ply].after);
    }
    for (float result = count < 0 ? 1 : .5f; ply--;) {
        result = 1 - result;
        if (evaluate(&turns[ply].after) > -WIN) samples[sample_count++] = (Sample){turns[ply].after, result};
        result += (turns[ply].explored ? 1 : 1 - LAMBDA) * (turns[ply].searched - result);
    }
    return count < 0 ? turned(after(b, moves[0])) : opening();
}

/* Learns from the later half of the samples, since the earlier ones come from a weaker player. */
static void learn(int batches, float rate) {
    int count = sample_count / 2 < REMEMBERED ? sample_count / 2 : REMEMBERED;
    float error = train(samples + sample_count - count, count, batches, rate);
    fprintf(stderr, "%d positions, mean squared error %.4f\n", sample_count, error);
}

int main(int argc, char **argv) {
    FILE *file = argc > 3 ? fopen(argv[3], "a+b") : NULL;
    if (!file) return fputs("usage: teacher RULES SEED FILE [DEPTH POSITIONS]...\n", stderr), 2;
    rules = atoi(argv[1]), replacing = !(rules & BEGINNER);
    rewind(file), sample_count = fread(samples, sizeof *samples, MOST_SAMPLES, file);
    random_state = atoi(argv[2]) + ((uint64_t)sample_count << 32);
    prepare_rules(), prepare_network(UNITS);
    if (sample_count && argc > 4) learn(8000, .006f);
    for (int arg = 4; arg + 1 < argc; arg += 2)
        for (int left = atoi(argv[arg + 1]); left > 0 && sample_count < MOST_SAMPLES - 2 * ROUND; left -= ROUND) {
            int first = sample_count;
            for (Board b = opening(); sample_count < first + ROUND;) {
                b = play(b, atoi(argv[arg]));
                if (!(rules & THREE_GOALS) || !below(3)) b = opening();
            }
            fwrite(samples + first, sizeof *samples, sample_count - first, file), fflush(file);
            learn(200, .003f);
        }
    prepare_network(BOARD_UNITS);
    if (sample_count) learn(20000, .006f);
    print_network();
    return fclose(file);
}
