"""The buttons that add, remove and replace players."""

from contextlib import suppress
from typing import Protocol

from django.utils.translation import gettext

from calculators.core import figures
from calculators.core.fields import MAX_LIST_LENGTH, short_name
from calculators.core.forms import Button, FormData, InvalidFieldError
from calculators.core.text import Text
from pokercalc.engine import InputError
from pokercalc.engine.table import button_seat
from pokercalc.readers.numbers import Quantity
from pokercalc.readers.stacks import Player

from .choices import read_choices
from .players import MAX_ROWS, MAX_ROWS_WITH_REMOVED, PlayerForms, player_label, players_text, write_chips
from .prizes import holds_the_example
from .readings import switch


class HasPlayers(Protocol):
    players: PlayerForms
    notices: list[Text]

    def forget_players(self, text: FormData) -> None:
        """Drop whatever else in the form belongs to players who have been replaced."""


def pending_player_buttons(players: PlayerForms) -> list[str]:
    return ["read_list"] if players.form.typed("paste") or players.form["stacks_file"].data else []


def _check_room(players: PlayerForms) -> None:
    if len(players.formset.kept()) >= players.most:
        raise InputError("too_many_players", "mark", count=len(players.formset.kept()) + 1, limit=players.most)


def add_player(form: HasPlayers, text: FormData, _argument: str) -> None:
    _check_room(form.players)
    if len(text["rows"]) >= MAX_ROWS_WITH_REMOVED:
        raise InputError("too_many_rows", "mark", limit=MAX_ROWS_WITH_REMOVED)
    text["rows"].append({})


def _set_removed(text: FormData, row: str, removed: str) -> None:
    for number, fields in enumerate(text["rows"]):
        if str(number) == row:
            fields["DELETE"] = removed


def remove_player(_form: HasPlayers, text: FormData, row: str) -> None:
    _set_removed(text, row, "on")


def restore_player(form: HasPlayers, text: FormData, row: str) -> None:
    _check_room(form.players)
    _set_removed(text, row, "")


def replace_players(form: HasPlayers, text: FormData, rows: list[dict[str, str]], marked: int | None) -> None:
    text |= players_text(rows, marked)
    text["players"]["thousands"] = form.players.thousands
    form.forget_players(text)


def _write_stack(stack: Quantity, *, thousands: bool) -> str:
    return write_chips(stack.value, thousands=thousands and not stack.unit) + stack.unit


def _present(players: PlayerForms) -> tuple[list[dict[str, str]], int | None]:
    """The text of each player who is in the form, in the order of the rows, and which of them is marked."""
    if not players.in_list:
        rows = sorted(players.seating)
        texts = [
            {name: players.formset[row].typed(name) for name in ("name", "stack", *players.row_form.columns)}
            for row in rows
        ]
        return texts, rows.index(players.marked_row) if players.marked_row in rows else None
    texts = [
        {"name": entry.name, "stack": _write_stack(entry.stack, thousands=players.thousands)}
        | {name: figures.typed(value) for name, value in entry.columns.items()}
        for entry in players.entries
    ]
    return texts, players.me()


def read_list(form: HasPlayers, text: FormData, _argument: str) -> None:
    """A file goes into the box, under which its lines are shown."""
    pasted = form.players.form.cleaned("stacks_file") or text["players"]["paste"] or ""
    if not pasted.strip():
        raise InputError("too_few_players", "paste")
    if len(pasted) > MAX_LIST_LENGTH:
        raise InputError("too_long", "paste", limit=MAX_LIST_LENGTH)
    text["players"]["paste"] = pasted


def switch_and_seat(form: HasPlayers, text: FormData, argument: str) -> None:
    """Other lists are used where they stand. A paste goes into the rows once it is confirmed."""
    switch(form, text, argument)
    if not argument.startswith("players-paste:"):
        return
    pasted = form.players.form.typed("paste")
    choices = read_choices(pasted, text["players"]["paste_choices"] or "")
    sheet = form.players.form.sheet("paste")
    if choices.confirmed and pasted and not sheet.problem:
        _seat(form, text, sheet.result())
        text["players"] |= {"paste": "", "paste_choices": ""}
        if holds_the_example(form, text):
            form.notices.append(gettext("The stacks are yours. The prizes are an example, so put in your own."))


def _seat(form: HasPlayers, text: FormData, found: list[Player]) -> None:
    """A player who is in the form already keeps a bounty and the like: found by name, or by place in a bare list."""
    players = form.players
    new = [
        {"name": short_name(each.name), "stack": _write_stack(each.stack, thousands=players.thousands)}
        for each in found
    ]
    old: list[dict[str, str]] = []
    marked = None
    with suppress(InputError, InvalidFieldError):  # a list that can't be read has nothing to hand on
        old, marked = _present(players)
    matches = _matches([row["name"] for row in old], [row["name"] for row in new])
    rows = [
        row if match is None else old[match] | row | {"name": row["name"] or old[match]["name"]}
        for row, match in zip(new, matches, strict=True)
    ]
    if matches == list(range(len(old))) and not players.in_list:
        for number, row in zip(sorted(players.seating), rows, strict=True):
            text["rows"][number] |= row
        return
    _report_losses(form, old, set(matches))
    if players.mark == "button":
        marked = button_seat(len(rows))
    else:
        marked = matches.index(marked) if marked is not None and marked in matches else None
    replace_players(form, text, rows, marked)


def _matches(old: list[str], new: list[str]) -> list[int | None]:
    """For each new player, which of the old ones it is. Names may come in any order, so place says nothing of them."""
    if len(old) == len(new) and not any(new):
        return list(range(len(old)))
    unclaimed = {name.casefold(): player for player, name in reversed(list(enumerate(old))) if name}
    return [unclaimed.pop(name.casefold(), None) for name in new]


def _report_losses(form: HasPlayers, old: list[dict[str, str]], matched: set[int | None]) -> None:
    columns = form.players.row_form.columns
    lost = [
        f"{row['name'] or player_label(player)} ({', '.join(filter(None, map(row.get, columns)))})"
        for player, row in enumerate(old)
        if player not in matched and any(map(row.get, columns))
    ]
    if lost:
        sentence = gettext("The list doesn’t name these players, so what was typed for them is left out: {players}.")
        form.notices.append(sentence.format(players=", ".join(lost[:MAX_ROWS])))


def list_to_rows(form: HasPlayers, text: FormData, _argument: str) -> None:
    rows, marked = _present(form.players)
    if len(rows) > MAX_ROWS:
        raise InputError("too_many_for_rows", "list", limit=MAX_ROWS)
    replace_players(form, text, rows, marked)


PLAYER_BUTTONS: dict[str, Button] = {
    "add": add_player,
    "remove": remove_player,
    "restore": restore_player,
    "read_list": read_list,
    "switch": switch_and_seat,
    "list_to_rows": list_to_rows,
}
