"""Bounties: their inputs, and their part of a form."""

import math
from statistics import fmean
from typing import Any

from django import forms
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from calculators.core import figures
from calculators.core.fields import list_field, number_field, read_percent
from calculators.core.forms import Typed
from calculators.core.inputs import Amounts, Bounties
from pokercalc.engine import InputError, Notice
from pokercalc.readers.payouts import read_payouts

from .other_tables import FieldForm, FieldInputs, count_others
from .prizes import spell_payouts


class BountyInputs(Bounties, FieldInputs):
    envelopes: Amounts = ()  # of a mystery bounty, kept to show where the bounties came from

    @property
    def has_bounties(self) -> bool:
        return any(self.bounties) or self.other_bounties > 0

    def bounty_notices(self) -> list[Notice]:
        in_percent = self.prize_pool is None and math.isclose(sum(self.payouts), 100, abs_tol=0.5)
        return [Notice("bounties_beside_percent")] if self.has_bounties and in_percent else []


class BountyForm(FieldForm):
    """Whatever the kind, the inputs hold the whole amount on each head and the share of it that a knockout pays."""

    extra_columns = ("bounties",)

    bounty_kind = forms.ChoiceField(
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
    other_bounties = number_field(
        _("Average bounty of everyone else"),
        help_text=_("For other tables and empty rows. Left empty, it is the mean of the rows."),
    )
    envelopes = list_field(
        _("Envelopes left"),
        read_payouts,
        help_text=_("Every bounty counts as their mean. List them as prizes, like 1: 5,000 and 2-10: 300."),
    )

    def row_fields(self, row: int) -> dict[str, forms.Field]:
        return super().row_fields(row) | {"bounties": number_field(_("Bounty"))}

    @property
    def has_extras(self) -> bool:
        others = ("other_bounties", "envelopes", "bounty_cash_share")
        return super().has_extras or any(self.typed.get(name) or name in self.errors for name in others)

    @classmethod
    def spell_bounties(cls, bounties: tuple[float, ...], first_row: int = 0) -> Typed:
        return {
            f"bounties_{(player + first_row) % len(bounties)}": figures.typed(bounty)
            for player, bounty in enumerate(bounties)
        }

    @classmethod
    def first_row_of(cls, inputs: Any) -> int:
        return 0

    @classmethod
    def spell(cls, inputs: Any) -> Typed:
        share, typed = inputs.bounty_cash_share, super().spell(inputs) | {"bounty_shown": "whole"}
        if inputs.envelopes:
            return typed | {"bounty_kind": "mystery", "envelopes": spell_payouts(inputs.envelopes)}
        average = None
        if inputs.has_bounties and inputs.other_players:
            average = figures.tidy(inputs.other_bounties / inputs.other_players)
        elif inputs.bounties and len(inputs.stacks) > cls.most_rows:
            average = figures.tidy(fmean(inputs.bounties))
        return typed | {
            **cls.spell_bounties(inputs.bounties, cls.first_row_of(inputs)),
            "bounty_kind": "plain" if share == 1 else "progressive",
            "bounty_cash_share": "" if share in (0.5, 1) else figures.typed(figures.tidy(100 * share)),
            "other_bounties": figures.typed(average),
        }

    def read(self) -> dict[str, Any]:
        values = super().read()
        seats = len(values["stacks"])
        others = count_others(seats, len(values["other_stacks"]), values["players_left"])
        heads, average, terms = self._mystery() if self.cleaned_data["bounty_kind"] == "mystery" else self._known()
        if average is None:
            return values
        bounties = tuple(average if head is None else head for head in heads or [None] * seats)
        return values | terms | {"bounties": bounties, "other_bounties": figures.tidy(average * others)}

    def _mystery(self) -> tuple[list[float | None], float | None, dict[str, Any]]:
        if not (envelopes := self.cleaned_data["envelopes"]):
            raise InputError("required", "envelopes")
        return [], fmean(envelopes.prizes), {"bounty_cash_share": 1, "envelopes": envelopes.prizes}

    def _known(self) -> tuple[list[float | None], float | None, dict[str, Any]]:
        """The bounty of each row, the average for everyone else, and the terms."""
        cleaned, percent = self.cleaned_data, self.cleaned_data["bounty_cash_share"]
        share = 1 if cleaned["bounty_kind"] == "plain" else 0.5 if percent is None else percent / 100
        if not share:
            raise InputError("above_zero", "bounty_cash_share")
        scale = 1 / share if cleaned["bounty_shown"] == "collected" else 1
        *heads, average = (
            None if amount is None else figures.tidy(amount * scale)
            for amount in (*self.read_column("bounties"), cleaned["other_bounties"])
        )
        if average is None and heads:
            average = figures.tidy(fmean(head for head in heads if head is not None))
        return heads, average, {"bounty_cash_share": share}

    def describe(self) -> None:
        super().describe()
        inputs, pays = self.inputs, gettext("A knockout pays {cash}")
        for player, bounty in enumerate(inputs.bounties[: self.most_rows]):
            cash = figures.money(bounty * inputs.bounty_cash_share)
            self.hints["envelopes" if inputs.envelopes else f"bounties_{self.row_of(player)}"] = pays.format(cash=cash)
        if inputs.other_bounties:
            self.hints["other_bounties"] = gettext("Bounties at other tables: {total} in all").format(
                total=figures.money(inputs.other_bounties)
            )
