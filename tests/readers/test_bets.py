import pytest

from pokercalc.engine import InputError
from pokercalc.readers.bets import Size, read_bet, read_chance, read_raise, write_share


@pytest.mark.parametrize("beside_a_pot", [False, True])
@pytest.mark.parametrize(
    ("text", "pots"),
    [
        *[("33%", 0.33), ("33,3 %", 0.333), ("33.333%", 0.33333), ("1/3", 1 / 3), ("3 / 2", 1.5), ("2X", 2)],
        *[("x1.125", 1.125), ("pot", 1), ("8 pots", 8), ("2/3 del bote", 2 / 3), ("50% of the pot", 0.5)],
    ],
)
def test_a_share_of_the_pot_reads_the_same_with_a_pot_or_without(text, pots, beside_a_pot):
    assert read_bet(text, beside_a_pot=beside_a_pot) == Size(pots, "pots")


@pytest.mark.parametrize(
    ("text", "pots", "guessed"),
    [("0,33", 0.33, "pots"), ("1.125", 1.125, "pots"), ("5", 5, "pots"), ("5.5", 0.055, "percent")],
)
def test_a_bare_number_is_in_pots_up_to_five_and_a_percentage_above(text, pots, guessed):
    assert read_bet(text, beside_a_pot=False) == Size(pots, "pots", guessed)


@pytest.mark.parametrize("read", [read_bet, read_raise])
def test_chips_are_a_bare_number_beside_a_pot_or_say_that_they_are_chips(read):
    assert read("1.500", beside_a_pot=True) == Size(1500, "chips")
    assert {read(text, beside_a_pot=False) for text in ("2k", "$2000", "2000 fichas")} == {Size(2000, "chips")}


def test_a_raise_is_a_multiple_of_the_bet():
    assert read_raise("2,5x", beside_a_pot=True) == read_raise("2.5", beside_a_pot=False) == Size(2.5, "bets")


@pytest.mark.parametrize(
    ("read", "text", "code"),
    [
        *[(read_bet, "1/0", "not_a_bet"), (read_bet, "lots", "not_a_bet"), (read_bet, "1 1/2", "not_a_bet")],
        *[(read_bet, "-5%", "negative"), (read_bet, "3bb", "unit_not_taken")],
        *[(read_raise, "75%", "not_a_raise_size"), (read_raise, "pot", "not_a_raise_size")],
    ],
)
def test_a_size_that_is_not_safe_to_read_is_refused(read, text, code):
    with pytest.raises(InputError) as refused:
        read(text, beside_a_pot=True)
    assert refused.value.code == code


@pytest.mark.parametrize(
    ("text", "chance"), [("35%", 0.35), ("35", 0.35), ("0,35", 0.35), ("1/3", 1 / 3), ("1", 0.01), ("0.5%", 0.005)]
)
def test_a_chance(text, chance):
    assert read_chance(text) == chance


def test_a_share_is_written_short_only_where_that_is_exact():
    assert [write_share(share) for share in (0.333, 1 / 3, 2, 0.123456789)] == ["33.3%", "1/3", "200%", None]
