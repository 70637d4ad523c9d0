"""The hero's stack through a tournament, with each mistake marked, for templates/reviews/summary.html."""

from dataclasses import dataclass, field
from itertools import accumulate
from typing import Any

from django.utils.translation import gettext

from calculators.ranges.verdicts import GRADE_NAMES

from .report import Place, Report


@dataclass(frozen=True)
class Mark:
    """Its words are put together here, since a template is slow to do so for hundreds."""

    x: str
    y: str
    place: Place
    grade: str
    title: str
    url: str


@dataclass(frozen=True)
class Graph:
    """Both axes run from 0 to 100."""

    line: str = ""
    expected: str = ""  # the stack less the luck so far, where there has been any
    zero: str = "100"  # the height of no chips; the expected line can go below it
    most: float = 0
    marks: list[Mark] = field(default_factory=list)


def stack_graph(report: Report) -> Graph:
    played: list[Any] = list(report.review.hands.exclude(stack=None).values_list("number", "stack", "net"))
    if not played:
        return Graph()
    stacks = {number: stack for number, stack, _net in played}
    first = min(stacks)
    last, last_stack, last_net = played[-1]
    stacks[last + 1] = last_stack + last_net
    luck_before = accumulate((report.luck.by_hand.get(number, 0) for number, _stack, _net in played), initial=0)
    expected = {at: chips - luck for (at, chips), luck in zip(stacks.items(), luck_before, strict=True)}
    top, bottom = max(*stacks.values(), *expected.values()), min(0, *expected.values())

    def point(at: int, chips: float) -> tuple[str, str]:
        return f"{100 * (at - first) / (last + 1 - first):.2f}", f"{100 * (top - chips) / (top - bottom):.1f}"

    def line(points: dict[int, float]) -> str:
        return " ".join(",".join(point(*each)) for each in points.items())

    mistakes: Any = report.mistakes.order_by("-grade", "number")  # blunders last, so that they are drawn on top
    hand = gettext("Hand")
    names = {grade: str(name) for grade, name in GRADE_NAMES.items()}
    marks = []
    for number, index, grade, loss, loss_bb in mistakes.values_list("number", "index", "grade", "loss", "loss_bb"):
        x, y = point(number, stacks[number])
        title = f"{hand} {number} · {names[grade]} · {report.figure(loss, loss_bb)}"
        url = f"{report.url}?hand={report.review.link_number(number)}&decision={index}"
        marks.append(Mark(x, y, Place(number, index), grade, title, url))
    return Graph(
        line=line(stacks),
        expected=line(expected) if report.luck.by_hand else "",
        zero=point(first, 0)[1],
        most=max(stacks.values()),
        marks=marks,
    )
