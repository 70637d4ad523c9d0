"""A list of stacks, with or without names."""

import math
import re
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise, takewhile
from statistics import fmean
from typing import Literal, TypeAlias

from pokercalc.engine.limits import MAX_PLAYERS
from pokercalc.engine.problems import InputError

from .lists import (
    CAPTION_WORDS,
    CHIPS_HEADING,
    LONGEST_ROW,
    NAME_HEADING,
    PLACE_HEADING,
    TOTAL,
    Table,
    bare,
    bare_table,
    check_total,
    headed_table,
    in_proportion,
    is_caption,
    lines_of,
    rows_of,
    split_line,
)
from .numbers import Quantity, is_number, read_quantity

_Entries: TypeAlias = list[tuple[str, str]]  # a name and the text of a stack

_SAMPLE = 100  # rows that show what a column holds, and the most captions at either end
_WIDEST = 30  # columns of a table with no header

_STACK = (
    r"[$€£]?(?:[0-9]{1,3}(?:[ \u00a0\u202f][0-9]{3}){1,3}|[0-9]{1,15}(?:[.,'’][0-9]{1,9}){0,4})"
    r"(?: ?(?:k|m|mil|millions?|millones|bbs?))?"
)
_STACK_LAST = re.compile(rf"(?<![^\s:=(,–—-])(?<![0-9],)({_STACK})$", re.IGNORECASE)
_STACK_FIRST = re.compile(rf"({_STACK})(?: chips| fichas)?[\s:=,–—-]+(?=[^\s0-9])", re.IGNORECASE)
_BIG_BLINDS = re.compile(
    r"[\s,/(–-]++[0-9][0-9.,]*+ ?(?:bbs?|big blinds?|blinds|ciegas(?: grandes)?)\)?$", re.IGNORECASE
)
_AFTER_STACK = re.compile(r"(?: (?:in chips|chips|fichas|puntos|jetons))?\)?(?: \([^0-9()]*\))?[.*]?$", re.IGNORECASE)
_RANK = re.compile(
    r"(?:seat|asiento|siège|platz|posto) [0-9]{1,2}\b[\s:.–—-]*|#[0-9]{1,5}\s+"
    r"|[0-9]{1,5}(?:st|nd|rd|th|\.?[º°]|[.)])[\s:–—-]+",
    re.IGNORECASE,
)
_ANOTHER_PLAYER = re.compile(r" [0-9][0-9.,]*+(?:[kKmM]?[,;/]|(?<=,)| [/|]) [^\W\d_]")
_BARE_RANK = re.compile(r"([0-9]{1,5})[\s:,–—-]+")
_FACT = re.compile(
    rf"(?:(?:{CAPTION_WORDS}|final|left|remaining|in|play|of|end|the|main|big|small|blind|de|del|en|juego|restantes"
    r"|medio|top|[0-9]+)\b[\s:#.,/-]*+)+"
)
_FIGURES = re.compile(r"(?:blinds|antes?|average|avg|players|entries|entrants|buy-?in|ciegas|jugadores|promedio)\b")
_CAPTION_WORD = re.compile(rf"\b(?:{CAPTION_WORDS})\b")
_SUBHEADING = re.compile("(?:table|mesa|day|d[ií]a|level|nivel) #?[0-9]{1,3}:?", re.IGNORECASE)
_SUM = re.compile(rf"{TOTAL}(?: (?:de )?(?:chips|fichas))?:?", re.IGNORECASE)
_MEAN = re.compile("(?:average|avg|media|promedio)(?: stack)?:?", re.IGNORECASE)


@dataclass(frozen=True)
class Player:
    name: str
    stack: Quantity


def read_stack(text: str, *, thousands: bool = False) -> Quantity:
    implied: Literal["", "k"] = "k" if thousands else ""
    stack = read_quantity(text, implied)
    if stack.unit == "%":
        raise InputError("unit_not_taken", unit="%")
    return stack


def read_players(text: str, *, thousands: bool = False) -> list[Player]:
    rows = rows_of(lines_of(text))
    entries = _entries(rows) if rows else []
    if len(entries) > MAX_PLAYERS + 2:  # a total and an average may follow
        raise InputError("too_many_players", count=len(entries), limit=MAX_PLAYERS)
    return _without_totals([Player(name, read_stack(stack, thousands=thousands)) for name, stack in entries])


