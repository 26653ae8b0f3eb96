"""The `tea-memory` commands, and their flags."""

import argparse
import codecs
import io
import secrets
import sys
import zlib
from collections.abc import Callable
from datetime import date
from pathlib import Path

from tea_memory import __version__
from tea_memory.cli import cache, disk
from tea_memory.cli.edit_server import EditServer
from tea_memory.cli.importing import import_teas
from tea_memory.cli.load_shop import EXAMPLE, LoadedShop, printable, read_shop, site_of
from tea_memory.cli.preview_server import PreviewServer, print_warnings
from tea_memory.cli.server import Server
from tea_memory.cli.write_site import refuse_another_shops_site, write_site
from tea_memory.importing.platforms import CHOOSABLE
from tea_memory.problems import FatalError, ValidationError
from tea_memory.schema import dates, values
from tea_memory.shop import starter
from tea_memory.shop.campaigns.upgrade import with_calendars_written
from tea_memory.shop.offers.descriptions import describe_offers
from tea_memory.shop.offers.ids import with_offer_ids
from tea_memory.shop.secret_keys import is_guessable, with_counter_keys, with_shop_id
from tea_memory.site.editor_folder import NO_PASSWORD
from tea_memory.site.sharing import NO_POSTER, counter_address, editor_address, embed_tag
from tea_memory.texts.catalogue import TEXTS_FILE


def init(folder: Path) -> None:
    target = folder / "shop.toml"
    if target.exists() or target.is_symlink():
        raise FatalError(
            f"{target} is already there, and was left alone. Edit it, or pick a new folder."
        )
    (folder / "pictures").mkdir(parents=True, exist_ok=True)
    for name, data in starter.PICTURES.items():
        if not (folder / name).exists():
            (folder / name).write_bytes(data)
    target.write_bytes(starter.with_teas(secrets.token_hex(16), date.today()).to_bytes())
    print(f'Wrote {target}. Edit it, then see your game with: tea-memory serve "{folder}"')
    print(f"The texts that you can reword are listed in {TEXTS_FILE}")


def check(folder: Path | None, strict: bool = False, fix: bool = False) -> None:
    folder = _shops_folder(folder or Path())
    if fix:
        _write_ids_and_keys(folder)
    shop = _load_and_warn(folder, strict=strict)
    print(f"{folder / 'shop.toml'} has no mistakes. Warnings: {len(shop.warnings)}.")


def serve(folder: Path | None, port: int, day: date | None = None) -> None:
    folder = _shops_folder(folder)
    shop = _load_and_warn(folder, day)
    _serve_forever(
        PreviewServer(folder, shop, port, day), port, "reload to see edits", shop.config.editor
    )


def edit(folder: Path | None, port: int) -> None:
    _serve_forever(
        EditServer(_shops_folder(folder or Path()), port), port, "Save writes to the folder"
    )


def build(folder: Path | None, out: Path, strict: bool = False) -> None:
    folder = _shops_folder(folder)
    shop = _load_and_warn(folder, strict=strict)
    refuse_another_shops_site(shop, out)
    site = site_of(shop)
    write_site(site, out)
    size = sum(map(len, site.values()))
    sent = sum(map(_gzipped_size, site.values()))
    print(f"Wrote {out}: {size / 1e6:.1f} MB, or {sent / 1e6:.1f} MB to download with gzip.")
    if lines := list(describe_offers(shop.promotion, date.today())):
        print("On offer, in each player's own time. A win gets the first reward that it earns:")
        print("".join(f"  {printable(line)}\n" for line in lines), end="")
    if "poster.html" in site:
        print(f"To print the poster, open {out / 'poster.html'}")
    else:
        print(f'{NO_POSTER} Add a line such as url = "https://shop.example/tea/".')
    if shop.config.counter_key:
        print(f"The counter's secret address, for the shop's tablet, is {counter_address(shop)}")
    if shop.config.editor and is_guessable(shop.config.editor):
        print(f"An editor that anyone can use for a first shop will be at {editor_address(shop)}")
    elif shop.config.editor:
        print(f"The editor will be at {editor_address(shop)}\n  {NO_PASSWORD}")
    tag = embed_tag(shop).replace("\n", "\n  ")
    print(f"Upload that folder. To put the game on any page, paste this there:\n  {tag}")


def _write_ids_and_keys(folder: Path) -> None:
    shop, path = read_shop(folder), folder / "shop.toml"
    fixed, secret = with_offer_ids(shop.document, shop.config), secrets.token_hex(16)
    fixed = with_calendars_written(fixed, shop.config)
    fixed = with_counter_keys(with_shop_id(fixed, secret), secret)
    if fixed != shop.document:
        disk.replace(path, fixed.to_bytes())
        print(f"Wrote the missing ids and keys in {path}.")


