"""`tea-memory init`, `serve` and `build`."""

import argparse
import html
import io
import re
import shutil
import sys
import zlib
from collections.abc import Callable
from pathlib import Path

from tea_memory.cli import cache
from tea_memory.cli.importing import import_teas
from tea_memory.cli.output import write_site
from tea_memory.cli.preview import Preview, warn
from tea_memory.config import dates, starter, values
from tea_memory.config.checking import EXAMPLE, Shop, read_shop
from tea_memory.config.promotion import timetable
from tea_memory.problems import Mistake, Refusal
from tea_memory.site.render import render
from tea_memory.texts.catalogue import TEXTS_FILE

SNIPPET = """<script src="{url}embed.js" data-game="{url}" async></script>
  <noscript><a href="{url}index.html">{name}</a></noscript>"""


def init(folder: Path) -> None:
    words = starter.with_teas()
    target = folder / "shop.toml"
    if target.exists() or target.is_symlink():
        raise Refusal(
            f"{target} is already there, and was left alone. Edit it, or pick a new folder."
        )
    (folder / "pictures").mkdir(parents=True, exist_ok=True)
    for name in re.findall(r'(?m)^picture = "(.+)"', words):
        if not (folder / name).exists():
            shutil.copyfile(EXAMPLE / name, folder / name)
    target.write_text(words, "utf-8")
    print(f'Wrote {target}. Edit it, then see your game with: tea-memory serve "{folder}"')
    print(f"The texts that you can reword are listed in {TEXTS_FILE}")


def serve(folder: Path | None, port: int, day: str | None = None) -> None:
    with Preview(*_open(folder, day), port, day) as server:
        if port not in (0, server.server_port):
            print(f"Port {port} is busy, so this is on another.")
        print(f"Serving on {server.url} (reload to see edits; Ctrl+C stops)", flush=True)
        server.serve_forever()


def build(folder: Path | None, out: Path) -> None:
    shop = _open(folder)[1]
    site = render(shop)
    write_site(site, out)
    size = sum(map(len, site.values()))
    sent = sum(map(_gzipped_size, site.values()))
    print(f"Wrote {out}: {size / 1e6:.1f} MB, or {sent / 1e6:.1f} MB to download with gzip.")
    if lines := list(timetable(shop.page)):
        print("On offer, in each player's own time. A win gets the first reward that it earns:")
        print("".join(f"  {line}\n" for line in lines), end="")
    if "poster.html" in site:
        print(f"To print the poster, open {out / 'poster.html'}")
    url = shop.page["url"].removesuffix("index.html") or "https://YOUR-SITE/"
    snippet = SNIPPET.format(url=html.escape(url), name=html.escape(shop.page["name"]))
    print(f"Upload that folder. To put the game on any page, paste this there:\n  {snippet}")


def _gzipped_size(data: bytes) -> int:
    def measure() -> bytes:
        return b"%d" % len(zlib.compress(data))

    is_slow = len(data) > 500_000
    return int(cache.remembered((len(data), zlib.crc32(data)), measure) if is_slow else measure())


def _open(folder: Path | None, day: str | None = None) -> tuple[Path, Shop]:
    if folder is None:
        folder = Path() if any(Path().glob("shop.toml*")) else EXAMPLE
        if folder == EXAMPLE:
            print("There is no shop.toml here, so this is the example shop.")
    elif folder.name == "shop.toml" and folder.is_file():
        folder = folder.parent
    shop = read_shop(folder, day)
    warn(shop)
    return folder, shop


def _port(value: str) -> int:
    if not value.isdecimal() or int(value) > 65535:
        raise argparse.ArgumentTypeError(f"{value} is not a number from 0 to 65535")
    return int(value)


def _checked(check: Callable[[str], str]) -> Callable[[str], str]:
    def parse(value: str) -> str:
        try:
            return check(value)
        except Mistake as mistake:
            raise argparse.ArgumentTypeError(str(mistake)) from None

    return parse


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="tea-memory", description="A pairs game for a shop.")
    commands = parser.add_subparsers(metavar="COMMAND", required=True)
    for action, summary in (
        (init, "write a shop.toml and sample pictures"),
        (serve, "preview the game on this computer"),
        (build, "write the site, ready to upload"),
    ):
        command = commands.add_parser(action.__name__, help=summary, description=summary)
        command.set_defaults(action=action)
        count = None if action is init else "?"
        command.add_argument(
            "folder", metavar="DIR", type=Path, nargs=count, help="the shop's folder"
        )
    commands.choices["serve"].add_argument("--port", type=_port, default=8000, help="default: 8000")
    commands.choices["serve"].add_argument(
        "--date", dest="day", type=_checked(dates.day), help="the day to show"
    )
    commands.choices["build"].add_argument("--out", type=Path, required=True, help="where to write")
    summary = "add teas from a product export, a CSV file or a folder of photos"
    command = commands.add_parser("import", help=summary, description=summary)
    command.set_defaults(action=import_teas)
    command.add_argument("source", metavar="SOURCE", type=Path, help="the file or the folder")
    command.add_argument(
        "folder", metavar="DIR", type=Path, nargs="?", default=Path(), help="the shop's folder"
    )
    command.add_argument(
        "--store", metavar="URL", type=_checked(values.address), help="for links to the products"
    )
    command.add_argument(
        "--only", metavar="WORD", action="append", default=[], help="a type, tag or category"
    )
    return parser


def main(arguments: list[str] | None = None) -> int:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")  # Old consoles lack most scripts.
    chosen = vars(_parser().parse_args(arguments))
    action = chosen.pop("action")
    try:
        action(**chosen)
    except Refusal as refusal:
        print(refusal, file=sys.stderr)
        return 1
    except OSError as error:
        where = error.filename2 or error.filename or "tea-memory"
        print(
            f"{where}: {error.strerror}. Check the path, its permissions and the disk.",
            file=sys.stderr,
        )
        return 1
    except KeyboardInterrupt:
        return 0 if action is serve else 130
    return 0
