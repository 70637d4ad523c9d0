"""The wording of each room that writes its histories as lines of text."""

from . import ggpoker, ipoker, partypoker, poker888, pokerstars, winamax, wpn

WORDINGS = (
    pokerstars.ENGLISH,
    pokerstars.SPANISH,
    pokerstars.PORTUGUESE,
    ggpoker.WORDING,
    winamax.WORDING,
    poker888.WORDING,
    partypoker.WORDING,
    wpn.WORDING,
    wpn.BEFORE_2019,
    ipoker.WORDING,
)
