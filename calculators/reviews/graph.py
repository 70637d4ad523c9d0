"""The hero's stack through a tournament, with each mistake marked, for templates/reviews/summary.html."""

from dataclasses import dataclass

from .report import Entry, Report


@dataclass(frozen=True)
class Mark:
    x: str
    y: str
    entry: Entry


@dataclass(frozen=True)
class Graph:
    """Both axes run from 0 to 100."""

    line: str
    most: float
    marks: list[Mark]


def stack_graph(report: Report) -> Graph:
    played = {at: (hand, hand.hero) for at, hand in enumerate(report.hands) if hand.hero is not None}
    stacks = {at: hand.stacks[hero] for at, (hand, hero) in played.items()}
    if not stacks:
        return Graph("", 0, [])
    first, last = min(played), max(played)
    hand, hero = played[last]
    stacks[last + 1] = stacks[last] + (hand.net[hero] if hand.net else 0)
    most = max(stacks.values())
    places = {
        at: (f"{100 * (at - first) / (last + 1 - first):.2f}", f"{100 - 100 * chips / most:.1f}")
        for at, chips in stacks.items()
    }
    mistakes = [entry for grade in ("mistake", "blunder") for entry in report.entries if entry.grade == grade]
    marks = [Mark(*places[entry.row.number - 1], entry) for entry in mistakes]
    return Graph(" ".join(map(",".join, places.values())), most, marks)
