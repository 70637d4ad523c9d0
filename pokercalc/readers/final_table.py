"""A final table's stacks and its prizes, pasted as one text."""

import re
from itertools import groupby
from typing import Literal, NamedTuple, TypeAlias

from .lists.rows import FIGURE, LONGEST_ROW, bare, is_caption
from .lists.vocabulary import CHIPS_HEADING, PRIZE_HEADING
from .payouts import prize_sheet
from .payouts.amounts import has_money
from .payouts.places import in_figures, read_place
from .stacks import stack_sheet
from .stacks.outsiders import is_fact

_List: TypeAlias = Literal["stacks", "prizes"]

_MOST_CHARACTERS = 50_000  # every row is looked at several times
_MOST_RUNS = 3  # of rows of one list: a title may pass for a stack. With more, they are the cells of one table
_OTHER: dict[_List, _List] = {"stacks": "prizes", "prizes": "stacks"}

_LABEL = (
    rf"(?:(?:the|remaining|final table|los|las) )*(?:(?P<prizes>{PRIZE_HEADING}|pagos)|{CHIPS_HEADING})"
    r"(?: (?:left|remaining|restantes|are|son))?"
)
_HEADING = re.compile(rf"{_LABEL} ?(?::|$|(?=[$€£]?[0-9]))\s*", re.IGNORECASE)
_WORD = re.compile(r"[^\W\d_]{2,}")
_OWN_FIGURE = re.compile(r"\b[0-9]")  # not that of a name such as `ben77`
_UNITS = re.compile(r"\b(?:usd|eur|euros?|gbp|dollars?|d[oó]lares|mil|millones|millions?|bbs?)\b")
# Where one list gives way to the other within a line.
_TURNS = (
    re.compile(rf"(?<=[0-9km€%)])[.,;]? (?={_LABEL} ?(?::|[$€£]?[0-9]))", re.IGNORECASE),
    re.compile(r"(?<=[0-9kmb)])[.,;]? (?=(?:1st|1\.?[º°]|1er|1ro)(?: \w+)?:? ?(?:[$€£]|[0-9.,]+ ?[€%]))", re.I),
)
_NAME_AFTER_PRIZE = re.compile(
    r"(?:[$€£] ?[0-9][0-9.,]*k?|[0-9] ?[€%])[.,;] (?=[^\W\d_][^0-9$€£]{0,40}[ :][0-9][0-9.,]*[km]?[,;] )", re.I
)


class FinalTable(NamedTuple):
    """The text of each list, for its own reader."""

    stacks: str
    prizes: str


def split_final_table(text: str) -> FinalTable | None:
    """None unless the text holds both lists. Either may still have a mistake, which its own reader then names."""
    if len(text) > _MOST_CHARACTERS:
        return None
    rows = [piece for line in text.splitlines() for piece in _pieces(line)]
    marks = [_list_of(row) for row in rows]
    lists = _filled_in(rows, marks)
    stacks = [row for row, own in zip(rows, lists, strict=True) if own == "stacks"]
    prizes = [row for row, own in zip(rows, lists, strict=True) if own == "prizes"]
    if len(list(groupby(lists))) <= _MOST_RUNS and _are_several(stacks) and _are_several(prizes):
        table = FinalTable(_joined(stacks), _joined(prizes))
        return None if _are_won_already(table.prizes) else table
    return FinalTable(text, text) if _has_a_column_of_each(text) else None


def _pieces(line: str) -> list[str]:
    if len(line) > 10 * LONGEST_ROW or "\t" in line.strip():
        return [line]
    for turn in _TURNS:
        found = turn.search(line)
        if found and _list_of(line[: found.start()]) != _list_of(line[found.end() :]):
            return [line[: found.start()], line[found.end() :]]
    found = _NAME_AFTER_PRIZE.search(line)
    return [found.string[: found.end() - 2], line[found.end() :]] if found else [line]


