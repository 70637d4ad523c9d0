import tempfile
from pathlib import Path
from typing import Any

from django.core.management import BaseCommand, CommandParser, call_command
from django.db import connection

from ...backups import MODELS, backup_path

# One snapshot for every table, which keeps no writer waiting.
_BEGIN = {"sqlite": "BEGIN DEFERRED", "postgresql": "BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY"}


class Command(BaseCommand):
    help = "Writes the scenarios, presets and accounts to a file. The site can keep running."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", type=backup_path)

    def handle(self, *_args: Any, file: Path, **_options: Any) -> None:
        # The file takes its name only once it is whole, so a failure leaves the last backup as it was.
        with tempfile.TemporaryDirectory(dir=file.parent) as folder, connection.cursor() as cursor:
            draft = Path(folder, file.name)
            cursor.execute(_BEGIN[connection.vendor])
            try:
                call_command("dumpdata", *MODELS, format="jsonl", natural_foreign=True, output=str(draft), verbosity=0)
            finally:
                cursor.execute("ROLLBACK")
            draft.chmod(0o600)
            draft.replace(file)
