"""A list of stacks, with or without names."""

from .players import Player, read_players, read_stack

__all__ = ["Player", "read_players", "read_stack"]
