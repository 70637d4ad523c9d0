"""The part of a form that takes a hand history, pasted or uploaded, and fills the table in from it."""

from itertools import zip_longest
from typing import Any, Literal, Protocol

from django import forms
from django.utils.text import Truncator
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _
from pydantic import TypeAdapter, ValidationError

from calculators.core import figures
from calculators.core.fields import TextFilesField, hidden_field, list_field, short_name
from calculators.core.forms import Button, FormData, NotedForm
from calculators.core.inputs import Inputs
from calculators.core.payouts import spell_payouts
from pokercalc.engine import MAX_SEATS, InputError, blaming
from pokercalc.engine.table import button_seat
from pokercalc.readers.histories import Histories, TextFile, read_tournaments
from pokercalc.readers.text import MAX_FILE_BYTES

from .hand_list import ListedHand, hand_list, listed_hands
from .played import PlayedHand
from .player_buttons import HasPlayers, replace_players
from .players import write_chips
from .prizes import holds_the_example


class TournamentKind(Inputs):
    """What the files say of a tournament that a hand of it doesn't."""

    knockout: Literal["plain", "progressive"] | None = None
    bounty: float | None = None
    was_deal: bool = False


_KINDS = TypeAdapter(dict[str, TournamentKind])  # by the tournament's number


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
    history_file = TextFilesField()
    picked = forms.Field(label=_("Pick a hand"), required=False)
    hero = forms.Field(label=_("Which player are you?"), required=False)
    # What the last hand filled in, so that the next can tell it from what was typed.
    open_tournament = hidden_field()
    absent_stacks = hidden_field()
    kinds = hidden_field()  # of the tournaments whose hands are listed

    def pending_buttons(self) -> list[str]:
        return ["history"] if self.typed("history") or self["history_file"].data else []


class HasHistory(HasPlayers, Protocol):
    history: HistoryForm
    extra_context: dict[str, Any]

    def take_hand(self, text: FormData, hand: PlayedHand) -> None:
        """Fill in the page's own fields, once the players are in."""


def read_history(form: HasHistory, text: FormData, argument: str) -> None:
    """The argument says that the question of who the hero is has been answered, if only with nobody."""
    with blaming("history"):
        files = form.history.cleaned("history_file") or [TextFile("", form.history.cleaned("history") or "")]
        if not (form.history["history_file"].data or files[0].text):
            raise InputError("required")
        hero = form.history.typed("hero")
        found = read_tournaments([file.text for file in files], hero)
    if found.asks_hero and hero not in found.asks_hero and not argument:
        _ask_hero(form, text, files, found.asks_hero)
        return
    form.extra_context["hand_list"] = hand_list(found, files)
    first = found.tournaments[0]
    if len(found.hands) > 1 or found.unread:  # the list may be folded away
        notice = gettext(
            "Hands read: {count}. They are listed under the hand history, with anything that was left out."
        )
        form.notices.append(notice.format(count=figures.amount(len(found.hands))))
    if first.hands:
        _fill_in(form, text, next(listed_hands(first)), _kinds(found), is_new=True)
        return
    text["history"]["history"] = ""
    form.notices.append(_("This is a summary with no hands, so the table is as it was."))
    if first.facts.was_deal:
        _tell_of_deal(form, spell_payouts(first.facts.payouts or ()))
    elif first.facts.payouts and len(found.tournaments) == 1:
        _take_prizes(form, text, spell_payouts(first.facts.payouts), first.facts.currency or "")


def _kinds(found: Histories) -> dict[str, TournamentKind]:
    return {
        short_name(each.id or ""): TournamentKind(
            **{name: getattr(each.facts, name) for name in TournamentKind.model_fields}
        )
        for each in found.tournaments
        if each.hands and (each.facts.knockout or each.facts.was_deal)
    }


def _tell_of_deal(form: HasHistory, payouts: str) -> None:
    notice = gettext("The amounts in your files look like a deal, so they are not taken for the prizes: {prizes}.")
    form.notices.append(notice.format(prizes=Truncator(payouts).chars(100)))


def _take_knockout(form: HasHistory, text: FormData, kind: TournamentKind, *, are_written: bool) -> None:
    """Heads that the history doesn't show are known only where they never grow."""
    bounties = text["bounties"]
    if not kind.knockout or bounties["kind"] == "mystery":
        return
    bounties["kind"] = kind.knockout
    if are_written or bounties["average_bounty"]:
        return
    if kind.knockout == "plain" and kind.bounty:
        bounties |= {"average_bounty": figures.typed(kind.bounty), "other_bounties": ""}
    else:
        form.notices.append(_("This is a knockout, but the history shows no bounties. Enter them under “Bounties”."))


