"""What the layouts of a list of stacks have in common."""

from typing import TypeAlias

Entries: TypeAlias = list[tuple[str, str]]  # a name and the text of a stack

SAMPLE = 100  # rows that show what a column holds, and the most captions at either end
