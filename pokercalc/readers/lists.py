"""The layout of a pasted list: its rows, the captions around them, its columns, and the items of one line."""

import csv
import math
import re
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import Literal

from pokercalc.engine.limits import MAX_PLACES
from pokercalc.engine.problems import InputError

from .numbers import CURRENCY, MAX_NUMBER_LENGTH, SUFFIX, is_number

# Lists are read on every keystroke. These caps bound the work, and leave room for the longest list that the
# engine takes, even with each place or name on a line of its own.
MOST_ROWS = 2 * MAX_PLACES + 1000
LONGEST_ROW = 300
_MOST_CHARACTERS = 100 * MAX_PLACES
_LONGEST_LINE = 25 * MAX_PLACES
_MOST_CAPTIONS = 100

BULLETS = "•◦▪●·‣►▶→*>-–— "
TOTAL = r"(?:grand |gran )?(?:total(?:s|es|e)?|sum|suma|summe|somme|gesamt|totaal)"
CAPTION_WORDS = (
    rf"{TOTAL}|prizes?|prize ?pool|pool|pay-?outs?|paid|structure|buy-?in|guaranteed?|gtd|entries|entrants|players"
    r"|tournament|event|day|level|table|blinds|antes?|average|avg|chips?|counts?|stacks?|results|report|page|source"
    r"|notes?|exported|generated|printed|updated|date|premios|bolsa|bote|garantizados?|entradas|jugadores|torneo"
    r"|evento|d[ií]a|nivel|mesa|ciegas|media|promedio|fichas|fuente|fecha|p[aá]gina|montepremi|preispool|dotation"
)
PLACE_HEADING = r"#|n[.º°o]*|places?|pos\.?|position|rank(?:ing)?|finish|puestos?|lugar|posici[oó]n|platz|rang|posto"
NAME_HEADING = r"(?:player|screen|nick|user|full)? ?name|players?|nick|jugador(?:es)?|nombre|joueur|nom|spieler|nome"
CHIPS_HEADING = r"chips?|chip ?counts?|stacks?|stack size|count|fichas|puntos|jetons|tapis|gettoni|fiches"
PRIZE_HEADING = (
    r"prizes?|prize money|pay-?outs?|amount|winnings|earnings|won|premios?|pr[eê]mio|importe|cantidad|prix|gains?"
    r"|preis(?:geld)?|gewinn|vincita|prijs"
)

_HEADING = re.compile(
    rf"{PLACE_HEADING}|{NAME_HEADING}|{CHIPS_HEADING}|{PRIZE_HEADING}"
    r"|seat|asiento|table|mesa|country|pa[ií]s|bbs?|big blinds|ciegas|from|to|desde|hasta|percent(?:age)?|porcentaje"
)
_CAPTION = re.compile(rf"\b(?:{CAPTION_WORDS})\b")
_LABELLED = re.compile(rf"(?:{PRIZE_HEADING}|{CHIPS_HEADING}) ?: ?[$€£]?[0-9]")
_YEAR = re.compile(r"(?<![0-9$€£.,])(?:199|20[0-3])[0-9](?![0-9])")
_DATE = re.compile(r"20[0-3][0-9]([-/.])[01]?[0-9]\1[0-3]?[0-9]\b|[0-3]?[0-9]([-/.])[0-3]?[0-9]\2(?:20[0-3][0-9])\b")
_FIGURE = re.compile("[0-9]+")
_WORD = re.compile(r"[^\W\d_]{2,}")
_RULE = ' \t,;|:"=_+`-–—'
_COMMA_BETWEEN_CELLS = re.compile(r'[^0-9],[^ ]|,[^0-9 ]|", ')

# Marks that never stand inside a number. A currency sign or a unit ends or starts one, so it separates too.
_SEPARATOR = re.compile(rf"[/;|+·](?<!e\+)|,(?![0-9])|(?<![0-9]),|(?<=[^ e])[-–]| [-–] |{CURRENCY}", re.IGNORECASE)
_AFTER_SUFFIX = re.compile(rf"(?<=[0-9]) ?({SUFFIX})(?![a-z])", re.IGNORECASE)
_GROUP = re.compile(r"[0-9]{3}([.,][0-9]{1,2})?")


@dataclass(frozen=True)
class Table:
    header: list[str]  # in lower case; empty where there is none
    rows: list[list[str]]
    delimiter: str

    def columns(self, heading: str) -> list[int]:
        """The columns with this heading, whatever unit is added to it."""
        return [column for column, cell in enumerate(self.header) if re.fullmatch(heading, _without_unit(cell))]

    def unit(self, column: int) -> Literal["", "k", "%", "bb"]:
        """What the heading says that the column's bare numbers count."""
        heading = self.header[column] if self.header else ""
        if re.search("%|percent|porcent", heading):
            return "%"
        if re.search(r"\bbbs?\b|blinds|ciegas", heading):
            return "bb"
        if re.search(r"\b(?:m|mm|millions?|millones)\b", heading):
            raise InputError("unclear_row", text=heading)
        return "k" if re.search(r"\b(?:k|000s?|x ?1[.,]?000|thousands|miles)\b", heading) else ""


