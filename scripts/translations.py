"""Brings the Spanish catalog in line with the source: `python scripts/translations.py`."""

import io
from collections.abc import Iterator
from pathlib import Path

from babel.messages.catalog import Catalog
from babel.messages.extract import extract
from babel.messages.pofile import read_po, write_po
from django.utils.translation.template import templatize

ROOT = Path(__file__).resolve().parent.parent
CATALOG = ROOT / "pokercalc/locale/es/LC_MESSAGES/django.po"
_KEYWORDS = {"_": None, "gettext": None, "gettext_lazy": None}


def read_catalog() -> dict[str, str]:
    with CATALOG.open("rb") as file:
        return {str(message.id): str(message.string) for message in read_po(file) if message.id}


def write_catalog(translations: dict[str, str]) -> None:
    catalog = Catalog(locale="es")
    for english, spanish in sorted(translations.items()):
        catalog.add(english, spanish)
    with CATALOG.open("wb") as file:
        # Babel's own header carries dates and placeholder names, which would change on every run.
        file.write(b'msgid ""\nmsgstr ""\n"Language: es\\n"\n"Content-Type: text/plain; charset=UTF-8\\n"\n\n')
        write_po(file, catalog, width=120, omit_header=True)


def _sources() -> Iterator[str]:
    yield from (path.read_text("utf-8") for path in ROOT.glob("calculators/**/*.py"))
    for path in ROOT.glob("templates/**/*.html"):
        # What templatize returns has the template's indentation, which is not valid Python.
        yield "\n".join(line.strip() for line in templatize(path.read_text("utf-8")).splitlines())


def messages() -> set[str]:
    found = (extract("python", io.BytesIO(source.encode()), _KEYWORDS) for source in _sources())
    return {str(message) for in_source in found for _line, message, _comments, _context in in_source}


if __name__ == "__main__":
    known = read_catalog()
    write_catalog({message: known.get(message, "") for message in messages()})
