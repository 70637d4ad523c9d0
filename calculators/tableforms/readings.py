"""A pasted list as it was understood: a table to confirm or correct, before the list is used."""

import math
import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Any

from django.utils.functional import cached_property
from django.utils.translation import gettext

from calculators.core import figures
from calculators.core.fields import MAX_LIST_LENGTH, hidden_field, list_field
from calculators.core.forms import FormData, NotedForm
from calculators.core.list_wording import DOUBTS, REASONS
from calculators.core.text import Text
from pokercalc.engine import InputError
from pokercalc.readers.lists import Choices, Sheet, SheetLine
from pokercalc.readers.payouts import Payouts

from .choices import fingerprint, read_choices, with_choice

_MOST_NOTED = 100  # lines on show that were left out or are in doubt
_AT_EACH_END = 15  # other lines on show
_MOST_ITEMS = 30  # of one line
_HOLD_NOTHING = ("heading", "no_figure", "no_stack", "unpaid")  # such a line has no amount to count
_AS_THE_HELP_SAYS = re.compile(r"(?:[0-9-]+: *)?[0-9][0-9.,]* ?(?:[kKmM%]|bb)?")  # `1,200` or `10-18: 1,200`


class ListsForm(NotedForm):
    """A form with lists. Beside each is a hidden field with the user's choices."""

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self._readers: dict[str, Callable[[str, Choices], Sheet[Any]]] = {}
        self._sheets: dict[str, Sheet[Any]] = {}

    def add_list(self, name: str, label: Text, reader: Callable[[str, Choices], Sheet[Any]], **options: Any) -> None:
        self._readers[name] = reader
        self.fields[name] = list_field(label, lambda _text: self._confirmed(name), **options)
        self.fields[f"{name}_choices"] = hidden_field()

    def _confirmed(self, name: str) -> Any:
        result = self.sheet(name).result()
        if self.readings[name].waits:
            raise InputError("unconfirmed")
        return result

    def sheet(self, name: str) -> Sheet[Any]:
        if name not in self._sheets:
            listed = str(self[name].value() or "").replace("\r\n", "\n")
            listed = listed if len(listed) <= MAX_LIST_LENGTH else ""  # the field says that it is too long
            self._sheets[name] = self._readers[name](listed, read_choices(listed, self.typed(f"{name}_choices")))
        return self._sheets[name]

    @cached_property
    def readings(self) -> dict[str, "Reading"]:
        return {name: Reading(self, name) for name in self._readers}


def switch(form: Any, text: FormData, argument: str) -> None:
    """`prizes-payouts:FINGERPRINT:out3` leaves out a line of that field, unless the text has changed since."""
    field, _, rest = argument.partition(":")
    seen, _, choice = rest.partition(":")
    prefix, _, name = field.partition("-")
    part = form.parts.get(prefix)
    if isinstance(part, ListsForm) and name in part.readings and seen == fingerprint(part.typed(name)):
        text[prefix][f"{name}_choices"] = with_choice(part.typed(name), part.typed(f"{name}_choices"), choice[:20])


@dataclass(frozen=True)
class Switch:
    choice: str
    label: str
    is_on: bool = False


@dataclass(frozen=True)
class ShownLine:
    line: SheetLine
    text: str
    read: list[tuple[str, str]]  # a name or places, and an amount
    why: Text
    is_asked: bool
    switches: list[Switch]
    skipped: int  # lines above it that aren't on show


