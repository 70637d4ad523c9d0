"""A list of stacks, with or without names."""

from .players import Player, read_players, read_stack, stack_sheet

__all__ = ["Player", "read_players", "read_stack", "stack_sheet"]