def lines_of(text: str) -> list[str]:
    """The lines that hold something. They keep their tabs, which tell the column of a cell."""
    text = text.replace("\ufeff", "").replace("\0", "").replace("\r", "\n")
    return list(filter(str.strip, text.split("\n")))


def check_size(lines: list[str]) -> None:
    if len(lines) > 4 * MOST_ROWS or sum(map(len, lines)) > _MOST_CHARACTERS:
        raise InputError("list_too_long", limit=MAX_PLACES)


def rows_of(lines: list[str]) -> list[str]:
    """The lines less a table's rules, its empty rows and a date on a line of its own."""
    check_size(lines)
    rows = [line for line in lines if line.strip(_RULE)]
    if len(rows) > MOST_ROWS:
        raise InputError("list_too_long", limit=MAX_PLACES)
    return [row for row in rows if "\t" in row.strip() or not _DATE.match(row)] or rows


def bare(row: str) -> str:
    """A row of one cell, less its bullet, its quotes and the empty cells beside it."""
    cell = row.strip().strip('\t ,;|"')
    return cell[1:].lstrip() if cell[:1] in BULLETS and (cell[1:2].isspace() or cell[:1] not in "-–—") else cell


def is_caption(row: str) -> bool:
    """Whether a row can be left out as a title or a footnote. `5OO` and `Bubble $50` may be items, so they can't."""
    row = row[:LONGEST_ROW].lower()
    if not _FIGURE.search(row):
        return True
    words = _WORD.findall(row)
    if not words or is_number(bare(row)) or _LABELLED.match(row):
        return False
    return len(words) > 5 or bool(_CAPTION.search(row)) or not _FIGURE.search(_YEAR.sub("", _DATE.sub("", row)))


def without_captions(rows: list[str]) -> list[str]:
    """From the first row that is no caption to the last."""
    start = next((at for at, row in enumerate(rows[:_MOST_CAPTIONS]) if not is_caption(row)), None)
    if start is None:  # the list may be inside one, as in `Sunday prizes: 50 / 30 / 20`
        return [row for row in rows if _FIGURE.search(_YEAR.sub("", row[:LONGEST_ROW]))] or rows
    after = next((at for at, row in enumerate(rows[:-_MOST_CAPTIONS:-1]) if not is_caption(row)), 0)
    return rows[start : len(rows) - after]


def check_total(values: Sequence[float], total: float) -> None:
    """A total that the list states shows whether rows were lost. Each row may have been rounded."""
    if not math.isclose(found := math.fsum(values), total, rel_tol=0.002, abs_tol=0.01 * len(values)):
        raise InputError("total_differs", found=found, total=total)


def in_proportion(amounts: Sequence[float], shares: Sequence[float]) -> bool:
    """Whether one column only repeats the other, rounded, as percentages or big blinds."""
    scale = max(shares) / (max(amounts) or 1)
    return all(
        math.isclose(amount * scale, share, rel_tol=0.03, abs_tol=1)
        for amount, share in zip(amounts, shares, strict=True)
    )


def headed_table(rows: list[str]) -> Table | None:
    """The cells below a row that holds a known heading. Whatever is above it is a title."""
    for at, (row, below) in enumerate(pairwise(rows[:_MOST_CAPTIONS])):
        for delimiter in "\t;|,":
            if delimiter in row and delimiter in below and (header := _header(row, delimiter)):
                return Table(header, _cells(rows[at + 1 :], delimiter), delimiter)
    return None


def bare_table(rows: list[str]) -> Table | None:
    """The cells of rows that mostly share a delimiter."""
    sample = without_captions(rows)[:_MOST_CAPTIONS]
    for delimiter in "\t;|":
        if 2 * sum(delimiter in bare(row) for row in sample) > len(sample):
            return Table([], _cells(rows, delimiter), delimiter)
    # Commas also stand in numbers and sentences.
    if 2 * sum(bool(_COMMA_BETWEEN_CELLS.search(bare(row)[:LONGEST_ROW])) for row in sample) > len(sample):
        return Table([], _cells(rows, ","), ",")
    return None


def _header(row: str, delimiter: str) -> list[str]:
    if len(row) > LONGEST_ROW:
        return []
    cells = [" ".join(cell.lower().replace("_", " ").split()) for cell in _cells([row], delimiter)[0]]
    filled = [cell for cell in cells if cell]
    known = sum(bool(_HEADING.fullmatch(_without_unit(cell))) for cell in filled)
    is_sentence = delimiter == "," and ", " in row and known < 2
    return cells if known and len(filled) > 1 and not is_sentence and not any(map(is_number, filled)) else []


