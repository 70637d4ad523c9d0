"""The blinds and antes: what the level was, and what each player had left after them."""

from collections.abc import Sequence
from dataclasses import dataclass

from pokercalc.engine import InputError, check_amount

from .record import Player, Post, PostKind, Record


@dataclass(frozen=True)
class Posted:
    small_blind: float
    big_blind: float
    ante: float
    big_blind_ante: float
    blinds: list[float]  # what each seat has in on this street
    caps: list[float]  # the most that each seat can have in: its stack less its ante


def chips(amount: float) -> float:
    """Rooms split chips into fractions, and sums of those must compare equal."""
    return round(amount, 6) if amount % 1 else amount  # rounding is slow, and most amounts are whole


def post(record: Record, order: Sequence[Player], small_blind_due: bool) -> Posted:
    behind = {player.name: chips(player.stack) for player in order}
    paid: dict[PostKind, dict[str, float]] = {"ante": {}, "small": {}, "big": {}}
    # Only a post that leaves chips behind is sure to be the level's whole amount.
    whole: dict[PostKind, float] = {}
    for name, kind, amount in record.posts + _unwritten_blinds(record, order, small_blind_due):
        check_amount(amount, "")
        behind[name] = chips(behind[name] - amount)
        if behind[name] < 0 or name in paid[kind]:
            raise InputError("history_chips", name=name)
        paid[kind][name] = amount
        if behind[name] and whole.setdefault(kind, amount) != amount:
            raise InputError("history_forced_bets")

    stated = record.level
    if "big" not in whole or (small_blind_due and "small" not in whole):
        # A heading can lag behind a change of level, and then says nothing about a blind that was posted short.
        lags = whole.get("small", stated.small) != stated.small or whole.get("big", stated.big) != stated.big
        if lags or not stated.big or (small_blind_due and not stated.small):
            raise InputError("history_level")
    small = whole.get("small", stated.small) if small_blind_due else 0.0
    big = whole.get("big", stated.big)
    ante = whole.get("ante", stated.ante)
    for kind, level in zip(paid, (ante, small, big), strict=True):
        check_amount(level, "")
        if any(amount > level for amount in paid[kind].values()):
            raise InputError("history_level")
    if not big or small > big:
        raise InputError("history_blinds")

    antes = paid["ante"]
    by_big_blind = set(antes) == {order[-1].name}
    if ante and not by_big_blind and any(left and name not in antes for name, left in behind.items()):
        raise InputError("history_forced_bets")
    return Posted(
        small_blind=small,
        big_blind=big,
        ante=0.0 if by_big_blind else ante,
        big_blind_ante=ante if by_big_blind else 0.0,
        blinds=[chips(paid["small"].get(player.name, 0.0) + paid["big"].get(player.name, 0.0)) for player in order],
        caps=[chips(player.stack - antes.get(player.name, 0)) for player in order],
    )


def _unwritten_blinds(record: Record, order: Sequence[Player], small_blind_due: bool) -> list[Post]:
    if not record.blinds_unwritten:
        return []
    antes = {post.name: post.amount for post in record.posts}
    small, big = (chips(player.stack - antes.get(player.name, 0)) for player in order[-2:])
    posts = [Post(order[-1].name, "big", min(big, record.level.big))]
    if small_blind_due:
        posts.append(Post(order[-2].name, "small", min(small, record.level.small)))
    return posts
