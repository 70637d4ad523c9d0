"""A range of hands, in the notation that poker tools share. It is the same in every language."""

import re
from itertools import compress

import numpy as np

from pokercalc.engine import Floats, InputError
from pokercalc.engine.cards import (
    COMBO_CARDS,
    COMBO_HANDS,
    COMBOS,
    HAND_INDEX,
    HANDS,
    RANKS,
    combo_of,
    one_combo,
    range_percent,
    range_text,
    top_hands,
)

from .cards import are_loose_cards, join_hands, read_hand, write_cards

# All 1,326 combos, each with a weight of many digits, fit in this.
MAX_RANGE_LENGTH = 40_000

_RANK = f"[{RANKS}]"
_RUN = re.compile(
    rf"(?P<first>{_RANK})(?P<second>{_RANK}|X)(?P<suits>[SO]?)"
    rf"(?:(?P<plus>\+)|-(?P<end_first>{_RANK})(?P<end_second>{_RANK}|X)(?P<end_suits>[SO]?))?"
)
_COMBO = re.compile(rf"{_RANK}[CDHS]{_RANK}[CDHS]")
_NUMBER = r"[0-9]{1,3}(?:\.[0-9]*)?|\.[0-9]+"
_EVERYTHING = re.compile(r"\b(?:ANY TWO(?: CARDS)?|ANY 2|ANY|ATC|RANDOM|XX)\b")
_NOTHING = re.compile(r"\b(?:NO HANDS|NONE|NINGUNA(?: MANO)?)\b")  # as the site writes an empty range
# A comma separates items, so in `12,5%` or `AJo:0,5` it would cut a number in two.
_DECIMAL_COMMA = re.compile(r"(?<![A-Z0-9.+-])[0-9]{1,2},[0-9]{1,3}%|:0,[0-9]+(?![0-9A-Z+-])")

_LEADING_SHARE = re.compile(rf"({_NUMBER})%( ?[,;]| )[ ,;]*+(?=.)")
# A solver counts combos after card removal, so its figure is only near that of the hands.
_POINTS_OFF, _PART_OFF = 0.5, 0.15


def read_range(text: str) -> Floats:
    """How often each of the 169 hands is played."""
    return _by_hand(read_combos(text))


def _by_hand(weights: Floats) -> Floats:
    return np.asarray(np.bincount(COMBO_HANDS, weights) / COMBOS).round(3)  # as ranges are written


def read_combos(text: str) -> Floats:
    """How often each of the 1,326 combos is played. A later item overrides an earlier one, but never a combo."""
    if len(text) > MAX_RANGE_LENGTH:
        raise InputError("too_long", limit=MAX_RANGE_LENGTH)
    spelling = re.sub(r" ?([:@–-]) ?| (?=[%+])", lambda mark: mark[1] or "", " ".join(text.upper().split()))
    if are_loose_cards(spelling):
        return one_combo(*read_hand(spelling))
    spelling = join_hands(spelling)
    cut = _DECIMAL_COMMA.search(spelling)
    if cut:
        raise InputError("range_decimal_comma", text=cut[0])
    leading = _LEADING_SHARE.match(spelling)
    if leading:
        stated = 100 * _share(f"{leading[1]}%", f"{leading[1]}%")
        rest = _read_items(spelling[leading.end() :])
        found = range_percent(_by_hand(rest))
        if found and abs(found - stated) <= max(_POINTS_OFF, _PART_OFF * stated):
            return rest
        if leading[2] != " ":  # written as a description, of other hands than these
            raise InputError("range_described", stated=round(stated, 2), found=round(found, 1))
    return _read_items(spelling)


def write_combos(weights: Floats) -> str:
    """Text that reads back as these weights, to three decimals. Only hands whose suits differ are spelled out."""
    weights = weights.round(3)
    least = np.ones(len(HANDS))
    np.minimum.at(least, COMBO_HANDS, weights)
    combos = [
        write_cards(COMBO_CARDS[combo]) + ("" if weights[combo] == 1 else f":{weights[combo]:g}")
        for combo in np.flatnonzero(weights > least[COMBO_HANDS])
    ]
    return " ".join([range_text(least), *combos]).strip()


def _read_items(spelling: str) -> Floats:
    strategy = np.zeros(len(HANDS))
    combos: dict[int, float] = {}
    spelling = _NOTHING.sub("", spelling.replace("–", "-"))
    spelling = _EVERYTHING.sub("100%", spelling)
    for item in re.findall("[^ ,;]+", spelling):
        name, share = _weighted(item)
        cards = name.replace("10", "T")
        if _COMBO.fullmatch(cards):
            combos[combo_of(*read_hand(cards))] = share
            continue
        if name.endswith("%"):
            hands = list(compress(HANDS, top_hands(100 * _share(name, item))))
        else:
            hands = _hands(cards, item)
        strategy[[HAND_INDEX[hand] for hand in hands]] = share
    weights: Floats = strategy[COMBO_HANDS]
    weights[list(combos)] = list(combos.values())
    return weights


def _weighted(item: str) -> tuple[str, float]:
    name, mark, weight = item.partition("@" if "@" in item else ":")
    if mark != "@":
        return name, _share(weight, item) if mark else 1
    if re.fullmatch(_NUMBER, weight) and 0 < float(weight) <= 1:
        raise InputError("range_at_fraction", text=item)
    return name, _share(weight.removesuffix("%") + "%", item)


def _share(text: str, item: str) -> float:
    digits = text.removesuffix("%")
    if re.fullmatch(_NUMBER, digits):
        share = float(digits) / (100 if text.endswith("%") else 1)
        if share <= 1:
            return share
    raise InputError("range_share", text=item)


def _hands(name: str, item: str) -> list[str]:
    run = _RUN.fullmatch(name)
    if not run or (run["end_suits"] and run["suits"] not in ("", run["end_suits"])):
        raise InputError("not_a_hand", text=item)
    suits = (run["suits"] or run["end_suits"] or "so").lower()
    pairs = _rank_pairs(run)
    hands = []
    for high, low in pairs:
        if high != low:
            hands += [RANKS[high] + RANKS[low] + suit for suit in suits]
        elif suits == "so":  # a pair is neither suited nor offsuit
            hands.append(RANKS[high] * 2)
    if not hands:
        raise InputError("not_a_hand", text=item)
    return hands


def _rank_pairs(run: re.Match[str]) -> list[tuple[int, int]]:
    """The high and low rank, aces at 0, of each hand in a run. Empty where it is no run."""
    if "X" in (run["second"], run["end_second"]):
        rank = RANKS.index(run["first"])
        if run["end_first"]:
            return []
        highs = range(rank + 1) if run["plus"] else [rank]
        return [(high, low) for high in highs for low in range(high + 1, len(RANKS))]
    high, low = _ranks(run["first"], run["second"])
    if run["plus"]:
        # Pairs and connectors climb together; in any other hand the kicker climbs.
        end = (0, low - high) if low - high <= 1 else (high, high + 1)
    else:
        end = _ranks(run["end_first"], run["end_second"]) if run["end_first"] else (high, low)
    lows = range(min(low, end[1]), max(low, end[1]) + 1)
    if end[1] - end[0] == low - high:
        return [(other - (low - high), other) for other in lows]
    return [(high, other) for other in lows] if end[0] == high and high not in lows else []


def _ranks(first: str, second: str) -> tuple[int, int]:
    high, low = sorted((RANKS.index(first), RANKS.index(second)))
    return high, low