def _without_unit(heading: str) -> str:
    return re.sub(r"\(.*|\[.*| (?:in|en) .*|[$€£%:*]| (?:usd|eur|gbp|bbs?)$", "", heading).strip()


def _cells(rows: list[str], delimiter: str) -> list[list[str]]:
    try:
        cells = [list(map(str.strip, row)) for row in csv.reader(rows, delimiter=delimiter, skipinitialspace=True)]
    except csv.Error as error:
        raise InputError("broken_table") from error
    if len(cells) != len(rows):  # a stray quote has swallowed rows
        raise InputError("broken_table")
    return cells


def split_line(line: str, *, falling: bool) -> list[str]:
    """The text of each item. `falling` says that items don't rise, as with prizes: that settles `1,500`."""
    if len(line) > _LONGEST_LINE or len(_FIGURE.findall(line)) > 2 * MOST_ROWS:
        raise InputError("list_too_long", limit=MAX_PLACES)
    if "\t" in line or '"' in line:
        return [cell for cell in _cells([line], next((mark for mark in "\t;" if mark in line), ","))[0] if cell]
    line = " ".join(line.split()).strip("[]()")
    pieces = [piece.strip() for piece in _SEPARATOR.split(_AFTER_SUFFIX.sub(r"\1;", line)) if piece.strip()]
    if len(pieces) > MOST_ROWS:
        raise InputError("list_too_long", limit=MAX_PLACES)
    if len(pieces) > 1:
        _refuse_a_mixed_list(pieces, line)
        return [item for piece in pieces for item in ([piece] if is_number(piece) else _split_run(piece, falling))]
    if not line[-1:].isdigit() and line.count(",") == 1 and is_number(line):
        return [line]  # 12,50 €
    return _split_run(pieces[0], falling) if pieces else []


def _refuse_a_mixed_list(pieces: list[str], line: str) -> None:
    """In `500 300, 200` the space may be a forgotten comma or a thousands mark."""
    spaced = [piece for piece in pieces if re.fullmatch("[1-9][0-9]{2}( [1-9][0-9]{2})+", piece)]
    if spaced and any(re.fullmatch("[0-9]{1,3}", piece) for piece in pieces):
        raise InputError("ambiguous_list", text=line)


def _split_run(run: str, falling: bool) -> list[str]:
    """Split text whose only separators are spaces or commas, both of which also stand inside numbers."""
    mark = " " if " " in run else ","
    pieces = run.split(mark)
    if len(pieces) > MOST_ROWS:
        raise InputError("list_too_long", limit=MAX_PLACES)
    if len(run) > MAX_NUMBER_LENGTH and not all(re.match("[0-9]", piece) for piece in pieces):
        raise InputError("not_a_number", text=run)
    if mark == "," and is_number(run):
        if re.fullmatch(r"[0-9.]+\.[0-9]{3},[0-9]{3}", run):
            raise InputError("ambiguous_list", text=run)
        if "." in run or pieces[0] == "0":
            return [run]
    if not all(re.match("[0-9]", piece) for piece in pieces):
        return pieces
    joins = [_continues(before, piece, falling) for before, piece in pairwise(pieces)]
    if not any(joins):
        return pieces
    if is_number(run) and (len(pieces) == 2 or all(joins) or (falling and len(pieces) == 3)):
        return [run]
    return _regroup(pieces, joins, mark, falling)


def _continues(before: str, piece: str, falling: bool) -> bool:
    """Whether `piece` looks like the tail of the number that `before` starts."""
    if re.match("0[0-9]", piece):
        return True
    if not (re.fullmatch("[0-9]{1,3}", before) and re.fullmatch("[0-9]{1,3}([.,][0-9]{1,2})?[^0-9.,]*", piece)):
        return False
    size = re.split("[^0-9]", piece)[0]
    return before[0] != "0" and int(size) > int(before) if falling else len(before) < len(size) == 3


def _regroup(pieces: list[str], joins: list[bool], mark: str, falling: bool) -> list[str]:
    """Read `10 000 5 000 2 500`, where a piece that begins with 0 shows that the mark also groups thousands."""
    run = mark.join(pieces)
    if not any(re.match("0[0-9]", piece) for piece in pieces):
        grouped = [join and bool(_GROUP.fullmatch(piece)) for join, piece in zip(joins, pieces[1:], strict=True)]
        if any(grouped) if falling else len(pieces) % 2 == 0 and all(grouped[::2]):
            raise InputError("ambiguous_list", text=run)
        return pieces
    items = [[pieces[0]]]
    for piece, join in zip(pieces[1:], joins, strict=True):
        if join:
            items[-1].append(piece)
        else:
            items.append([piece])
    # A piece left alone could as well be the last three digits of the number before it.
    if any(len(item) == 1 and _GROUP.fullmatch(item[0]) for item in items[1:]):
        raise InputError("ambiguous_list", text=run)
    return [mark.join(item) for item in items]
