import pytest
from hypothesis import given
from hypothesis import strategies as st

from pokercalc.engine.problems import InputError
from pokercalc.readers.numbers import Quantity, read_number, read_quantity, write_number

SPELLINGS = {
    25000: ["25.000", "25,000", "25 000", "25k", "25 K", "25\u00a0000", "25\u202f000", "25'000", "25 mil", "2.5E+04"],
    1200000: ["1.2M", "1,2M", "1,2 m", "1.200.000", "1,200,000", "1,2 millones", "1200k", "1.200M"],
    12.5: ["12.5", "12,5", " 12.50 ", "+12.5"],
    0.333: ["0.333", "0,333", ".333"],
    1234.5: ["$1,234.50", "1.234,50 €", "1 234,5", "EUR 1234.5", "1,234.50 USD", "R$ 1.234,50"],
    1234.567: ["1234.567", "1,234.567"],
    12: ["12.", "12 fichas"],
}


@pytest.mark.parametrize(("text", "value"), [(text, value) for value, texts in SPELLINGS.items() for text in texts])
def test_every_spelling_gives_its_number(text, value):
    assert read_number(text) == value


@pytest.mark.parametrize(
    ("text", "quantity"),
    [
        ("33.333%", Quantity(33.333, "%")),
        ("12,5 %", Quantity(12.5, "%")),
        ("12.5bb", Quantity(12.5, "bb")),
        ("12.125 BB", Quantity(12.125, "bb")),
    ],
)
def test_units_are_kept(text, quantity):
    assert read_quantity(text) == quantity


def test_a_typed_suffix_overrides_the_implied_one():
    assert [read_quantity(text, "k").value for text in ("12.5", "25k", "1.2M")] == [12500, 25000, 1200000]


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("", "not_a_number"),
        ("nan", "not_a_number"),
        ("1e308", "not_a_number"),
        ("12abc", "not_a_number"),
        ("1²", "not_a_number"),
        ("9" * 5000, "not_a_number"),
        ("-5", "negative"),
        ("1e30", "too_large"),
        ("0.00000001", "too_small"),
        ("1,00,000", "bad_grouping"),
        ("12 34", "bad_grouping"),
        ("1.234.5", "bad_grouping"),
        ("1,250k", "ambiguous_number"),
        ("1,500bb", "ambiguous_number"),
        ("5%", "unit_not_taken"),
    ],
)
def test_what_cannot_be_read_safely_is_refused_with_its_cause(text, code):
    with pytest.raises(InputError) as refusal:
        read_number(text)
    assert refusal.value.code == code


@given(st.floats(1e-6, 1e12) | st.integers(1, 10**7).map(lambda n: n / 1000), st.sampled_from(".,"))
def test_what_is_written_reads_back_unchanged(value, mark):
    assert read_number(write_number(value, mark)) == value
