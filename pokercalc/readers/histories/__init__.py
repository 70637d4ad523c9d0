"""No-limit hold'em tournament hands, from the histories that poker rooms write."""

from .files import read_hands
from .hand import Action, Hand, HandFile

__all__ = ["Action", "Hand", "HandFile", "read_hands"]
