"""What an app provides to become a calculator on the site."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Protocol

from django.urls import reverse

from .forms import CalculatorForm
from .inputs import Inputs, NamedTable
from .spreadsheet import Rows
from .text import Text


class Report(Protocol):
    """A result, ready for its template."""

    @property
    def headline(self) -> str:
        """The answer in one sentence."""

    @property
    def notices(self) -> list[str]: ...


@dataclass(frozen=True, kw_only=True)
class Calculator:
    slug: str
    name: Text  # in the menu
    title: Text
    summary: Text
    templates: str  # the folder of page.html and explanation.<language>.html
    form: type[CalculatorForm]
    example: Inputs
    report: Callable[[Any], Report]  # may raise InputError
    spreadsheet: Callable[[Any], Rows] | None = None
    adopt: Callable[[NamedTable], Inputs | None] | None = None  # takes over another calculator's table, if it can
    adoption_reminder: Text = ""  # what had to be guessed then

    def adopted(self, inputs: Inputs | None) -> Inputs | None:
        return self.adopt(inputs) if self.adopt and isinstance(inputs, NamedTable) else None

    @property
    def url(self) -> str:
        return reverse("calculator", args=[self.slug])
