"""Prepares the runtime when pip builds the wheel, from a checkout or a git URL."""

import shutil
import subprocess
import sys
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class PrepareRuntime(BuildHookInterface):  # type: ignore[type-arg]
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        npm = shutil.which("npm")
        if not npm:
            sys.exit("Building Tea Memory needs Node 20 or newer. A ready-made wheel does not.")
        if not Path(self.root, "node_modules").exists():
            subprocess.run([npm, "ci", "--omit=dev", "--ignore-scripts"], cwd=self.root, check=True)
        subprocess.run([sys.executable, "-m", "tools.prepare"], cwd=self.root, check=True)
