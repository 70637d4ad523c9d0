"""One made-up hand in every format, and ways to alter it."""

from pathlib import Path

import pytest

from pokercalc.engine.problems import InputError
from pokercalc.readers.histories import read_hands

SAMPLES = {path.name: path.read_text("utf-8") for path in sorted(Path(__file__).with_name("files").iterdir())}
STARS = SAMPLES["pokerstars.txt"]


def edit(text, *changes):
    """The text with each (old, new) applied. Every `old` must be there, so that no test passes idly."""
    for old, new in changes:
        assert old in text, old
        text = text.replace(old, new)
    return text


def without(text, *words):
    return "".join(line for line in text.splitlines(keepends=True) if not any(word in line for word in words))


def read_one(text):
    file = read_hands(text)
    assert (len(file.hands), file.unread) == (1, ())
    return file.hands[0]


def refusal(text):
    with pytest.raises(InputError) as raised:
        read_hands(text)
    return raised.value.code
