"""A link fills a form, and that form, posted as it was rendered, gives the same link."""

from contextlib import suppress

import pytest
from django.http import QueryDict
from hypothesis import HealthCheck, Phase, given, settings
from hypothesis import strategies as st

from calculators.bets.inputs import BetsInputs
from calculators.bets.table import BetTable
from calculators.charts.inputs import ANTES, ChartDisplay, ChartInputs, shover_names
from calculators.core.calculator import CALCULATORS
from calculators.core.links import write_link
from calculators.core.page import CalculatorPage
from calculators.deal.inputs import DealInputs
from calculators.equity.inputs import EquityDisplay, EquityInputs
from calculators.icm.inputs import IcmDisplay, IcmInputs
from calculators.postflop.inputs import PostflopDisplay, PostflopInputs
from calculators.preflop.inputs import PreflopDisplay, PreflopInputs
from calculators.pushfold.inputs import PushFoldDisplay, PushFoldInputs
from pokercalc.engine import InputError
from pokercalc.engine.cards import HANDS
from pokercalc.engine.table import read_line

# Three decimals are the hard case, since 1.375 could be thousands.
thousandths = st.integers(1, 99_999).map(lambda number: number / 1000)
amounts = st.integers(1, 10**7) | thousandths | st.floats(1e-6, 1e12)
short_amounts = st.integers(1, 10**7) | thousandths
NAMES = ["", "Ana", "ana", "Núñez", "Player 2", "7", "007", "1st", "Total", "Chips", "a: b", 'x, "y"', "Big 50", "<b>"]
hands = st.sampled_from(["", *HANDS])
blinds = st.fixed_dictionaries(
    {"small_blind": amounts, "big_blind": amounts}, optional={"ante": amounts, "big_blind_ante": amounts}
)


def some(**options):
    return st.fixed_dictionaries({}, optional=options)


next_levels = st.builds(lambda level, when: level | when, blinds, some(after_hands=st.integers(0, 9)))
futures = some(future_hands=st.integers(0, 9), next_level=next_levels)


def column(players, values):
    """One value for each player, or none at all where every one would be empty."""
    return st.just(()) | st.lists(values, min_size=players, max_size=players).map(lambda each: each * any(each))


def descending(values):
    return st.lists(values, min_size=1, max_size=12).map(lambda prizes: sorted(prizes, reverse=True))


prizes = st.one_of(
    st.fixed_dictionaries({"payouts": descending(amounts)}),
    st.fixed_dictionaries(
        {
            "payouts": descending(thousandths | st.integers(1, 500)),
            "payouts_unit": st.just("percent"),
            "prize_pool": short_amounts,
        },
        optional={"percentages": st.just("of_pool")},
    ),
)


@st.composite
def tables(draw, players):
    stacks = st.lists(short_amounts, min_size=players, max_size=players)
    names = column(players, st.sampled_from(NAMES))
    return {"stacks": draw(stacks), "names": draw(names), "thousands": draw(st.booleans()), **draw(prizes)}


@st.composite
def tournaments(draw, players):
    options = some(
        other_stacks=st.lists(short_amounts, max_size=4),
        players_left=st.integers(2, 20_000),
        average_stack=short_amounts,
        total_chips=short_amounts,
        one_table=st.booleans(),
        bounties=column(players, st.none() | st.just(0) | short_amounts),
        average_bounty=amounts,
        other_bounties=amounts,
        bounty_shown=st.just("collected"),
        bounty_cash_share=st.sampled_from([1, 0.25, 0.333, 0.07]),
        envelopes=descending(short_amounts),
    )
    values = draw(tables(players)) | draw(options)
    if (values.get("bounties") or "average_bounty" in values) and draw(st.booleans()):
        values["other_bounties"] = None
    return values


field_sizes = st.integers(2, 6) | st.integers(30, 33)


@st.composite
def looking_ahead(draw, players):
    if (level := draw(st.none() | blinds)) is None:
        return {}
    return {"blinds": level} | draw(some(future_hands=st.integers(0, 9), button=st.integers(0, players - 1)))


@st.composite
def icm(draw):
    players = draw(field_sizes)
    display = IcmDisplay(me=draw(st.none() | st.integers(0, players - 1)), page=draw(st.integers(1, 3)))
    return IcmInputs(**draw(tournaments(players)), **draw(looking_ahead(players))), display


