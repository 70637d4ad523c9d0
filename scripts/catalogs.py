"""Compiles the translations of a checkout."""

from pathlib import Path

from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po

if __name__ == "__main__":
    for catalog in Path(__file__).resolve().parent.parent.glob("pokercalc/locale/**/*.po"):
        with catalog.open("rb") as source, catalog.with_suffix(".mo").open("wb") as compiled:
            write_mo(compiled, read_po(source))
