"""A bubble hand in PokerStars' format, with whatever action a test needs."""

FOLDED_TO_A_SHOVE = ("Ana: folds", "Ben: folds", "Núñez: raises 7200 to 7500 and is all-in", "Dee: folds")


def bubble_hand(*action, cards="Ah 9d", game="Hold'em No Limit", bounty=""):
    return "\n".join(
        [
            f"PokerStars Hand #100: Tournament #200, $5+$0.50 USD {game} - Level VI (150/300) - 2026/01/05 20:00:00 ET",
            "Table '200 1' 9-max Seat #5 is the button",
            f"Seat 1: Dee (3000 in chips{bounty})",
            f"Seat 3: Ana (1600 in chips{bounty})",
            f"Seat 5: Ben (1400 in chips{bounty})",
            f"Seat 8: Núñez (7500 in chips{bounty})",
            "Núñez: posts small blind 150",
            "Dee: posts big blind 300",
            "*** HOLE CARDS ***",
            f"Dealt to Dee [{cards}]",
            *(action or FOLDED_TO_A_SHOVE),
            "*** SUMMARY ***",
            "\n\n",
        ]
    )