def _ask_hero(form: HasHistory, text: FormData, files: list[TextFile], names: tuple[str, ...]) -> None:
    """A browser can't be handed a file back. One log waits in the box, where several would run together."""
    form.extra_context["hero_choices"] = names
    form.notices.append(_("This log holds your cards but not your name. Say which player you are."))
    if len(files) == 1:
        text["history"]["history"] = files[0].text
    else:
        form.notices.append(_("Then upload the files again."))


def pick_hand(form: HasHistory, text: FormData, _argument: str) -> None:
    try:
        hand = ListedHand.model_validate_json(form.history.typed("picked"))
        kinds = _KINDS.validate_json(form.history.typed("kinds") or "{}")
        _fill_in(form, text, hand, kinds, is_new=hand.tournament != form.history.typed("open_tournament"))
    except ValidationError as error:
        raise InputError("required", "history") from error


def _take_prizes(form: HasHistory, text: FormData, payouts: str, currency: str) -> None:
    text["prizes"] = {"payouts": payouts, "prize_pool": "", "currency": currency}
    form.notices.append(_("The prizes are now those in your files. Check them against the lobby."))


def _take_absent(form: HasHistory, text: FormData, stacks: tuple[float, ...]) -> str:
    """Puts the stacks at other tables in place of the last hand's, and returns what the user had typed there."""
    lines = (text["other"]["other_stacks"] or "").splitlines()
    for line in form.history.typed("absent_stacks").split(";")[:MAX_SEATS]:
        if line in lines:
            lines.remove(line)
    absent = [write_chips(stack, thousands=form.players.thousands) for stack in stacks if stack > 0]
    text["other"]["other_stacks"] = "\n".join(lines + absent)
    text["history"]["absent_stacks"] = ";".join(absent)
    if absent:
        notice = gettext(
            "Seated but not dealt in: {stacks}. These chips are still in the tournament, so they are counted under "
            "“Other tables”. If more players are left, enter how many there."
        )
        form.notices.append(notice.format(stacks=figures.amounts(stacks)))
    return "".join(lines).strip()


def _fill_in(
    form: HasHistory, text: FormData, hand: ListedHand, kinds: dict[str, TournamentKind], *, is_new: bool
) -> None:
    """Prizes are filled in once for a tournament, so that a correction lasts from hand to hand."""
    thousands = form.players.thousands
    bounties = text["bounties"]
    other = text["other"]
    text["history"] = {"open_tournament": hand.tournament, "kinds": _KINDS.dump_json(kinds).decode()}
    kind = kinds.get(hand.tournament, TournamentKind())
    # After a first hand, the prizes are the user's own even where they look like the example's.
    if not other["one_table"] and not form.history.typed("open_tournament") and holds_the_example(form, text):
        text["prizes"] = {"payouts": "", "prize_pool": "", "currency": ""}
    if is_new and hand.payouts and kind.was_deal:
        _tell_of_deal(form, hand.payouts)
    elif is_new and hand.payouts:
        _take_prizes(form, text, hand.payouts, hand.currency)
    elif form.history.typed("open_tournament") not in ("", hand.tournament):
        form.notices.append(_("This hand is from another tournament, and the prizes are as they were. Check them."))
    rows = [
        {"name": name or "", "stack": write_chips(stack, thousands=thousands), "bounties": figures.typed(bounty)}
        for name, stack, bounty in zip_longest(hand.names, hand.stacks, hand.bounties)
    ]
    hero = hand.played.hero if hand.played and hand.played.hero < len(rows) else None
    replace_players(form, text, rows, button_seat(len(rows)) if form.players.mark == "button" else hero)
    if hand.bounties and bounties["bounty_shown"] == "collected":  # a history's bounties are whole ones
        bounties |= {"bounty_shown": "whole", "average_bounty": "", "other_bounties": ""}
    if bounties["other_bounties"] == "0":
        bounties["other_bounties"] = ""
    if _take_absent(form, text, hand.absent) or other["players_left"]:
        form.notices.append(_("“Other tables” still holds what you entered before. Is it right for this hand too?"))
    if bounties["average_bounty"] or bounties["other_bounties"] or bounties["kind"] == "mystery":
        form.notices.append(_("“Bounties” still holds what you entered before. Is it right for this hand too?"))
    if is_new:
        _take_knockout(form, text, kind, are_written=bool(hand.bounties))
    other["one_table"] = "on"
    form.take_hand(text, hand)


HISTORY_BUTTONS: dict[str, Button] = {"history": read_history, "pick": pick_hand}