@st.composite
def deal(draw):
    players = draw(field_sizes)
    options = some(
        fixed=column(players, st.none() | st.just(0) | short_amounts),
        edges=column(players, st.sampled_from([0, 10, -10, 1.125, -0.5])),
        left_to_play_for=amounts,
        round_to=amounts,
        tip=thousandths,
        currency=st.sampled_from(["$", "€", "R$", "CHF"]),
    )
    values = draw(tables(players)) | draw(options) | draw(looking_ahead(players))
    return DealInputs(**values), CALCULATORS["deal"].display()


@st.composite
def decisions(draw, seats):
    *all_in, player = sorted(draw(st.sets(st.integers(0, seats - 1), min_size=1, max_size=3)))
    return {"player": player, "all_in": all_in}


def rests(inputs, lock):
    """A lock whose decision the table lacks stays in the form, and out of the link."""
    try:
        inputs.model_copy(update={"locks": (lock,)}).game().check()
    except InputError as error:
        return error.code == "no_such_decision"
    return False


@st.composite
def push_fold(draw):
    seats = draw(st.integers(2, 10))
    ranges = st.sampled_from(["", "any two", "22+ AJo:0.5", "15%"])
    locks = st.builds(lambda decision, text: decision | {"range": text}, decisions(seats), ranges)
    played = some(hand=hands, played=st.sampled_from(["all-in", "fold", "other"]), covered=st.booleans())
    options = some(
        model=st.just("chips"),
        first_row=st.integers(0, seats - 1),
        locks=st.lists(locks, max_size=3),
        review=st.builds(lambda decision, play: {"seats": seats} | decision | play, decisions(seats), played),
    )
    inputs = PushFoldInputs(**draw(tournaments(seats)), **draw(blinds), **draw(options), **draw(futures))
    inputs = inputs.model_copy(update={"locks": tuple(lock for lock in inputs.locks if not rests(inputs, lock))})
    shares = st.sampled_from([0, 0.001, 0.01125] if inputs.model == "icm" else [0])
    shown = draw(some(hand=hands, by_gain=st.booleans())) | draw(some(min_gain=amounts) | some(min_gain_share=shares))
    return inputs, PushFoldDisplay(**draw(decisions(seats)), **shown)


@st.composite
def preflop(draw):
    stacks = draw(st.lists(st.integers(2000, 9000), min_size=3, max_size=10))
    lines = st.sampled_from(["", "F", "R2", "R2.5-C", "A-F"])
    ranges = st.dictionaries(st.sampled_from(["C", "R2", "A"]), st.sampled_from(["", "22+ AJo:0.5"]), min_size=1)
    options = some(
        first_row=st.integers(0, 2),
        sizes=some(open=thousandths, reraise=st.just(0) | thousandths, small_blind_open=thousandths),
        moves=st.dictionaries(lines, st.sampled_from([("F", "A"), ("F", "C", "R2.125", "A")])),
        locks=st.lists(st.fixed_dictionaries({"line": lines, "ranges": ranges}), unique_by=lambda lock: lock["line"]),
    )
    table = draw(tournaments(len(stacks))) | {"stacks": stacks, "small_blind": 50, "big_blind": 100}
    table |= draw(futures)
    display = PreflopDisplay(line=draw(lines), hand=draw(hands))
    inputs = PreflopInputs(**table, **draw(options)).offering(display)  # the site's links list an unusual size
    with suppress(InputError):  # a table that is refused keeps whatever line it came with
        abstraction = inputs.game().abstraction
        try:
            abstraction.reached(read_line(display.line))
        except InputError:  # and never name a line that their own moves rule out
            display = PreflopDisplay(hand=display.hand)
    return inputs, display


range_texts = st.sampled_from(["AhKd", "A♥ 10♦", "any two", "22+, AJo:0.5", "15%"])
card_texts = st.sampled_from(["", "Ah7d2c", "[ah 7d 2c 10s]"])
equity = st.tuples(
    st.builds(EquityInputs, ranges=st.lists(range_texts, min_size=2, max_size=6), board=card_texts, dead=card_texts),
    st.builds(EquityDisplay, player=st.none() | st.integers(0, 5)),
)
chances = st.none() | st.just(0) | st.floats(1e-6, 1)


@st.composite
def bet_tables(draw):
    seats = draw(st.integers(2, 6))
    table = draw(tournaments(seats)) | {"players": draw(st.permutations(range(seats)))[:2]}
    return BetTable(**table | draw(st.sampled_from([{}, {"unit": "bb", "thousands": False}])))


