"""The editor, in a built site, from opening it to a customer's next visit."""

import io
import re
import threading

import pytest
from PIL import ExifTags, Image
from selenium.webdriver import Keys
from selenium.webdriver.support.select import Select

from tea_memory.cli.edit_server import EditServer
from tea_memory.cli.main import main
from tea_memory.cli.server import Reply
from tea_memory.schema.keys import Panel, keys_of
from tea_memory.schema.sections import SECTIONS, ShopConfig
from tests.support.editor import Editor
from tests.support.exports import photo
from tests.support.ports import new_port
from tests.support.visits import update, visit_once

SHOP = """# Ours
name = "Leaf"  # on the sign
id = "leaf"
editor = "back-room-of-the-leaf"
url = "https://shop.example/tea/"
logo = "pictures/chai.svg"
games = ["pairs"]
min_size = "usual"

[[reward]]
id = "ten"
repeat = "always"
message = "10% off"
code = "TEN"

[stamps]
id = "card"
days = 3

# The teas
[[tea]]
name = "Assam"
picture = "photo.jpg"

[[tea]]
name = "Mint"
picture = "pictures/peppermint.svg"
"""
SOURCE = "back-room-of-the-leaf/source/"


@pytest.fixture
def editor(page):
    return Editor(page)


@pytest.fixture
def build(shop_site, tmp_path):
    Image.effect_noise((1500, 1200), 40).convert("RGB").save(tmp_path / "photo.jpg")
    return shop_site


@pytest.fixture
def host(serve, build):
    return serve(build(SHOP), "/tea/")


@pytest.fixture
def opened(editor, host):
    yield editor.open(f"{host.base}back-room-of-the-leaf/")
    assert [
        error for error in editor.page.errors if "net::" not in error and "404" not in error
    ] == []


def sideways(path):
    """Red on the left as it is stored, and so on top once it is upright."""
    image, exif = Image.new("RGB", (2400, 1600), "blue"), Image.Exif()
    image.paste("red", (0, 0, 1200, 1600))
    exif[ExifTags.Base.Orientation], exif[ExifTags.Base.Artist] = 6, "private"
    image.save(path, exif=exif)
    return path


def photos(folder, *names):
    for shade, name in enumerate(names):
        (folder / name).write_bytes(photo(3 * shade))
    return [folder / name for name in names]


@pytest.mark.portable
@pytest.mark.release
def test_the_whole_way(page, editor, host, tmp_path):
    visit_once(page, host)
    page.set_date("2026-03-01")
    page.win()
    editor.open(f"{host.base}back-room-of-the-leaf/")
    assert editor.value("name") == "Leaf"
    editor.type("name", "Kettle <b>")
    editor.press("Teas")
    editor.press("Assam")
    editor.give("Replace: Photo", sideways(tmp_path / "new.jpg"))
    editor.press("Offers")
    editor.click(page.all("a.summary")[0])
    editor.type("reward.0.code", "TWENTY")
    editor.press("Publish")
    assert "keep the code TEN" in editor.shown
    site = editor.download()
    copy = Image.open(io.BytesIO(site[f"{SOURCE}pictures/new.jpg"])).convert("RGB")
    assert (copy.size, copy.getpixel((300, 20))[0] > 240) == ((683, 1024), True)
    assert b"private" not in site[f"{SOURCE}pictures/new.jpg"]
    assert f"{SOURCE}photo.jpg" not in site

    page.open(host.base)
    host.site = site
    assert update(page) == "installed"
    page.open(host.base)
    assert (page.text("h1"), page.js("return localStorage.length") > 0) == ("Kettle <b>", True)
    page.set_date("2026-03-02")
    page.js("document.querySelector('[data-action=new_game]').click()")
    page.win()
    page.button("My rewards").click()
    assert sorted(page.codes_held()) == ["TEN", "TWENTY"]
    assert len(page.all("dialog .tm-stamped")) == 2

    editor.open(f"{host.base}back-room-of-the-leaf/")
    assert (editor.value("name"), page.text(".state")) == ("Kettle <b>", "As published")
    for path, data in site.items():
        (tmp_path / "site" / path).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / "site" / path).write_bytes(data)
    assert main(["build", str(tmp_path / "site" / SOURCE), "--out", str(tmp_path / "site")]) == 0
    assert "# on the sign" in site[f"{SOURCE}shop.toml"].decode()


