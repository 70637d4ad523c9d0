"""The box, and what its text is."""

import re
from itertools import pairwise
from typing import Literal, TypeAlias

from django.utils.translation import gettext_lazy as _

from calculators.core.fields import TextFilesField, list_field
from calculators.core.forms import NotedForm
from pokercalc.engine import InputError
from pokercalc.engine.cards import MAX_RANGES
from pokercalc.readers.final_table import FinalTable, split_final_table
from pokercalc.readers.histories import Histories, TextFile, read_tournaments
from pokercalc.readers.numbers import currency_in
from pokercalc.readers.payouts import prize_sheet
from pokercalc.readers.ranges import read_combos
from pokercalc.readers.stacks import stack_sheet
from pokercalc.readers.text import MAX_FILE_BYTES

Kind: TypeAlias = Literal["history", "stacks", "prizes"]

_SAYS_CHIPS = re.compile(r"\b(?:chips?|stacks?|fichas|bbs?)\b", re.IGNORECASE)
_SAYS_PRIZES = re.compile(r"%|\b(?:1st|1º|prizes?|payouts?|premios?)\b", re.IGNORECASE)
_AGAINST = re.compile(r"\n|\b(?:vs?|versus|against|contra)\b\.?", re.IGNORECASE)


class BoxForm(NotedForm):
    anything = list_field(
        _("Paste a hand, a history, a list of stacks or a list of prizes"), limit=MAX_FILE_BYTES, rows=4
    )
    file = TextFilesField()

    def pasted(self) -> str:
        """The text of the first file, or else what was typed."""
        files: list[TextFile] = self.cleaned_data["file"]
        if files and files[0].text:
            return files[0].text
        return self.cleaned_data["anything"] or ""

    def texts(self) -> list[TextFile]:
        files: list[TextFile] = self.cleaned_data["file"]
        return files if len(files) > 1 else [TextFile("", self.pasted())]


def hands_to_review(files: list[TextFile]) -> Histories | None:
    """None for a single hand, for hands with no hero to grade, and for anything else."""
    try:
        found = read_tournaments([file.text for file in files])
    except InputError:
        return None
    has_hero = found.asks_hero or any(hand.hero is not None for hand in found.hands)
    if has_hero and len(found.hands) > 1:
        return found
    are_summaries = not found.hands and len(found.tournaments) > 1  # one alone is more likely a list of prizes
    return found if are_summaries else None


def ranges_in(text: str) -> list[str]:
    """The sides of `AhKh vs QQ+`, or a hand or range on each line. One alone meets any two cards."""
    if not re.search("[A-Za-z]", text):  # `22` and `50%` are ranges too, but more likely a stack and a prize
        return []
    parts = _AGAINST.split(text.strip(), maxsplit=4 * MAX_RANGES)  # a long history is not split to its end
    sides = [part.strip() for part in parts if part.strip()]
    try:
        are_ranges = len(sides) <= MAX_RANGES and all(read_combos(side).any() for side in sides)
    except InputError:
        return []
    if not are_ranges:
        return []
    return [*sides, "100%"] if len(sides) == 1 else sides


def final_table_in(text: str) -> FinalTable | None:
    """A history or a summary has stacks and prizes too, but it has a reader of its own."""
    try:
        read_tournaments([text])
    except InputError as error:
        return split_final_table(text) if error.code == "history_unknown" else None
    return None


def kinds_of(text: str) -> list[Kind]:
    """More than one where only the user can say, as for `500 300 200`."""
    try:
        found = read_tournaments([text])
    except InputError as error:
        return _kinds_of_list(text) if error.code == "history_unknown" else ["history"]
    is_one_summary = not found.hands and len(found.tournaments) == 1
    return ["prizes"] if is_one_summary and found.tournaments[0].facts.payouts else ["history"]


def _kinds_of_list(text: str) -> list[Kind]:
    stacks = stack_sheet(text)
    payouts = prize_sheet(text)
    players = [] if stacks.problem else stacks.result()
    prizes = () if payouts.problem else payouts.result().prizes
    has_names = any(player.name for player in players)
    never_rises = all(above >= below for above, below in pairwise(prizes))

    # A list that raises a question still goes to its page, which is where it can be answered.
    may_be_stacks = len(players) > 1 or stacks.asked or (stacks.has_question and not prizes)
    asks_about_prizes = payouts.has_question and not has_names
    may_be_prizes = asks_about_prizes or (len(prizes) > 1 and (never_rises or not may_be_stacks))
    if may_be_stacks and may_be_prizes:
        return _kinds_by_its_words(text, has_names=has_names)
    if may_be_stacks:
        return ["stacks"]
    return ["prizes"] if may_be_prizes else []


def _kinds_by_its_words(text: str, *, has_names: bool) -> list[Kind]:
    says_prizes = bool(_SAYS_PRIZES.search(text) or currency_in(text))
    says_chips = bool(_SAYS_CHIPS.search(text)) or (has_names and not says_prizes)
    if says_prizes == says_chips:
        return ["stacks", "prizes"]
    return ["prizes"] if says_prizes else ["stacks"]
