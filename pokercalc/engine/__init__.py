"""The maths of the site, usable as a library. The names in `__all__` are stable; the rest is private."""

from .deals import Deal, deal
from .problems import InputError, Notice
from .pushfold import Lock, Solution, Spot, solve
from .standings import Standings, icm

__all__ = ["Deal", "InputError", "Lock", "Notice", "Solution", "Spot", "Standings", "deal", "icm", "solve"]
