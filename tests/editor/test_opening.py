"""A zip or a folder is untrusted, and a zip of any version gives its shop back."""

import io
import shutil
import zipfile
from datetime import datetime
from pathlib import Path

import pytest

from editor.model.publish.open_shop import open_shop
from editor.model.publish.zip_files import Zip, write_zip
from tea_memory.cli.image_pipeline import run_sync
from tea_memory.cli.load_shop import EXAMPLE, read_shop, site_of
from tea_memory.problems import ValidationError
from tests.support.shop_files import read

FIRST = """name = "Leaf <&> Kettle"
logo = "pictures/chai.svg"
card_back = "#402030"
size = "2x2"
modes = ["daily", "solo"]
embed_origins = ["https://shop.example"]
[colours]
accent = "#7a2e3b"
dark_background = "#101020"
[reward]
message = "Pot"
code = "POT"
within_moves = 4
[stamps]
days = 3
[text]
new_game = "Fresh pot"
[[tea]]
name = "Assam"
picture = "pictures/assam.svg"
note = "Malty"
[[tea]]
name = "Mint"
link = "https://shop.example/mint"
"""
LATER = 'id = "leaf"\nlanguages = ["en", "fr"]\ndark_logo = "pictures/assam.svg"\n' + (
    FIRST.replace('"Mint"', '{ en = "Mint", fr = "Menthe" }\npartner = "Morocco"').replace(
        "[text]", "[text.en]"
    )
)


def zipped(files):
    output = io.BytesIO()
    list(write_zip(files, output, datetime(2027, 3, 1)))
    return Zip(output.getvalue())


@pytest.mark.parametrize(
    ("made_at", "expected"),
    [
        (datetime(2027, 3, 1, 14, 5, 6), (2027, 3, 1, 14, 5, 6)),
        (datetime(1970, 1, 1), (1980, 1, 1, 0, 0, 0)),
    ],
)
def test_a_zips_entries_are_dated_when_it_was_made(made_at, expected):
    output = io.BytesIO()
    list(write_zip({"sw.js": b"1", "a/b.bin": b"2"}, output, made_at))
    assert {entry.date_time for entry in zipfile.ZipFile(output).infolist()} == {expected}


def reopened(files, folder):
    opened = run_sync(open_shop(zipped(files)))
    (folder / "pictures").mkdir(parents=True)
    (folder / "shop.toml").write_bytes(opened.document.to_bytes())
    for path in opened.pictures:
        (folder / path).write_bytes(run_sync(opened.read(path)))
    return read_shop(folder)


@pytest.fixture
def folder(tmp_path):
    return shutil.copytree(EXAMPLE, tmp_path / "shop")


def test_a_sites_own_source_is_preferred(folder, tmp_path):
    shop = read(folder, f'editor = "back-room-of-the-leaf"  # ours\n{LATER}')
    assert reopened(site_of(shop), tmp_path / "again").document == shop.document


def test_no_path_leads_out_of_the_shop():
    toml = b'logo = "../logo.png"\ndark_logo = "/x.png"\ncard_back = "ok.png"'
    files = {"a/shop.toml": toml, "../shop.toml": b"", "__MACOSX/shop.toml": b""}
    files |= dict.fromkeys(("logo.png", "a/../logo.png", "/x.png", "a/ok.png"), b"")
    assert run_sync(open_shop(zipped(files))).pictures == ["ok.png"]


@pytest.mark.parametrize(
    ("files", "cause"),
    [
        ({"a.txt": b""}, "has no shop"),
        ({"shop.toml": b"\nname = Leaf"}, "at line 2"),
        ({"shop.toml": b"\n\n[tea]"}, "at line 3.*double brackets"),
        ({"shop.toml": b"[colors]"}, 'Did you mean "colours"'),
        ({"shop.toml": b"text = true"}, "this is a section"),
        ({"shop.toml": b" " * 1_000_001}, "limit of 1 MB"),
        ({"shop.toml": b" " * 50_000_001}, "limit of 50 MB"),
        ({"memory-game.js": b""}, "not the shop that it was made from"),
    ],
    ids=range(8),
)
def test_what_will_not_do_is_refused_with_its_cause(files, cause):
    with pytest.raises(ValidationError, match=cause):
        run_sync(open_shop(zipped(files)))


def test_a_damaged_zip_is_refused():
    with pytest.raises(ValidationError, match="not a zip"):
        Zip(b"PK\3\4")
    output = io.BytesIO()
    with zipfile.ZipFile(output, "w") as archive:
        archive.writestr("shop.toml", "rotate = true")
    with pytest.raises(ValidationError, match="damaged"):
        run_sync(open_shop(Zip(output.getvalue().replace(b"true", b"fals"))))


def test_a_zip_that_release_933b8c5_made_opens_whole():
    """The fixture lacks the runtime and the editor's code, which opening does not read."""
    data = (Path(__file__).parents[1] / "fixtures/site-933b8c5.zip").read_bytes()
    opened = run_sync(open_shop(Zip(data)))
    assert opened.document.get(("name",)) == "Kettle"
    assert [tea["name"] for tea in opened.document.listed("tea")] == ["Assam", "Mint", "Oolong"]
    assert run_sync(opened.read(*opened.pictures)).startswith(b"\xff\xd8")


def test_a_zip_and_a_shop_file_of_format_4_open_whole(tmp_path):
    fixtures = Path(__file__).parents[1] / "fixtures"
    with zipfile.ZipFile(fixtures / "site-9c429f7.zip") as archive:
        shop = reopened({name: archive.read(name) for name in archive.namelist()}, tmp_path)
    assert shop.document.text == (fixtures / "shop-v4.toml").read_text()
    assert (len(shop.pictures), [offer.words.code for offer in shop.offers]) == (1, ["TEN", "FREE"])
