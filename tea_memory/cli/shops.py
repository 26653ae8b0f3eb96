"""From a folder to a checked shop, with its problems as lines to print, and on to its site."""

import re
from dataclasses import dataclass, field
from datetime import date
from pathlib import Path

from tea_memory import package
from tea_memory.cli.disk import OnDisk, read_document
from tea_memory.cli.studio import ThreadedStudio, finish
from tea_memory.config.checking import check
from tea_memory.config.document import Document
from tea_memory.config.shop import Shop
from tea_memory.images.studio import Studio
from tea_memory.problems import Problem, Refusal, Severity
from tea_memory.site.prepared import Prepared, Site
from tea_memory.site.whole import whole_site

EXAMPLE = package.FOLDER / "example"
PREPARED = package.FOLDER / "prepared"


@dataclass
class CheckedShop(Shop):
    warnings: list[str]
    today: date
    document: Document
    studio: Studio = field(compare=False)


def read_shop(folder: Path, today: date | None = None, to_mend: bool = False) -> CheckedShop:
    """With `to_mend`, only a file that is not TOML is refused."""
    path, today = shop_file(folder), today or date.today()
    document, studio = read_document(path), ThreadedStudio(OnDisk(folder))
    shop, problems = finish(check(document, studio, today))
    if shop is None or (problems.mistakes and not to_mend):
        raise Refusal("\n".join(as_lines(path, document, problems.mistakes)))
    warnings = as_lines(path, document, problems)
    return CheckedShop(
        **vars(shop), warnings=warnings, today=today, document=document, studio=studio
    )


def shop_file(folder: Path) -> Path:
    path = folder / "shop.toml"
    if path.is_file():
        return path
    if misnamed := next(folder.glob("[Ss]hop.toml?*"), None):
        raise Refusal(f"{path} is missing. Rename {misnamed.name} to shop.toml.")
    raise Refusal(f'{path} is missing. To make one, run: tea-memory init "{folder}"')


def as_lines(path: Path, document: Document, problems: list[Problem]) -> list[str]:
    lines = []
    for problem in sorted(problems, key=document.line_of):
        steps = (str(step + 1) if isinstance(step, int) else step[:40] for step in problem.place)
        severity = "warning" if problem.severity is Severity.WARNING else ""
        words = f"{problem.words} {problem.in_file}".strip()
        said = ": ".join(filter(None, [" ".join(steps), severity, words]))
        lines.append(f"{path}, line {document.line_of(problem)}: {printable(said)}")
    return lines


def printable(words: str) -> str:
    """Text from a file must not drive the terminal."""
    return re.sub(r"[\0-\x1f\x7f-\x9f]", lambda code: ascii(code[0])[1:-1], words)


def read_prepared(folder: Path = PREPARED) -> Prepared:
    paths = [path for path in folder.rglob("[!.]*") if path.is_file()]
    if not paths:
        raise Refusal("The game's runtime is not prepared. In the repository, run: make build")
    return Prepared({path.relative_to(folder).as_posix(): path.read_bytes() for path in paths})


def site_of(shop: CheckedShop, preview: bool = False, prepared: Path = PREPARED) -> Site:
    files = read_prepared(prepared)
    return finish(whole_site(shop, shop.document, shop.studio, files, shop.today, preview))