def _entries(rows: list[str]) -> _Entries:
    if entries := _as_printed(rows):
        return entries
    if table := headed_table(rows):
        return _below_header(table)
    body = _without_facts(rows)
    cells = [bare(row) for row in body]
    if len(cells) == 1:
        return _on_one_line(cells[0])
    if all(map(is_number, items := "/".join(cells).split("/", MAX_PLAYERS + 2))):
        return [("", item) for item in items]
    if len(cells) % 2 and all(map(is_number, cells[::2])) and not any(map(is_number, cells[1::2])):
        # Each name has a line of its own, so the first was taken for a title.
        start = rows.index(body[0])
        if start and not any(map(_may_be_name, rows[start + len(body) :])):
            return list(zip([bare(rows[start - 1]), *cells[1::2]], cells[::2], strict=True))
    if (table := bare_table(body)) and not (table.delimiter == "," and _has_split_numbers(body)):
        return _without_header(table)
    return _in_words(cells)


def _as_printed(rows: list[str]) -> _Entries:
    """`name<tab>stack` or a stack alone, as the form prints them. A name may hold anything, so none is tidied."""
    split = [row.rpartition("\t") for row in rows]
    filled = [at for at, (_, _, stack) in enumerate(split) if is_number(stack)]
    if len(filled) < 2 or filled[-1] - filled[0] >= len(filled):
        return []
    around = rows[: filled[0]] + rows[filled[-1] + 1 :]
    entries = [(name.strip(), stack) for name, _, stack in split[filled[0] : filled[-1] + 1]]
    if len(around) > _SAMPLE or any("\t" in row or not is_caption(row) for row in around):
        return []
    if any("\t" in name for name, _ in entries) or not any(name for name, _ in entries):
        return []
    if all(is_number(name) for name, _ in entries[:_SAMPLE]) and _are_big_blinds(*zip(*entries[:_SAMPLE], strict=True)):
        raise InputError("which_column")
    return entries


def _without_facts(rows: list[str]) -> list[str]:
    """Less the title and footnotes, so long as none may be a player whose stack is missing."""
    start = next((at for at, row in enumerate(rows[:_SAMPLE]) if not _is_fact(row)), 0)
    end = len(rows) - next((at for at, row in enumerate(rows[:-_SAMPLE:-1]) if not _is_fact(row)), 0)
    if end < len(rows) and not is_number(bare(rows[end - 1])) and _may_be_name(rows[end]):
        raise InputError("no_stack", text=bare(rows[end]))
    if start and rows[start - 1].count("\t") == rows[start].count("\t") > 0 and _may_be_name(rows[start - 1]):
        raise InputError("no_stack", text=bare(rows[start - 1]))
    return rows[start:end]


def _is_fact(row: str) -> bool:
    """`Jason Day 25,000` holds a caption's word, but `Day 2` and `Average stack: 40,000` hold nothing else."""
    row = bare(row)[:LONGEST_ROW].lower()
    if _SUM.match(row) or not is_caption(row):
        return False
    if not (found := _stack_last(row)):
        return not re.search(r'^[0-9.,]{5}|[\t;|][\s"]*[0-9]|[^0-9],"?[0-9]', row) or bool(_FIGURES.match(row))
    label, figure = found[0].partition(":")[0].strip(), found[1]
    words = len(_CAPTION_WORD.findall(label))
    is_stage = len(figure) < 3 and (words > 1 or label.endswith(("day", "level", "día", "nivel")))
    if words and len(label.split()) > 2 and (is_stage or re.fullmatch("20[0-3][0-9]", figure)):
        return True
    if not (words and _FACT.fullmatch(label)):
        return False
    return " " in label or len(figure) < 3 or bool(_FIGURES.match(label))


def _may_be_name(row: str) -> bool:
    row = bare(row)[:LONGEST_ROW].lower()
    return len(row.split()) < 3 and not row.endswith(tuple(".!:")) and not _CAPTION_WORD.search(row)


def _on_one_line(line: str) -> _Entries:
    line = re.sub(rf"(?i)^(?:{CHIPS_HEADING}) ?[:\t]", "", line)
    if not re.search(r"[^\W\d_]{3}", re.sub("(?i)chips|fichas|mil[a-zó]*|bbs|usd|eur[os]*", "", line[:LONGEST_ROW])):
        return [("", item) for item in split_line(line, falling=False)]
    return _in_words(re.split(r"(?<=[0-9kKmMbB)])(?:, | ?[;/|] ?|\t)(?=[^\W\d_])", line, maxsplit=MAX_PLAYERS))