@pytest.mark.portable
def test_with_no_edit_the_site_is_the_same_to_the_byte(opened, host):
    opened.press("Publish")
    assert "Nothing that customers would see" in opened.shown
    site = opened.download()
    different = {path for path in site | host.site if site.get(path) != host.site.get(path)}
    assert different == {".tea-memory.json", "host.html"}


def test_a_shop_from_nothing_on_a_phone(page, editor, serve, tmp_path):
    page.emulate(360, 640)
    editor.open(f"{serve().base}editor/")
    editor.press("Start your own")
    editor.type("name", "Leaf & Kettle")
    Image.new("RGB", (90, 90), "#8c2f45").save(tmp_path / "logo.png")
    editor.give("Choose a picture: Logo", tmp_path / "logo.png")
    editor.press("Teas")
    editor.add_photos(*photos(tmp_path, *(f"tea-{n}.jpg" for n in range(8))))
    assert editor.teas == [f"Tea {n}" for n in range(8)]
    editor.press("Offers")
    editor.press("Add an offer")
    editor.type("reward.0.message", "10% off")
    editor.type("reward.0.code", "TEN")
    site = editor.download()
    assert editor.taps <= 13
    (folder,) = {path.partition("/")[0] for path in site if "/source/" in path}
    assert re.fullmatch("edit-[0-9a-f]{24}", folder)
    editor.press("Shop")
    editor.press("Use your logo’s colour")
    assert editor.value("colours.accent") == "#8c2f45"
    page.open(serve(site).base)
    assert (page.text("h1"), page.text(".tm-offer b")) == ("Leaf & Kettle", "10% off")


def test_a_problem_shows_at_its_field_and_stops_the_download(page, opened):
    opened.press("Offers")
    opened.type("signup.link", "my shop")
    assert "not a web link" in opened.problems("signup.link")
    assert opened.field("signup.link").get_attribute("aria-invalid") == "true"
    opened.press("Publish")
    opened.press("Download site")
    assert (page.js("return given.length"), "mistakes right" in opened.said) == (0, True)
    opened.press("Sign-up, link to sign up")
    assert page.driver.switch_to.active_element == opened.field("signup.link")
    opened.press("Undo")
    assert (opened.value("signup.link"), opened.problems("signup.link")) == ("", "")


@pytest.mark.portable
def test_the_preview_is_the_game_and_leaves_the_players_storage_alone(page, opened):
    page.driver.set_window_size(1280, 940)
    opened.type("name", "Kettle")
    with opened.in_the_preview():
        assert page.text("h1") == "Kettle"
    Select(page.one("[data-key=theme]")).select_by_visible_text("Dark")
    Select(page.one("[data-key=scene]")).select_by_visible_text("“10% off”")
    opened.pick_day(page.one("aside [type=date]"), "2031-05-06")
    with opened.in_the_preview():
        assert (page.outcome.startswith("You won"), page.text("code")) == (True, "TEN")
        assert page.js("return new window.Date().getFullYear()") == 2031
        assert page.js("return getComputedStyle(document.documentElement).colorScheme") == "dark"
    Select(page.one("[data-key=scene]")).select_by_visible_text("Counter")
    opened.press("Offers")
    opened.click(page.all("a.summary")[0])
    Select(page.one("[data-place='reward.0.where'] select")).select_by_value("counter")
    with opened.in_the_preview():
        page.button("Tap to play").click()
        assert page.one(".tm-offer").is_displayed()
    Select(page.one("[data-key=scene]")).select_by_visible_text("Play")
    with opened.in_the_preview():
        assert (page.all(".tm-counter"), "Win a game" in page.text(".tm-offer")) == ([], False)
    assert page.js("return localStorage.length") == 0
    assert page.run(
        "return [await caches.keys(), await navigator.serviceWorker.getRegistrations()]"
    ) == [[], []]


