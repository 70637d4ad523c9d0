"""The largest and smallest input that the engine takes."""

MAX_SEATS = 10
MOST_IN = 3  # players in one pot
MAX_PLAYERS = 20_000
MAX_FINISH_PLAYERS = 30  # the largest field that gets the chance of each finish
MAX_PLACES = 20_000

# Chips and money share one range. Whole numbers in it, and their sums over a table, are exact as floats.
MAX_AMOUNT = 1e12
MIN_AMOUNT = 1e-6
