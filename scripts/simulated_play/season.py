"""A few months of sit-and-gos, in which the hero slowly mends his habits."""

import random
from collections.abc import Iterator
from dataclasses import replace
from datetime import datetime, timedelta

from pokercalc.readers.histories import Tournament, read_tournaments

from .bots import Bot
from .dealer import SEATS, SitAndGo

TOURNAMENTS = 36
_SEED = 1
_FIRST_DAY = datetime(2026, 8, 3, 20)
_DAYS_BETWEEN_TOURNAMENTS = 4
_OPPONENTS = [
    Bot("Bot Rock", looseness=0.5, stickiness=0.6, aggression=0.8),
    Bot("Bot Maniac", looseness=1.7, stickiness=1.2, aggression=1.3),
    Bot("Bot Caller", looseness=0.9, stickiness=1.7, aggression=0.6),
    Bot("Bot Steady", looseness=1.0, stickiness=1.0, aggression=1.0),
    Bot("Bot Bully", looseness=1.4, stickiness=0.8, aggression=1.2),
]


def _hero(experience: float) -> Bot:
    """From 0, where he raises too seldom and calls too often, to 1."""
    return Bot("Bot Hero", looseness=0.6 + 0.4 * experience, stickiness=1.6 - 0.6 * experience, aggression=0.9)


def season(length: int) -> Iterator[Tournament]:
    """The same tournaments on every run, as the site reads them from their files."""
    chance = random.Random(_SEED)
    for at in range(length):
        number = at + 1
        start = _FIRST_DAY + timedelta(days=at * _DAYS_BETWEEN_TOURNAMENTS)
        opponents = chance.sample(_OPPONENTS, SEATS - 1)
        files = SitAndGo(number, start, _hero(at / length), opponents, chance).play()
        [tournament] = read_tournaments(files).tournaments
        assert len(tournament.hands) == files[0].count("PokerStars Hand"), f"tournament {number} has an unread hand"
        # The files have a real room's format, but no page may put the play down to that room.
        facts = replace(tournament.facts, name=f"Simulated Sit & Go {number}")
        yield replace(tournament, room="Simulator", facts=facts)
