"""A list of prizes: typed, copied from a lobby, a page or a spreadsheet, or in another program's file."""

from functools import partial

from ..lists import Choices, Sheet, lines_of
from .holdem_resources import is_structure, read_structure
from .ladder import Payouts
from .pasted import read_pasted
from .summaries import read_summary
from .writing import runs_of, write_payouts

__all__ = ["Payouts", "prize_sheet", "read_payouts", "runs_of", "write_payouts"]


def read_payouts(text: str, *, of_pool: bool = False) -> Payouts:
    """Prizes from first place down. `of_pool` says that they are percentages even with no sign."""
    return prize_sheet(text, of_pool=of_pool).result()


def prize_sheet(text: str, choices: Choices | None = None, *, of_pool: bool = False) -> Sheet[Payouts]:
    """A program's file is read whole, so its sheet has no lines to switch."""
    return Sheet(text, partial(_read, of_pool=of_pool), choices)


def _read(sheet: Sheet[Payouts], *, of_pool: bool) -> Payouts:
    lines = lines_of(sheet.text)
    if is_structure(sheet.text):
        return read_structure(lines, of_pool=of_pool)
    return read_summary(lines) or read_pasted(sheet, of_pool=of_pool)
