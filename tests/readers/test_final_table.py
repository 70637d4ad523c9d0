"""Stacks and prizes in one paste."""

import pytest

from pokercalc.readers.final_table import split_final_table
from pokercalc.readers.payouts import read_payouts
from pokercalc.readers.stacks import read_players

STACKS = [
    "Ana 420,000\nBen 260,000\nNúñez 150,000",
    "Final table\nSeat 1: Ana Ruiz (420,000)\nSeat 2: ben77 (260,000)\nSeat 5: Cy (150,000)",
    "1st Ana 420k\n2nd Ben 260k\n3rd Cy 150k",
    "1. Ana – 420,000 (42 bb)\n2. Ben – 260,000 (26 bb)\n3. Cy – 150,000 (15 bb)",
    "Jugador\tFichas\nAna\t420.000\nBen\t260.000\nNúñez\t150.000",
    "Ana 420k, Ben 260k, Cy 150k",
    "Ana Ruiz 420,000, Ben Lee 260,000, Cy Young 150,000",
    "Stacks: 420000 / 260000 / 150000",
    "Chip counts\n420000\n260000\n150000",
]
PRIZES = [
    "1st $5,000, 2nd $3,000, 3rd $2,000",
    "1st $5,000\n2nd $3,000\n3rd $2,000",
    "1st place: 5000\n2nd place: 3000\n3rd place: 2000",
    "1st 5000, 2nd 3000, 3rd 2000",
    "Payouts:\n5000\n3000\n2000",
    "Prizes: 5000 / 3000 / 2000",
    "$5,000\n$3,000\n$2,000",
    "Premios\n1º 5.000 €\n2º 3.000 €\n3º 2.000 €",
    "1.º 5.000 €, 2.º 3.000 €, 3.º 2.000 €",
    "Primero 5000 euros\nSegundo 3000 euros\nTercero 2000 euros",
    "Place\tPrize\n1\t$5,000\n2\t$3,000\n3\t$2,000",
    "Puesto\tPremio\n1\t5000\n2\t3000\n3\t2000",
]
BOTH = ([420_000, 260_000, 150_000], (5000, 3000, 2000))


def read(text):
    table = split_final_table(text)
    return [player.stack.value for player in read_players(table.stacks)], read_payouts(table.prizes).prizes


@pytest.mark.parametrize("stacks", STACKS)
@pytest.mark.parametrize("prizes", PRIZES)
def test_both_lists_are_read_in_either_order(stacks, prizes):
    for gap in ("\n", "\r\n\r\n"):
        assert read(stacks + gap + prizes) == BOTH
        assert read(prizes + gap + stacks) == BOTH


@pytest.mark.parametrize(
    "text",
    [
        "Ana 420k, Ben 260k, Cy 150k. Prizes: 5000, 3000, 2000.",
        "Ana 420k, Ben 260k, Cy 150k, 1st $5,000, 2nd $3,000, 3rd $2,000",
        "1st $5,000, 2nd $3,000, 3rd $2,000. Ana 420k, Ben 260k, Cy 150k",
        "Premios: 5000 / 3000 / 2000. Fichas: Ana 420k, Ben 260k, Cy 150k",
        "Ana 420k\nBen 260k\nCy 150k\n\n5000\n3000\n2000",
        "420000\n260000\n150000\n1st $5,000\n2nd $3,000\n3rd $2,000",
        "Ana $420,000\nBen $260,000\nCy $150,000\n1st $5,000\n2nd $3,000\n3rd $2,000",
        "Sunday\nBuy-in $50, 220 entries\nAna 420k\nBen 260k\nCy 150k\nPrize pool: $10,000\n$5000\n$3000\n$2000",
        "Player\tChips\tPrize\nAna\t420,000\t$5,000\nBen\t260,000\t$3,000\nCy\t150,000\t$2,000",
    ],
)
def test_other_layouts_give_both(text):
    assert read(text) == BOTH


@pytest.mark.parametrize(
    "text",
    [
        *STACKS,
        *PRIZES,
        "1st Ana $5,000\n2nd Ben $3,000\n3rd Cy $2,000",
        "Prize pool: $10,000\nAna 420k\nBen 260k",
        "Buy-in $50\nEntries 220\n1st $5,000\n2nd $3,000\nBubble $50",
        "1st\nAna\n$5,000\n2nd\nBen\n$3,000",
        "1st\nana 77\n$5,000\n2nd\nben22\n$3,000\n3rd\ncy9\n$2,000",
        "1. Ana 25,000\n2. Bo 18,500\n3. Di $120\n4. Ed $80",
        "500\n300\n\n200\n100",
    ],
)
def test_one_list_is_not_split(text):
    assert split_final_table(text) is None
