"""The sites that the released commits built, made again from Git's history."""

import subprocess
import sys
from pathlib import Path

from filelock import FileLock

from tools.browsers import REPO, built_site

# Each released commit, with the arguments that prepare its runtime.
RELEASES = {
    "91fdfbe": ["tools/prepare.py"],
    "af5683d": ["-m", "tools.prepare"],
    "933b8c5": ["-m", "tools.prepare"],
    "9c429f7": ["-m", "tools.prepare"],
}


def released_site(commit: str, shop: Path, out: Path) -> dict[str, bytes]:
    """Builds a shop with a released commit, whose source and packages are cached."""
    source = REPO / "node_modules/.cache/released" / commit
    python = source / ".venv/bin/python"

    def run(*command: str | Path, input: bytes | None = None) -> None:
        subprocess.run(command, cwd=source, check=True, input=input)

    source.mkdir(parents=True, exist_ok=True)
    with FileLock(source.with_suffix(".lock")):  # Another worker may want the same release.
        if not (source / "tea_memory/prepared/index.html").exists():
            run("tar", "-x", input=subprocess.check_output(["git", "archive", commit], cwd=REPO))
            run("npm", "ci", "--omit=dev", "--ignore-scripts", "--no-audit", "--no-fund")
            run(sys.executable, "-m", "venv", ".venv")
            run(python, "-m", "pip", "install", "--quiet", "-r", "requirements.txt")
            run(python, *RELEASES[commit])
    run(python, "-m", "tea_memory", "build", shop, "--out", out)
    return built_site(out)
