"""The hero's stack through a tournament, with each mistake marked, for templates/reviews/summary.html."""

from dataclasses import dataclass, field
from itertools import accumulate

from .report import Entry, Report


@dataclass(frozen=True)
class Mark:
    x: str
    y: str
    entry: Entry


@dataclass(frozen=True)
class Graph:
    """Both axes run from 0 to 100."""

    line: str = ""
    expected: str = ""  # the stack less the luck so far, where there has been any
    zero: str = "100"  # the height of no chips; the expected line can go below it
    most: float = 0
    marks: list[Mark] = field(default_factory=list)


def stack_graph(report: Report) -> Graph:
    played = {at: (hand, hand.hero) for at, hand in enumerate(report.hands) if hand.hero is not None}
    stacks = {at: hand.stacks[hero] for at, (hand, hero) in played.items()}
    if not stacks:
        return Graph()
    first, last = min(played), max(played)
    hand, hero = played[last]
    stacks[last + 1] = stacks[last] + (hand.net[hero] if hand.net else 0)
    luck_before = accumulate((report.luck.by_hand.get(at, 0) for at in played), initial=0)
    expected = {at: chips - luck for (at, chips), luck in zip(stacks.items(), luck_before, strict=True)}
    top, bottom = max(*stacks.values(), *expected.values()), min(0, *expected.values())

    def place(at: int, chips: float) -> tuple[str, str]:
        return f"{100 * (at - first) / (last + 1 - first):.2f}", f"{100 * (top - chips) / (top - bottom):.1f}"

    def line(points: dict[int, float]) -> str:
        return " ".join(",".join(place(*point)) for point in points.items())

    mistakes = sorted(report.mistakes, key=lambda entry: entry.grade == "blunder")  # which are drawn on top
    marks = [Mark(*place(entry.row.number - 1, stacks[entry.row.number - 1]), entry) for entry in mistakes]
    return Graph(
        line(stacks), line(expected) if report.luck.by_hand else "", place(first, 0)[1], max(stacks.values()), marks
    )
