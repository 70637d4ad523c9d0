"""Fits the typical player to real first decisions: `python -m scripts.typical_player players.csv.gz`.

docs/opponent-models.md has the columns of that file, and the model. Most rows have no cards, and tell only how often a
move is made. Cards that were shown at the end of a hand lean strong, so the fit also learns by how much, from the rooms
that give everyone's.
"""

import csv
import gzip
import json
import sys
from collections import defaultdict
from pathlib import Path
from typing import NamedTuple

import numpy as np

from pokercalc.engine import Floats
from pokercalc.engine.cards import COMBOS, HAND_INDEX, HANDS
from pokercalc.engine.cards.tables import tables
from pokercalc.engine.players import MOVES, Situation, hand_terms, move_chances
from pokercalc.engine.table import Faced

TARGET = Path(__file__).resolve().parent.parent / "pokercalc/engine/data/typical.json"
_FACED: dict[str, Faced] = {
    "nothing": "first_in",
    "limp": "limp",
    "raise": "raise",
    "raise and call": "raise",
    "re-raise": "reraise",
    "all-in": "all_in",
}
_DEALT = COMBOS / COMBOS.sum()
_STEPS = 500
_PRIOR = 2.0  # one over the variance of a weight, before any row is seen. It steadies the moves that are rare


class Counts(NamedTuple):
    """Of the rows in which one thing was faced."""

    terms: Floats  # [situation, term]
    may_fold: Floats  # [situation]
    unseen: Floats  # [situation, move]
    shown: Floats  # [situation, move, hand]: at the end of a hand
    known: Floats  # [situation, move, hand]: whatever happened


def _rounded(big_blinds: str) -> float:
    """To steps of about a quarter, so that many rows share a situation."""
    return float(np.exp(round(4 * np.log(max(float(big_blinds), 1))) / 4))


def read(file: Path) -> dict[Faced, Counts]:
    rows = defaultdict(list)
    with gzip.open(file, "rt", encoding="utf-8") as text:
        for row in csv.DictReader(text):
            depth, price = _rounded(row["depth"]), _rounded(row["price"])
            flags = row["facing"] == "raise and call", row["ante"] == "1"
            situation = Situation(_FACED[row["facing"]], int(row["behind"]), depth, min(price, depth), *flags)
            if situation.may_fold or row["move"] != "F":
                rows[situation].append(row)
    return {faced: _count({each: rows[each] for each in rows if each.faced == faced}) for faced in _FACED.values()}


def _count(rows: dict[Situation, list[dict[str, str]]]) -> Counts:
    unseen = np.zeros((len(rows), len(MOVES)))
    shown, known = np.zeros((2, len(rows), len(MOVES), len(HANDS)))
    for at, own in enumerate(rows.values()):
        for row in own:
            move = MOVES.index(row["move"])
            if row["hand"] and row["known"] == "all":
                known[at, move, HAND_INDEX[row["hand"]]] += 1
            elif row["hand"] and move:
                shown[at, move, HAND_INDEX[row["hand"]]] += 1
            else:  # whoever shows a hand that he folded is making a point
                unseen[at, move] += 1
    terms = np.array([situation.terms() for situation in rows], float)
    return Counts(terms, np.array([situation.may_fold for situation in rows], float), unseen, shown, known)


def _gradient(counts: Counts, of_situation: Floats, of_hand: Floats, lean: Floats) -> list[Floats]:
    """Of the log-likelihood, by each of the three. A hand is shown `exp(lean * strength)` times as often."""
    strength = _DEALT @ tables().equity / (_DEALT @ tables().together)
    chances = move_chances(counts.terms @ of_situation.T, of_hand @ hand_terms().T, counts.may_fold)
    held = chances * _DEALT + 1e-30  # [situation, move, hand]
    held /= held.sum(2, keepdims=True)
    if_shown = held * np.exp(lean[0] * 10 * (strength - 0.5))
    if_shown /= if_shown.sum(2, keepdims=True)
    shown = counts.shown.sum(2, keepdims=True)
    surplus = counts.shown - shown * if_shown
    # As if each row's cards were known: those that were not, in proportion to their chance given the move.
    rows = counts.known + (counts.unseen[..., None] + shown) * held + surplus
    by_odds = (rows - rows.sum(1, keepdims=True) * chances)[:, 1:]
    by_lean = np.array([(surplus * 10 * strength).sum()])
    return [by_odds.sum(2).T @ counts.terms, by_odds.sum(0) @ hand_terms(), by_lean]


def fit(counts: Counts) -> list[Floats]:
    """By Adam's steps, which shrink to nothing."""
    shapes = [(len(MOVES) - 1, counts.terms.shape[1]), (len(MOVES) - 1, hand_terms().shape[1]), (1,)]
    weights, means, squares = ([np.zeros(shape) for shape in shapes] for _ in range(3))
    for step in range(1, _STEPS + 1):
        for weight, mean, square, slope in zip(weights, means, squares, _gradient(counts, *weights), strict=True):
            slope -= _PRIOR * weight
            mean += 0.1 * (slope - mean)
            square += 0.03 * (slope**2 - square)
            weight += 0.1 * (1 - step / _STEPS) * mean / (np.sqrt(square / (1 - 0.97**step)) + 1e-9)
    return list(weights)


if __name__ == "__main__":
    fitted = {}
    for faced, counts in read(Path(sys.argv[1])).items():
        of_situation, of_hand, lean = fit(counts)
        fitted[faced] = {"situation": of_situation.round(3).tolist(), "hand": of_hand.round(3).tolist()}
        print(f"{faced}: ten points of equity make a hand {np.exp(lean[0]):.2f} times as likely to be shown")
    lines = (f"  {json.dumps(faced)}: {json.dumps(weights)}" for faced, weights in fitted.items())
    TARGET.write_text("{\n" + ",\n".join(lines) + "\n}\n")
