"""From a new shop on a phone to a live game on nginx, and on through later publications."""

import html
import io
import re
import zipfile

import pytest
import zxingcpp
from PIL import Image
from selenium.webdriver import Keys

from tests.support.editor import Editor, unzipped
from tests.support.exports import photo
from tests.support.host_pages import page_with, tag
from tests.support.hosting import PagesHost
from tests.support.visits import REFRESH, visit_once
from tests.support.web_servers import WebServer

NAMES = [f"Tea {letter}" for letter in "ABCDEFGHIJKL"]
WORDS_IN_VIEW = "return document.querySelector('.column').innerText.split(/\\s+/).length"


@pytest.fixture
def nginx():
    server = WebServer("nginx")
    yield server
    server.stop()


@pytest.fixture
def editor(page):
    first = page.driver.current_window_handle
    yield Editor(page)
    for window in set(page.driver.window_handles) - {first}:
        page.driver.switch_to.window(window)
        page.driver.close()
    page.driver.switch_to.window(first)


def make_a_shop(editor, folder):
    editor.press("Start your own")
    editor.type("name", "Leaf & Kettle")
    editor.press("Teas")
    for number in range(12):
        (folder / f"IMG_41{number:02}.jpg").write_bytes(photo(2 * number))
    editor.give("Add photos", *sorted(folder.glob("IMG_*")))
    editor.page.wait("document.activeElement.matches('.names input')")
    for name in NAMES:
        editor.page.press(name, Keys.ENTER)
    editor.page.wait(lambda: editor.teas == NAMES)
    editor.press("Offers")
    editor.press("Add an offer")
    editor.type("reward.0.message", "10% off")
    editor.type("reward.0.code", "TEN")


def check_in_a_new_tab(editor):
    driver = editor.page.driver
    before = set(driver.window_handles)
    editor.press("Check my site")
    driver.switch_to.window(editor.page.wait(lambda: set(driver.window_handles) - before).pop())
    editor.wait_until_ready()
    editor.page.wait(lambda: "Your game is live" in editor.shown)


def return_to_the_tab(editor):
    editor.page.js("dispatchEvent(new Event('focus'))")
    editor.settle()
    return editor.shown


def only(data, is_wanted):
    output = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(data)) as whole, zipfile.ZipFile(output, "w") as part:
        for entry in whole.infolist():
            if is_wanted(entry.filename):
                part.writestr(entry, whole.read(entry))
    return output.getvalue()


