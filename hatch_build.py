"""Puts the built single-page app in the wheel."""

import runpy
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class BuildTheApp(BuildHookInterface):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        # In a checkout `ndt serve` builds the app when it is stale, which keeps `uv sync` quick.
        if version == "editable":
            return
        runpy.run_path(str(Path(self.root, "ndt_server", "spa_build.py")))["ensure_built"]()
