"""The routes of the API."""

from django.http import HttpRequest
from ninja.decorators import decorate_view

from calculators.bets.inputs import BetQuestion
from calculators.core.wording import word_all
from calculators.deal.inputs import DealQuestion
from calculators.equity.inputs import EquityInputs
from calculators.icm.inputs import IcmQuestion
from calculators.jobs.api import long_work
from calculators.postflop.inputs import PostflopQuestion
from calculators.preflop.inputs import PreflopQuestion
from calculators.pushfold.inputs import PushFoldQuestion
from calculators.reviews.question import ReviewQuestion, grade_all, grade_all_streets
from calculators.tableforms.hand_list import word_duplicates, word_unread
from pokercalc.engine.cards import HANDS, range_text
from pokercalc.engine.icm import check_payouts
from pokercalc.engine.table import big_blind_worth
from pokercalc.readers.histories import TextFile, is_zip, read_tournaments, unpack
from pokercalc.readers.payouts import read_payouts

from .protocol import StrictBody, file_bytes, file_text, route
from .replies import (
    BetReply,
    DealReply,
    DecisionReply,
    EquityReply,
    GradedDecisionReply,
    HandReply,
    HandsReply,
    IcmReply,
    PayoutsReply,
    PostflopDecisionReply,
    PostflopReply,
    PreflopDecisionReply,
    PreflopReply,
    PushFoldReply,
    ReviewedHandReply,
    ReviewReply,
    StreetDecisionReply,
    TournamentReply,
)


@route("icm", IcmReply, is_long=True, stacks=[1000, 2500, 1500], payouts=[500, 300, 200])
@decorate_view(long_work)
def icm(request: HttpRequest, question: StrictBody[IcmQuestion]) -> IcmReply:
    """Exact Malmuth-Harville equity, the chance of each place, and bubble factors."""
    future = question.future_equity()
    standings = question.standings()
    factors = [[matchup.bubble_factor if matchup else None for matchup in row] for row in standings.matchups or ()]
    return IcmReply(
        equity=standings.equity.tolist(),
        chip_value=standings.chip_value.tolist(),
        finish=None if standings.finish is None else standings.finish.tolist(),
        bubble_factors=factors or None,
        look_ahead=list(future.equity) if future else None,
        notices=word_all(standings.notices) + question.future_notices(future),
    )


@route("deal", DealReply, is_long=True, stacks=[1000, 2500, 1500], payouts=[500, 300, 200], round_to=10)
@decorate_view(long_work)
def deal(request: HttpRequest, question: StrictBody[DealQuestion]) -> DealReply:
    """The prizes split by ICM, by chips and equally, and on request by equities that look ahead."""
    future = question.future_equity()
    split = question.deal(future)
    return DealReply(
        icm=list(split.icm),
        chip_chop=list(split.chip_chop),
        equal=list(split.equal),
        look_ahead=list(split.look_ahead) or None,
        tip=split.tip,
        notices=word_all(split.notices) + question.future_notices(future),
    )


@route("bet", BetReply, is_long=True, pot=100, bet=50)
@decorate_view(long_work)
def bet(request: HttpRequest, question: StrictBody[BetQuestion]) -> BetReply:
    """How often a bet or raise must work, and the price that it offers, in chips and in money."""
    called = question.called()
    in_money, notices = question.in_money()
    return BetReply.of(question.odds(called, in_money), called, in_money, notices)


@route("equity", EquityReply, is_long=True, ranges=["AhKh", "QQ+ AK"], board="Qh7h2c")
@decorate_view(long_work)
def equity(request: HttpRequest, question: StrictBody[EquityInputs]) -> EquityReply:
    """The equity, wins and ties of two to six hands or ranges."""
    result = question.equities()
    return EquityReply(
        equity=list(result.equity),
        win=list(result.win),
        tie=list(result.tie),
        exact=result.exact,
        margin=result.margin,
        notices=[],
    )


@route("pushfold", PushFoldReply, is_long=True, stacks=[1000, 1000], small_blind=50, big_blind=100, model="chips")
@decorate_view(long_work)
def pushfold(request: HttpRequest, question: StrictBody[PushFoldQuestion]) -> PushFoldReply:
    """Nash ranges for every decision of a hand in which each player goes all-in or folds."""
    solution = question.game().solution
    decisions = [
        DecisionReply(
            player=decision.player,
            all_in=list(decision.all_in),
            strategy=dict(zip(HANDS, decision.strategy.tolist(), strict=True)),
            gain=dict(zip(HANDS, decision.gain.tolist(), strict=True)),
            percent=decision.percent,
            range=range_text(decision.strategy),
        )
        for decision in solution.decisions
    ]
    return PushFoldReply(
        decisions=decisions,
        equity=list(solution.equity),
        error_mbb=solution.error_mbb,
        notices=word_all((*solution.notices, *question.future_notices())),
    )


