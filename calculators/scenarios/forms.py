"""What is added to a calculator's inputs when they are saved."""

import json
from typing import Any

from django import forms
from django.core.exceptions import ValidationError
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from calculators.core.fields import TypedField, text_field
from calculators.core.forms import NotedForm
from calculators.core.sheets import Sheet
from calculators.pushfold.inputs import PushFoldInputs
from calculators.pushfold.quiz import question
from calculators.solves.allowances import Allowance
from pokercalc.engine.cards import HANDS

from .models import MAX_NOTE_LENGTH, MAX_TITLE_LENGTH, Scenario
from .owners import Owner

MAX_SCENARIO_BYTES = 1_000_000
# A save costs one, and one more for each 20 kB, which bounds what one client can add to the database.
SAVES = Allowance("saves", limit=1000, seconds=3600)
_BYTES_PER_SAVE = 20_000


def _read_note(text: str) -> str:
    return "\n".join(text.replace("\0", "").strip().splitlines())


class SaveForm(NotedForm):
    title = text_field(_("Title (optional)"), limit=MAX_TITLE_LENGTH)
    note = TypedField(
        _("Coach’s note (optional)"), _read_note, limit=MAX_NOTE_LENGTH, widget=forms.Textarea({"rows": 5})
    )
    asks = forms.BooleanField(label=_("Ask first: all-in or fold?"), required=False)
    hand = forms.ChoiceField(
        label=_("The hand to ask about"), choices=[("", "–"), *((hand, hand) for hand in HANDS)], required=False
    )

    def __init__(self, data: Any, sheet: Sheet) -> None:
        self.sheet, self.inputs = sheet, sheet.form.inputs
        self.question = question(self.inputs) if isinstance(self.inputs, PushFoldInputs) else None
        super().__init__(data, initial={"hand": self.question.hand} if self.question else {})
        if not self.question:
            del self.fields["asks"], self.fields["hand"]

    def clean(self) -> None:
        if self.cleaned_data.get("asks"):  # the verdict is then on the student's answer, not on the pasted hand
            self.inputs = self.inputs.model_copy(update={"review": None})
        if self.cleaned_data.get("hand"):
            self.inputs = self.inputs.model_copy(update={"hand": self.cleaned_data["hand"]})
        elif self.cleaned_data.get("asks"):
            self.add_error("hand", gettext("Choose the hand to ask about."))
        # Defaults are stored too, so that changing one later can't change a scenario.
        self.stored = self.inputs.model_dump(mode="json")
        self.size = len(json.dumps(self.stored))
        if self.size > MAX_SCENARIO_BYTES:
            raise ValidationError(gettext("These inputs are larger than the 1 MB that a scenario may hold."))

    def save(self, owner: Owner, client: str) -> Scenario:
        SAVES.spend(client, 1 + self.size // _BYTES_PER_SAVE)
        return Scenario.objects.create(
            owner=owner.digest,
            slug=self.sheet.calculator.slug,
            inputs=self.stored,
            title=self.cleaned_data["title"] or "",
            note=self.cleaned_data["note"] or "",
            asks=self.cleaned_data.get("asks", False),
        )
