"""A file cut into its hands."""

import re
from collections.abc import Iterator
from itertools import chain, pairwise

# Many times the longest real hand. Whatever lies beyond it is never parsed.
MAX_HAND_LENGTH = 100_000


def pieces(start: re.Pattern[str], text: str) -> Iterator[tuple[re.Match[str], str]]:
    """Each match of `start`, with the text from it to the next one."""
    for found, following in pairwise(chain(start.finditer(text), [None])):
        if found:
            end = following.start() if following else len(text)
            yield found, text[found.start() : min(end, found.start() + MAX_HAND_LENGTH)]