@pytest.mark.release
def test_a_new_shop_goes_live_and_then_changes(page, editor, serve, nginx, tmp_path):
    driver = page.driver
    page.emulate(360, 640)
    editor.open(f"{serve().base}editor/")
    first_editor = driver.current_window_handle
    make_a_shop(editor, tmp_path)
    editor.press("Publish")
    assert page.js(WORDS_IN_VIEW) <= 80
    assert "What has changed" not in editor.shown
    first_zip = editor.take("Download site")
    (folder,) = {path.partition("/")[0] for path in unzipped(first_zip) if "/source/" in path}
    nginx.unzip(first_zip)
    editor.press("I have uploaded it")
    assert editor.value("site") == ""
    editor.type("site", f"{nginx.base}{folder}/")
    editor.press("Check my site")
    assert "secret address" in editor.shown
    editor.type("site", nginx.base)
    check_in_a_new_tab(editor)
    own_editor = driver.current_window_handle
    assert editor.taps <= 30
    assert editor.find("a", "Open my game").get_attribute("href") == nginx.base
    assert page.text(".copyable") == f"{nginx.base}{folder}/"

    driver.switch_to.window(first_editor)
    link = editor.find("a", "Open my site’s editor")
    assert (link.get_attribute("href"), "Download site" in editor.shown) == (
        f"{nginx.base}{folder}/",
        False,
    )
    driver.switch_to.window(own_editor)

    editor.press("Share")
    assert nginx.base in editor.printed("Print the poster")
    for shape, size in (("square", (1080, 1080)), ("tall", (1080, 1920))):
        picture = editor.take(f"Download the {shape} picture")
        assert Image.open(io.BytesIO(picture)).size == size
    qr_code = Image.open(io.BytesIO(editor.take("Download the QR code")))
    assert zxingcpp.read_barcode(qr_code).text.startswith(nginx.base)
    assert "TEN" not in str(page.each(".copyable", "e.textContent"))

    editor.press("Offers")
    editor.click(page.all("a.summary")[0])
    editor.type("reward.0.code", "TWENTY")
    change = editor.download_zip()
    assert "still has the earlier release" in return_to_the_tab(editor)
    earlier_release = (nginx.root / "release.json").read_bytes()
    nginx.unzip(only(change, lambda path: path == "release.json"))
    assert "Upload the zip" in return_to_the_tab(editor)
    assert "old copy" not in page.text(".banner")
    (nginx.root / "release.json").write_bytes(earlier_release)
    nginx.unzip(only(change, lambda path: path.startswith(folder)))
    assert re.search("missing or old:.*shop.json", return_to_the_tab(editor))
    assert "old copy" not in page.text(".banner")
    nginx.unzip(change)
    assert "Your game is live" in return_to_the_tab(editor)
    editor.press("Share")
    assert re.search(
        "TWENTY.*Earlier codes.*TEN", editor.printed("Print the sheet for staff"), re.S
    )

    editor.reload()
    editor.press("Publish")
    editor.press("This editor’s address")
    editor.press("Give it a new secret address")
    renamed = editor.take("Download site")
    (new_folder,) = {path.partition("/")[0] for path in unzipped(renamed) if "/editor.js" in path}
    assert page.text(".copyable") == f"{nginx.base}{new_folder}/"
    nginx.unzip(only(renamed, lambda path: not path.startswith(folder)))
    editor.press("I have uploaded it")
    check_in_a_new_tab(editor)
    assert page.text(".copyable") == f"{nginx.base}{new_folder}/"

    new_editor = driver.current_window_handle
    driver.switch_to.window(own_editor)
    driver.close()
    driver.switch_to.window(new_editor)
    driver.execute_cdp_cmd(
        "Storage.clearDataForOrigin", {"origin": nginx.base[:-1], "storageTypes": "indexeddb"}
    )
    editor.open(f"{nginx.base}{folder}/#publish")
    assert (page.text(".banner"), "Download site" in editor.shown) == (
        "This is an old copy of your editor",
        False,
    )
    nginx.unzip(renamed)
    driver.refresh()
    assert (page.text("h1"), new_folder in driver.page_source) == ("This editor has moved", False)
    assert b"TWENTY" not in b"".join(
        path.read_bytes() for path in (nginx.root / folder).rglob("*.*")
    )


def test_a_site_that_was_called_live_by_mistake_can_be_published_again(page, editor, serve):
    editor.open(f"{serve().base}editor/")
    editor.press("Start your own")
    editor.download_zip()
    editor.press("I have uploaded it")
    editor.type("site", "tea.example")
    page.js("window.open = () => null")
    editor.press("Check my site")
    assert (
        editor.find("a", "Open the check")
        .get_attribute("href")
        .startswith("https://tea.example/edit-")
    )
    assert "has not confirmed" in return_to_the_tab(editor)
    editor.press("It said that my game is live")
    assert "Download site" not in editor.shown
    editor.press("That editor does not open")
    editor.press("Publish from here again")
    assert ("Download site" in editor.shown, page.text(".banner")) == (True, "")


SECRET = "edit-0123456789abcdef01234567"


