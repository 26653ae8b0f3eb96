"""The wheel's build hook. It prepares the runtime, and puts game/ inside tea_memory."""

import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface

GAME_IMPORT = re.compile(r"(?m)^from game\b")


class WheelHook(BuildHookInterface):  # type: ignore[type-arg]
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        npm = shutil.which("npm")
        if not npm:
            sys.exit("Building Tea Memory needs Node 20 or newer. A ready-made wheel does not.")
        if not Path(self.root, "node_modules").exists():
            subprocess.run([npm, "ci", "--omit=dev", "--ignore-scripts"], cwd=self.root, check=True)
        subprocess.run([sys.executable, "-m", "tools.prepare"], cwd=self.root, check=True)
        self._scratch = tempfile.TemporaryDirectory()
        if version != "editable":
            build_data["force_include"] |= self._files_with_game_nested()

    def _files_with_game_nested(self) -> dict[str, str]:
        """Returns paths in the wheel by source file. A top-level `game` could clash with others.

        game/ uses relative imports, so only the builder's imports of it need rewriting.
        """
        root = Path(self.root)
        files = {
            str(path): f"tea_memory/{path.relative_to(root).as_posix()}"
            for path in root.glob("game/**/*.py")
        }
        for path in root.glob("tea_memory/**/*.py"):
            name = path.relative_to(root).as_posix()
            copy = Path(self._scratch.name, name)
            copy.parent.mkdir(parents=True, exist_ok=True)
            copy.write_text(
                GAME_IMPORT.sub("from tea_memory.game", path.read_text("utf-8")), "utf-8"
            )
            files[str(copy)] = name
        return files

    def finalize(self, version: str, build_data: dict[str, Any], artifact_path: str) -> None:
        self._scratch.cleanup()
