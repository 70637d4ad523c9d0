"""Names and stacks in the columns of a table."""

import re
from typing import Any

from pokercalc.engine import InputError

from ..lists import Sheet
from ..lists.rows import FIGURE, LONGEST_ROW, MOST_CAPTIONS, is_caption
from ..lists.tables import WIDEST, CellGrid
from ..lists.vocabulary import CHIPS_HEADING, NAME_HEADING, PLACE_HEADING, PRIZE_HEADING
from ..numbers import is_number
from .outsiders import FINISHED, SUM, StackEntry
from .sentences import AFTER_NAME, BIG_BLINDS, RANK, are_ranks, stack_last

_NO_NAME = re.compile(rf"[A-Z]{{2,3}}|\W*|(?i:{FINISHED.pattern[4:]})")


def in_columns(sheet: Sheet[Any], table: CellGrid) -> list[StackEntry]:
    """The columns are settled first, and then every row is read from the same two."""
    rows = [row for row in table.rows[:MOST_CAPTIONS] if any(row[1:])]
    width = len(table.header) or min(max(map(len, rows), default=0), WIDEST)
    sample = [["".join(row[at : at + 1]) for row in rows] for at in range(width)]
    sheet.columns = table.titles(lambda cell: is_number(_stack(cell)))
    if sheet.column not in sheet.columns or sheet.column >= width:
        sheet.column = None  # which is what the user sees, if the next step has to ask
        sheet.column = _chips_column(table, sample)
    sheet.name_columns = table.titles(lambda cell: cell and not is_number(_stack(cell)))
    if sheet.names not in sheet.name_columns:
        sheet.names = None
        sheet.names = _name_column(table, sample, sheet.column)
    sheet.decimal_mark = sheet.decimal_mark or _own_decimal_mark(table)
    unit = table.unit(sheet.column)
    entries = []
    for line, row in zip(table.lines, table.rows, strict=True):
        cells = dict(enumerate(row[: max(width, WIDEST)]))
        name = "" if sheet.names is None else cells.get(sheet.names, "")
        stack = _stack(cells.get(sheet.column, ""))
        is_one_cell = not any(row[1:])
        typed = stack_last(row[0]) if is_one_cell else None
        if len(row) == 1 and is_number(row[0]):
            name = ""
            stack = row[0]
        elif typed and not is_number(row[0]):
            # It was typed with spaces.
            name = RANK.sub("", typed[0], count=1).rstrip(AFTER_NAME)
            stack = typed[1]
        elif is_one_cell and is_caption(row[0]) and len(row[0].split()) > 2:
            line.leave_out("title" if FIGURE.search(row[0]) else "no_figure")
        elif not name and SUM.search(row[0]):
            name = row[0]
        if name.startswith("'") and name[1:].lstrip().startswith(tuple("=+-@")):
            name = name[1:]  # what kept a spreadsheet from running it as a formula
        if not line.left_out:
            entries.append(StackEntry(line, name, stack + unit if stack[-1:].isdigit() else stack.rstrip("-–—")))
    return entries


def _stack(cell: str) -> str:
    return BIG_BLINDS.sub("", cell[:LONGEST_ROW]) if cell.endswith(")") else cell


def _chips_column(table: CellGrid, sample: list[list[str]]) -> int:
    """The one that is headed so, or the one column of numbers left without ranks and figures that have a sign."""
    headed = table.columns(CHIPS_HEADING)
    if headed:
        found = [column for column in headed if table.unit(column) in ("", "k")] or headed
    else:
        others = table.columns(f"{NAME_HEADING}|{PLACE_HEADING}|{PRIZE_HEADING}|seat|asiento|table|mesa")
        numbers = {at: [cell for cell in map(_stack, cells) if is_number(cell)] for at, cells in enumerate(sample)}
        # A column with gaps or a slip of the pen still counts, lest another be read in its place.
        found = [at for at, cells in numbers.items() if cells and at not in others and not _has_names(sample, at)]
        # Small numbers in the last column may be stacks.
        found = [at for at in found if at == found[-1] or not are_ranks(numbers[at], len(table.rows))]
        for sign in ("%", "[$€£]", "(?i)bb"):
            found = [at for at in found if not re.search(sign, numbers[at][0])] or found
    if len(found) != 1:
        raise InputError("which_column")
    return found[0]


def _has_names(sample: list[list[str]], column: int) -> bool:
    words = sum(not (is_number(_stack(cell)) or _NO_NAME.fullmatch(cell)) for cell in sample[column])
    is_beside_stacks = len(sample) == 2 and all(map(is_number, sample[1 - column]))
    return words > (0 if is_beside_stacks else sum(map(is_number, sample[column])))


def _name_column(table: CellGrid, sample: list[list[str]], chips: int) -> int | None:
    """The one that is headed so, or the only one whose words differ from row to row and are no codes."""
    headed = table.columns(NAME_HEADING)
    if headed:
        return headed[0]
    if len(sample) == 2 and not table.header:
        return 1 - chips
    found = []
    for at in sorted(set(range(len(sample))) - {chips, *table.columns("country|pa[ií]s|nationality|nacionalidad")}):
        words = [cell for cell in sample[at] if cell and not is_number(_stack(cell)) and not RANK.match(f"{cell} ")]
        if 2 * len(words) >= len(sample[at]):
            found.append((at, words))
    found = [(at, words) for at, words in found if not all(map(_NO_NAME.fullmatch, words))] or found
    found = [(at, words) for at, words in found if len(set(words)) == len(words)] or found
    if len(found) > 1:
        raise InputError("which_names")
    return found[0][0] if found else None


def _own_decimal_mark(table: CellGrid) -> str:
    """The ICM page's CSV never groups thousands, and its shares of the chips show its decimal mark."""
    columns = table.columns("share of chips|parte de las fichas") if table.columns("icm equity|equity icm") else []
    shares = (row[column] for column in columns for row in table.rows if column < len(row))
    return next((share[1] for share in shares if share.startswith(("0.", "0,"))), "")