def _serve_forever(server: Server, port: int, hint: str, editor: str = "") -> None:
    with server:
        if port not in (0, server.server_port):
            print(f"Port {port} is busy, so this is on another.")
        print(f"Serving on {server.address} ({hint}; Ctrl+C stops)", flush=True)
        if editor:
            print(f"The site's editor is at {server.url}{editor}/", flush=True)
        server.serve_forever()


def _gzipped_size(data: bytes) -> int:
    def measure() -> bytes:
        return b"%d" % len(zlib.compress(data))

    is_slow = len(data) > 500_000
    return int(cache.get_or_make((len(data), zlib.crc32(data)), measure) if is_slow else measure())


def _shops_folder(argument: Path | None) -> Path:
    if argument is None and not any(Path().glob("shop.toml*")):
        print("There is no shop.toml here, so this is the example shop.")
        return EXAMPLE
    if argument and argument.name == "shop.toml" and argument.is_file():
        return argument.parent
    return argument or Path()


def _load_and_warn(folder: Path, day: date | None = None, strict: bool = False) -> LoadedShop:
    shop = read_shop(folder, day)
    print_warnings(shop)
    if strict and shop.warnings:
        raise FatalError("With --strict, a warning counts as a mistake.")
    return shop


def _day(value: str) -> date:
    return date.fromisoformat(dates.day(value))


def _column(value: str) -> tuple[str, str]:
    role, equals, heading = value.partition("=")
    if not equals:
        raise ValidationError("write what it holds and then its heading, as in name=Nombre.")
    return values.one_of(role, CHOOSABLE), heading


def _encoding(value: str) -> str:
    try:
        "".encode(value)
    except LookupError:
        raise ValidationError(
            f"{value} is not an encoding. Name one such as cp1251 or shift_jis."
        ) from None
    return codecs.lookup(value).name


def _port(value: str) -> int:
    if not value.isdecimal() or int(value) > 65535:
        raise argparse.ArgumentTypeError(f"{value} is not a number from 0 to 65535")
    return int(value)


def _argument_type(check: Callable[[str], object]) -> Callable[[str], object]:
    def parse(value: str) -> object:
        try:
            return check(value)
        except ValidationError as error:
            raise argparse.ArgumentTypeError(str(error)) from None

    return parse


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="tea-memory", description="A pairs game for a shop.")
    parser.add_argument("--version", action="version", version=f"tea-memory {__version__}")
    commands = parser.add_subparsers(metavar="COMMAND", required=True)
    flags = {}
    for name, action, summary in (
        ("init", init, "write a shop.toml and sample pictures"),
        ("import", import_teas, "add teas from a product export, a CSV file or a folder of photos"),
        ("edit", edit, "change the shop in a browser"),
        ("check", check, "report mistakes and warnings"),
        ("serve", serve, "preview the game on this computer"),
        ("build", build, "write the site, ready to upload"),
    ):
        command = commands.add_parser(name, help=summary, description=summary)
        command.set_defaults(action=action)
        flags[name] = command.add_argument
    flags["import"]("source", metavar="SOURCE", type=Path, help="the file or the folder")
    for name, add in flags.items():
        count = None if name == "init" else "?"
        add("folder", metavar="DIR", type=Path, nargs=count, help="the shop's folder")
    for name in ("check", "build"):
        flags[name]("--strict", action="store_true", help="fail on warnings too")
    flags["check"]("--fix", action="store_true", help="write the missing ids and keys")
    for name in ("serve", "edit"):
        flags[name]("--port", type=_port, default=8000, help="default: 8000")
    flags["serve"]("--date", dest="day", type=_argument_type(_day), help="the day to show")
    flags["build"]("--out", type=Path, required=True, help="where to write")
    add = flags["import"]
    add(
        "--store",
        metavar="URL",
        type=_argument_type(values.address),
        help="for links to the products",
    )
    add("--only", metavar="WORD", action="append", default=[], help="a type, tag or category")
    add("--update", action="store_true", help="take new photos and links, but not over your own")
    add("--encoding", type=_argument_type(_encoding), help="of a file that is not Unicode")
    add(
        "--column",
        metavar="WHAT=HEADING",
        type=_argument_type(_column),
        action="append",
        default=[],
        help=f"which column is which of: {', '.join(CHOOSABLE)}",
    )
    return parser


def main(arguments: list[str] | None = None) -> int:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")  # Old consoles lack most scripts.
    options = vars(_parser().parse_args(arguments))
    action = options.pop("action")
    try:
        action(**options)
    except FatalError as error:
        print(error, file=sys.stderr)
        return 1
    except OSError as error:
        where = error.filename2 or error.filename or "tea-memory"
        print(
            f"{where}: {error.strerror}. Check the path, its permissions and the disk.",
            file=sys.stderr,
        )
        return 1
    except KeyboardInterrupt:
        return 0 if action in (serve, edit) else 130
    return 0
