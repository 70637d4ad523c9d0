import zlib
from gzip import BadGzipFile
from pathlib import Path
from typing import Any

from django.core.management import BaseCommand, CommandError, CommandParser, call_command
from django.core.serializers.base import DeserializationError
from django.db import transaction

from calculators.owners.belongings import delete_all
from calculators.presets.models import Preset, PresetGroup
from calculators.reviews.models import SIMULATED_OWNER

from ...backups import backup_path, kept_models


class Command(BaseCommand):
    help = "Fills a new database from a backup: wholly, or not at all."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", type=backup_path)

    @transaction.atomic
    def handle(self, *_args: Any, file: Path, **_options: Any) -> None:
        if not file.is_file() or not file.stat().st_size:
            raise CommandError(f"{file} is missing or empty.")
        # A new database has the first presets, some of which the admin may have deleted.
        Preset.objects.all().delete()
        PresetGroup.objects.all().delete()
        delete_all(SIMULATED_OWNER)  # a visitor may have opened the simulated play, which comes back by itself
        held = [str(model._meta.verbose_name_plural) for model in kept_models() if model._base_manager.exists()]
        if held:
            raise CommandError(f"This database already holds {' and '.join(held)}. Restore into a new one.")
        try:
            call_command("loaddata", str(file))
        except (BadGzipFile, DeserializationError, EOFError, UnicodeDecodeError, zlib.error) as error:
            raise CommandError(f"{file} is damaged, or is no backup in UTF-8. Nothing was restored.") from error
        call_command("migrate", verbosity=0)  # this brings rows of an earlier format version up to date
