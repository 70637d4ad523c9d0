import gzip
import sqlite3
import tempfile
from contextlib import closing
from pathlib import Path
from typing import Any

from django.apps import apps
from django.core import serializers
from django.core.management import BaseCommand, CommandError, CommandParser
from django.db import connection
from django.db.migrations.loader import MigrationLoader
from django.db.models import Model

from ...backups import backup_path, kept_models

# One snapshot for every table, which keeps no writer waiting.
_BEGIN = {"sqlite": "BEGIN DEFERRED", "postgresql": "BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY"}


class Command(BaseCommand):
    help = "Writes all that the site stores to a file. The site can keep running."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", type=backup_path)

    def handle(self, *_args: Any, file: Path, **_options: Any) -> None:
        if connection.vendor == "sqlite":
            _allow_for_a_full_disk()
        try:
            # The file takes its name only once it is whole, so a failure leaves the last backup as it was.
            with tempfile.TemporaryDirectory(dir=file.parent) as folder:
                draft = Path(folder, file.name)
                _dump(draft)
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


def _stored_models() -> list[type[Model]]:
    """As the database has them. Just after an upgrade, it lacks the new tables and columns."""
    loader = MigrationLoader(connection)
    applied = [node for node in loader.applied_migrations if node in loader.graph.nodes]
    behind = {app for app, _name in loader.graph.nodes.keys() - applied}
    as_it_was = loader.project_state(applied).apps if behind else apps
    was = {model._meta.label: model for model in as_it_was.get_models()}
    kept = [model for model in kept_models() if model._meta.label in was]
    return [was[model._meta.label] if model._meta.app_label in behind else model for model in kept]


def _dump(file: Path) -> None:
    models = _stored_models()
    if not models:
        raise CommandError("This database holds no site. Check POKERCALC_DATA_DIR and DATABASE_URL.")
    rows = (row for model in models for row in model._base_manager.order_by("pk").iterator(200))
    # An earlier release may have stored half of a surrogate pair, which has no UTF-8.
    with gzip.open(file, "wt", encoding="utf-8", errors="replace") as text, connection.cursor() as cursor:
        cursor.execute(_BEGIN[connection.vendor])
        try:
            serializers.serialize("jsonl", rows, use_natural_foreign_keys=True, stream=text)
        finally:
            cursor.execute("ROLLBACK")
