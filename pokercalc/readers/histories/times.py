"""The time in a hand's heading, in each room's order of its parts."""

import re
from datetime import datetime

_MONTHS = ("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec")
_MONTH = rf"(?P<month>(?i:{'|'.join(_MONTHS)}))[a-z]*"
_CLOCK = r"(?P<hour>\d\d?):(?P<minute>\d\d?)(?::(?P<second>\d\d?))?(?: ?(?P<half>[AP]M))?"
_LAYOUTS = [
    re.compile(layout, re.ASCII)
    for layout in (
        rf"(?P<year>\d{{4}})[/-](?P<month>\d\d?)[/-](?P<day>\d\d?)(?:[ T]| - ){_CLOCK}",
        rf"(?P<day>\d\d?)[ /.-](?P<month>\d\d?)[ /.-](?P<year>\d{{4}}) {_CLOCK}",
        rf"(?P<day>\d\d?)-{_MONTH}-(?P<year>\d{{4}}) {_CLOCK}",
        rf"UTC {_CLOCK} (?P<year>\d{{4}})/(?P<month>\d\d?)/(?P<day>\d\d?)",
        rf"{_MONTH} (?P<day>\d\d?),? {_CLOCK} +(?:\S+ )?(?P<year>\d{{4}})",
    )
]


def read_time(text: str) -> datetime | None:
    """The first one in the text. Where the year comes last, the day comes first."""
    found = next(filter(None, (layout.search(text) for layout in _LAYOUTS)), None)
    if not found:
        return None
    year, day, hour, minute, second = (
        int(part or 0) for part in found.group("year", "day", "hour", "minute", "second")
    )
    month = int(found["month"]) if found["month"].isdigit() else _MONTHS.index(found["month"].lower()) + 1
    if found["half"]:
        hour = hour % 12 + 12 * (found["half"] == "PM")
    try:
        return datetime(year, month, day, hour, minute, second)
    except ValueError:
        return None
