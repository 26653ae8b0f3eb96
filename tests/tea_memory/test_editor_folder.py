"""Tests of the editor's folder in a built site, and `tea-memory edit`."""

import base64
import io
import json
import threading
from urllib.error import HTTPError
from urllib.request import Request, urlopen

import pytest
from PIL import Image

from tea_memory.cli.edit_server import EditServer
from tea_memory.cli.load_shop import read_shop, site_of
from tea_memory.cli.main import main
from tea_memory.site.editor_folder import MANIFEST
from tea_memory.site.source import ShopSource
from tests.support.shop_files import TWO_TEAS, error_lines, read
from tools.browsers import built_site

SHOP = f'editor = "back-room-of-the-leaf"\n{TWO_TEAS}picture = "photo.jpg"\n'


@pytest.fixture(autouse=True)
def photo(folder):
    photo = Image.effect_noise((3000, 2000), 60).convert("RGB")
    photo.save(folder / "photo.jpg", comment="private")


def test_the_key_adds_a_folder_that_nothing_outside_it_names(folder, tmp_path, capsys):
    plain = site_of(read(folder, SHOP.partition("\n")[2]))
    read(folder, SHOP)
    assert main(["build", str(folder), "--out", str(tmp_path / "site")]) == 0
    assert "https://YOUR-SITE/back-room-of-the-leaf/" in capsys.readouterr().out
    built = built_site(tmp_path / "site")
    outside = {
        path: data for path, data in built.items() if not path.startswith("back-room-of-the-leaf/")
    }
    different = {path for path, data in outside.items() if data != plain.get(path)}
    assert different == {".tea-memory.json", "release.json"}
    assert not any(b"back-room-of-the-leaf" in data for data in outside.values())
    assert all(
        word in built["back-room-of-the-leaf/index.html"] for word in (b"noindex", b"no-referrer")
    )
    copy = built["back-room-of-the-leaf/source/photo.jpg"]
    assert (Image.open(io.BytesIO(copy)).size, b"private" in copy) == ((1024, 683), False)


def test_a_source_survives_rebuilds_and_a_renamed_editor_leaves_only_a_notice(folder, tmp_path):
    out = tmp_path / "site"
    read(folder, SHOP)
    main(["build", str(folder), "--out", str(out)])
    again = site_of(read_shop(out / "back-room-of-the-leaf/source"))
    assert (
        again["back-room-of-the-leaf/source/photo.jpg"]
        == (out / "back-room-of-the-leaf/source/photo.jpg").read_bytes()
    )
    read(folder, SHOP.replace("back-room-of-the-leaf", "attic"))
    main(["build", str(folder), "--out", str(out)])
    left = sorted(path.name for path in (out / "back-room-of-the-leaf").rglob("*.*"))
    assert left == ["index.html", "made.json", "shop.toml", "tea-memory-editor.json"]
    assert "photo.jpg" not in (out / "attic/tea-memory-editor.json").read_text()


def test_a_picture_is_never_published_under_a_pages_name(folder):
    (folder / "photo.jpg").rename(folder / "photo.html")
    assert "not a name that a website" in error_lines(folder, SHOP.replace(".jpg", ".html"))[0]
    assert 'not "assets"' in error_lines(folder, 'editor = "assets"')[0]


@pytest.fixture
def save(folder):
    read(folder, SHOP)
    with EditServer(folder, 0) as server:
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        base = ShopSource.from_json(json.load(urlopen(server.address + MANIFEST))).version

        def save(pictures=(), data=b"new", address=server.address, origin=server.url[:-1]):
            encoded = dict.fromkeys(pictures, base64.b64encode(data).decode())
            body = json.dumps({"base": base, "text": "# saved", "pictures": encoded}).encode()
            try:
                return urlopen(Request(f"{address}save", body, {"Origin": origin})).status
            except HTTPError as error:
                return error.code

        save.server = server
        yield save
        server.shutdown()


def test_only_the_editors_page_can_save_and_only_inside_the_folder(folder, save):
    before = built_site(folder.parent)
    assert save(origin="https://other.example") == save(address=save.server.url) == 403
    for path in ("../out.jpg", "a/../../out.jpg", "run.py", ".git/a.png", "photo.jpg"):
        assert save([path]) == 409
    assert built_site(folder.parent) == before
    assert save(["pictures/new.jpg"]) == 200
    assert (folder / "shop.toml").read_text() + (
        folder / "pictures/new.jpg"
    ).read_text() == "# savednew"


def test_save_never_overwrites_a_file_that_has_changed(folder, save):
    (folder / "shop.toml").write_text(f"{SHOP}# by hand")
    assert (save(), (folder / "shop.toml").read_text()) == (409, f"{SHOP}# by hand")


def test_a_picture_that_undo_brings_back_keeps_its_original(folder, save):
    original, copy = (
        (folder / "photo.jpg").read_bytes(),
        urlopen(f"{save.server.address}source/photo.jpg").read(),
    )
    assert (save(["photo.jpg"], copy), (folder / "photo.jpg").read_bytes()) == (200, original)


def test_edit_opens_a_shop_with_an_address_and_a_nameless_tea(folder):
    (folder / "shop.toml").write_text(f'url = "https://shop.example/"\n[[tea]]\n{TWO_TEAS}')
    with EditServer(folder, 0) as server:
        assert server.reply(f"/{server.secret}/{MANIFEST}").status == 200