def _below_header(table: Table) -> _Entries:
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
    return not any(row[1:]) and is_caption(row[0]) and not _may_be_name(row[0])


def _without_header(table: Table) -> _Entries:
    width = max(map(len, table.rows))
    if width > _WIDEST:
        raise InputError("which_column")
    rows = [row + [""] * (width - len(row)) for row in table.rows]
    chips = _chips_column(rows, list(range(width)))
    return _from_columns(rows, _name_column(rows, chips), chips, table)


def _has_split_numbers(rows: list[str]) -> bool:
    """In `Ana,25,000` a comma groups thousands. In `Ana,3,500` it may as well end a seat's number."""
    if any(re.search(r'^[^"]*[0-9],0[0-9]{2}$', row[:LONGEST_ROW]) for row in rows[:_SAMPLE]):
        return True
    for row in rows:
        if '"' not in row and re.search(r"(?:^|,)[$€£]?[0-9]{1,3},[0-9]{3}(?![0-9])", row):
            raise InputError("ambiguous_list", text=row)
    return False


def _chips_column(rows: list[list[str]], columns: list[int]) -> int:
    """The one column of numbers that is left without ranks, seats, shares, money and big blinds."""
    sample = {column: [row[column] for row in rows[:_SAMPLE]] for column in columns[:_WIDEST]}
    counts = {column: sum(map(is_number, cells)) for column, cells in sample.items()}
    # A column with a gap or a slip of the pen still counts, lest another be read in its place.
    found = [column for column, count in counts.items() if 2 * count > len(sample[column])]
    if found and not _are_ranks(sample[found[-1]], len(rows)):
        found = [column for column in found if not _are_ranks(sample[column], len(rows))]
    for sign in ("%", "[$€£]", "(?i)bb"):
        found = [column for column in found if not re.search(sign, sample[column][0])] or found
    if len(found) == 2:
        found = [one for one, other in (found, found[::-1]) if _are_big_blinds(sample[one], sample[other])]
    if len(found) != 1:
        raise InputError("which_column")
    return found[0]


def _are_ranks(cells: Sequence[str], players: int) -> bool:
    ranks = [int(cell.rstrip(".")) for cell in cells if re.fullmatch(r"[0-9]{1,5}\.?", cell)]
    if len(ranks) < sum(map(is_number, cells)) or not ranks:
        return False
    return max(ranks) <= max(10, players) or all(below == above + 1 for above, below in pairwise(ranks))


def _are_big_blinds(chips: Sequence[str], others: Sequence[str]) -> bool:
    pairs = [(one, other) for one, other in zip(chips, others, strict=True) if is_number(one) and is_number(other)]
    amounts, shares = ([read_quantity(pair[side]).value for pair in pairs] for side in (0, 1))
    return len(set(shares)) > 1 and 10 * max(shares) <= max(amounts) and in_proportion(amounts, shares)


def _name_column(rows: list[list[str]], chips: int) -> int | None:
    """The column of words that repeat least, since countries do repeat. A code such as `USA` is no name."""

    def variety(column: int) -> int:
        cells = {row[column] for row in rows[:_SAMPLE]}
        return sum(
            not (is_number(cell) or re.fullmatch("[A-Z]{0,3}", cell) or _RANK.match(f"{cell} ")) for cell in cells
        )

    column = max((column for column in range(min(len(rows[0]), _WIDEST)) if column != chips), key=variety, default=None)
    return column if column is not None and variety(column) else None


def _from_columns(rows: list[list[str]], names: int | None, chips: int, table: Table) -> _Entries:
    unit, mark = table.unit(chips), _own_decimal_mark(table)
    entries = []
    for row in rows:
        name = row[0] if _SUM.fullmatch(row[0]) else "" if names is None else row[names]
        if not (stack := row[chips]):
            raise InputError("no_stack", text=" ".join(filter(None, row)))
        if stack.endswith(")"):
            stack = _BIG_BLINDS.sub("", stack[:LONGEST_ROW])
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


