"""Malmuth-Harville for fields too large to sum over sets of players.

Give each player an exponential clock whose rate is the stack: the clocks ring in the Malmuth-Harville order. A player's
equity is then an integral over time of the density of ringing now, times the prize expected from how many have rung.
"""
