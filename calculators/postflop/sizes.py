"""The sizes of each street, and the decisions that have moves of their own: their part of the form."""

import re
from typing import Any

from django import forms
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from calculators.core import figures
from calculators.core.fields import TypedField, list_field, read_percent, split_words
from calculators.core.forms import NotedForm
from calculators.ranges.streets import STREET_NAMES, read_path
from pokercalc.engine import InputError, StreetSizes
from pokercalc.engine.postflop import FIRST_SIZES
from pokercalc.engine.table import read_move

from .inputs import OneStreetsSizes, SizesByStreet, StreetInputs

STREETS = dict(zip(STREET_NAMES, SizesByStreet.model_fields, strict=True))  # by the engine's number
_LEAST_BARE_SIZE = 5  # percent. A smaller number with no sign is more likely meant as pots, or as part of a fraction


def read_sizes(text: str) -> tuple[float, ...]:
    """Percentages of the pot, such as `33 75%`, as shares. `0` is no size at all."""
    sizes = []
    for word in split_words(re.sub(r"\s+%", "%", text)):
        if re.fullmatch("[0-9]+(,[0-9]{2,})+", word):
            raise InputError("ambiguous_list", text=word)
        percent = read_percent(word)
        if 0 < percent < _LEAST_BARE_SIZE and "%" not in word:
            raise InputError("sizes_in_percent")
        sizes.append(figures.tidy(percent / 100))
    return tuple(filter(None, sizes))


def write_sizes(shares: tuple[float, ...]) -> str:
    return " ".join(f"{figures.typed(figures.tidy(100 * share))}%" for share in shares) or "0"


def read_moves(text: str) -> dict[str, tuple[str, ...]]:
    """A decision to a row, as its path, a colon and its moves."""
    found = {}
    for row in filter(str.strip, text.splitlines()):
        path, colon, moves = row.partition(":")
        if not colon:
            raise InputError("line_and_moves", text=row)
        words = split_words(moves)
        line = "-".join(read_path(path.replace(",", ".")))
        if line in found:
            raise InputError("line_twice", line=line)
        found[line] = tuple(read_move(word.replace(",", ".")) for word in words)
    return found


class BetSizesForm(NotedForm):
    moves = list_field(
        _("Changed moves"),
        read_moves,
        placeholder="C-R2: F C R6 A",
        limit=20_000,
        help_text=_("F folds, C checks or calls, R2.5 raises to 2.5 big blinds, and A is all-in."),
    )

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        kinds = {"bets": (gettext("Bets"), FIRST_SIZES.bets), "raises": (gettext("Raises"), FIRST_SIZES.raises)}
        for number, street in STREETS.items():
            for kind, (label, usual) in kinds.items():
                widget = forms.TextInput({"placeholder": write_sizes(usual), "spellcheck": "false"})
                name = f"{STREET_NAMES[number]}: {label}"
                self.fields[f"{street}_{kind}"] = TypedField(name, read_sizes, limit=200, widget=widget)

    @property
    def by_street(self) -> list[forms.BoundField]:
        return [field for field in self if field.name != "moves"]

    @property
    def is_filled_in(self) -> bool:
        return any(map(self.typed, self.fields))

    @staticmethod
    def initial_from(inputs: StreetInputs) -> dict[str, str]:
        text = {f"{street}_{kind}": write_sizes(shares) for street, own in inputs.sizes if own for kind, shares in own}
        return text | {"moves": "\n".join(f"{path}: {' '.join(moves)}" for path, moves in inputs.moves.items())}

    def to_inputs(self) -> dict[str, Any]:
        sizes = {}
        for street in STREETS.values():
            typed = {kind: self.cleaned_data[f"{street}_{kind}"] for kind in vars(StreetSizes())}
            given = {kind: shares for kind, shares in typed.items() if shares is not None}
            if given:
                sizes[street] = OneStreetsSizes(**vars(FIRST_SIZES) | given)
        return {"sizes": SizesByStreet(**sizes), "moves": self.cleaned_data["moves"] or {}}

    def add_hints(self) -> None:
        for field in self.by_street:
            shares = self.cleaned_data.get(field.name)
            if shares and write_sizes(shares) != self.typed(field.name):
                self.hints[field.name] = write_sizes(shares)
