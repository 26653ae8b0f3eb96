"""The builder's own data: texts, templates and the example shop. It is read once, on import."""

from pathlib import Path

FOLDER = Path(__file__).parent
PATTERNS = ("shop/*.toml", "example/**/*.*", "site/*.html", "texts/**/*.toml", "texts/**/*.json")
FILES = {
    path.relative_to(FOLDER).as_posix(): path.read_bytes()
    for pattern in PATTERNS
    for path in sorted(FOLDER.glob(pattern))
}


def text(name: str) -> str:
    return FILES[name].decode().replace("\r\n", "\n")


def files_in(folder: str) -> dict[str, bytes]:
    inside = (name for name in FILES if name.startswith(f"{folder}/"))
    return {name.removeprefix(f"{folder}/"): FILES[name] for name in inside}