@pytest.mark.portable
def test_the_draft_outlasts_the_tab_and_notices_a_newer_live_site(opened, host, build, tmp_path):
    opened.press("Teas")
    opened.add_photos(*photos(tmp_path, "oolong.jpg"))
    host.site = build(SHOP.replace('"Leaf"', '"Theirs"').replace("photo.jpg", "pictures/assam.svg"))
    opened.reload()
    assert (opened.teas, "has changed" in opened.said) == (["Assam", "Mint", "Oolong"], True)
    site = opened.download()
    opened.press("Download it again")
    assert "Your draft would undo that change" in opened.shown
    assert {f"{SOURCE}photo.jpg", f"{SOURCE}pictures/oolong.jpg"} <= site.keys()
    opened.press("Start again from the live site")
    opened.press("Shop")
    assert opened.value("name") == "Theirs"


def test_two_tabs_share_one_draft(page, opened, host):
    first = page.driver.current_window_handle
    opened.type("name", "First")
    page.driver.switch_to.new_window("tab")
    opened.open(f"{host.base}back-room-of-the-leaf/")
    opened.type("name", "Second")
    page.driver.close()
    page.driver.switch_to.window(first)
    page.wait("document.querySelector('[data-place=name] input').value === 'Second'")
    opened.type("name", "First again")
    opened.reload()
    assert opened.value("name") == "First again"


def test_full_storage_is_said_and_loses_nothing_on_screen(page, opened):
    page.js("""window.put = IDBObjectStore.prototype.put;
        const full = new DOMException("", "QuotaExceededError");
        IDBObjectStore.prototype.put = () => { throw full }""")
    opened.type("name", "Unkept")
    assert "cannot store your draft" in opened.said
    assert b"Unkept" in opened.download()["index.html"]
    page.js("IDBObjectStore.prototype.put = put")
    opened.press("Undo")
    assert opened.said == "Undone: Shop name, on the “Shop” screen."


def test_photos_that_will_not_do_are_named_and_an_svg_loses_its_script(opened, tmp_path):
    files = {
        "broken.jpg": photo(1)[:30],
        "phone.heic": b"\0\0\0\x18ftypheic" + bytes(99),
        "leaf.svg": b'<svg viewBox="0 0 9 9" onload="alert(1)"><circle r="4"/></svg>',
    }
    for name, data in files.items():
        (tmp_path / name).write_bytes(data)
    opened.press("Teas")
    opened.give("Add photos", *(tmp_path / name for name in files))
    assert re.search("1 of 3.*broken.jpg” cannot be read.*phone.heic.*save it as JPEG", opened.said)
    opened.press("Done")
    opened.press("Reorder")
    opened.press("Move Leaf earlier")
    assert opened.teas == ["Assam", "Leaf", "Mint"]
    opened.press("Mint")
    opened.press("Remove this tea")
    site = opened.download()
    assert b"alert" not in site[f"{SOURCE}pictures/leaf.svg"]
    assert f"{SOURCE}pictures/peppermint.svg" not in site


def test_an_import(page, opened, serve, tmp_path):
    pictures = serve({"1.jpg": photo(1), "2.jpg": photo(5)})
    pictures.faults["1.jpg"] = lambda r: Reply(200, {"Access-Control-Allow-Origin": "*"}, r.body)
    rows = [("Té <i>", 1, "1.jpg"), ("Negro", 1, "2.jpg"), ("Tetera", 1, "3"), ("Oculto", 0, "4")]
    lines = (f"{name};{shown};{pictures.base}{file}" for name, shown, file in rows)
    (tmp_path / "in.csv").write_text("\n".join(["Nombre;Activo;Foto", *lines]), "cp1252")
    opened.press("Teas")
    opened.press("Import products")
    opened.give("Choose the file", tmp_path / "in.csv")
    for role, heading in (("name", "Nombre"), ("picture", "Foto"), ("visible", "Activo")):
        opened.select(f"column.{role}", heading)
    assert page.each(".products label", "e.textContent") == ["Té <i>", "Negro", "Tetera"]
    opened.press("Tetera")
    opened.press("Add 2 teas")
    assert opened.teas == ["Assam", "Mint", "Té <i>", "Negro"]
    assert re.search("Negro: its photo is on a host that refuses", opened.said)
    assert len(page.all(".tile img")) == 3
    assert "CORS" in " ".join(page.errors)


