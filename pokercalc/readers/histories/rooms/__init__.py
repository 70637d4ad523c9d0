"""The wording of each room that writes its histories as lines of text."""

from . import (
    betclic,
    coinpoker,
    ggpoker,
    ignition,
    ipoker,
    partypoker,
    poker888,
    pokernow,
    pokerstars,
    unibet,
    winamax,
    wpn,
)

WORDINGS = (
    pokernow.CONVERTED,  # before PokerStars, whose first line it has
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
    coinpoker.WORDING,
    betclic.WORDING,
    unibet.WORDING,
    ignition.WORDING,
)
