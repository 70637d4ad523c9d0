"""A list of prizes: typed, copied from a lobby, a page or a spreadsheet, or in another program's file."""

from ..lists import lines_of
from .holdem_resources import is_structure, read_structure
from .ladder import Payouts
from .pasted import read_pasted
from .summaries import read_summary
from .writing import runs_of, write_payouts

__all__ = ["Payouts", "read_payouts", "runs_of", "write_payouts"]


def read_payouts(text: str, *, of_pool: bool = False) -> Payouts:
    """Prizes from first place down. `of_pool` says that they are percentages even with no sign."""
    lines = lines_of(text)
    if is_structure(text):
        return read_structure(lines, of_pool=of_pool)
    return read_summary(lines) or read_pasted(lines, of_pool=of_pool)
