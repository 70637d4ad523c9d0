"""The bounties' part of a form."""

from typing import Any

from django import forms
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from calculators.core import figures
from calculators.core.fields import list_field, number_field, read_percent
from calculators.core.forms import NotedForm
from calculators.core.payouts import spell_payouts
from pokercalc.engine import InputError
from pokercalc.readers.payouts import read_payouts

from .inputs import TournamentInputs
from .players import PlayerForms, PlayerRowForm


class BountyPlayerForm(PlayerRowForm):
    columns = ("bounties",)

    bounties = number_field(_("Bounty"))


class BountiesForm(NotedForm):
    kind = forms.ChoiceField(
        label=_("Kind of bounty"),
        choices=[("progressive", _("Progressive")), ("plain", _("Plain")), ("mystery", _("Mystery"))],
        widget=forms.RadioSelect,
        required=False,
    )
    bounty_shown = forms.ChoiceField(
        label=_("The amounts typed are"),
        choices=[
            ("whole", _("All that is on the head (PokerStars)")),
            ("collected", _("The part that is collected (GGPoker)")),
        ],
        widget=forms.RadioSelect,
        required=False,
    )
    bounty_cash_share = number_field(_("Part paid at a knockout (%)"), read_percent, placeholder="50")
    average_bounty = number_field(
        _("Average bounty of everyone else"),
        help_text=_("For other tables and empty rows. Left empty, it is the mean of the rows."),
    )
    other_bounties = number_field(_("or the total at other tables"))
    envelopes = list_field(
        _("Envelopes left"),
        read_payouts,
        help_text=_("Every bounty counts as their mean. List them as prizes, like 1: 5,000 and 2-10: 300."),
    )

    @property
    def is_filled_in(self) -> bool:
        return bool(self.errors) or any(map(self.typed, ("average_bounty", "other_bounties", "envelopes")))

    @staticmethod
    def initial_from(inputs: TournamentInputs) -> dict[str, str]:
        share = inputs.bounty_cash_share
        has_average = bool(inputs.bounties) or inputs.average_bounty is not None
        is_plain = share == 1 and not inputs.envelopes
        kind = "plain" if is_plain else "progressive"
        return {
            "kind": "mystery" if inputs.envelopes else kind,
            "bounty_shown": inputs.bounty_shown,
            "bounty_cash_share": "" if share == 0.5 or is_plain else figures.typed(figures.tidy(100 * share)),
            "average_bounty": figures.typed(inputs.average_bounty),
            "other_bounties": figures.typed(inputs.other_bounties if has_average else inputs.other_bounties or None),
            "envelopes": spell_payouts(inputs.envelopes),
        }

    def to_inputs(self, *, in_rows: bool) -> dict[str, Any]:
        cleaned = self.cleaned_data
        kind = cleaned["kind"]
        percent = cleaned["bounty_cash_share"]
        total = cleaned["other_bounties"]
        if kind == "mystery" and not cleaned["envelopes"]:
            raise InputError("required", "envelopes")
        cash_share = 0.5 if percent is None else figures.tidy(percent / 100)
        has_average = in_rows or cleaned["average_bounty"] is not None
        return {
            "bounty_shown": cleaned["bounty_shown"] or "whole",
            "bounty_cash_share": 1 if kind == "plain" else cash_share,
            "average_bounty": cleaned["average_bounty"],
            "other_bounties": total if has_average else total or 0,
            "envelopes": cleaned["envelopes"].prizes if kind == "mystery" else (),
        }

    def add_hints(self, inputs: TournamentInputs, players: PlayerForms) -> None:
        whole = inputs.whole_bounties()
        sentence = gettext("A knockout pays {cash}")
        heads = whole.bounties[: len(players.seating) or 1]
        pays = [sentence.format(cash=figures.money(head * whole.bounty_cash_share)) for head in heads]
        if inputs.envelopes:
            self.hints["envelopes"] = pays[0]
        else:
            players.hint("bounties", pays)
        if whole.other_bounties:
            sentence = gettext("Bounties at other tables: {total} in all")
            self.hints["other_bounties"] = sentence.format(total=figures.money(whole.other_bounties))
