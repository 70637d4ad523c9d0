"""How to play a hand before the flop, with limps, raises and re-raises."""
