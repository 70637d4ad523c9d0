"""A calculator as someone has filled it in, and the address that brings it back."""

from collections.abc import Mapping
from typing import Any

from django.utils.functional import cached_property
from django.utils.translation import gettext
from pydantic import ValidationError

from calculators.jobs.asking import StillWorking, patience
from calculators.jobs.refusals import DATABASE_AWAY, BusyError
from pokercalc.engine import InputError

from .calculator import CALCULATORS, Calculator, CalculatorReport, in_menu_order
from .forms import CalculatorForm, NotedField
from .inputs import Display, Inputs
from .links import read_link, write_link
from .models import MISTAKEN_LIFE, TOO_LONG_LIFE, HeldForm
from .storable import storable
from .wording import word_shapes

# Django's redirects stop at 2,048 characters and gunicorn's request line at 4,094.
_LONGEST_QUERY = 1800
_SECONDS_BEFORE_PROGRESS = 1.5


class CalculatorPage:
    """Filled in by one of `show`, `open` and `submit`."""

    form: CalculatorForm
    banner = "core/intro.html"  # the template of what stands above the form

    def __init__(self, calculator: Calculator) -> None:
        self.calculator = calculator
        self.inputs: Any = None  # None where the form has a mistake
        self.display: Any = calculator.display()
        self.errors: list[str] = []  # why there is no result, where no field is at fault
        self.busy: BusyError | None = None
        self.holds_back = False  # from starting a long solve
        self.estimate = ""  # of a solve that has not been started, or is still running
        self.job: Any = None  # of a solve that is still running

    @property
    def path(self) -> str:
        return self.calculator.url

    @property
    def action(self) -> str:
        """Where the form posts."""
        return self.path

    def defaults(self) -> tuple[Inputs, Display]:
        """What the address shows with no query."""
        return self.calculator.example, self.calculator.display()

    def show(self, inputs: Inputs, display: Display) -> None:
        """The form's text only displays these, and is not read."""
        self.inputs = inputs
        self.display = display
        self.form = self.calculator.form(initial=self.calculator.form.initial_from(inputs, display))

    def submit(self, form: CalculatorForm) -> None:
        self.form = form
        cleaned = form.cleaned()
        if cleaned:
            self.inputs, self.display = cleaned

    def open(self, query: Mapping[str, Any]) -> None:
        inputs, display = self.defaults()
        if "held" in query:
            held = HeldForm.objects.filter(token=storable(query["held"])).first()
            if held:
                self.submit(self.calculator.form.bound_to(held.text))
                if self.inputs:
                    held.renew()
                return None
            return self.fail(gettext("These inputs were too long for a link or had a mistake, and are no longer kept."))
        try:
            if type(inputs).model_fields.keys() & query.keys():
                inputs = read_link(type(inputs), query)
                display = self.calculator.display()
            display = read_link(type(display), query, display)
            return self.show(inputs.offering(display), display)
        except ValidationError as error:
            faults = [f"{key}: {sentences[0]}" for key, sentences in word_shapes(error).items()]
            return self.fail(gettext("This link is damaged or cut short."), *faults)

    def fail(self, *sentences: str) -> None:
        self.form = self.calculator.form()
        self.errors = list(sentences)

    @cached_property
    def blanks(self) -> list[NotedField]:
        """The fields that are still to be filled in, where nothing else stands in the way of a result."""
        return [] if self.inputs is None else self.form.blanks()

    @cached_property
    def report(self) -> CalculatorReport | None:
        """The result, or None where there is none yet. The engine's refusal joins the form's errors."""
        for field in self.blanks:
            field.form.hints[field.name] = gettext("Fill this in.")
        if self.inputs is None or self.blanks:
            return None
        try:
            self.estimate = self.inputs.estimate()
            if self.estimate and self.holds_back:
                self.form.add_hints(self.inputs)
                return None
            with patience(_SECONDS_BEFORE_PROGRESS):
                report = self.calculator.report(self.inputs, self.display)
        except InputError as error:
            self.form.add_error(error)
        except StillWorking as working:
            self.job = working.job
        except BusyError as error:
            self.busy = error
            self.errors.append(f"{error.title}. " + gettext("Your inputs are still here: try again in a few seconds."))
        else:
            self.form.add_hints(self.inputs)
            return report
        return None

    @property
    def has_answer(self) -> bool:
        """Now, or once a solve is done."""
        return self.report is not None or self.job is not None or bool(self.estimate and self.holds_back)

    @cached_property
    def query(self) -> str:
        """The values themselves or, where they are too long or have a mistake, a key to the text as it was typed.

        It is empty where that text can't be stored just now.
        """
        if self.inputs and not self.form.has_errors():
            link = write_link(self.inputs, self.display)
            if len(link) <= _LONGEST_QUERY:
                return link
        life = TOO_LONG_LIFE if self.inputs and not self.form.has_errors() else MISTAKEN_LIFE
        try:
            return f"held={HeldForm.objects.hold(self.form.text_to_hold(), life)}"
        except (BusyError, *DATABASE_AWAY):
            return ""

    @property
    def url(self) -> str:
        return f"{self.path}?{self.query}"

    def notices_on_the_address(self) -> list[str]:
        if not self.query:
            return [gettext("These inputs can’t be kept just now, so don’t reload or leave this page.")]
        if not (self.query.startswith("held=") and self.has_answer):
            return []
        sentence = gettext(
            "These inputs are too long for a link. This address works until nobody has opened it for {days} days, "
            "and “Save and share” gives one that lasts."
        )
        return [sentence.format(days=TOO_LONG_LIFE.days)]

    def adopters(self) -> list[Calculator]:
        """The pages that can take this table. Those that share this one's entry in the menu have a switch instead."""
        entry = self.calculator.under or self.calculator.slug
        return [other for other in in_menu_order() if (other.under or other.slug) != entry and other.adopt(self.inputs)]


def page_url(slug: str, values: Mapping[str, Any]) -> str:
    """A calculator with these inputs and display filled in, even where they are too long for a link."""
    page = CalculatorPage(CALCULATORS[slug])
    page.show(*page.calculator.load(values))
    return page.url
