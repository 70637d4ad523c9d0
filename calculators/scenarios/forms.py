"""What is added to a calculator's inputs when they are saved."""

import json
import secrets
from typing import Any

from django import forms
from django.core.exceptions import ValidationError
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from calculators.core.fields import hidden_field, note_field, text_field
from calculators.core.forms import NotedForm
from calculators.core.page import CalculatorPage
from calculators.jobs.allowances import Allowance
from calculators.ranges.questions import hands_to_ask

from .models import MAX_NOTE_LENGTH, MAX_TITLE_LENGTH, Scenario, code_for

MAX_SCENARIO_BYTES = 1_000_000
# A save costs one, and one more for each 20 kB, which bounds what one client can add to the database.
SAVES = Allowance("saves", limit=1000, seconds=3600)
_BYTES_PER_SAVE = 20_000


class SaveForm(NotedForm):
    title = text_field(_("Title (optional)"), limit=MAX_TITLE_LENGTH)
    note = note_field(_("Coach’s note (optional)"), limit=MAX_NOTE_LENGTH, rows=5)
    hand = forms.ChoiceField(label=_("Ask first: what is the play?"), required=False)
    inputs = hidden_field()  # the form holds them itself, since an address may only name them for a time
    nonce = hidden_field()

    def __init__(self, data: Any, page: CalculatorPage) -> None:
        # Defaults are stored too, so that changing one later can't change a scenario.
        self.page = page
        self.stored = page.inputs.model_dump(mode="json") | page.display.model_dump(mode="json")
        super().__init__(data, initial={"inputs": json.dumps(self.stored), "nonce": secrets.token_urlsafe()})
        self.hands = hands_to_ask(page.inputs, page.display)
        if self.hands:
            asks = [(hand, gettext("Ask about {hand}").format(hand=name)) for hand, name in self.hands.items()]
            self.fields["hand"].choices = [("", gettext("Don’t ask: show the solution")), *asks]  # type: ignore[attr-defined]

    def clean(self) -> None:
        hand = self.cleaned_data.get("hand")
        if hand:  # the verdict is then on the student's answer, not on a pasted hand
            self.stored["hand"] = hand
            if "review" in self.stored:
                self.stored["review"] = None
        self.size = len(json.dumps(self.stored))
        if self.size > MAX_SCENARIO_BYTES:
            raise ValidationError(gettext("These inputs are larger than the 1 MB that a scenario may hold."))

    def save(self, owner: str, client: str) -> Scenario:
        SAVES.spend(client, 1 + self.size // _BYTES_PER_SAVE)
        fields = {
            "owner": owner,
            "slug": self.page.calculator.slug,
            "inputs": self.stored,
            "title": self.cleaned_data["title"] or "",
            "note": self.cleaned_data["note"] or "",
            "asks": bool(self.cleaned_data["hand"]),
        }
        code = code_for(json.dumps([self.cleaned_data["nonce"] or secrets.token_urlsafe(), fields]).encode())
        return Scenario.objects.get_or_create(code=code, defaults=fields)[0]
