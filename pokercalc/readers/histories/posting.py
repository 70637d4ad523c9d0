"""The level that a history's blinds and antes tell of, and the state of the hand once they are in."""

from collections.abc import Sequence
from dataclasses import replace

from pokercalc.engine import InputError, check_amount
from pokercalc.engine.table import HandState, Table, post

from .record import Level, PostKind, Record, SeatedPlayer, chips


def after_posting(record: Record, order: Sequence[SeatedPlayer], small_blind_due: bool) -> HandState:
    behind = {player.name: chips(player.stack) for player in order}
    paid: dict[PostKind, dict[str, float]] = {"ante": {}, "small": {}, "big": {}}
    # Only a post that leaves chips behind is sure to be the level's whole amount.
    whole: dict[PostKind, float] = {}
    for name, kind, amount in record.posts:
        check_amount(amount, "")
        behind[name] = chips(behind[name] - amount)
        if behind[name] < 0 or name in paid[kind]:
            raise InputError("history_chips", name=name)
        paid[kind][name] = amount
        if behind[name] and whole.setdefault(kind, amount) != amount:
            raise InputError("history_forced_bets")
    if record.blinds_unwritten:
        whole |= {"small": record.level.small, "big": record.level.big}

    level = _level(record.level, whole, small_blind_due)
    for kind, most in zip(paid, (level.ante, level.small, level.big), strict=True):
        check_amount(most, "")
        if any(amount > most for amount in paid[kind].values()):
            raise InputError("history_level")
    if not level.big or level.small > level.big:
        raise InputError("history_blinds")

    antes = paid["ante"]
    stacks = tuple(chips(player.stack) for player in order)
    if set(antes) == {order[-1].name}:
        table = Table(stacks=stacks, small_blind=level.small, big_blind=level.big, big_blind_ante=level.ante)
        return _with_big_blind_ante(table, antes[order[-1].name])
    if level.ante and any(left and name not in antes for name, left in behind.items()):
        raise InputError("history_forced_bets")
    table = Table(stacks=stacks, small_blind=level.small, big_blind=level.big, ante=level.ante)
    return HandState.start(table, most_in=len(stacks))


def _level(stated: Level, whole: dict[PostKind, float], small_blind_due: bool) -> Level:
    """What was posted in full, and otherwise what the heading says."""
    small = whole.get("small", stated.small)
    big = whole.get("big", stated.big)
    if "big" not in whole or (small_blind_due and "small" not in whole):
        # A heading can lag behind a change of level, and then says nothing about a blind that was posted short.
        lags = small != stated.small or big != stated.big
        if lags or not stated.big or (small_blind_due and not stated.small):
            raise InputError("history_level")
    return Level(small if small_blind_due else 0.0, big, whole.get("ante", stated.ante))


def _with_big_blind_ante(table: Table, ante_paid: float) -> HandState:
    """Rooms differ on whether a short big blind pays the blind or the ante first, so the history's amount holds."""
    stakes = (*table.stacks[:-1], chips(table.stacks[-1] - ante_paid))
    blinds = post(replace(table, stacks=stakes, big_blind_ante=0))
    return HandState.start(table, most_in=len(stakes), posting=replace(blinds, dead=ante_paid))
