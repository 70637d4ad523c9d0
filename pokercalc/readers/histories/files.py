from pokercalc.engine.problems import InputError

from .hand import HandFile


def read_hands(text: str) -> HandFile:
    raise InputError("history_unknown")
