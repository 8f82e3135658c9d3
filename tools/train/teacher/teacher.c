/* Learns the evaluation by self-play, and prints its weights. tools/train/fit.py builds and runs it.
 *
 *     teacher RULES SEED FILE [DEPTH POSITIONS]...
 *
 * The teacher plays POSITIONS at each DEPTH in turn, and learns as it goes. A position's label blends
 * what the later searches of its game thought with how the game ended (TD(lambda)). Labelled positions
 * are added to FILE, and a later run goes on from them. Then the board's network learns from it. */
#include "teacher.h"

enum { WIDTH = 8, MOST_PLIES = 100, ROUND = 20000, PUPILS_MOVES = 4, TEACHERS_MOVES = 2 };
static const int LESSONS[] = {0, 0, 1, 2, 0, 2}; /* the depth of the teacher's search in each */
static const float LAMBDA = .6f, EXPLORE = .12f, EXPLORE_FIRST = .5f, BLUR = .35f;

static Network pupil;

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
        turns[ply].searched = chance_of(search(&b, depth, WIDTH, -WIN, WIN, &move));
        turns[ply].explored = uniform() < (ply < 2 ? EXPLORE_FIRST : EXPLORE)
                              && (count = rank(&teacher, &b, moves, count, count));
        if (turns[ply].explored) move = moves[(int)(powf(uniform(), 3) * count)];
        turns[ply].after = after(b, move), b = turned(turns[ply].after);
    }
    for (float result = count < 0 ? 1 : .5f; ply--;) {
        result = 1 - result;
        if (evaluate(&teacher, &turns[ply].after) > -WIN) samples[sample_count++] = (Sample){turns[ply].after, result};
        result += (turns[ply].explored ? 1 : 1 - LAMBDA) * (turns[ply].searched - result);
    }
    return count < 0 ? turned(after(b, moves[0])) : opening();
}

static void self_play(int depth, int positions, FILE *file) {
    for (; positions > 0 && sample_count < MOST_SAMPLES - 2 * ROUND; positions -= ROUND) {
        int first = sample_count;
        for (Board b = opening(); sample_count < first + ROUND;) {
            b = play(b, depth);
            if (!(rules & THREE_GOALS) || !below(3)) b = opening();
        }
        fwrite(samples + first, sizeof *samples, sample_count - first, file), fflush(file);
        learn(200, .002f);
    }
}

/* Adds the `wanted` best of the moves, each with the teacher's opinion of it. A search is gloomier
 * than first sight, by an amount that depends on its depth, so the running mean of that is added. */
static void label(const Board *b, Move *moves, int count, int wanted, int depth) {
    static float gloom[3];
    sort_best(moves, count, wanted);
    for (int i = 0; i < wanted; i++) {
        Board next = after(*b, moves[i % count]);
        float chance = chance_of(opinion(&next, depth, WIDTH / 2) + gloom[depth]);
        gloom[depth] += (chance_of(evaluate(&teacher, &next)) - chance) / 1000;
        samples[sample_count++] = (Sample){next, chance};
    }
}

/* The pupil's mistakes matter only among the moves that it likes, and those that it ought to like.
 * So it learns the teacher's opinion of those, in games in which either may make the next move. */
static void teach(void) {
    int a_lesson = sample_count / 9;
    prepare_network(&pupil, BOARD_UNITS);
    train(&pupil, samples, sample_count, 1, a_lesson / 128 + 1, .006f);
    sample_count = 0;
    for (int lesson = 0; lesson < sizeof LESSONS / sizeof *LESSONS; lesson++) {
        Board b = opening();
        for (int ply = 0; sample_count < (lesson + 1) * a_lesson; ply++) {
            Move moves[MOST_MOVES];
            int count = rank(&teacher, &b, moves, list_moves(&b, moves), 0);
            if (!count || ply == MOST_PLIES / 2) {
                b = opening(), ply = 0;
                continue;
            }
            label(&b, moves, count, TEACHERS_MOVES, LESSONS[lesson]);
            Move best = moves[0];
            rank(&pupil, &b, moves, count, 0);
            for (int i = 0; i < count; i++) moves[i].worth -= BLUR * logf(-logf(uniform() + 1e-9f));
            label(&b, moves, count, PUPILS_MOVES, LESSONS[lesson]);
            b = turned(after(b, below(3) ? best : moves[0]));
        }
        float error = train(&pupil, samples, sample_count, PUPILS_MOVES + TEACHERS_MOVES, sample_count / 160 + 1, .015f);
        fprintf(stderr, "lesson %d, mean squared error %.4f\n", lesson + 1, error);
    }
}

int main(int argc, char **argv) {
    FILE *file = argc > 3 ? fopen(argv[3], "a+b") : NULL;
    if (!file) return fputs("usage: teacher RULES SEED FILE [DEPTH POSITIONS]...\n", stderr), 2;
    prepare_teacher(atoi(argv[1]), atoi(argv[2]), file);
    for (int arg = 4; arg + 1 < argc; arg += 2) self_play(atoi(argv[arg]), atoi(argv[arg + 1]), file);
    if (!sample_count) return fputs("teacher: there are no positions to learn from\n", stderr), 2;
    if (argc > 4) prepare_teacher(rules, atoi(argv[2]), file); /* afresh, on all of them */
    teach();
    print_weights(&pupil.weights);
    return fclose(file);
}
