"""A file's bytes as text."""

from bs4 import UnicodeDammit

from pokercalc.engine import InputError

MAX_FILE_BYTES = 5 * 2**20


def decode(data: bytes) -> str:
    if len(data) > MAX_FILE_BYTES:
        raise InputError("file_too_large")
    return UnicodeDammit(data, user_encodings=["utf-8", "windows-1252"]).unicode_markup or ""
