"""A file's bytes as text."""

from bs4 import UnicodeDammit

from pokercalc.engine import InputError

MAX_FILE_BYTES = 5 * 2**20


def decode(data: bytes) -> str:
    if len(data) > MAX_FILE_BYTES:
        raise InputError("file_too_large")
    # Libraries that guess by statistics misread short lists: charset-normalizer makes "Muńoz" of a Windows "Muñoz", and
    # a Chinese character of the £ in UTF-8. This one goes by the byte order mark, and then by what decodes.
    return UnicodeDammit(data, user_encodings=["utf-8", "windows-1252"]).unicode_markup or ""
