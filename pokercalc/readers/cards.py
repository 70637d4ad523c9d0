"""Playing cards, as players type them and rooms print them: `Ah7d2c`, `ah 7d 2c`, `A♥ 10♦, 2♣`, `[Ah 7d 2c]`."""

import re
from collections.abc import Iterable

from pokercalc.engine import InputError
from pokercalc.engine.cards import CARD_INDEX, CARDS, RANKS

MAX_CARDS_LENGTH = 200

# A phone follows a suit with a mark that asks for it in colour.
_SUIT_LETTERS = str.maketrans("♠♤♥♡♦♢♣♧", "SSHHDDCC", "\ufe0e\ufe0f")
_CARD = f"(?:10|[{RANKS}])[SHDC]"
_WORD = re.compile(r"[^\s,;/|()\[\]-]+")
_LOOSE_CARDS = re.compile(rf"(?:{_CARD}){{1,7}}|{_CARD}(?: {_CARD}){{1,6}}")
_TWO_CARDS = re.compile(rf"(?<![A-Z0-9])(?:[\[(] ?)?({_CARD})(?: ?, ?| )?({_CARD})(?![A-Z0-9])(?: ?[\])])?")


def read_cards(text: str) -> tuple[int, ...]:
    """In the order given. Whether they can be dealt together is for the engine to say."""
    if len(text) > MAX_CARDS_LENGTH:
        raise InputError("too_long", limit=MAX_CARDS_LENGTH)
    found: list[str] = []
    for word in _WORD.findall(text):
        spelling = word.upper().translate(_SUIT_LETTERS)
        if not re.fullmatch(f"(?:{_CARD})*", spelling):
            raise InputError("not_a_card", text=word)
        found += re.findall(_CARD, spelling)
    return tuple(CARD_INDEX[card.replace("10", "T").capitalize()] for card in found)


def read_hand(text: str) -> tuple[int, int]:
    cards = read_cards(text)
    if len(cards) != 2:
        raise InputError("hand_size", count=len(cards))
    if cards[0] == cards[1]:
        raise InputError("card_twice", card=CARDS[cards[0]])
    return cards[0], cards[1]


def write_cards(cards: Iterable[int]) -> str:
    return "".join(CARDS[card] for card in cards)


def are_loose_cards(spelling: str) -> bool:
    """Whether text in capitals is a few cards that are not grouped in twos, and so can only be meant as one hand."""
    return bool(_LOOSE_CARDS.fullmatch(spelling.translate(_SUIT_LETTERS)))


def join_hands(spelling: str) -> str:
    """Makes one word of each hand among other text in capitals: `[A♥ K♦] QQ+` becomes `AHKD QQ+`."""
    return _TWO_CARDS.sub(r"\1\2", spelling.translate(_SUIT_LETTERS))
