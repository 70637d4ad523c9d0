"""What a user has said about a pasted list, as the text of a hidden field."""

import re
from zlib import crc32

from pokercalc.readers.lists import Choices

_CHOICE = re.compile(r"(?P<kind>in|out|column|names)(?P<number>[0-9]{1,6})|mark(?P<mark>\.|,|none)|printed|confirmed")
_MOST_CHOICES = 1000  # the oldest are forgotten


def fingerprint(listed: str) -> str:
    """Lines are known by number, so choices hold only for the very text that they were made about."""
    return str(crc32(listed.replace("\r", "").strip().encode(errors="replace")))


def _said(listed: str, kept: str) -> list[str]:
    made_about, _, said = kept.partition(" ")
    return said.rsplit(maxsplit=_MOST_CHOICES)[-_MOST_CHOICES:] if said and made_about == fingerprint(listed) else []


def with_choice(listed: str, kept: str, choice: str) -> str:
    return " ".join([fingerprint(listed), *_said(listed, kept), choice])


def as_printed(listed: str) -> str:
    return with_choice(listed, "", "printed") if listed else ""


def read_choices(listed: str, kept: str) -> Choices:
    matches = [_CHOICE.fullmatch(choice) for choice in _said(listed, kept)]
    said = [found for found in matches if found]
    latest = {found["kind"]: int(found["number"]) for found in said if found["kind"]}
    return Choices(
        lines={int(found["number"]): found["kind"] == "in" for found in said if found["kind"] in ("in", "out")},
        column=latest.get("column"),
        names=latest.get("names"),
        decimal_mark=next((found["mark"] for found in reversed(said) if found["mark"]), ""),
        printed=any(found[0] == "printed" for found in said),
        confirmed=any(found[0] == "confirmed" for found in said),
    )
