"""What is stored of reviews, and of the students and opponents in them."""

from .opponents import Sighting, Stay
from .reviews import (
    FORMAT_VERSION,
    LONGEST_TEXT,
    MAX_NOTE_LENGTH,
    MODEL_VERSION,
    NOT_SOLVED,
    PENDING,
    SIMULATED_OWNER,
    STREETS_PENDING,
    UNFINISHED,
    ListedDecision,
    Review,
    ReviewedHand,
    ReviewTotals,
    Streets,
    new_code,
    planned,
)
from .students import CoachedPlayer, CoachNote, KeptShare, ProgressShare

__all__ = [
    "FORMAT_VERSION",
    "LONGEST_TEXT",
    "MAX_NOTE_LENGTH",
    "MODEL_VERSION",
    "NOT_SOLVED",
    "PENDING",
    "SIMULATED_OWNER",
    "STREETS_PENDING",
    "UNFINISHED",
    "CoachNote",
    "CoachedPlayer",
    "KeptShare",
    "ListedDecision",
    "ProgressShare",
    "Review",
    "ReviewTotals",
    "ReviewedHand",
    "Sighting",
    "Stay",
    "Streets",
    "new_code",
    "planned",
]
