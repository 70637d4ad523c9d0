"""A review of the one hand that is on the page of ranges, at the prizes and the field that the page has."""

import math
from hashlib import sha256

from calculators.ranges.inputs import RangesInputs
from calculators.tableforms.played import PlayedMoves, Rest
from pokercalc.engine import InputError
from pokercalc.engine.table import HandState, Table, level_of
from pokercalc.readers.cards import read_cards
from pokercalc.readers.histories import Action, Facts, Hand, Tournament

from .inputs import HandSettings, Settings
from .models import Review


def _actions(table: Table, played: PlayedMoves, rest: Rest) -> tuple[Action, ...]:
    """They come from a link, which anyone may have changed."""
    start = state = HandState.start(table, most_in=len(table.stacks))
    actions = []
    for street, moves in enumerate((played.moves, *rest.streets)):
        for seat, kind, total in moves:
            if seat not in state.still_in or len(state.still_in) < 2 or total < 0:
                raise InputError("no_whole_hand")
            state = Action(seat, kind, total, all_in=False, street=street).played_in(state)
            if state.put_in[seat] > start.posting.stakes[seat] + start.posting.tolerance:
                raise InputError("no_whole_hand")
            actions.append(Action(seat, kind, total, state.is_all_in(seat), street))
    return tuple(actions)


def pasted_tournament(inputs: RangesInputs) -> Tournament:
    """Raises InputError."""
    played = inputs.played_moves()
    seats = len(inputs.stacks)
    if not (played and played.rest and played.hero < seats):
        raise InputError("no_whole_hand")
    rest = played.rest
    in_sight = read_cards(played.cards + rest.board)
    if {len(rest.shown), len(rest.net)} - {0, seats} or len(set(in_sight)) < len(in_sight):
        raise InputError("no_whole_hand")
    inputs.game().check()
    hand = Hand(
        number=1,
        room=rest.room,
        id=rest.id or sha256(played.model_dump_json().encode()).hexdigest()[:12],
        names=tuple(map(inputs.name, range(seats))),
        stacks=inputs.stacks,
        **level_of(inputs),
        bounties=inputs.whole_bounties().bounties or None,
        hero=played.hero,
        hero_cards=played.cards or None,
        actions=_actions(Table(stacks=inputs.stacks, **level_of(inputs)), played, rest),
        board=rest.board,
        shown=tuple(cards or None for cards in rest.shown),
        net=rest.net or None,
        absent=inputs.other_stacks,
    )
    return Tournament(rest.room, None, (hand,), Facts())


def take_prizes(review: Review, inputs: RangesInputs, client: str) -> None:
    """Whatever the page doesn't know, the review asks for. Raises InputError."""
    bounties = inputs.whole_bounties()
    in_play = math.fsum(bounties.bounties) + bounties.other_bounties
    everyone = (*inputs.stacks, *inputs.everyone_else())
    players_left = None if inputs.asks_who_is_left else len(everyone)
    given = {"future_hands": inputs.future_hands, "bounty_cash_share": bounties.bounty_cash_share}
    settings = Settings.model_validate(given)
    if inputs.model == "icm":
        prizes = inputs.prizes()
        if in_play:  # the page adds bounties to any prizes, and a review only to those of a known pool
            prizes["prize_pool"] = prizes["prize_pool"] or math.fsum(prizes["payouts"])
        settings = settings.model_copy(update=prizes | {"currency": inputs.currency})
    if players_left and (in_play or players_left > len(inputs.stacks) + len(inputs.other_stacks)):
        # A review counts what is in play as the entries times a stack, and times a bounty.
        field = {
            "entrants": players_left,
            "starting_stack": sum(everyone) / players_left,
            "bounty": in_play / players_left or None,
        }
        settings = settings.model_copy(update=field)
    review.settings = settings.model_dump(mode="json")
    # The hand may be stored already, with the bounties that the page had then.
    heads = bounties.bounties or (0,) * len(inputs.stacks)
    review.last_hand().set(HandSettings(players_left=players_left, bounties=heads))
    review.replan(client)
