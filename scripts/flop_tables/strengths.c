/* How strong each combo is on one flop, for boards.py. Strength is the share of all combos that it beats on the river. */
#include "../strength.h"

static const float STRONG = 0.9f;

/* ranks[combo]: twice the combos that it beats, plus those that it ties, itself included; 0 if it is on the board. */
static void rank_combos(const Combo *combos, const int32_t *board, uint16_t *ranks) {
    uint64_t on_board = 0, keys[2][COMBOS];
    int suits[4] = {0}, by_ranks[13][13] = {{0}}, size = 0;
    for (int i = 0; i < 5; i++) on_board |= 1ull << board[i], suits[board[i] % 4]++;
    for (int at = 0; at < COMBOS; at++) {
        Combo combo = combos[at];
        ranks[at] = 0;
        if (on_board >> combo.first & 1 || on_board >> combo.second & 1) continue;
        /* With no flush possible, only the ranks count. */
        int first = combo.first % 4, second = combo.second % 4, *known = &by_ranks[combo.first / 4][combo.second / 4];
        int flush = suits[first] + (first == second) >= 4 || suits[second] >= 4;
        if (!flush && !*known) *known = strength(board, combo);
        keys[0][size++] = (uint64_t)(flush ? strength(board, combo) : *known) << 16 | at;
    }
    for (int pass = 0; pass < 4; pass++) { /* a radix sort, several times quicker than qsort here */
        int starts[257] = {0}, shift = 16 + 8 * pass;
        uint64_t *from = keys[pass % 2], *to = keys[1 - pass % 2];
        for (int at = 0; at < size; at++) starts[(from[at] >> shift & 255) + 1]++;
        for (int digit = 0; digit < 256; digit++) starts[digit + 1] += starts[digit];
        for (int at = 0; at < size; at++) to[starts[from[at] >> shift & 255]++] = from[at];
    }
    for (int start = 0, end = 0; start < size; start = end) {
        while (end < size && keys[0][end] >> 16 == keys[0][start] >> 16) end++;
        for (int at = start; at < end; at++) ranks[keys[0][at] & 0xFFFF] = start + end;
    }
}

/* Fills in ranks[turn][river], and for each turn the sums over its rivers of strength and of being strong. */
void rank_runouts(const Combo *combos, const int32_t *flop, uint16_t (*ranks)[CARDS][COMBOS], float (*sums)[2][COMBOS]) {
    int32_t board[5] = {flop[0], flop[1], flop[2]};
    for (board[3] = 0; board[3] < CARDS; board[3]++)
        for (board[4] = 0; board[4] < board[3]; board[4]++) {
            int repeats = 0;
            for (int i = 0; i < 3; i++) repeats |= board[i] == board[3] || board[i] == board[4];
            if (repeats) continue;
            uint16_t *own = ranks[board[3]][board[4]];
            rank_combos(combos, board, own);
            memcpy(ranks[board[4]][board[3]], own, COMBOS * sizeof *own);
            for (int i = 3; i < 5; i++)
                for (int at = 0; at < COMBOS; at++) {
                    float share = own[at] / (2.f * 1081);
                    sums[board[i]][0][at] += share, sums[board[i]][1][at] += share >= STRONG;
                }
        }
}
