"""A calculator as someone has filled it in, and the address that brings it back."""

import json
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, Self

from django.core.cache import cache
from django.utils.crypto import salted_hmac
from django.utils.functional import cached_property
from django.utils.translation import gettext
from pydantic import ValidationError

from calculators.solves.allowances import BusyError
from pokercalc.engine import InputError

from .calculator import Calculator, Report
from .forms import ActionRefusedError, CalculatorForm, Typed
from .inputs import Inputs
from .links import read_link, write_link
from .wording import word_shapes

# Django's redirects stop at 2,048 characters and gunicorn's request line at 4,094.
_LONGEST_QUERY = 1800


@dataclass
class Sheet:
    calculator: Calculator
    form: CalculatorForm
    trouble: list[str] = field(default_factory=list)  # why there is no result, where no field is at fault
    busy: BusyError | None = None
    acted: bool = False  # whether a button has changed the text, so that the whole form must be drawn again

    @classmethod
    def from_inputs(cls, calculator: Calculator, inputs: Inputs) -> Self:
        return cls(calculator, calculator.form.showing(inputs))

    @classmethod
    def from_typed(cls, calculator: Calculator, typed: Typed) -> Self:
        form = calculator.form(typed)
        action = typed.get("do") or form.waiting_action()
        try:
            if action:
                form = form.act(action)
        except InputError as error:
            form.refuse(error)
        except ActionRefusedError:
            pass
        return cls(calculator, form, acted=bool(action))

    @classmethod
    def from_query(cls, calculator: Calculator, query: Mapping[str, Any]) -> Self:
        kind = calculator.form.inputs_class
        if "held" in query:
            if typed := cache.get(_held_key(query["held"])):
                return cls(calculator, calculator.form(typed))
            return cls(calculator, calculator.form({}), [gettext("These inputs were kept for an hour, and are gone.")])
        if not kind.model_fields.keys() & query.keys():
            return cls.from_inputs(calculator, calculator.example)
        try:
            return cls.from_inputs(calculator, read_link(kind, query))
        except ValidationError as error:
            faults = [f"{key}: {sentences[0]}" for key, sentences in word_shapes(error).items()]
            return cls(calculator, calculator.form({}), [gettext("This link is damaged or cut short."), *faults])

    @cached_property
    def report(self) -> Report | None:
        """The result, or None where the form has a mistake. The engine's refusal joins the form's errors."""
        if self.trouble or self.form.errors:
            return None
        try:
            report = self.calculator.report(self.form.inputs)
        except InputError as error:
            self.form.refuse(error)
            return None
        except BusyError as error:
            self.busy = error
            self.trouble.append(gettext("The site is busy. Your inputs are still here: try again in a few seconds."))
            return None
        self.form.describe()
        return report

    @cached_property
    def query(self) -> str:
        """The inputs themselves or, where they are too long or have a mistake, a key to the text in the cache."""
        if not self.form.errors and len(link := write_link(self.form.inputs)) <= _LONGEST_QUERY:
            return link
        typed = self.form.text_to_hold()
        token = salted_hmac("held", json.dumps(typed), algorithm="sha256").hexdigest()[:32]
        cache.set(_held_key(token), typed)
        return f"held={token}"

    @property
    def url(self) -> str:
        return f"{self.calculator.url}?{self.query}"


def _held_key(token: str) -> str:
    return f"held:{token[:32].encode().hex()}"