bets = st.builds(
    BetsInputs,
    table=st.none() | bet_tables(),
    pot=st.none() | amounts,
    bet=amounts,
    bet_unit=st.sampled_from(["chips", "pots"]),
    raise_to=amounts,
    raise_unit=st.sampled_from(["chips", "bets"]),
    equity_when_called=chances,
    fold_rate=chances,
    raise_equity_when_called=chances,
    raise_fold_rate=chances,
    hand=st.sampled_from(["", "A♥ 10♦"]),
    board=card_texts,
    calling_range=range_texts,
    whole_range=range_texts,
    raise_calling_range=range_texts,
    raise_whole_range=range_texts,
    outs=st.none() | st.integers(0, 47),
    street=st.sampled_from(["flop", "turn", "river"]),
)


@st.composite
def charts(draw):
    players, ante = draw(st.integers(2, 10)), draw(st.sampled_from(list(ANTES)))
    shown = some(shover=st.sampled_from(["", *shover_names(players)[1:]])) | some(line=st.just("A"))
    return ChartInputs(players=players, stack=draw(st.floats(2.5, 25)), ante=ante), ChartDisplay(**draw(shown))


@st.composite
def postflop(draw):
    stacks = draw(st.lists(st.integers(2000, 9000), min_size=2, max_size=10))
    shares = st.lists(st.sampled_from([0.02, 0.33, 0.33125, 1.5]), max_size=2)
    sizes = st.fixed_dictionaries({"bets": shares, "raises": shares})
    lines = st.sampled_from(["", "C", "R2.125", "C-C-9c", "C-C-9c-R3"])
    ranges = st.dictionaries(st.sampled_from(["C", "A"]), st.sampled_from(["", "22+ AhJd:0.5"]), min_size=1)
    options = some(
        model=st.just("chips"),
        first_row=st.integers(0, len(stacks) - 1),
        sizes=some(turn=sizes, river=sizes),
        moves=st.dictionaries(st.sampled_from(["", "C"]), st.sampled_from([("C", "A"), ("C", "R2.125")])),
        locks=st.lists(st.fixed_dictionaries({"line": lines, "ranges": ranges}), unique_by=lambda lock: lock["line"]),
    )
    street = {
        "players": draw(st.permutations(range(len(stacks))))[:2],
        "pot": draw(st.integers(200, 900) | st.just(412.125)),
        "big_blind": 100,
        "board": "[ah 7d 2c 10s]",
        "ranges": draw(st.tuples(range_texts, range_texts)),
    }
    shown = some(hand=hands | st.just("KsQs"), holding=st.just("top_pair"), by_gain=st.booleans())
    display = PostflopDisplay(line=draw(lines), **draw(shown))
    inputs = PostflopInputs(**draw(tournaments(len(stacks))) | {"stacks": stacks}, **street, **draw(options))
    return inputs.offering(display), display


VALUES = {
    "icm": icm(),
    "deal": deal(),
    "push-fold": push_fold(),
    "preflop": preflop(),
    "postflop": postflop(),
    "bets": st.tuples(bets, st.builds(CALCULATORS["bets"].display)),
    "charts": charts(),
    "equity": equity,
}


@pytest.mark.slow
@pytest.mark.parametrize("language", ["en", "es"])
@pytest.mark.parametrize("slug", CALCULATORS)
@settings(max_examples=30, phases=[Phase.generate], suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(data=st.data())
def test_a_link_comes_back_unchanged_from_its_form(visit, monkeypatch, slug, language, data):
    monkeypatch.setattr(CalculatorPage, "report", None)  # nothing is solved, so the values need have no answer
    monkeypatch.setattr("calculators.core.page._LONGEST_QUERY", 10_000)
    link = write_link(*data.draw(VALUES[slug]))
    page = visit(f"/{slug}/?{link}&lang={language}")
    assert QueryDict(page.address().partition("?")[2]).dict() == QueryDict(link).dict()


def test_an_older_links_bare_shares_of_a_pool_gain_their_unit_and_keep_their_result(visit):
    older = visit("/icm/?stacks=1000,2500,1500&payouts=50,30,20&prize_pool=2000")
    again = older.submit()
    assert "payouts_unit=percent" in again.query
    assert again.text("#equity") == older.text("#equity") != ""
