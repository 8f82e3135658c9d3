/* For tests: prints a random network, and then its worth for each view on stdin, as 44 digits.
 * The weights are whole points, so that the board's own evaluation can match exactly. */
#include "network.h"

int main(void) {
    prepare_rules(), prepare_network(BOARD_UNITS);
    for (int row = 0; row < ROWS; row++)
        for (int unit = 0; unit < BOARD_UNITS; unit++) network.rows[row][unit] = (below(41) - 20.f) / 50;
    for (int i = 0; i < PAIRS; i++) network.pairs[i] = (below(41) - 20.f) / 100;
    print_network();
    for (char view[45]; scanf("%44s", view) == 1;) {
        Board b = {0};
        Terms terms;
        float units[UNITS];
        for (int square = 0; square < 36; square++)
            if (view[square] != '0') toggle(&b, square, view[square] - '0');
        for (int i = 0; i < 6; i++) b.waiting[i / 3][i % 3 + 1] = view[38 + i] - '0';
        b = turned(b); /* the evaluation is for the side that has just moved */
        list_terms(&b, flood(&b, THEIRS), &terms);
        printf("%f\n", worth_of(&b, &terms, units));
    }
}
