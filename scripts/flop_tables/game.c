/* A heads-up game after the flop, over buckets, solved by Monte Carlo CFR with external sampling. See game.py.
 *
 * Player 0 is out of position. Amounts are in pots.
 */
#include "../strength.h"

enum { ACTIONS = 4, TEXTURES = 8, BUCKETS = 48, AMOUNTS = 4, DRAWS = 1 << 14, DEALS_A_BOARD = 16 };

/* With no children it is an ending: `player` has folded, or is -1 at a showdown. `amount` is what the loser put in. */
typedef struct { int32_t player, street, count, children[ACTIONS]; float amount, losses[2], levels[AMOUNTS]; } Node;
typedef struct { float regrets[ACTIONS], played[ACTIONS]; } Choice;
typedef struct {
    const Combo *combos;
    const Node *nodes;
    const uint8_t *textures, (*buckets)[COMBOS][3];
    const uint16_t (*ranks)[COMBOS];
    Choice (*choices)[TEXTURES][BUCKETS];
    uint64_t boards, random;
} Game;
typedef struct { int texture, winner; const uint8_t *buckets[2]; } Deal; /* the winner is -1 in a tie */

static uint32_t draw(Game *game) { /* a 64-bit linear congruential generator, with Knuth's constants */
    return (game->random = game->random * 6364136223846793005u + 1442695040888963407u) >> 32;
}

static int below(Game *game, uint64_t limit) { return draw(game) * limit >> 32; }

static int pick(Game *game, const float *chances, int count) {
    float left = draw(game) * 0x1p-32f;
    int action = 0;
    while (action < count - 1 && (left -= chances[action]) >= 0) action++;
    return action;
}

static int make_deal(Game *game, int board, int first, int second, Deal *deal) {
    int one = game->ranks[board][first], other = game->ranks[board][second];
    *deal = (Deal){game->textures[board], one == other ? -1 : other > one,
                   {game->buckets[board][first], game->buckets[board][second]}};
    return one && other && !clash(game->combos[first], game->combos[second]);
}

static Choice *choice_at(Game *game, int at, const Deal *deal) {
    return &game->choices[at][deal->texture][deal->buckets[game->nodes[at].player][game->nodes[at].street]];
}

static void normalise(const float *weights, int count, float *chances) {
    float total = 0;
    for (int action = 0; action < count; action++) total += chances[action] = weights[action] > 0 ? weights[action] : 0;
    for (int action = 0; action < count; action++) chances[action] = total > 0 ? chances[action] / total : 1.f / count;
}

static int winner_at(const Node *ending, const Deal *deal) {
    return ending->player < 0 ? deal->winner : 1 - ending->player;
}

static float traverse(Game *game, int at, const Deal *deal, int learner, float weight) {
    const Node *node = &game->nodes[at];
    if (!node->count) {
        int winner = winner_at(node, deal);
        return winner < 0 ? 0.5f : winner == learner ? 1 + node->amount : -node->losses[learner];
    }
    Choice *choice = choice_at(game, at, deal);
    float chances[ACTIONS], values[ACTIONS], mean = 0;
    normalise(choice->regrets, node->count, chances);
    if (node->player != learner) {
        for (int action = 0; action < node->count; action++) choice->played[action] += weight * weight * chances[action];
        return traverse(game, node->children[pick(game, chances, node->count)], deal, learner, weight);
    }
    for (int action = 0; action < node->count; action++)
        mean += chances[action] * (values[action] = traverse(game, node->children[action], deal, learner, weight));
    for (int action = 0; action < node->count; action++) choice->regrets[action] += weight * (values[action] - mean);
    return mean;
}

/* ranges[player] lists combos, each as often as the player holds it. Later deals weigh more, as in linear CFR. */
void train(Game *game, const int32_t (*ranges)[DRAWS], int64_t deals, int64_t nodes) {
    Deal deal;
    for (int64_t done = 0; done < deals;) {
        int board = below(game, game->boards);
        for (int turn = 0; turn < DEALS_A_BOARD; turn++)
            if (make_deal(game, board, ranges[0][below(game, DRAWS)], ranges[1][below(game, DRAWS)], &deal))
                done++, traverse(game, 0, &deal, turn % 2, (float)done / deals);
    }
    Choice *choices = game->choices[0][0];
    for (int64_t at = 0; at < nodes * TEXTURES * BUCKETS; at++)
        normalise(choices[at].played, game->nodes[at / (TEXTURES * BUCKETS)].count, choices[at].played);
}

/* Adds to shifts[hand][rival][winner][amount] how each deal ends when it is played, less how it ends checked down. */
void play_out(Game *game, const int32_t (*combos_of)[12], int64_t deals_a_board, float (*shifts)[HANDS][2][AMOUNTS],
              int32_t (*counts)[HANDS]) {
    Deal deal;
    int pair = 0;
    for (uint64_t board = 0; board < game->boards; board++)
        for (int64_t turn = 0; turn < deals_a_board; turn++) {
            pair = (pair + 4001) % (HANDS * HANDS); /* a stride that visits every pair in turn */
            int hand = pair / HANDS, rival = pair % HANDS, at = 0;
            if (!make_deal(game, board, combos_of[hand][below(game, 12)], combos_of[rival][below(game, 12)], &deal)) continue;
            while (game->nodes[at].count)
                at = game->nodes[at].children[pick(game, choice_at(game, at, &deal)->played, game->nodes[at].count)];
            float (*shift)[AMOUNTS] = shifts[hand][rival];
            int winner = winner_at(&game->nodes[at], &deal);
            counts[hand][rival]++;
            if (winner < 0) continue;
            for (int amount = 0; amount < AMOUNTS; amount++) shift[winner][amount] += game->nodes[at].levels[amount];
            if (deal.winner < 0) shift[0][0] -= 0.5f, shift[1][0] -= 0.5f;
            else shift[deal.winner][0] -= 1;
        }
}