@dataclass(frozen=True)
class Reading:
    form: ListsForm
    name: str

    @property
    def field(self) -> Any:
        return self.form[self.name]

    @property
    def choices(self) -> Any:
        return self.form[f"{self.name}_choices"]

    @property
    def sheet(self) -> Sheet[Any]:
        return self.form.sheet(self.name)

    @property
    def button(self) -> str:
        """What the value of each of its buttons starts with."""
        return f"switch:{self.field.html_name}:{fingerprint(self.form.typed(self.name))}"

    @cached_property
    def waits(self) -> bool:
        """To be confirmed. A list that is typed as the help says, and read whole, leaves nothing to confirm."""
        sheet = self.sheet
        if sheet.problem or sheet.choices.confirmed or sheet.choices.printed or not sheet.lines:
            return False
        if self.name == "paste" or sheet.notices():  # a paste replaces the players
            return True
        return len(sheet.lines) > 1 and not all(_AS_THE_HELP_SAYS.fullmatch(line.text.strip()) for line in sheet.lines)

    @property
    def is_shown(self) -> bool:
        """One line, or what the site printed, is told well enough by the note under the field."""
        sheet = self.sheet
        if sheet.problem:
            return len(sheet.lines) > 1 or sheet.has_question
        return self.waits or bool(sheet.notices()) or (len(sheet.lines) > 1 and not sheet.choices.printed)

    @property
    def title(self) -> str:
        if self.sheet.problem:
            return gettext("The lines of this list")
        kept = len(self.sheet.kept())
        lines = len(self.sheet.lines)
        sentence = gettext("Lines read: {read} · left out: {out}")
        return sentence.format(read=figures.amount(kept), out=figures.amount(lines - kept))

    @property
    def total(self) -> str:
        """To hold against the lobby's."""
        if self.sheet.problem:
            return ""
        result = self.sheet.result()
        amounts = result.prizes if isinstance(result, Payouts) else [player.stack.value for player in result]
        unit = next((amount.unit for line in self.sheet.kept() for _, amount in line.read), "")
        return figures.amount(figures.tidy(math.fsum(amounts))) + unit

    @cached_property
    def options(self) -> list[tuple[str, list[Switch]]]:
        """What is settled once for the whole list, where there is more than one way to settle it."""
        sheet = self.sheet
        options = []
        for kind, label, titles, chosen in (
            ("column", gettext("Amounts from"), sheet.columns, sheet.column),
            ("names", gettext("Names from"), sheet.name_columns, sheet.names),
        ):
            if len(titles) > 1 or (titles and kind == "column" and sheet.has_question and chosen is None):
                options.append((label, [Switch(f"{kind}{at}", it[:20], at == chosen) for at, it in titles.items()]))
        if sheet.decimal_mark or (sheet.problem and sheet.problem.code == "which_decimal_mark"):
            marks = {".": gettext("Point"), ",": gettext("Comma"), "none": gettext("Both mark thousands")}
            switches = [Switch(f"mark{mark}", label, mark == sheet.decimal_mark) for mark, label in marks.items()]
            options.append((gettext("Decimal mark"), switches))
        return options

    def lines(self) -> Iterator[ShownLine]:
        sheet = self.sheet
        lines = self.sheet.lines
        quoted = str(sheet.problem.values.get("text", "")).lower() if sheet.problem else ""
        blamed = sheet.asked or next((line for line in sheet.kept() if quoted and quoted in line.text.lower()), None)
        noted = [line for line in lines if line.left_out or line.doubt or line.number in sheet.choices.lines]
        del noted[_MOST_NOTED // 2 : -_MOST_NOTED // 2]  # of too many, the first and the last are shown
        shown = {*lines[:_AT_EACH_END], *lines[-_AT_EACH_END:], *noted, *filter(None, [blamed])}
        above = -1
        for line in sorted(shown, key=lambda line: line.number):
            switches = []
            if line is sheet.asked or line.left_out not in ("", *_HOLD_NOTHING):
                switches.append(Switch(f"in{line.number}", gettext("Count it")))
            if not line.left_out and len(lines) > 1:
                switches.append(Switch(f"out{line.number}", gettext("Leave out")))
            why = REASONS[line.left_out] if line.left_out else DOUBTS.get(line.doubt, "")
            read = [] if line.left_out or sheet.problem else _write(line)
            yield ShownLine(
                line, line.text[:80], read or [("", "")], why, line is blamed, switches, line.number - above - 1
            )
            above = line.number


def _write(line: SheetLine) -> list[tuple[str, str]]:
    items = [(label[:40], figures.amount(amount.value) + amount.unit) for label, amount in line.read[:_MOST_ITEMS]]
    if len(line.read) > _MOST_ITEMS:
        items.append(("", "…"))
    return items
