"""Brings the Spanish catalogs in line with the source: `python scripts/translations.py [APP...]`.

A message lives in the catalog of the first app that uses it. Templates belong to the app that their folder names.
"""

import io
import sys
from collections.abc import Iterator
from pathlib import Path

from babel.messages.catalog import Catalog
from babel.messages.extract import extract
from babel.messages.pofile import read_po, write_po
from django.utils.translation.template import templatize

ROOT = Path(__file__).resolve().parent.parent
APPS = sorted(
    (path.parent for path in ROOT.glob("calculators/*/__init__.py")), key=lambda app: (app.name != "shared", app)
)
_KEYWORDS = {"_": None, "gettext": None, "gettext_lazy": None, "ngettext": (1, 2)}

Message = str | tuple[str, ...]


def catalog_path(app: Path) -> Path:
    return app / "locale/es/LC_MESSAGES/django.po"


def read_catalog(app: Path) -> Catalog:
    return read_po(io.BytesIO(catalog_path(app).read_bytes() if catalog_path(app).exists() else b""))


def _sources(app: Path) -> Iterator[str]:
    yield from (path.read_text("utf-8") for path in sorted(app.rglob("*.py")))
    templates = sorted((ROOT / "templates" / app.name).rglob("*.html"))
    for path in sorted(ROOT.glob("templates/*.html")) * (app.name == "shared") + templates:
        # What templatize returns has the template's indentation, which is not valid Python.
        yield "\n".join(line.strip() for line in templatize(path.read_text("utf-8")).splitlines())


def messages_by_app() -> dict[Path, list[Message]]:
    owners: dict[Message, Path] = {}
    for app in APPS:
        for source in _sources(app):
            for _line, message, _comments, _context in extract("python", io.BytesIO(source.encode()), _KEYWORDS):
                owners.setdefault(message, app)
    return {app: [message for message, owner in owners.items() if owner == app] for app in APPS}


def update(names: list[str]) -> None:
    known = {message.id: message.string for app in APPS for message in read_catalog(app) if message.string}
    for app, messages in messages_by_app().items():
        if messages and (not names or app.name in names):
            catalog = Catalog(locale="es")
            for message in messages:
                catalog.add(message, known.get(message))
            catalog_path(app).parent.mkdir(parents=True, exist_ok=True)
            with catalog_path(app).open("wb") as file:
                # Babel's own header carries dates and placeholder names, which would change on every run.
                file.write(b'msgid ""\nmsgstr ""\n"Language: es\\n"\n"Content-Type: text/plain; charset=UTF-8\\n"\n\n')
                write_po(file, catalog, width=120, omit_header=True)


if __name__ == "__main__":
    update(sys.argv[1:])
