/* Counts showdowns between starting hands for build.py, which chooses the boards. */
#include <stdlib.h>

#include "../strength.h"

enum { WORDS = 64, BATCH = 64 * WORDS };

static int ascending(const void *a, const void *b) {
    int64_t x = *(const int64_t *)a, y = *(const int64_t *)b;
    return (x > y) - (x < y);
}

/* Adds to wins[hand][rival] the deals that the hand wins on each board, times the board's weight. */
void count_two_way(const Combo *combos, int count, const int32_t (*boards)[5], const int32_t *weights,
                   int32_t (*wins)[HANDS]) {
    for (int board = 0; board < count; board++) {
        int64_t ladder[COMBOS];
        int size = 0;
        for (int combo = 0; combo < COMBOS; combo++) {
            int64_t power = strength(boards[board], combos[combo]);
            if (power) ladder[size++] = power << 16 | combo;
        }
        qsort(ladder, size, sizeof *ladder, ascending);

        int32_t weaker[HANDS] = {0}, weaker_with[CARDS][HANDS] = {{0}};
        for (int at = 0, passed = 0; at < size; at++) {
            for (; ladder[passed] >> 16 < ladder[at] >> 16; passed++) {
                Combo beaten = combos[ladder[passed] & 0xFFFF];
                weaker[beaten.hand] += weights[board];
                weaker_with[beaten.first][beaten.hand] += weights[board];
                weaker_with[beaten.second][beaten.hand] += weights[board];
            }
            Combo own = combos[ladder[at] & 0xFFFF];
            for (int rival = 0; rival < HANDS; rival++)
                wins[own.hand][rival] += weaker[rival] - weaker_with[own.first][rival] - weaker_with[own.second][rival];
        }
    }
}

/* Adds BATCH boards to counts[middle][top][bottom][kind], the deals in which the three hands finish in that order.
 * Bit 0 of `kind` says that the top two tie, and bit 1 that the bottom two do.
 *
 * Suits are interchangeable, so one combo, examples[hand], stands for the middle hand, and a top combo counts for
 * alike[middle][combo] combos: all those that differ from it by suits that the middle one cannot tell apart.
 */
void count_three_way(const Combo *combos, const int32_t *examples, const int32_t (*alike)[COMBOS],
                     const int32_t (*boards)[5], int64_t (*counts)[HANDS][HANDS][4]) {
    static int32_t power[COMBOS][BATCH];
    static uint64_t above[COMBOS][WORDS], level[COMBOS][WORDS], below[COMBOS][WORDS]; /* one bit a board */
    for (int combo = 0; combo < COMBOS; combo++)
        for (int board = 0; board < BATCH; board++) power[combo][board] = strength(boards[board], combos[combo]);

    for (int middle = 0; middle < HANDS; middle++) {
        Combo own = combos[examples[middle]];
        for (int combo = 0; combo < COMBOS; combo++)
            for (int word = 0; word < WORDS; word++) {
                uint64_t up = 0, same = 0, down = 0;
                for (uint64_t bit = 0; bit < 64; bit++) {
                    int32_t mine = power[examples[middle]][64 * word + bit], theirs = power[combo][64 * word + bit];
                    uint64_t dealt = (mine > 0) & (theirs > 0);
                    up |= (dealt & (theirs > mine)) << bit;
                    same |= (dealt & (theirs == mine)) << bit;
                    down |= (dealt & (theirs < mine)) << bit;
                }
                above[combo][word] = up, level[combo][word] = same, below[combo][word] = down;
            }
        for (int top = 0; top < COMBOS; top++) {
            if (!alike[middle][top] || clash(own, combos[top])) continue;
            for (int bottom = 0; bottom < COMBOS; bottom++) {
                if (clash(own, combos[bottom]) || clash(combos[top], combos[bottom])) continue;
                uint64_t kinds = 0; /* four counts of 16 bits, so that the loop has a single sum */
                for (int word = 0; word < WORDS; word++)
                    kinds += (uint64_t)__builtin_popcountll(above[top][word] & below[bottom][word])
                           | (uint64_t)__builtin_popcountll(level[top][word] & below[bottom][word]) << 16
                           | (uint64_t)__builtin_popcountll(above[top][word] & level[bottom][word]) << 32
                           | (uint64_t)__builtin_popcountll(level[top][word] & level[bottom][word]) << 48;
                int64_t *count = counts[middle][combos[top].hand][combos[bottom].hand];
                for (int kind = 0; kind < 4; kind++) count[kind] += alike[middle][top] * (kinds >> 16 * kind & 0xFFFF);
            }
        }
    }
}
