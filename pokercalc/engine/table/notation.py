"""How moves and lines are written.

A move is `F` (fold), `C` (check, limp or call), `R2.5` (raise to 2.5 big blinds, antes aside) or `A` (all-in).
A line is the moves so far, such as `F-F-R2-F`.
"""

import re
from collections import defaultdict
from typing import TypeAlias

from ..problems import InputError

Line: TypeAlias = tuple[str, ...]

_MOVE = re.compile(r"[FCA]|R(?:[0-9]{1,9}(?:\.[0-9]{0,20})?)")


def raise_to(big_blinds: float) -> str:
    return f"R{big_blinds:.10g}"


def read_move(text: str) -> str:
    """In the one spelling that lines use."""
    move = text.strip().upper()
    if not _MOVE.fullmatch(move):
        raise InputError("not_a_move", text=text)
    return raise_to(float(move[1:])) if move[1:] else move


def read_line(text: str) -> Line:
    """The moves so far, joined by dashes."""
    return tuple(map(read_move, text.split("-"))) if text.strip() else ()


def action_order(move: str) -> tuple[int, float]:
    """For sorting, from a fold to an all-in."""
    return "FCRA".index(move[0]), float(move[1:] or 0)


def offer_line(offered: defaultdict[Line, set[str]], text: str, longest: int) -> Line:
    """Reads a line, and adds each of its moves to those that are `offered` at the decision where it is made."""
    line = read_line(text)
    if len(line) > longest:
        raise InputError("no_such_line")
    for length, move in enumerate(line):
        offered[line[:length]].add(move)
    return line
