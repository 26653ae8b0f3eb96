"""Loads and checks the shop in a folder, formats its problems, and builds its site."""

import re
from dataclasses import dataclass, field
from datetime import date
from pathlib import Path

from tea_memory import package_data
from tea_memory.cli.disk import DiskFolder, read_document
from tea_memory.cli.image_pipeline import ThreadedPipeline, run_sync
from tea_memory.images.pipeline import ImagePipeline
from tea_memory.problems import FatalError, Problem, Severity
from tea_memory.shop.built_shop import BuiltShop
from tea_memory.shop.check import check_shop
from tea_memory.site.build import build_site
from tea_memory.site.prepared import PreparedFiles, Site
from tea_memory.toml.document import Document

EXAMPLE = package_data.FOLDER / "example"
PREPARED = package_data.FOLDER / "prepared"


@dataclass
class LoadedShop(BuiltShop):
    warnings: list[str]
    today: date
    document: Document
    pipeline: ImagePipeline = field(compare=False)


def read_shop(folder: Path, today: date | None = None, allow_errors: bool = False) -> LoadedShop:
    """Loads and checks a shop. With `allow_errors`, only a file that is not TOML is refused."""
    path, today = shop_file(folder), today or date.today()
    document, pipeline = read_document(path), ThreadedPipeline(DiskFolder(folder))
    shop, problems = run_sync(check_shop(document, pipeline, today))
    if shop is None or (problems.errors and not allow_errors):
        raise FatalError("\n".join(as_lines(path, document, problems.errors)))
    warnings = as_lines(path, document, problems)
    return LoadedShop(
        **vars(shop), warnings=warnings, today=today, document=document, pipeline=pipeline
    )


def shop_file(folder: Path) -> Path:
    path = folder / "shop.toml"
    if path.is_file():
        return path
    if misnamed := next(folder.glob("[Ss]hop.toml?*"), None):
        raise FatalError(f"{path} is missing. Rename {misnamed.name} to shop.toml.")
    raise FatalError(f'{path} is missing. To make one, run: tea-memory init "{folder}"')


def as_lines(path: Path, document: Document, problems: list[Problem]) -> list[str]:
    lines = []
    for problem in sorted(problems, key=document.line_of):
        steps = (str(step + 1) if isinstance(step, int) else step[:40] for step in problem.place)
        severity = "warning" if problem.severity is Severity.WARNING else ""
        message = f"{problem.message} {problem.toml_hint}".strip()
        text = ": ".join(filter(None, [" ".join(steps), severity, message]))
        lines.append(f"{path}, line {document.line_of(problem)}: {printable(text)}")
    return lines


def printable(message: str) -> str:
    """Escapes control characters, so that text from a file cannot drive the terminal."""
    return re.sub(r"[\0-\x1f\x7f-\x9f]", lambda code: ascii(code[0])[1:-1], message)


def read_prepared(folder: Path = PREPARED) -> PreparedFiles:
    paths = [path for path in folder.rglob("[!.]*") if path.is_file()]
    if not paths:
        raise FatalError("The game's runtime is not prepared. In the repository, run: make build")
    return PreparedFiles({path.relative_to(folder).as_posix(): path.read_bytes() for path in paths})


def site_of(shop: LoadedShop, preview: bool = False, prepared: Path = PREPARED) -> Site:
    files = read_prepared(prepared)
    return run_sync(build_site(shop, shop.document, shop.pipeline, files, shop.today, preview))
