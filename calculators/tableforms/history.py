"""The part of a form that takes a hand history, pasted or uploaded, and fills the table in from it."""

from dataclasses import dataclass
from typing import Self

from django import forms
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _
from pydantic import ValidationError

from calculators.core import figures
from calculators.core.fields import list_field
from calculators.core.forms import Typed
from calculators.core.wording import word
from pokercalc.engine import InputError
from pokercalc.readers.histories import Hand, HandFile, read_hands
from pokercalc.readers.text import MAX_FILE_BYTES

from .bounties import BountyForm
from .played import PlayedHand, played_hand
from .positions import positions

_MOST_REPORTED = 20


def word_unread(found: HandFile) -> list[str]:
    sentences = [
        gettext("Hand {number} was not read. {cause}").format(number=figures.amount(number), cause=word(error))
        for number, error in found.unread[:_MOST_REPORTED]
    ]
    if more := len(found.unread) - len(sentences):
        sentences.append(gettext("More hands that were not read: {count}.").format(count=figures.amount(more)))
    return sentences


@dataclass(frozen=True)
class HandList:
    """Each option carries its whole hand, so that the server keeps nothing of the file."""

    options: list[tuple[str, str]]
    unread: list[str]


def _label(hand: Hand) -> str:
    if hand.hero is None:
        players = gettext("{players} players, big blind {chips}")
        return f"{hand.number} · " + players.format(players=len(hand.stacks), chips=figures.amount(hand.big_blind))
    depth = figures.fixed(hand.stacks[hand.hero] / hand.big_blind, 1)
    return f"{hand.number} · {hand.hero_cards or figures.DASH} · {positions(len(hand.stacks))[hand.hero]} · {depth} bb"


class HistoryForm(BountyForm):
    history = list_field(
        _("Hand history"),
        limit=MAX_FILE_BYTES,
        rows=3,
        help_text=_("PokerStars, GGPoker, Winamax, 888poker, partypoker, WPN, iPoker, Open Hand History or PHH."),
    )
    picked = forms.CharField(label=_("Pick a hand"), required=False)
    hand_list: HandList | None = None

    def waiting_action(self) -> str:
        waits = "history_file" in self.typed or self.typed.get("history", "").strip()
        return "history" if waits else super().waiting_action()

    def own_text(self) -> Typed:
        return {name: text for name, text in super().own_text().items() if name != "picked"}

    def text_to_hold(self) -> Typed:
        return {name: text for name, text in super().text_to_hold().items() if name != "history"}

    def act(self, action: str) -> Self:
        form = super().act(action)
        form.hand_list = self.hand_list
        if action in ("history", "pick") and any(self.typed.get(name) for name in ("players_left", "other_stacks")):
            form.reminder = _("“Other tables” still holds what you entered before. Is it right for this hand too?")
        return form

    def do_history(self, _argument: str) -> Typed:
        text = self.typed.get("history_file") or self.value_of("history")
        with self.blaming("history"):
            if not text:
                raise InputError("required")
            found = read_hands(text)
        if len(found.hands) + len(found.unread) > 1:
            options = [(played_hand(hand).model_dump_json(exclude_defaults=True), _label(hand)) for hand in found.hands]
            self.hand_list = HandList(options, word_unread(found))
        return self._filled_in(played_hand(found.hands[0])) | {"history": ""}

    def do_pick(self, _argument: str) -> Typed:
        try:
            return self._filled_in(PlayedHand.model_validate_json(self.value_of("picked")))
        except ValidationError as error:
            raise InputError("required", "history") from error

    def _filled_in(self, hand: PlayedHand) -> Typed:
        players = [(name, figures.typed(stack)) for name, stack in zip(hand.names, hand.stacks, strict=False)]
        return self.text_for_new_rows() | self.spell_players(players) | self.spell_hand(hand) | {"one_table": "on"}

    def spell_hand(self, hand: PlayedHand) -> Typed:
        """The fields beyond names and stacks."""
        return self.spell_bounties(hand.bounties) | ({"bounty_shown": "whole"} if hand.bounties else {})