def _list_of(row: str) -> _List | None:
    """None for a row that could be in either list, such as a title or a bare number."""
    row = bare(row[:LONGEST_ROW].lower().replace("**", ""))
    cells = [row] if FIGURE.search(row) else re.split("[\t;|,]", row)
    headings = [heading for cell in cells if (heading := _HEADING.match(cell.strip()))]
    if headings:
        return "prizes" if headings[0]["prizes"] else "stacks"
    placed = read_place(in_figures(row))
    has_place = bool(placed and placed.marked)
    rest = placed.rest if placed and has_place else row
    # In a row such as `1st 500, 2nd 300`, the later ordinals are no names.
    has_name = bool(_WORD.search(_UNITS.sub("", re.sub(r"[0-9]\w*(?: (?:place|puesto|lugar))?", "", rest))))
    if not has_name:
        return "prizes" if has_place or has_money(row) else None
    if not _OWN_FIGURE.search(rest) or is_fact(row):
        return None
    if placed and has_money(rest):
        return "prizes" if re.search("[$€£]", rest) else "stacks"  # beside a name, a percentage is of the chips
    return None if _is_about_the_event(row) else "stacks"


def _is_about_the_event(row: str) -> bool:
    """`Buy-in $50, 120 entries` is, and a whole table on one line is not."""
    return is_caption(row) and ("," not in row or _count_players(row) < 2)


def _count_players(text: str) -> int:
    sheet = stack_sheet(text)
    return 0 if sheet.problem else len(sheet.result())


def _filled_in(rows: list[str], marks: list[_List | None]) -> list[_List | None]:
    """An unmarked row is in the list above it. Bare numbers are the other list, at the top or after a gap."""
    first = next(filter(None, marks), None)
    if first is None:
        return marks
    lead = rows[: marks.index(first)]
    current = _OTHER[first] if any(map(_is_bare, lead)) else first
    lists: list[_List | None] = []
    last_marked = max(at for at, mark in enumerate(marks) if mark)
    is_one_list = True  # so far
    has_figures = False
    for at, (row, mark) in enumerate(zip(rows, marks, strict=True)):
        after_a_gap = at > 0 and not rows[at - 1].strip()
        if is_one_list and at > last_marked and after_a_gap and has_figures and _is_bare(row):
            mark = _OTHER[current]
        if mark and mark != current:
            current = mark
            is_one_list = False
        has_figures = has_figures or bool(FIGURE.search(row))
        lists.append(current)
    return lists


def _is_bare(row: str) -> bool:
    return bool(re.fullmatch(r"[0-9][0-9.,;/ \tkKmM]*", row.strip()))


def _are_several(rows: list[str]) -> bool:
    """One stray row, such as `Bubble 50` or `Prize: $1,000`, is no list."""
    items = [row for row in rows if FIGURE.search(row) and (_list_of(row) or _is_bare(row))]
    if len(items) != 1:
        return bool(items)
    prizes = prize_sheet(_joined(items))
    return _count_players(_joined(items)) > 1 or (not prizes.problem and len(prizes.result().prizes) > 1)


def _are_won_already(prizes: str) -> bool:
    """Standings list those who are out below those who play on, each with his prize. First place is not among them."""
    problem = prize_sheet(prizes).problem
    return bool(problem and problem.code == "place_missing" and problem.values["place"] == 1)


def _joined(rows: list[str]) -> str:
    """Without the heading that begins a line of items, or the full stop that ends one."""
    lines = []
    for row in filter(str.strip, rows):
        heading = None if "\t" in row else _HEADING.match(row.strip())
        lines.append((row.strip()[heading.end() :] if heading else row).rstrip(". "))
    return "\n".join(filter(None, lines))


def _has_a_column_of_each(text: str) -> bool:
    """Only a heading tells a column of prizes from one of bounties."""
    for row in text.splitlines():
        if not FIGURE.search(row) and {"stacks", "prizes"} <= set(map(_list_of, re.split("[\t;|,]", row))):
            return _count_players(text) > 1
    return False