def _in_words(rows: list[str]) -> _Entries:
    """Rows such as `Seat 3: Ana Ruiz (Spain) – 1,250,000 (25 bb)`, or with the stack before the name."""
    if len(rows) > MAX_PLAYERS + 2:
        raise InputError("too_many_players", count=len(rows), limit=MAX_PLAYERS)
    if odd := next((row for row in rows if len(row) > LONGEST_ROW or _SUBHEADING.fullmatch(row)), None):
        raise InputError("unclear_row", text=odd)
    rows = _without_ranks(rows)
    last = [_stack_last(row) for row in rows]
    if all(_STACK_FIRST.match(row) or is_number(row) for row in rows) and not all(map(is_number, rows)):
        if all(last):
            raise InputError("two_numbers", text=rows[0])
        found = [_STACK_FIRST.match(row) for row in rows]
        return [(row[at.end() :], at[1]) if at else ("", row) for row, at in zip(rows, found, strict=True)]
    entries = []
    for row, entry in zip(rows, last, strict=True):
        if not entry:
            raise InputError("no_stack", text=row) if row[:1].isalpha() else InputError("not_a_number", text=row)
        entries.append(entry)
    _check_where_names_end(entries)
    return [(name.rstrip(" \t:=(,–—-"), stack) for name, stack in entries]


def _without_ranks(rows: list[str]) -> list[str]:
    """A bare number is a rank only where every row has one, since `50 Cent` is a name."""
    ranks = [_RANK.match(row) for row in rows]
    if not any(ranks):
        ranks = [None if is_number(row) else _BARE_RANK.match(row) for row in rows]
        if not all(ranks) or not _are_ranks([rank[1] for rank in ranks if rank], len(rows)):
            return rows
    elif not ranks[0] and all(ranks[1:]) and len(rows) > 2:
        return _without_ranks(rows[1:]) if is_caption(rows[0]) else rows
    return [row[rank.end() :] if rank else row for row, rank in zip(rows, ranks, strict=True)]


def _stack_last(row: str) -> tuple[str, str] | None:
    """What precedes the stack that ends a row, and that stack. Only the end is searched, to bound the work."""
    if not row[-1:].isdigit():
        blinds = _BIG_BLINDS.search(row, max(0, len(row) - 30))
        if blinds and (entry := _stack_last(row[: blinds.start()])) and len(entry[1]) > 2:
            return entry
        if after := _AFTER_STACK.search(row, max(0, len(row) - 50)):
            row = row[: after.start()]
    found = _STACK_LAST.search(row, max(0, len(row) - 30))
    return (row[: found.start()], found[1]) if found else None


def _check_where_names_end(entries: _Entries) -> None:
    """With only a space between them, `Ana 5000 25` has two stacks, and `Player 1 500` one of 500 or of 1,500."""
    grouped = any(re.search(" 0[0-9]{2}", stack) for _, stack in entries)
    spaces_group = grouped and not any(re.search("[0-9]{4}|[.,][0-9]{3}", stack) for _, stack in entries)
    tails = [name.rstrip(" (,-–/").rpartition(" ")[2].strip("()") for name, _ in entries]
    all_end_in_numbers = all(len(tail) > 2 and is_number(tail) for tail in tails)
    for (name, stack), tail in zip(entries, tails, strict=True):
        if _ANOTHER_PLAYER.search(name):
            raise InputError("two_numbers", text=name + stack)
        if not name or name.rstrip().endswith((":", "=")):
            continue
        is_split = " " in stack and re.search("[0-9] [0-9]", stack) and name.rstrip()[-1:] not in "(,–—-"
        if is_split and (not spaces_group or re.fullmatch(NAME_HEADING, name.strip().lower())):
            raise InputError("two_numbers", text=name + stack)
        if tail[:1].isdigit() and is_number(tail) and (all_end_in_numbers or len(tail) >= max(3, len(stack))):
            raise InputError("two_numbers", text=name + stack)
    (name, stack), others = entries[0], [stack for _, stack in entries[1:]]
    if name and re.fullmatch("20[1-3][0-9]", stack) and others and all(len(other) > 4 for other in others):
        raise InputError("unclear_row", text=name + stack)  # as likely a title with its year


def _without_totals(players: list[Player]) -> list[Player]:
    """A last row named like a total or an average is a player only if its figure can't be one."""
    footers = sum(
        1 for _ in takewhile(lambda last: _SUM.fullmatch(last.name) or _MEAN.fullmatch(last.name), players[::-1])
    )
    kept = players[: len(players) - footers]
    if len(stacks := [player.stack.value for player in kept]) < 2:
        return players
    for footer in players[len(kept) :]:
        if _SUM.fullmatch(footer.name) and footer.stack.value > max(stacks):
            check_total(stacks, footer.stack.value)
        elif not (_MEAN.fullmatch(footer.name) and math.isclose(footer.stack.value, fmean(stacks), rel_tol=0.01)):
            kept.append(footer)
    return kept
