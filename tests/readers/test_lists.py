import pytest

from pokercalc.engine.problems import InputError
from pokercalc.readers.payouts import read_payouts
from pokercalc.readers.stacks import read_players

PRIZES = {
    (50, 30, 20): [
        *("50/30/20", "50, 30, 20", "50;30;20", "50 30 20", "50,30,20", "50-30-20", "50 - 30 - 20", "[50, 30, 20]"),
        *("50%/30%/20%", "50 % 30 % 20 %", "50%,30%,20%", "50\t30\t20", "Prizes\n\n50\r\n30\n\n20\n", "50/30/20\n"),
    ],
    (500, 300, 200): ["500 300 200", "500,300,200", "$500 $300 $200", "500 € 300 € 200 €", "$500,$300,$200"],
    (65, 35): ["65,35"],
    (62.5, 37.5): ["62.5,37.5", "62,5 37,5", "62,5%, 37,5%"],
    (1000, 2500): ["1,000 2,500"],
    (12.5, 7.5): ["12,5 / 7,5"],
    (933600, 12.5): ["933,600\n12.5"],
    (1000000,): ["1,000,000", "1 000 000"],
    (10000,): ["10 000"],
    (1500,): ["1,500", "1 500"],
    (1500250,): ["1,500,250"],
    (1234.5,): ["$1,234.50", "1.234,50 €"],
    (12.5,): ["12,50 €", "12,50"],
    (10000, 5000, 2500): ["10 000 5 000 2 500", "10k 5k 2.5k", "10,000, 5,000, 2,500", "10 000 / 5 000 / 2 500"],
    (1000, 500, 250): ["1000,500,250", "1.000 500 250"],
    (20, 30, 50): ["20 30 50"],
    (100, 100, 100): ["100 100 100", "100,100,100"],
    (100, 0, 0): ["100,0,0", "100 0 0"],
}


@pytest.mark.parametrize(("text", "prizes"), [(text, prizes) for prizes, texts in PRIZES.items() for text in texts])
def test_every_spelling_gives_its_prizes(text, prizes):
    assert read_payouts(text).prizes == prizes


def test_percentages_of_a_pool_have_decimals_where_amounts_have_thousands():
    assert read_payouts("50/33.333/16.667", of_pool=True).prizes == (50, 33.333, 16.667)
    assert read_payouts("1,000/500", of_pool=True).prizes == (1000, 500)


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("1 500 900 600", "ambiguous_list"),
        ("1.500,750", "ambiguous_list"),
        ("500 300, 200", "ambiguous_list"),
        ("933,600\n12,5", "which_decimal_mark"),
        ("50%/300", "mixed_prizes"),
        ("50/thirty", "not_a_number"),
        ("50 -30", "negative"),
        (" \n ", "no_prizes"),
    ],
)
def test_unsafe_prizes_are_refused_with_the_cause(text, code):
    with pytest.raises(InputError) as refusal:
        read_payouts(text)
    assert refusal.value.code == code


@pytest.mark.parametrize(
    ("text", "stacks"),
    [
        ("300 500 200", [300, 500, 200]),
        ("50 100 150", [50, 100, 150]),
        ("1000,2500,1500", [1000, 2500, 1500]),
        ("1 500 2 500 4 000", [1500, 2500, 4000]),
        ("12,500", [12500]),
        ("12bb 7,5bb", [12, 7.5]),
    ],
)
def test_stacks_may_rise(text, stacks):
    assert [player.stack.value for player in read_players(text)] == stacks


def test_stacks_that_may_be_grouped_by_their_separator_are_refused():
    with pytest.raises(InputError, match="ambiguous_list"):
        read_players("1 500 2 500")
