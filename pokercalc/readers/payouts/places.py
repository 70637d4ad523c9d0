"""Places as they are written, in lower case: `1st`, `2º`, `platz 3`, `10th-18th`, `4 y 5`, `runner-up`."""

import re
from itertools import islice, pairwise
from typing import NamedTuple

_SPELT = [
    "first|winner|champion|primer[oa]?|ganador|campe[oó]n|premier|vainqueur|erster|sieger|primo|primeiro|🥇",
    "second|runner[- ]up|segund[oa]|subcampe[oó]n|deuxi[eè]me|zweiter|secondo|🥈",
    "third|tercer[oa]?|troisi[eè]me|dritter|terzo|terceiro|🥉",
    "fourth|cuart[oa]|quatri[eè]me|vierter|quarto",
    "fifth|quint[oa]|cinqui[eè]me|fünfter",
    "sixth|sext[oa]|sixi[eè]me|sechster|sesto",
    "seventh|s[eé]p?tim[oa]|septi[eè]me|siebter|settimo",
    "eighth|octav[oa]|huiti[eè]me|achter|ottavo|oitavo",
    "ninth|noven[oa]|neuvi[eè]me|neunter|nono",
    "tenth|d[eé]cim[oa]|dixi[eè]me|zehnter",
]
_ANY_SPELT = "|".join(f"({words})" for words in _SPELT)
_SPELT_FIRST = re.compile(rf"(?:{_ANY_SPELT})(?!\w)(?! *[0-9]+(?:st|nd|rd|º))")
_SPELT_ANYWHERE = re.compile(rf"(?:^|(?<=[,;/&-] )|(?<=and )|(?<=to )|(?<= y )|(?<=-))(?:{_ANY_SPELT})(?!\w)")

_NOUN = (
    r"(?:places?|pos(?:itions?)?|rank|prize|puestos?|lugar(?:es)?|posici[oó]n|premio|clasificado|platz|plätze|rang"
    r"|prix|posto|classificato|plaats|plats|miejsce|m[ií]sto|место)"
)
_ORDINAL = (
    r"(?:st|nd|rd|th|\.?[ºª°]|\.?(?:er|e?r[oa]|[dtmvn]?[oa])|i?[eè]me|[eè]?re|[dt]?e|ste|ter|:[ae]|-?[йея]|ᵉʳ?)"
    r"(?![^\W_]|\+[0-9])"
)
# With no figure after it, `1,500` is a place and a prize.
_NUMBER = r"(?:[0-9]{1,2}[.,][0-9]{3}(?![0-9,.])(?=[^0-9]{1,30}[0-9])|[0-9]{1,9}(?![0-9]))"
_THROUGH = r"[-–—~]|\.\.|to|through|thru|al?|à|au|bis|t/m|até|hasta"
_AND = r"&|and|y|et?|und|/"

_FIRST = re.compile(
    rf"(?P<label>{_NOUN}\.?:? ?|#|n[º°] ?|del? )?(?P<number>{_NUMBER})"
    rf"(?:(?P<ordinal>{_ORDINAL})|(?P<stop>\.(?![0-9.])|\))|(?![\w%]|\.[0-9]| ?[%€](?! ?[0-9])))(?P<noun> ?{_NOUN}\b)?"
)
_LAST = re.compile(
    rf"(?P<space> ?)(?:{_THROUGH}|(?P<pair>{_AND})) ?(?P<number>{_NUMBER})"
    rf"(?:(?P<ordinal>{_ORDINAL})|(?![\w%]|\.[0-9]| ?%)\.?)(?P<noun> ?{_NOUN}\b)?"
)
_MARKED = re.compile(
    rf"(?=[0-9])(?<![\w.:$€£])(?<![0-9],)(?=[0-9.,]{{1,10}}+(?! [0-9]|[\t;/]))(?:{_NUMBER}{_ORDINAL}(?: ?{_NOUN})?"
    rf"(?: ?(?:{_THROUGH}|{_AND}) ?{_NUMBER}{_ORDINAL}"
    rf"|[-–][0-9]+(?=:))?|{_NUMBER}(?:(?: ?[-–] ?| to ){_NUMBER})?(?:{_ORDINAL}| ?:|\.? {_NOUN}\b))"
)
# A bare place between two amounts of one kind, as when a long list is folded into several pairs of columns.
_BARE = r"[\t ,;|]{1,9}(?=[0-9]{1,5}(?: ?[-–] ?[0-9]{1,5})?[.)]?[\t ]{1,9}"
_FOLD = re.compile(
    rf"[$€£] ?[0-9][0-9.,]{{0,20}}{_BARE}[$€£] ?[0-9])|%{_BARE}[0-9.,]{{1,9}} ?%)|€{_BARE}[0-9.,]{{1,20}} ?€)"
)
_MAY_BE_MARKED = re.compile(r"[0-9][.-]? ?(?:[^\W\d]|[:°])")  # a far quicker search, to spare most rows the other
_DIGIT = re.compile("[0-9]")
_NEXT_GROUP = re.compile(r" [0-9]{3}(?![0-9])")


class Placed(NamedTuple):
    first: int
    last: int
    marked: bool  # an ordinal, a word or a colon says that this is a place
    rest: str


def read_place(row: str, *, dashed: bool = False) -> Placed | None:
    """The place that a row starts with. `dashed` says that this list puts a dash between place and prize."""
    first = _FIRST.match(row)
    if not first:
        return None
    start = end = _value(first["number"])
    rest = row[first.end() :]
    marked = any(first.group("label", "ordinal", "noun"))
    last = _LAST.match(rest)
    if last and _ends_a_range(last, after_ordinal=bool(first["ordinal"]), dashed=dashed):
        end = _value(last["number"])
        rest = rest[last.end() :]
        marked = marked or any(last.group("ordinal", "noun"))
        if last["pair"] and end != start + 1:
            return None
    return Placed(start, end, marked or rest.lstrip(" ").startswith(":"), rest)


def _ends_a_range(last: re.Match[str], *, after_ordinal: bool, dashed: bool) -> bool:
    """In `1st - 500`, `1-500` and `2 - 3 500` the dash leads to the prize."""
    if last["ordinal"] or last["noun"]:
        return True
    rest = last.string[last.end() :]
    if last["space"] and (after_ordinal or (dashed and _NEXT_GROUP.match(rest))):
        return False
    is_decimal = re.match(",[0-9]", rest) and (dashed or after_ordinal)
    return bool(_DIGIT.search(rest)) and not is_decimal and not re.match(r" ?[€$£]? ?\(", rest)


def _value(number: str) -> int:
    return int(number.replace(",", "").replace(".", ""))


def in_figures(row: str) -> str:
    """`first` as `1º`. Only a row that starts with such a word is changed, since names hold them too."""
    return _SPELT_ANYWHERE.sub(lambda word: f"{word.lastindex}º", row) if _SPELT_FIRST.match(row) else row


def split_at_places(row: str, most: int) -> list[str]:
    """Cut a row before each place inside it, up to `most` times."""
    first = _FIRST.match(row)
    own = first.end() if first else 0  # where the row's own place ends
    cuts: set[int] = set()
    if _MAY_BE_MARKED.search(row, own):
        cuts.update(found.start() for found in islice(_MARKED.finditer(row), most))
    if sum(map(row.count, "$€£%")) > 1:
        cuts.update(found.end() for found in islice(_FOLD.finditer(row), most))
    return [row[start:end] for start, end in pairwise([0, *sorted(cut for cut in cuts if cut > own), len(row)])]
