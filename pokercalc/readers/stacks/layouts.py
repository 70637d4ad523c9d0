"""Which layout a list of stacks has."""

import re

from pokercalc.engine import MAX_PLAYERS, InputError

from ..lists import (
    CHIPS_HEADING,
    LONGEST_ROW,
    bare,
    bare_table,
    headed_table,
    is_caption,
    split_line,
)
from ..numbers import is_number
from .captions import is_fact, may_be_name
from .columns import are_big_blinds, below_header, without_header
from .entries import SAMPLE, Entries
from .sentences import in_words


def entries_of(rows: list[str]) -> Entries:
    if entries := _as_printed(rows):
        return entries
    if table := headed_table(rows):
        return below_header(table)
    body = _without_facts(rows)
    cells = [bare(row) for row in body]
    if len(cells) == 1:
        return _on_one_line(cells[0])
    if all(map(is_number, items := "/".join(cells).split("/", MAX_PLAYERS + 2))):
        return [("", item) for item in items]
    if len(cells) % 2 and all(map(is_number, cells[::2])) and not any(map(is_number, cells[1::2])):
        # Each name has a line of its own, so the first was taken for a title.
        start = rows.index(body[0])
        if start and not any(map(may_be_name, rows[start + len(body) :])):
            return list(zip([bare(rows[start - 1]), *cells[1::2]], cells[::2], strict=True))
    if (table := bare_table(body)) and not (table.delimiter == "," and _has_split_numbers(body)):
        return without_header(table)
    return in_words(cells)


def _as_printed(rows: list[str]) -> Entries:
    """`name<tab>stack` or a stack alone, as the form prints them. A name may hold anything, so none is tidied."""
    split = [row.rpartition("\t") for row in rows]
    filled = [at for at, (_, _, stack) in enumerate(split) if is_number(stack)]
    if len(filled) < 2 or filled[-1] - filled[0] >= len(filled):
        return []
    around = rows[: filled[0]] + rows[filled[-1] + 1 :]
    entries = [(name.strip(), stack) for name, _, stack in split[filled[0] : filled[-1] + 1]]
    if len(around) > SAMPLE or any("\t" in row or not is_caption(row) for row in around):
        return []
    if any("\t" in name for name, _ in entries) or not any(name for name, _ in entries):
        return []
    if all(is_number(name) for name, _ in entries[:SAMPLE]) and are_big_blinds(*zip(*entries[:SAMPLE], strict=True)):
        raise InputError("which_column")
    return entries


def _without_facts(rows: list[str]) -> list[str]:
    """Less the title and footnotes, so long as none may be a player whose stack is missing."""
    start = next((at for at, row in enumerate(rows[:SAMPLE]) if not is_fact(row)), 0)
    end = len(rows) - next((at for at, row in enumerate(rows[:-SAMPLE:-1]) if not is_fact(row)), 0)
    if end < len(rows) and not is_number(bare(rows[end - 1])) and may_be_name(rows[end]):
        raise InputError("no_stack", text=bare(rows[end]))
    if start and rows[start - 1].count("\t") == rows[start].count("\t") > 0 and may_be_name(rows[start - 1]):
        raise InputError("no_stack", text=bare(rows[start - 1]))
    return rows[start:end]


def _on_one_line(line: str) -> Entries:
    line = re.sub(rf"(?i)^(?:{CHIPS_HEADING}) ?[:\t]", "", line)
    if not re.search(r"[^\W\d_]{3}", re.sub("(?i)chips|fichas|mil[a-zó]*|bbs|usd|eur[os]*", "", line[:LONGEST_ROW])):
        return [("", item) for item in split_line(line, falling=False)]
    return in_words(re.split(r"(?<=[0-9kKmMbB)])(?:, | ?[;/|] ?|\t)(?=[^\W\d_])", line, maxsplit=MAX_PLAYERS))


def _has_split_numbers(rows: list[str]) -> bool:
    """In `Ana,25,000` a comma groups thousands. In `Ana,3,500` it may as well end a seat's number."""
    if any(re.search(r'^[^"]*[0-9],0[0-9]{2}$', row[:LONGEST_ROW]) for row in rows[:SAMPLE]):
        return True
    for row in rows:
        if '"' not in row and re.search(r"(?:^|,)[$€£]?[0-9]{1,3},[0-9]{3}(?![0-9])", row):
            raise InputError("ambiguous_list", text=row)
    return False
