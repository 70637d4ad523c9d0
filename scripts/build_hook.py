"""Compiles the translations when the package is built, and moves templates and static files into the wheel."""

import runpy
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class SiteFilesHook(BuildHookInterface):  # type: ignore[misc]
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        runpy.run_path(str(Path(self.root, "scripts/catalogs.py")), run_name="__main__")
        if version != "editable":
            build_data["force_include"] |= {folder: f"pokercalc/{folder}" for folder in ("templates", "static")}
