"""Makes the shipped table of combo against combo before the flop: `python -m scripts.matchups`."""

import numpy as np

from pokercalc.engine.cards.matchups import MATCHUPS_FILE, full_deck_wins

if __name__ == "__main__":
    wins = full_deck_wins()
    np.savez_compressed(str(MATCHUPS_FILE), ranks=wins["ranks"], flushes=wins["flushes"])
