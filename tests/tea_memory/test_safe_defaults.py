"""Under default settings, a built site gives nothing away, and a build destroys nothing."""

import base64
import io
import json
import re

import pytest
from PIL import Image

from editor.model.publish.changes import new_defaults
from editor.model.shop.safe_defaults import with_defaults_written
from game.play.banner import puzzle_note
from game.play.transfer import pack_win
from game.setup.page_file import read_page_file
from tea_memory.cli.load_shop import read_shop, site_of
from tea_memory.cli.main import main
from tea_memory.site.build import with_record
from tea_memory.site.headers import headers_for
from tea_memory.site.source import ShopSource
from tea_memory.texts.catalogue import texts_of
from tea_memory.toml.document import Document
from tests.support.built_shops import SIX_TEAS, phones, reward
from tests.support.customer import held, move, on, win
from tests.support.playing import Device
from tests.support.shop_files import TWO_TEAS, read

KEY = "a1" * 16
KEYS = f'url = "https://shop.example/"\ncounter_key = "{KEY}"\nprize_key = "{"b2" * 16}"\n'
CUP = reward("A cup: say brew55", id="cup", code="BREW55", where="counter")
TEN = reward(
    "Use Steep10",
    id="ten",
    code="STEEP10",
    terms="Type steep10.",
    link="https://shop.example/discount/STEEP10",
)


def page_from(site, *prize_paths):
    (text,) = (data for path, data in site.items() if path.endswith("/shop.json"))
    prizes = {k: v for path in prize_paths for k, v in json.loads(site[path]).items()}
    return read_page_file(text, json.dumps(prizes))


def device(page, **more):
    phone = Device(**more)
    phone.shop = page
    return phone


def test_no_public_file_has_a_code_as_text_or_names_a_secret_address(folder):
    site = with_record(site_of(read(folder, f'editor = "editor"\n{KEYS}{CUP}{TEN}')))
    secrets = [path[7:-5].encode() for path in site if path.startswith("prizes/")]
    assert len(secrets) == 2
    for path, data in site.items():
        assert not re.search(rb"(?i)steep10|brew55|shop.example/discount", data), path
        assert path.startswith("prizes/") or not any(each in data for each in secrets), path
    assert "BREW55" not in str(page_from(site)).upper()
    assert headers_for("/offers.json", site["_headers"].decode())["X-Robots-Tag"] == "noindex"


def test_the_counters_prize_is_won_only_on_the_tablet_and_its_link_outlasts_a_new_key(folder):
    site = site_of(read(folder, KEYS + CUP + TEN))
    assert win(device(page_from(site), where="counter")) == ["Use Steep10"]
    (guest := device(page_from(site, f"prizes/{KEY}.json"), where="counter").open()).win()
    link, (ticket,) = pack_win(guest.player), guest.tickets
    assert (ticket.words.code, KEY in str(ticket)) == ("BREW55", False)
    site = site_of(read(folder, KEYS.replace(KEY, "c3" * 16) + CUP + TEN))
    phone = device(page_from(site))
    assert (move(link, phone)[1], held(phone)) == ({"UNLISTED": 1}, [])
    phone.shop = page_from(site, f"prizes/{ticket.win.prize_file}.json")
    move(link, phone)
    phone.shop = page_from(site)
    assert held(phone) == [("A cup: say brew55", "valid")]


@pytest.mark.parametrize(("day", "tickets"), [("03-01", 1), ("03-02", 1), ("03-03", 0)])
def test_a_counters_qr_code_is_taken_on_its_day_and_the_next(day, tickets):
    counter, phone = phones(TEN + reward("Card", "[stamps]"), 2)
    (guest := counter.open()).win()
    move(pack_win(guest.player), on(phone, day))
    assert len(held(phone)) == len(phone.open().stamps) == tickets


def test_a_bare_offer_pays_once_a_day_on_the_usual_board_and_publish_says_so():
    (phone,) = phones(reward("Ten", code="X1"))
    phone.open().do("choose", "pairs", 2)
    assert win(phone) == []
    phone.open().do("choose", "pairs", 6)
    assert (win(phone), win(phone), win(phone, "03-02")) == (["Ten"], [], ["Ten"])
    source = ShopSource(Document(reward("Ten") + reward("Cup", repeat="always")), {})
    written = with_defaults_written(source)
    assert (len(list(new_defaults(source))), list(new_defaults(written))) == (2, [])
    assert [offer["repeat"] for offer in written.document.listed("reward")] == ["daily", "always"]