def test_a_page_is_kept_only_once_the_tag_there_has_answered(page, serve, shop_site):
    shop, game = serve(), serve(shop_site(f'editor = "{SECRET}"'))
    builders_frame = f'<iframe srcdoc="{html.escape("<body>" + tag(game.base))}"></iframe>'
    pages = {"club": tag(game.base), "other": tag(serve().base), "builder": builders_frame}
    shop.outside = {f"{name}.html": page_with(each) for name, each in pages.items()}
    editor, own_tab = Editor(page).open(f"{game.base}{SECRET}/"), page.driver.current_window_handle
    editor.press("Share")

    def close_the_page():
        for tab in set(page.driver.window_handles) - {own_tab}:
            page.driver.switch_to.window(tab)
            page.driver.close()
        page.driver.switch_to.window(own_tab)

    editor.type("page", f"{shop.url}builder.html")
    editor.press("Check my page")
    page.wait("document.hidden")
    close_the_page()
    page.wait(lambda: "has not answered" in editor.shown)

    editor.type("page", f"{shop.url}other.html")
    editor.press("Check my page")
    page.wait(lambda: "shows another game" in editor.shown)
    close_the_page()
    assert "Your links lead to" not in editor.shown

    editor.type("page", f"{shop.url}club.html")
    editor.press("Check my page")
    page.wait(lambda: f"Your links lead to {shop.url}club.html" in editor.shown)
    page.wait(lambda: page.driver.window_handles == [own_tab])
    editor.settle()
    assert f"{shop.url}club.html" in page.each(".copyable", "e.textContent")[0]
    assert f"{shop.url}club.html".encode() in editor.download()["poster.html"]


def test_a_shop_goes_live_through_broken_uploads_and_is_closed_and_opened(page, editor, serve):
    driver, pages = page.driver, PagesHost({})
    editor.open(f"{serve().base}editor/")
    editor.press("Start your own")
    assert page.all('[data-place="url"]') == []
    editor.press("Offers"), editor.press("Add an offer")
    editor.type("reward.0.message", "10% off"), editor.type("reward.0.code", "TEN")
    site = editor.download()
    (folder,) = {path.partition("/")[0] for path in site if "/source/" in path}
    pages.site = {p: data for p, data in site.items() if "/pictures/" not in p and p != "404.html"}
    editor.press("I have uploaded it")
    editor.type("site", pages.base)
    before = set(driver.window_handles)
    editor.press("Check my site")
    driver.switch_to.window(page.wait(lambda: set(driver.window_handles) - before).pop())
    editor.wait_until_ready()
    assert re.search("missing or old:.*chai.svg", editor.shown)
    whole = {path: data for path, data in site.items() if path != "404.html"}
    for lacking in ("counter.html", "icon-192.png", "offers.json", "frame.html"):
        pages.site = {path: data for path, data in whole.items() if not path.endswith(lacking)}
        editor.press("Check my site")
        assert f"missing or old: {lacking}" in editor.shown
    pages.site = site | {"sw.js": b""}
    editor.press("Check my site")
    assert "missing or old: sw.js" in editor.shown
    pages.site = site
    editor.press("Check my site")
    assert "Your game is live" in editor.shown
    editor.press("Share")
    assert "get a preview from your next upload" in editor.shown
    own_editor = driver.current_window_handle

    def as_a_customer():
        driver.switch_to.new_window("tab")
        visit_once(page, pages)
        page.run(REFRESH)
        banner = page.text(".tm-offer b")
        page.win()
        codes = page.each("code", "e.textContent")
        driver.close(), driver.switch_to.window(own_editor)
        return banner, codes

    def publish(button):
        editor.press("More"), editor.press("Close the game")
        editor.click(editor.find("button", button))
        page.wait(lambda: "Download site" in editor.shown)
        return editor.download()

    driver.switch_to.new_window("tab")
    visit_once(page, pages)
    driver.close(), driver.switch_to.window(own_editor)
    closed = publish("Close the game")
    assert f'og:url" content="{pages.base}"'.encode() in closed["index.html"]
    pages.site = closed
    page.wait(lambda: "Your game is closed" in return_to_the_tab(editor))
    assert as_a_customer() == ("This game has ended", [])
    reopened = publish("Open the game again")
    pages.site = closed | {path: data for path, data in reopened.items() if folder not in path}
    assert as_a_customer() == ("10% off", ["TEN"])
    editor.open(f"{pages.base.replace('localhost', '127.0.0.1')}{folder}/")  # as another device
    assert page.text(".banner").startswith("The last upload is not finished")
    pages.stop()
