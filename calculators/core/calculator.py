"""What an app provides, in its `calculator` module, to become a page of the site."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any, Protocol

from django.http import HttpRequest
from django.urls import reverse

from .forms import CalculatorForm
from .inputs import Display, Inputs
from .spreadsheet import Rows
from .text import Text


class CalculatorReport(Protocol):
    """A result, ready for its template."""

    @property
    def headline(self) -> str:
        """The answer in one sentence."""

    @property
    def notices(self) -> list[str]: ...


@dataclass(frozen=True)
class Caveat:
    """What a page says of a table that it took over, where it had to guess at something or leave it out."""

    name: str  # the value of `carried` in the address
    applies: Callable[[Any], bool]  # to the other page's inputs
    notice: Text


@dataclass(frozen=True, kw_only=True)
class Calculator:
    slug: str
    order: int  # in the menu
    in_menu: bool = True  # where it is not, the menu marks the page that it is under
    under: str = ""  # the slug of the page whose switch of games leads to it
    name: Text
    title: Text
    summary: Text
    templates: str  # the folder of page.html and explanation.<language>.html
    form: type[CalculatorForm]
    example: Inputs
    display: type[Display] = Display
    report: Callable[[Any, Any], CalculatorReport]  # of the inputs and the display; may raise InputError
    spreadsheet: Callable[[Any], Rows] | None = None
    adopt: Callable[[Inputs], Inputs | None] = lambda _inputs: None  # takes over another page's table, if it can
    caveats: tuple[Caveat, ...] = ()

    @property
    def url(self) -> str:
        return reverse("calculator", args=[self.slug])

    @property
    def has_spreadsheet(self) -> bool:
        """A template would call the function itself."""
        return self.spreadsheet is not None

    def load(self, stored: Mapping[str, Any]) -> tuple[Inputs, Display]:
        """The inputs and the display, from one JSON object that holds both."""
        shown = {name: value for name, value in stored.items() if name in self.display.model_fields}
        asked = {name: value for name, value in stored.items() if name not in shown}
        display = self.display.model_validate(shown)
        return self.example.model_validate(asked).offering(display), display


CALCULATORS: dict[str, Calculator] = {}


def register(calculator: Calculator) -> None:
    CALCULATORS[calculator.slug] = calculator


def in_menu_order() -> list[Calculator]:
    return sorted(CALCULATORS.values(), key=lambda calculator: calculator.order)


def menu(_request: HttpRequest) -> dict[str, Any]:
    return {"calculators": in_menu_order()}
