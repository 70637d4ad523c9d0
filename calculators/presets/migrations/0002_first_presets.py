"""The presets that a new site starts with. A migration runs once, so no restart or upgrade undoes the admin's edits."""

import json
from pathlib import Path
from typing import Any

from django.db import migrations


def add_presets(apps: Any, _schema_editor: Any) -> None:
    groups = json.loads(Path(__file__).with_suffix(".json").read_text("utf-8"))
    for group_place, fields in enumerate(groups, 1):
        presets = fields.pop("presets")
        group = apps.get_model("presets", "PresetGroup").objects.create(order=10 * group_place, **fields)
        for place, preset in enumerate(presets, 1):
            apps.get_model("presets", "Preset").objects.create(group=group, order=10 * place, **preset)


class Migration(migrations.Migration):
    dependencies = [("presets", "0001_initial")]
    operations = [migrations.RunPython(add_presets, migrations.RunPython.noop)]
