from pathlib import Path
from typing import Any

from django.contrib.auth.models import User
from django.core.management import BaseCommand, CommandError, CommandParser, call_command
from django.db import transaction

from calculators.presets.models import Preset, PresetGroup
from calculators.scenarios.models import Scenario

from ...backups import backup_path


class Command(BaseCommand):
    help = "Fills a new database from a backup: wholly, or not at all."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", type=backup_path)

    @transaction.atomic
    def handle(self, *_args: Any, file: Path, **_options: Any) -> None:
        if Scenario.objects.exists() or User.objects.exists():
            raise CommandError("This database already holds scenarios or accounts. Restore into a new one.")
        if not file.is_file() or not file.stat().st_size:
            raise CommandError(f"{file} is missing or empty.")
        # A new database has the first presets, some of which the admin may have deleted.
        Preset.objects.all().delete()
        PresetGroup.objects.all().delete()
        call_command("loaddata", str(file))
