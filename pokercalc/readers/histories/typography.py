"""What editors and web pages do to a room's text, undone."""

# Files that were joined have byte order marks inside, and web pages turn spaces into unbreakable ones.
_SPACING = {"\r\n": "\n", "\r": "\n", "\0": "", "\ufeff": "", "\xa0": " ", "\u202f": " "}
_PUNCTUATION = {"‘": "'", "’": "'", "“": '"', "”": '"', "–": "-", "—": "-"}


def plain_spacing(text: str) -> str:
    return _replaced(text, _SPACING)


def plain_punctuation(text: str) -> str:
    """Not for JSON, CSV and the like, where a straight quote would end the name that it is in."""
    return _replaced(text, _PUNCTUATION)


def _replaced(text: str, replacements: dict[str, str]) -> str:
    for old, new in replacements.items():  # `str.translate` is slow beyond ASCII
        text = text.replace(old, new)
    return text
