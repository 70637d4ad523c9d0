/* The strength of two cards on a board, for the scripts that make the shipped tables.
 *
 * A card is 4 * rank + suit, with rank 0 the ace. A combo is two cards, and a hand is one of the 169 kinds of combo.
 */
#include <stdint.h>
#include <string.h>

enum { CARDS = 52, COMBOS = 1326, HANDS = 169 };
enum { HIGH_CARD, PAIR, TWO_PAIR, TRIPS, STRAIGHT, FLUSH, FULL_HOUSE, QUADS, STRAIGHT_FLUSH };

typedef struct { int32_t first, second, hand; } Combo;

/* Sets of ranks are bit masks with the ace highest, so the better of two sets of one size is the larger number. */
static int highest(int ranks, int count) {
    while (__builtin_popcount(ranks) > count) ranks &= ranks - 1;
    return ranks;
}

static int straight_top(int ranks) {
    int run = ranks << 1 | ranks >> 12; /* the ace also plays low */
    return highest(run & run >> 1 & run >> 2 & run >> 3 & run >> 4, 1);
}

static int score(int category, int made, int kickers) { return category << 26 | made << 13 | kickers; }

/* The strength of a combo on a board, larger is better; 0 when they share a card. */
static int strength(const int32_t *board, Combo combo) {
    int cards[7] = {combo.first, combo.second}, suits[4] = {0}, one = 0, two = 0, three = 0, four = 0;
    memcpy(cards + 2, board, 5 * sizeof *board);
    for (int i = 0; i < 7; i++) {
        int rank = 1 << (12 - cards[i] / 4);
        if (suits[cards[i] % 4] & rank) return 0;
        suits[cards[i] % 4] |= rank;
        four |= three & rank, three |= two & rank, two |= one & rank, one |= rank;
    }
    /* Seven cards that hold a flush cannot hold quads or a full house. */
    for (int suit = 0; suit < 4; suit++) {
        if (__builtin_popcount(suits[suit]) < 5) continue;
        int top = straight_top(suits[suit]);
        return top ? score(STRAIGHT_FLUSH, top, 0) : score(FLUSH, highest(suits[suit], 5), 0);
    }
    int trips = highest(three, 1), pairs = highest(two, 2);
    if (four) return score(QUADS, four, highest(one ^ four, 1));
    if (trips && two != trips) return score(FULL_HOUSE, trips, highest(two ^ trips, 1));
    if (straight_top(one)) return score(STRAIGHT, straight_top(one), 0);
    if (trips) return score(TRIPS, trips, highest(one ^ trips, 2));
    if (pairs & (pairs - 1)) return score(TWO_PAIR, pairs, highest(one ^ pairs, 1));
    if (pairs) return score(PAIR, pairs, highest(one ^ pairs, 3));
    return score(HIGH_CARD, highest(one, 5), 0);
}

static int clash(Combo a, Combo b) {
    return a.first == b.first || a.first == b.second || a.second == b.first || a.second == b.second;
}
