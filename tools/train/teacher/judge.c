/* The teacher's opinion of positions. tools/train/book.py builds and runs it.
 *
 *     judge RULES FILE
 *
 * It learns from the positions in FILE. Then it reads a depth and a view from each line of stdin,
 * and prints the chance of the side that has just moved. */
#include "teacher.h"

enum { WIDTH = 8 };

int main(int argc, char **argv) {
    FILE *file = argc == 3 ? fopen(argv[2], "rb") : NULL;
    if (!file) return fputs("usage: judge RULES FILE\n", stderr), 2;
    prepare_teacher(atoi(argv[1]), 1, file);
    Board b;
    for (int depth; scanf("%d", &depth) == 1 && read_board(&b); fflush(stdout)) {
        Board before = turned(b);
        printf("%f\n", chance_of(opinion(&before, depth, WIDTH)));
    }
}