@pytest.mark.parametrize("limit", [{"stars": 3}, {"within_moves": 9}, {"within_seconds": 60}])
def test_the_puzzle_is_the_shops_own_and_earns_no_prize_with_a_limit(limit):
    (phone,), (other,) = (phones(f'id = "{id}"\n{reward("Pot", **limit)}') for id in "ab")
    tab = phone.open(mode="daily")
    assert tab.game.layout != other.open(mode="daily").game.layout
    note = puzzle_note(tab.player, tab.deal, phone.now, texts_of(phone.shop))
    assert note == "For “Pot”, play a regular game."
    assert (win(phone, mode="daily"), win(phone, mode="solo")) == ([], ["Pot"])


def test_the_poster_keeps_a_calendars_teas_a_surprise(folder):
    days = [f"2099-12-{day:02}" for day in (1, 8, 15)]
    doors = "".join(reward("A cup of {tea}", start=day, until=day) for day in days)
    teas = f'[[tea]]\nname = "Zhengshan"\nfeatured_on = {json.dumps(days)}\n{TWO_TEAS}'
    poster = site_of(read(folder, KEYS + doors + teas))["poster-calendar-2099-12-01.html"].decode()
    assert ("A cup of tea" in poster, "Zhengshan" in poster, ">Z<" in poster) == (
        True,
        False,
        False,
    )


def test_no_picture_carries_a_private_text(folder):
    exif, marked, commented = Image.Exif(), io.BytesIO(), io.BytesIO()
    exif[0x013B] = "PRIVATE"
    Image.new("RGB", (40, 40), "red").save(marked, "jpeg", exif=exif)
    Image.new("RGB", (40, 40), "blue").save(commented, "jpeg", comment="PRIVATE")
    Image.new("RGB", (40, 40), "green").save(folder / "c.jpg")
    inside = base64.encodebytes(marked.getvalue()).decode()
    (folder / "a.svg").write_text(
        '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 40 40"><title>PRIVATE</title><g>'
        '<desc>PRIVATE</desc></g><image width="40" height="40" '
        f'href="data:image/jpeg;base64,{inside}"/></svg>'
    )
    (folder / "b.jpg").write_bytes(commented.getvalue())
    (folder / "c.jpg").write_bytes((folder / "c.jpg").read_bytes() + b"PRIVATE")
    teas = "".join(f'[[tea]]\nname = "{f}"\npicture = "{f}"\n' for f in ("a.svg", "b.jpg", "c.jpg"))
    shop = read(folder, f'editor = "{KEY}"\n{teas}')
    files = [data for path, data in site_of(shop).items() if "/source/" in path]
    files += [image.data for image in shop.images.values()]
    inner = [
        base64.b64decode(each) for data in files for each in re.findall(rb'base64,([^"]+)', data)
    ]
    assert (len(inner), any(b"PRIVATE" in data for data in files + inner)) == (2, False)


def build(folder, toml, *flags):
    (folder / "shop.toml").write_text(toml)
    return main(["build", str(folder), "--out", str(folder / "site"), *flags])


@pytest.mark.parametrize("first", ['id = "leaf"', 'name = "Leaf"', SIX_TEAS, reward("Ten")])
def test_an_emptied_file_does_not_replace_a_shops_site(tmp_path, first, capsys):
    assert (build(tmp_path, "", "--strict"), build(tmp_path, first)) == (1, 0)
    assert (build(tmp_path, ""), "another shop" in capsys.readouterr().err) == (1, True)
    assert build(tmp_path, first) == 0


def test_the_command_retires_each_secret_address_that_is_replaced(tmp_path, capsys):
    build(tmp_path, f'editor = "{KEY}"\n{KEYS}{CUP}')
    assert f"counter.html?key={KEY}" in capsys.readouterr().out
    build(tmp_path, f'editor = "{KEY}"\n{KEYS}{CUP}'.replace(KEY, "c3" * 16))
    assert (tmp_path / f"site/prizes/{KEY}.json").read_text() == "{}"
    assert "moved" in (tmp_path / f"site/{KEY}/source/shop.toml").read_text()


def test_an_id_at_the_end_of_the_file_gets_a_warning_until_the_shop_has_one(tmp_path):
    (warning,) = read(tmp_path, f'{TWO_TEAS}id = "leaf"\n').warnings
    assert "the last tea’s id" in warning
    main(["check", str(tmp_path), "--fix"])
    shop = read_shop(tmp_path)
    assert (shop.warnings, shop.page["had_no_id"], len(shop.config.counter_key)) == ([], True, 32)