def test_languages_and_wording(page, opened):
    opened.press("More")
    opened.press("Languages")
    opened.press("Français")
    opened.type("tea.1.name.fr", "Menthe")
    page.driver.back()
    opened.press("Wording")
    opened.type("search", "won in")
    opened.type("text.en.won", "Brewed in {moves}")
    assert "can use: {count}" in opened.problems("text.en.won")
    opened.type("text.en.won", "Brewed in {count}")
    Select(page.wait(lambda: page.all("[data-key=lang]"))[0]).select_by_visible_text("Français")
    with opened.in_the_preview():
        assert page.all("html[lang=fr]")
    toml = opened.download()[f"{SOURCE}shop.toml"].decode()
    assert 'name = {en = "Mint", fr = "Menthe"}' in toml
    assert 'other = "Brewed in {count}"' in toml


def test_a_blank_offer_is_dropped_and_a_discount_link_is_made(page, opened):
    opened.press("Offers")
    opened.press("Add an offer")
    opened.press("Done")
    assert (page.text(".state"), "nothing was added" in opened.said) == ("As published", True)
    opened.click(page.all("a.summary")[0])
    opened.type("reward.0.link", "leaf.example/products")
    opened.press("Make it a Shopify discount link")
    assert opened.value("reward.0.link") == "https://leaf.example/discount/TEN?redirect=/products"


ROUTES = (
    *(
        "shop",
        "teas",
        "teas/0",
        "teas/import",
        "offers",
        "offers/0",
        "offers/stamps",
        "offers/new-campaign",
        "more",
    ),
    *(
        "more/games",
        "more/languages",
        "more/wording",
        "more/embedding",
        "more/open",
        "publish",
        "share",
        "teas/names",
    ),
)


def test_every_key_has_a_field_and_every_screen_passes_axe_at_360(page, opened):
    places = set()
    for route in ROUTES:
        page.js(f"location.hash = '{route}'")
        page.wait(f"document.body.dataset.route === '#{route}'")
        opened.settle()
        page.js("for (const fold of document.querySelectorAll('details')) fold.open = true")
        places.update(page.each("[data-place]", "e.dataset.place.replace('.0', '')"))
        for scheme in ("light", "dark"):
            page.emulate(360, 640, prefers_color_scheme=scheme)
            assert page.violations() == [], (route, scheme)
        assert page.each(".column, body", "e.scrollWidth") == [360, 360], route
    sections = {"": ShopConfig} | {f"{name}.": each.keys for name, each in SECTIONS.items()}
    del sections["campaign."]  # test_campaigns.py has a shop with one.
    keys = (
        (prefix + name, key) for prefix, of in sections.items() for name, key in keys_of(of).items()
    )
    # The game's address comes from the check on Publish.
    unasked = (Panel.NOWHERE, Panel.ADDRESS)
    assert {place for place, key in keys if key.panel not in unasked} - places == set()
    assert "id" not in places


def test_by_keyboard_alone(page, opened):
    def reach(words):
        for _ in range(60):
            if page.focused == words:
                return page.press(Keys.ENTER)
            page.press(Keys.TAB)
        raise AssertionError(words)

    page.emulate(360, 640)
    reach("Preview")
    assert page.focused == "Close"
    page.press(Keys.ESCAPE)
    page.wait(lambda: page.focused == "Preview")
    reach("Offers")
    reach("Add an offer")
    page.wait("document.activeElement.matches('input')")
    page.press("A free pot")
    reach("Done")
    page.wait(lambda: "A free pot" in opened.shown and page.all("a.summary"))


def test_edit_saves_to_the_folder(page, editor, build, tmp_path_factory, tmp_path):
    build(SHOP)
    original = (tmp_path / "photo.jpg").read_bytes()
    with EditServer(tmp_path, new_port()) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        editor.open(server.address)
        editor.type("name", "Kettle")
        editor.press("Teas")
        editor.add_photos(*photos(tmp_path_factory.mktemp("new"), "sencha.jpg"))
        editor.press("Save")
        added = '\n[[tea]]\nname = "Sencha"\npicture = "pictures/sencha.jpg"\n'
        assert (tmp_path / "shop.toml").read_text() == SHOP.replace('"Leaf"', '"Kettle"') + added
        assert (page.text(".state"), (tmp_path / "photo.jpg").read_bytes()) == ("Saved", original)
        (tmp_path / "shop.toml").write_text(SHOP)
        editor.press("Undo")
        editor.press("Save")
        assert "has changed" in editor.said
        assert (tmp_path / "shop.toml").read_text() == SHOP
        server.shutdown()
    page.driver.get("about:blank")
