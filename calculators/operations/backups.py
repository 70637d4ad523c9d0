"""What a backup holds. It is the same for SQLite and PostgreSQL, so it also moves a site from one to the other."""

from argparse import ArgumentTypeError
from pathlib import Path

MODELS = ("auth.Group", "auth.User", "presets", "scenarios")
# Django picks the format by the name. The compression has a checksum, so a file that was cut short is refused.
SUFFIX = ".jsonl.gz"


def backup_path(text: str) -> Path:
    if not text.endswith(SUFFIX):
        raise ArgumentTypeError(f"the name must end in {SUFFIX}")
    return Path(text).resolve()
