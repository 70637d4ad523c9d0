import gzip
import sqlite3
import tempfile
from contextlib import closing
from pathlib import Path
from typing import Any

from django.core.management import BaseCommand, CommandError, CommandParser, call_command
from django.db import connection

from ...backups import backup_path, kept_models

# One snapshot for every table, which keeps no writer waiting.
_BEGIN = {"sqlite": "BEGIN DEFERRED", "postgresql": "BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY"}


class Command(BaseCommand):
    help = "Writes all that the site stores to a file. The site can keep running."
    requires_system_checks = ()  # they open the caches, which write to a disk that may be full

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", type=backup_path)

    def handle(self, *_args: Any, file: Path, **_options: Any) -> None:
        if connection.vendor == "sqlite":
            _allow_for_a_full_disk()
        try:
            # The file takes its name only once it is whole, so a failure leaves the last backup as it was.
            with tempfile.TemporaryDirectory(dir=file.parent) as folder:
                _dump(draft := Path(folder, file.name))
                draft.chmod(0o600)
                draft.replace(file)
        except OSError as error:
            raise CommandError(f"{file} can't be written: {error.strerror}.") from error


def _allow_for_a_full_disk() -> None:
    """SQLite's readers share a file, for which there may be no room. One that has the database to itself needs none."""
    try:
        with closing(sqlite3.connect(connection.settings_dict["NAME"])) as probe:
            probe.execute("PRAGMA schema_version")
    except sqlite3.OperationalError:
        connection.settings_dict["OPTIONS"]["init_command"] = "PRAGMA locking_mode=EXCLUSIVE"


def _dump(file: Path) -> None:
    # Just after an upgrade, a new app has no table yet.
    tables = connection.introspection.table_names()
    labels = [model._meta.label for model in kept_models() if model._meta.db_table in tables]
    if not labels:
        raise CommandError("This database holds no site. Check POKERCALC_DATA_DIR and DATABASE_URL.")
    # Given a file's name, dumpdata would write in the locale's encoding. loaddata reads UTF-8.
    with gzip.open(file, "wt", encoding="utf-8") as text, connection.cursor() as cursor:
        cursor.execute(_BEGIN[connection.vendor])
        try:
            call_command("dumpdata", *labels, format="jsonl", natural_foreign=True, stdout=text, traceback=True)
        finally:
            cursor.execute("ROLLBACK")
