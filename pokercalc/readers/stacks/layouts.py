"""Which layout a list of stacks has."""

import re
from typing import Any

from pokercalc.engine import MAX_PLAYERS, InputError

from ..lists import Sheet, SheetLine
from ..lists.line import split_line
from ..lists.rows import FIGURE, LONGEST_ROW, MOST_CAPTIONS, bare, between_captions, is_caption, without_years
from ..lists.tables import bare_table, headed_table
from ..lists.vocabulary import CHIPS_HEADING
from ..numbers import is_number
from .columns import in_columns
from .outsiders import StackEntry, is_fact
from .sentences import in_words, stack_last

_MAY_HOLD_A_STACK = re.compile(r'(?<![#$€£0-9.,])[0-9][0-9.,]{2}|[\t;|][\s"]*[0-9]|[^0-9],"?[0-9]|^[0-9]+[\t;|,]')


def entries_of(sheet: Sheet[Any]) -> list[StackEntry]:
    if sheet.choices.printed:  # a name may hold anything, so none is tidied
        sheet.split()
        entries = []
        for line in sheet.kept():
            name, _tab, stack = line.text.rpartition("\t")
            entries.append(StackEntry(line, name.strip(), stack.strip()))
        return entries
    sheet.split(_names_beside_stacks)
    for line in sheet.kept():
        if FIGURE.search(line.text) and not is_number(line.text) and is_fact(line.text):
            line.leave_out("fact")
    table = headed_table(sheet.kept())
    if table:
        return in_columns(sheet, table)
    body = between_captions([line.text for line in sheet.kept()], _is_title)
    for at, line in enumerate(sheet.kept()):
        if body and at not in body:
            line.leave_out("title" if FIGURE.search(line.text) else "no_figure")
    lines = sheet.kept()
    if len(lines) < 2:
        return _on_one_line(sheet, lines[0]) if lines else []
    if all(map(is_number, "/".join(bare(line.text) for line in lines).split("/", MAX_PLAYERS + 2))):
        return [StackEntry(line, "", item) for line in lines for item in bare(line.text).split("/")]
    table = bare_table(lines)
    if table and not (table.delimiter == "," and _has_split_numbers(lines)):
        return in_columns(sheet, table)
    return in_words(sheet, [(line, bare(line.text)) for line in lines])


def _is_title(row: str) -> bool:
    return is_caption(row) and not stack_last(bare(row)) and not _MAY_HOLD_A_STACK.search(without_years(row))


def _names_beside_stacks(rows: list[str]) -> list[str]:
    """Join the cells of a table that was copied with each on a line of its own, the stack last."""
    stacks = [at for at, row in enumerate(rows) if is_number(bare(row))]
    width = stacks[1] - stacks[0] if len(stacks) > 1 else 0
    if width not in (2, 3) or stacks[0] < width - 1 or stacks != list(range(stacks[0], stacks[-1] + 1, width)):
        return rows
    below = rows[stacks[-1] + 1 :]
    if any(stack_last(rows[at - 1]) and len(rows[at - 1].split()[-1]) > 3 for at in stacks):
        return rows
    if below and len(below[0].split()) < 3 and not FIGURE.search(below[0]):  # the names may as well be below
        return rows
    joined = ["\t".join(map(bare, rows[at - width + 1 : at + 1])) for at in stacks]
    return [*rows[: stacks[0] - width + 1], *joined, *below]


def _on_one_line(sheet: Sheet[Any], line: SheetLine) -> list[StackEntry]:
    text = re.sub(rf"(?i)^(?:{CHIPS_HEADING}) ?[:\t]", "", bare(line.text))
    if not re.search(r"[^\W\d_]{3}", re.sub("(?i)chips|fichas|mil[a-zó]*|bbs|usd|eur[os]*", "", text[:LONGEST_ROW])):
        return [StackEntry(line, "", item) for item in split_line(text, falling=False)]
    items = re.split(r"(?<=[0-9kKmMbB)])(?:, | ?[;/|] ?|\t)(?=[^\W\d_])", text, maxsplit=MAX_PLAYERS)
    entries = in_words(sheet, [(line, item) for item in items])
    odd = [item for item, entry in zip(items, entries, strict=True) if not entry.stack or is_fact(item)]
    if odd:
        raise InputError("no_stack", text=odd[0])
    return entries


def _has_split_numbers(lines: list[SheetLine]) -> bool:
    """In `Ana,25,000` a comma groups thousands. In `Ana,3,500` it may as well end a seat's number."""
    if any(re.search(r'^[^"]*[0-9],0[0-9]{2}$', line.text[:LONGEST_ROW]) for line in lines[:MOST_CAPTIONS]):
        return True
    for line in lines:
        if '"' not in line.text and re.search(r"(?:^|,)[$€£]?[0-9]{1,3},[0-9]{3}(?![0-9])", line.text):
            raise InputError("ambiguous_list", text=line.text)
    return False
