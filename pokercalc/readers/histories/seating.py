"""Who was dealt in, and in which order they act."""

from collections.abc import Sequence

from pokercalc.engine import MAX_SEATS, InputError, check_amount, check_player_count

from .record import MAX_NAME_LENGTH, PostKind, Record, SeatedPlayer


def seat_players(record: Record) -> tuple[list[SeatedPlayer], bool]:
    """The players dealt in, with the big blind last, and whether a small blind was due."""
    players = _dealt_in(record)
    antes = {post.name: post.amount for post in record.posts if post.kind == "ante"}
    # A blind that the ante has left with nothing has no line of its own.
    spent = {player.name for player in players if antes.get(player.name, 0) >= player.stack}
    if len(spent) == len(players):
        raise InputError("history_forced_bets")

    small = _poster(record, players, "small")
    big = _poster(record, players, "big")
    if big is None:
        big = _clockwise(players, small.seat)[0] if small else _big_blind_by_button(record, players, spent)
        if big.name not in spent and not record.blinds_unwritten:
            raise InputError("history_blinds")
    order = _clockwise(players, big.seat)
    _check_absent(record, order)

    if small:
        if small != order[-2]:
            raise InputError("history_blinds")
        return order, True
    due = _has_small_blind(record.button, order)
    if due and order[-2].name not in spent and not record.blinds_unwritten:
        raise InputError("history_blinds")
    return order, due


def _dealt_in(record: Record) -> list[SeatedPlayer]:
    listed = {player.name for player in record.players}
    if not len(record.players) == len(listed) == len({player.seat for player in record.players}):
        raise InputError("history_seat_twice")
    seen = {*record.cards, *(post.name for post in record.posts), *(move.name for move in record.moves)}
    strangers = seen - listed
    if strangers:
        raise InputError("history_no_seat", name=min(strangers))
    players = [player for player in record.players if player.name in seen or record.blinds_unwritten]
    check_player_count(len(players), MAX_SEATS, "")
    for player in record.players:
        check_amount(player.stack, "")
    for player in players:
        check_amount(player.bounty, "")
        if not player.stack:
            raise InputError("history_chips", name=player.name)
        if not 0 < len(player.name) <= MAX_NAME_LENGTH:
            raise InputError("history_name", limit=MAX_NAME_LENGTH)
    return players


def _poster(record: Record, players: Sequence[SeatedPlayer], kind: PostKind) -> SeatedPlayer | None:
    names = [post.name for post in record.posts if post.kind == kind]
    if len(names) > 1:
        raise InputError("history_forced_bets")
    return next((player for player in players if player.name in names), None)


def _big_blind_by_button(record: Record, players: Sequence[SeatedPlayer], spent: set[str]) -> SeatedPlayer:
    if record.button is None:
        raise InputError("history_blinds")
    first, second = _clockwise(players, record.button)[:2]
    if len(players) == 2:
        return first
    has_small = record.level.small > 0 if record.blinds_unwritten else second.name in spent
    return second if has_small else first


def _has_small_blind(button: int | None, order: Sequence[SeatedPlayer]) -> bool:
    if len(order) == 2:
        return True
    if button is None:
        raise InputError("history_blinds")
    return _clockwise(order, button)[0] != order[-1]


def _check_absent(record: Record, order: Sequence[SeatedPlayer]) -> None:
    """Where a fold would be a player's only trace, a lost line must not pass for a player who wasn't dealt in."""
    if not record.marks_absent:
        return
    if sum(post.kind == "ante" for post in record.posts) > 1 or len(record.cards) == len(order):
        return
    # A newcomer between the button and the big blind waits, and not every room says so.
    from_button = _clockwise(record.players, order[-2].seat if record.button is None else record.button)
    for player in from_button[from_button.index(order[-1]) :]:
        if player not in order and player.stack and not player.away:
            raise InputError("history_turn", name=player.name)


def _clockwise(players: Sequence[SeatedPlayer], seat: int) -> list[SeatedPlayer]:
    """The players from the left of a seat, which may be empty, round to that seat."""
    return sorted(players, key=lambda player: (player.seat <= seat, player.seat))
