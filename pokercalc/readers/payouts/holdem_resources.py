"""The JSON of HoldemResources Calculator: a folder of structures, one structure, or a hand's settings."""

import json
import re
from dataclasses import replace
from itertools import pairwise
from typing import Any

from pokercalc.engine import MAX_AMOUNT, MAX_PLACES, InputError, Notice, check_amount

from ..lists import check_size
from ..numbers import write_number
from .ladder import Payouts, Rung, climb
from .summaries import is_ots

_START = re.compile(r'\{\s*+"')


def is_structure(text: str) -> bool:
    return bool(_START.search(text)) and not is_ots(text)


def read_structure(lines: list[str], *, of_pool: bool) -> Payouts:
    """A prize holds from its place to the next one listed. The last place listed is the last paid."""
    check_size(lines)
    text = "\n".join(lines)
    try:
        root, end = json.JSONDecoder(parse_int=float).raw_decode(text, text.index("{"))
    except (ValueError, RecursionError) as error:
        raise InputError("broken_structure") from error
    found = _structures(root)
    if len(found) > 1 or '"prizes"' in text[end:]:
        raise InputError("several_structures")
    table = found[0]["prizes"] if found else {}
    if not found or not all(re.fullmatch("[0-9]{1,9}", key) and type(prize) is float for key, prize in table.items()):
        raise InputError("broken_structure")
    if len(table) > MAX_PLACES:
        raise InputError("too_many_places", limit=MAX_PLACES)
    prizes = {int(place): prize for place, prize in table.items()}
    for prize in prizes.values():
        check_amount(prize, "")
    places = sorted(prizes)
    runs = pairwise([*places, max(places, default=0) + 1])
    rungs = [Rung(first, after - 1, write_number(prizes[first])) for first, after in runs if prizes[first]]
    payouts = climb(rungs, of_pool=of_pool)
    chips = found[0].get("chips")
    if type(chips) is float and 0 < chips <= MAX_AMOUNT:
        payouts = replace(payouts, total_chips=chips)
    return _with_bounties(payouts, found[0])


def _with_bounties(payouts: Payouts, structure: dict[str, Any]) -> Payouts:
    """The progressive factor is the part of a bounty that goes on the winner's own head."""
    kind = structure.get("bountyType")
    factor = structure.get("progressiveFactor")
    if not isinstance(kind, str) or kind.upper() in ("", "NONE", "OFF"):
        return payouts
    notice = Notice("structure_bounties", {"kind": kind})
    if kind.upper() == "KO":
        payouts = replace(payouts, knockout="plain", cash_share=1.0)
    elif kind.upper() == "PKO":
        payouts = replace(payouts, knockout="progressive")
        if type(factor) is float and 0 <= factor <= 1:
            payouts = replace(payouts, cash_share=round(1 - factor, 6))
            notice = Notice("structure_progressive", {"percent": round(100 * (1 - factor), 2)})
    return replace(payouts, notices=(*payouts.notices, notice))


def _structures(root: Any) -> list[dict[str, Any]]:
    """Two are enough to refuse."""
    found: list[dict[str, Any]] = []
    waiting = [root]
    while waiting and len(found) < 2:
        node = waiting.pop()
        if isinstance(node, list):
            waiting += filter(None, node)
        elif isinstance(node, dict):
            if isinstance(node.get("prizes"), dict):
                found.append(node)
            waiting += filter(None, map(node.get, ("folders", "structures", "eqmodel", "structure")))
    return found
