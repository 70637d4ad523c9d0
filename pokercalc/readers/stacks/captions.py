"""What is a title or a footnote in a list of stacks, and what may be a player."""

import re

from ..lists import (
    CAPTION_WORDS,
    LONGEST_ROW,
    TOTAL,
    bare,
    is_caption,
)
from .sentences import stack_last

_FACT = re.compile(
    rf"(?:(?:{CAPTION_WORDS}|final|left|remaining|in|play|of|end|the|main|big|small|blind|de|del|en|juego|restantes"
    r"|medio|top|[0-9]+)\b[\s:#.,/-]*+)+"
)
_FIGURES = re.compile(r"(?:blinds|antes?|average|avg|players|entries|entrants|buy-?in|ciegas|jugadores|promedio)\b")
_CAPTION_WORD = re.compile(rf"\b(?:{CAPTION_WORDS})\b")
SUM = re.compile(rf"{TOTAL}(?: (?:de )?(?:chips|fichas))?:?", re.IGNORECASE)
MEAN = re.compile("(?:average|avg|media|promedio)(?: stack)?:?", re.IGNORECASE)


def is_fact(row: str) -> bool:
    """`Jason Day 25,000` holds a caption's word, but `Day 2` and `Average stack: 40,000` hold nothing else."""
    row = bare(row)[:LONGEST_ROW].lower()
    if SUM.match(row) or not is_caption(row):
        return False
    if not (found := stack_last(row)):
        return not re.search(r'^[0-9.,]{5}|[\t;|][\s"]*[0-9]|[^0-9],"?[0-9]', row) or bool(_FIGURES.match(row))
    label, figure = found[0].partition(":")[0].strip(), found[1]
    words = len(_CAPTION_WORD.findall(label))
    is_stage = len(figure) < 3 and (words > 1 or label.endswith(("day", "level", "día", "nivel")))
    if words and len(label.split()) > 2 and (is_stage or re.fullmatch("20[0-3][0-9]", figure)):
        return True
    if not (words and _FACT.fullmatch(label)):
        return False
    return " " in label or len(figure) < 3 or bool(_FIGURES.match(label))


def may_be_name(row: str) -> bool:
    row = bare(row)[:LONGEST_ROW].lower()
    return len(row.split()) < 3 and not row.endswith(tuple(".!:")) and not _CAPTION_WORD.search(row)