@route("preflop", PreflopReply, is_long=True, stacks=[2500, 2500], small_blind=50, big_blind=100, model="chips")
@decorate_view(long_work)
def preflop(request: HttpRequest, question: StrictBody[PreflopQuestion]) -> PreflopReply:
    """Nash ranges for every decision before the flop, with limps, raises and re-raises."""
    solution = question.solution()
    big_blind = big_blind_worth(solution.spot)
    return PreflopReply(
        hands=list(HANDS),
        decisions=[PreflopDecisionReply.of(decision, big_blind) for decision in solution.decisions.values()],
        equity=list(solution.equity),
        error_mbb=solution.error_mbb,
        notices=word_all((*solution.notices, *question.future_notices())),
    )


@route(
    "postflop",
    PostflopReply,
    is_long=True,
    stacks=[2600, 2600],
    players=[0, 1],
    pot=900,
    big_blind=100,
    model="chips",
    board="Kh8d5d2cQs",
    ranges=["40%", "25%"],
)
@decorate_view(long_work)
def postflop(request: HttpRequest, question: StrictBody[PostflopQuestion]) -> PostflopReply:
    """Nash ranges for two players on the flop, the turn or the river."""
    solution = question.solution()
    decisions = solution.decisions.values()
    return PostflopReply(
        combos=solution.combos,
        decisions=[PostflopDecisionReply.of(each, solution.pot_worth[each.player]) for each in decisions],
        equity=list(solution.equity),
        error=solution.error,
        notices=word_all(solution.notices),
    )


@route("review", ReviewReply, is_long=True, history="PokerStars Hand #1: Tournament #2, …", payouts=[50, 30, 20])
@decorate_view(long_work)
def review(request: HttpRequest, question: StrictBody[ReviewQuestion]) -> ReviewReply:
    """A grade and a loss for every decision that the hero of a tournament made before the flop, or on any street."""
    found, tournament, plan = question.read()
    grades = grade_all(plan.tasks)
    later = grade_all_streets(plan.tasks, tournament.hands) if question.postflop else []
    hands = [
        ReviewedHandReply(
            id=hand.id,
            players_left=task.players_left,
            decisions=[GradedDecisionReply.before_the_flop(each, task) for each in grades[at]],
            postflop=[StreetDecisionReply.of(each, task) for each in later[at]] if later else None,
        )
        for at, (hand, task) in enumerate(zip(tournament.hands, plan.tasks, strict=True))
    ]
    return ReviewReply(
        hands=hands,
        loss=sum(each.loss for decisions in grades for each in decisions),
        postflop_loss=sum(each.loss for decisions in later for each in decisions) if later else None,
        notices=word_all(plan.basis.notices) + word_unread(found, [TextFile("", "")]),
    )


@route("import/hands", HandsReply)
def import_hands(request: HttpRequest, hero: str = "") -> HandsReply:
    """Each hand and tournament in a history, a summary or a zip of them. What can't be read is in `notices`."""
    body = file_bytes(request)
    files = unpack([("", body)])
    found = read_tournaments([file.text for file in files], hero)
    hands = found.hands if is_zip(body) else found.as_written
    index = {id(hand): at for at, hand in enumerate(hands)}
    return HandsReply(
        hands=[HandReply.of(hand) for hand in hands],
        tournaments=[
            TournamentReply(
                room=each.room, id=each.id, hands=[index[id(hand)] for hand in each.hands], **vars(each.facts)
            )
            for each in found.tournaments
        ],
        asks_hero=[] if hero in found.asks_hero else list(found.asks_hero),
        notices=word_unread(found, files) + (word_duplicates(found) if is_zip(body) else []),
    )


@route("import/payouts", PayoutsReply)
def import_payouts(request: HttpRequest) -> PayoutsReply:
    """The prizes in a payout list, a tournament summary or a HoldemResources structure."""
    payouts = read_payouts(file_text(request))
    check_payouts(payouts.prizes)
    return PayoutsReply(payouts=list(payouts.prizes), unit=payouts.unit, notices=word_all(payouts.notices))
