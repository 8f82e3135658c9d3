/* For tests: prints a random network, and then its worth for each view on stdin.
 * The weights are whole points, so that the board's own evaluation can match exactly. */
#include "network.h"

int main(void) {
    static Network network;
    Weights *weights = &network.weights;
    prepare_rules(), prepare_network(&network, BOARD_UNITS);
    for (int row = 0; row < ROWS; row++)
        for (int unit = 0; unit < BOARD_UNITS; unit++) weights->rows[row][unit] = (below(41) - 20.f) / 50;
    for (int i = 0; i < PAIRS; i++) weights->pairs[i] = (below(41) - 20.f) / 100;
    print_weights(weights);
    for (Board b; read_board(&b);) {
        Terms terms;
        float units[UNITS];
        b = turned(b); /* the evaluation is for the side that has just moved */
        list_terms(&b, flood(&b, THEIRS), &terms);
        printf("%f\n", worth_of(&network, &b, &terms, units));
    }
}
