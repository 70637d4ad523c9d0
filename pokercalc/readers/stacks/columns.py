"""Names and stacks in the columns of a table."""

import re
from collections.abc import Sequence

from pokercalc.engine import InputError

from ..lists import (
    CHIPS_HEADING,
    LONGEST_ROW,
    NAME_HEADING,
    PLACE_HEADING,
    Table,
    in_proportion,
    is_caption,
)
from ..numbers import is_number, read_quantity
from .captions import SUM, may_be_name
from .entries import SAMPLE, Entries
from .ranks import RANK, are_ranks
from .sentences import BIG_BLINDS

_WIDEST = 30  # columns of a table with no header


def below_header(table: Table) -> Entries:
    names = table.columns(NAME_HEADING)
    rows = []
    for row in table.rows:
        if any(row[len(table.header) :]):
            raise InputError("row_against_header", text=table.delimiter.join(row))
        if not _is_heading(row, table.header):
            rows.append((row + [""] * len(table.header))[: len(table.header)])
    if not rows:
        return []
    headed = table.columns(CHIPS_HEADING)
    chips = [column for column in headed if table.unit(column) in ("", "k")] or headed
    if not chips:
        others = {*names, *table.columns(f"{PLACE_HEADING}|seat|asiento|table|mesa")}
        chips = [_chips_column(rows, [column for column in range(len(table.header)) if column not in others])]
    if len(chips) > 1:
        raise InputError("which_column")
    return _from_columns(rows, names[0] if names else _name_column(rows, chips[0]), chips[0], table)


def _is_heading(row: list[str], header: list[str]) -> bool:
    """The header again, or a caption across the table."""
    if row[0].lower() == header[0] and [cell.lower() for cell in row] == header:
        return True
    return not any(row[1:]) and is_caption(row[0]) and not may_be_name(row[0])


def without_header(table: Table) -> Entries:
    width = max(map(len, table.rows))
    if width > _WIDEST:
        raise InputError("which_column")
    rows = [row + [""] * (width - len(row)) for row in table.rows]
    chips = _chips_column(rows, list(range(width)))
    return _from_columns(rows, _name_column(rows, chips), chips, table)


def _chips_column(rows: list[list[str]], columns: list[int]) -> int:
    """The one column of numbers that is left without ranks, seats, shares, money and big blinds."""
    sample = {column: [row[column] for row in rows[:SAMPLE]] for column in columns[:_WIDEST]}
    counts = {column: sum(map(is_number, cells)) for column, cells in sample.items()}
    # A column with a gap or a slip of the pen still counts, lest another be read in its place.
    found = [column for column, count in counts.items() if 2 * count > len(sample[column])]
    if found and not are_ranks(sample[found[-1]], len(rows)):
        found = [column for column in found if not are_ranks(sample[column], len(rows))]
    for sign in ("%", "[$€£]", "(?i)bb"):
        found = [column for column in found if not re.search(sign, sample[column][0])] or found
    if len(found) == 2:
        found = [one for one, other in (found, found[::-1]) if are_big_blinds(sample[one], sample[other])]
    if len(found) != 1:
        raise InputError("which_column")
    return found[0]


def are_big_blinds(chips: Sequence[str], others: Sequence[str]) -> bool:
    pairs = [(one, other) for one, other in zip(chips, others, strict=True) if is_number(one) and is_number(other)]
    amounts, shares = ([read_quantity(pair[side]).value for pair in pairs] for side in (0, 1))
    return len(set(shares)) > 1 and 10 * max(shares) <= max(amounts) and in_proportion(amounts, shares)


def _name_column(rows: list[list[str]], chips: int) -> int | None:
    """The column of words that repeat least, since countries do repeat. A code such as `USA` is no name."""

    def variety(column: int) -> int:
        cells = {row[column] for row in rows[:SAMPLE]}
        return sum(
            not (is_number(cell) or re.fullmatch("[A-Z]{0,3}", cell) or RANK.match(f"{cell} ")) for cell in cells
        )

    column = max((column for column in range(min(len(rows[0]), _WIDEST)) if column != chips), key=variety, default=None)
    return column if column is not None and variety(column) else None


def _from_columns(rows: list[list[str]], names: int | None, chips: int, table: Table) -> Entries:
    unit, mark = table.unit(chips), _own_decimal_mark(table)
    entries = []
    for row in rows:
        name = row[0] if SUM.fullmatch(row[0]) else "" if names is None else row[names]
        if not (stack := row[chips]):
            raise InputError("no_stack", text=" ".join(filter(None, row)))
        if stack.endswith(")"):
            stack = BIG_BLINDS.sub("", stack[:LONGEST_ROW])
        if mark and stack[-4:-3] == mark:
            stack += "0"  # or 4.125 would read as thousands
        if name.startswith("'") and name[1:].lstrip().startswith(tuple("=+-@")):
            name = name[1:]  # what kept a spreadsheet from running it as a formula
        entries.append((name, stack + unit if stack[-1:].isdigit() else stack))
    return entries


def _own_decimal_mark(table: Table) -> str:
    """The ICM page's CSV never groups thousands, and its shares of the chips show its decimal mark."""
    if not table.columns("icm equity|equity icm"):
        return ""
    columns = table.columns("share of chips|parte de las fichas")
    shares = (row[column] for column in columns for row in table.rows if column < len(row))
    return next((share[1] for share in shares if share.startswith(("0.", "0,"))), "")
