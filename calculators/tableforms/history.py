"""The part of a form that takes a hand history, pasted or uploaded, and fills the table in from it."""

from dataclasses import dataclass
from itertools import zip_longest
from typing import Any, Protocol

from django import forms
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _
from pydantic import ValidationError

from calculators.core import figures
from calculators.core.fields import TextFileField, list_field
from calculators.core.forms import Button, FormData, NotedForm, blaming
from calculators.core.wording import word
from pokercalc.engine import InputError
from pokercalc.readers.histories import Hand, HandFile, read_hands
from pokercalc.readers.text import MAX_FILE_BYTES

from .played import PlayedHand, played_hand
from .player_buttons import HasPlayers, replace_players
from .players import write_chips
from .positions import button_seat, positions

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


class HistoryForm(NotedForm):
    history = list_field(
        _("Hand history"),
        limit=MAX_FILE_BYTES,
        rows=3,
        help_text=_(
            "PokerStars, GGPoker, Winamax, 888poker, partypoker, WPN, iPoker, CoinPoker, Betclic, Unibet, Ignition, "
            "PokerNow, Open Hand History or PHH."
        ),
    )
    history_file = TextFileField()
    picked = forms.Field(label=_("Pick a hand"), required=False)

    def pending_buttons(self) -> list[str]:
        return ["history"] if self.typed("history") or self["history_file"].data else []


class HasHistory(HasPlayers, Protocol):
    history: HistoryForm
    extra_context: dict[str, Any]

    def take_hand(self, text: FormData, hand: PlayedHand) -> None:
        """Fill in the page's own fields, once the players are in."""


def read_history(form: HasHistory, text: FormData, _argument: str) -> None:
    with blaming("history"):
        if not (pasted := form.history.cleaned("history_file") or form.history.cleaned("history")):
            raise InputError("required")
        found = read_hands(pasted)
    options = []
    if len(found.hands) + len(found.unread) > 1:
        options = [(played_hand(hand).model_dump_json(exclude_defaults=True), _label(hand)) for hand in found.hands]
    form.extra_context["hand_list"] = HandList(options, word_unread(found))
    _fill_in(form, text, played_hand(found.hands[0]))


def pick_hand(form: HasHistory, text: FormData, _argument: str) -> None:
    try:
        _fill_in(form, text, PlayedHand.model_validate_json(form.history.typed("picked")))
    except ValidationError as error:
        raise InputError("required", "history") from error


def _fill_in(form: HasHistory, text: FormData, hand: PlayedHand) -> None:
    thousands, bounties, other = form.players.thousands, text["bounties"], text["other"]
    rows = [
        {"name": name or "", "stack": write_chips(stack, thousands=thousands), "bounties": figures.typed(bounty)}
        for name, stack, bounty in zip_longest(hand.names, hand.stacks, hand.bounties)
    ]
    hero = hand.review.player if hand.review and hand.review.player < len(rows) else None
    replace_players(form, text, rows, button_seat(len(rows)) if form.players.mark == "button" else hero)
    if hand.bounties and bounties["bounty_shown"] == "collected":  # a history's bounties are whole ones
        bounties |= {"bounty_shown": "whole", "average_bounty": "", "other_bounties": ""}
    if bounties["other_bounties"] == "0":
        bounties["other_bounties"] = ""
    if other["players_left"] or other["other_stacks"]:
        form.notices.append(_("“Other tables” still holds what you entered before. Is it right for this hand too?"))
    if bounties["average_bounty"] or bounties["other_bounties"] or bounties["kind"] == "mystery":
        form.notices.append(_("“Bounties” still holds what you entered before. Is it right for this hand too?"))
    other["one_table"], text["history"] = "on", {}
    form.take_hand(text, hand)


HISTORY_BUTTONS: dict[str, Button] = {"history": read_history, "pick": pick_hand}
