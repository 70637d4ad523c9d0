"""The texts in several files, any of which may be a zip. Nothing is written to disk."""

import zlib
from collections.abc import Iterator, Sequence
from io import BytesIO
from pathlib import PurePosixPath
from typing import NamedTuple
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile

from pokercalc.engine import InputError

from ..text import MAX_FILE_BYTES, decode

MAX_MEMBERS = 4000
MAX_UNPACKED_BYTES = 20 * 2**20  # storing that many hands takes about half a minute

_ZIP_STARTS = (b"PK\3\4", b"PK\5\6")  # the second is an empty one
# Python can't be told to stop part-way through a block of the other methods.
_METHODS = (ZIP_STORED, ZIP_DEFLATED)
_ENCRYPTED = 1


class TextFile(NamedTuple):
    name: str
    text: str


def is_zip(data: bytes) -> bool:
    return data.startswith(_ZIP_STARTS)


def unpack(files: Sequence[tuple[str, bytes]]) -> list[TextFile]:
    """`files` are names and contents. The limits are for all of them together."""
    if sum(len(data) for _, data in files) > MAX_FILE_BYTES:
        raise InputError("file_too_large")
    texts: list[TextFile] = []
    room = MAX_UNPACKED_BYTES
    for name, data in files:
        for member, content in _members(data) if is_zip(data) else [(name, data)]:
            room -= len(content)
            if room < 0:
                raise InputError("zip_too_large", limit=MAX_UNPACKED_BYTES // 2**20)
            if len(texts) == MAX_MEMBERS:
                raise InputError("zip_too_many_files", limit=MAX_MEMBERS)
            texts.append(TextFile(member, decode(content)))
    return texts


def _members(data: bytes) -> Iterator[tuple[str, bytes]]:
    try:
        with ZipFile(BytesIO(data)) as archive:
            for member in archive.infolist():
                name = PurePosixPath(member.filename).name
                if member.filename.endswith("/") or name.startswith("."):  # macOS adds a hidden twin of each file
                    continue
                if member.flag_bits & _ENCRYPTED or member.compress_type not in _METHODS:
                    raise InputError("zip_locked")
                with archive.open(member) as file:
                    content = file.read(MAX_FILE_BYTES + 1)  # the size that a zip declares may be false
                if len(content) > MAX_FILE_BYTES:
                    raise InputError("zip_member_too_large", name=name)
                yield name, content
    except InputError:
        raise
    except (BadZipFile, zlib.error, EOFError, ValueError, OverflowError, NotImplementedError) as error:
        raise InputError("zip_broken") from error
