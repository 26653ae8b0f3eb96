"""The editor exports what its screens show, and loses no work on the way."""

import json
import threading
from pathlib import Path

import pytest
from selenium.webdriver import ActionChains, Keys

from tea_memory.cli.server import Reply
from tests.support.editor import Editor
from tests.support.exports import photo

SHOP = """name = "Leaf"
editor = "back-room-of-the-leaf"
[[reward]]
message = "10% off"
code = "TEN"
link = "https://leaf.example/discount/TEN"
[[tea]]
name = "Assam"
[[tea]]
name = "Mint"
"""
FIXTURES = Path(__file__).parents[1] / "fixtures"
DATABASE = "tea-memory-editor:/back-room-of-the-leaf/"


@pytest.fixture
def host(serve, shop_site):
    return serve(shop_site(SHOP))


@pytest.fixture
def editor(page, host):
    return Editor(page).open(f"{host.base}back-room-of-the-leaf/")


def published(editor):
    return editor.download()["back-room-of-the-leaf/source/shop.toml"].decode()


def press_with_ctrl(page, key, code, has_shift=False):
    event = {"type": "keyDown", "key": key, "code": code, "modifiers": 2 + 8 * has_shift}
    page.driver.execute_cdp_cmd("Input.dispatchKeyEvent", event)


def test_nothing_unfinished_or_unreadable_is_published(page, editor):
    editor.press("Offers")
    editor.press("Add an offer")
    editor.type("reward.1.message", "Free teapot")
    editor.click(editor.field("reward.1.code"))
    editor.type("reward.1.message", "")
    editor.reload()
    editor.press("Done")
    assert (page.text(".state"), "nothing was added" in editor.said) == ("As published", True)

    editor.click(page.all("a.summary")[0])
    editor.type("reward.0.code", "\u200bTWENTY")
    assert editor.value("reward.0.link") == "https://leaf.example/discount/TWENTY"
    for typed in ("11312027", "1224"):
        editor.field("reward.0.until").send_keys(typed)
        editor.click(editor.field("reward.0.message"))
        editor.settle()
        assert "not in the calendar" in editor.problems("reward.0.until")
        editor.press("Publish")
        editor.press("Download site")
        assert page.js("return given.length") == 0
        editor.click(page.one(".problem.bad a"))
        editor.press("Clear: Last day")
    editor.field("reward.0.until").send_keys("1224")
    editor.settle()
    editor.reload()
    editor.press("Clear: Last day")
    toml = published(editor)
    assert ("teapot" in toml, "until" in toml, "discount/TWENTY" in toml) == (False, False, True)


def test_undo_and_redo_say_what_they_did_and_keep_a_colleagues_warning(
    page, editor, host, shop_site
):
    editor.type("name", "Mine")
    editor.press("Teas")
    press_with_ctrl(page, "я", "KeyZ")
    assert editor.said == "Undone: Shop name, on the “Shop” screen."
    press_with_ctrl(page, "Z", "KeyZ", has_shift=True)
    assert editor.said.startswith("Redone: Shop name")
    host.site = shop_site(SHOP.replace("Leaf", "Theirs"))
    editor.press("Publish")
    editor.press("Start again from the live site")
    assert "would undo that change" not in editor.shown
    editor.press("Undo")
    assert "would undo that change" in editor.shown

    editor.press("More")
    editor.press("Languages")
    editor.press("Français")
    page.js("arguments[0].focus()", editor.field("lang"))
    for _ in range(3):
        ActionChains(page.driver).send_keys(Keys.ARROW_DOWN).perform()
        editor.settle()
    assert page.each("[data-place=languages] :checked", "e.parentNode.textContent") == [
        "English",
        "Français",
    ]

    editor.press("More")
    editor.press("Another shop")
    assert "not published" in editor.confirm("Start a new shop", is_accepted=False)
    editor.press("Shop")
    assert page.js("return document.querySelector('[data-place=name] input').value") == "Mine"


def test_an_import_and_a_batch_of_photos_outlast_a_reload(page, editor, serve, tmp_path):
    pictures, may_answer = serve({"1.jpg": photo(1), "2.jpg": photo(5)}), threading.Event()

    def answer(reply):
        return Reply(200, {"Access-Control-Allow-Origin": "*"}, reply.body)

    pictures.faults = {
        "1.jpg": answer,
        "2.jpg": lambda reply: may_answer.wait(60) and answer(reply),
    }
    rows = [f"{name},{pictures.base}{n}.jpg,/{n},Nice" for n, name in enumerate("ABC", 1)]
    (tmp_path / "in.csv").write_text("\n".join(["Name,Photo,Link,About", *rows]))
    editor.press("Teas")
    editor.press("Import products")
    editor.give("Choose the file", tmp_path / "in.csv")
    editor.press("C")
    editor.type("store", "leaf.example")
    editor.press("Which column is which")
    editor.select("column.note", "About")
    editor.press("Teas")
    editor.press("Continue the import")
    editor.click(editor.find("button", "Add 2 teas"))
    page.wait(
        lambda: any(".jpg" in text for text in stored_drafts(page) if '"fetched": {"' in text)
    )
    editor.reload()
    may_answer.set()
    assert ("fetched so far: 1" in editor.shown, editor.value("store")) == (True, "leaf.example")
    editor.press("Add 2 teas")
    assert (editor.teas, len(page.all(".tile img"))) == (["Assam", "Mint", "A", "B"], 2)

    for shade, name in enumerate(("oolong.jpg", "slow.jpg"), 9):
        (tmp_path / name).write_bytes(photo(shade))
    page.js("""const read = Blob.prototype.arrayBuffer;
        File.prototype.arrayBuffer = function () {
          return this.name === "slow.jpg" ? new Promise(() => {}) : read.call(this) }""")
    page.one("input[multiple]").send_keys(f"{tmp_path / 'oolong.jpg'}\n{tmp_path / 'slow.jpg'}")
    page.wait(lambda: "oolong.jpg" in "".join(stored_drafts(page)))
    editor.reload()
    assert (editor.teas[-1], "Photos kept: 1" in editor.said) == ("Oolong", True)


def stored_drafts(page):
    return page.run(f"""
        const done = (request) =>
          new Promise((wake) => (request.onsuccess = () => wake(request.result)));
        const database = await done(indexedDB.open("{DATABASE}"));
        const table = database.transaction("draft").objectStore("draft");
        const texts = await done(table.getAll("draft"));
        database.close();
        return texts""")


def test_a_draft_is_stored_again_when_the_browser_clears_its_database(page, editor, host):
    editor.type("name", "Before")
    cleared = {"origin": host.url.rstrip("/"), "storageTypes": "indexeddb"}
    page.driver.execute_cdp_cmd("Storage.clearDataForOrigin", cleared)
    editor.type("name", "After")
    assert editor.said == ""
    assert editor.reload().value("name") == "After"


def test_a_draft_that_release_933b8c5_stored_opens_whole(page, host):
    page.visit(f"{host.base}host.html")
    page.run(
        f"""const request = indexedDB.open("{DATABASE}");
        request.onupgradeneeded = () => {{
          const table = request.result.createObjectStore("draft");
          for (const [key, value] of Object.entries(arguments[0]))
            table.put(Array.isArray(value) ? new Uint8Array(value) : value, key);
        }};
        await new Promise((wake) => (request.onsuccess = wake));
        request.result.close()""",
        json.loads((FIXTURES / "draft-933b8c5.json").read_text()),
    )
    editor = Editor(page).open(f"{host.base}back-room-of-the-leaf/")
    assert editor.value("name") == "Kettle"
    editor.press("Teas")
    assert (editor.teas, len(page.all(".tile img"))) == (["Assam", "Mint", "Oolong"], 1)


def test_a_draft_that_cannot_be_read_is_kept_and_the_editor_goes_on(page, serve):
    editor = Editor(page).open(serve().base + "editor/")
    script = """
        const opening = indexedDB.open(`tea-memory-editor:${location.pathname}`);
        await new Promise((wake) => (opening.onsuccess = wake));
        const table = opening.result.transaction("draft", "readwrite").objectStore("draft");
        const request = arguments[0] ? table.put(arguments[0], "draft") : table.get("draft");
        await new Promise((wake) => (table.transaction.oncomplete = wake));
        return request.result"""
    page.run(script, '{"format": 99}')
    assert "cannot read" in editor.reload().said
    editor.type("name", "Leaf")
    assert (editor.reload().value("name"), page.run(script)) == ("Leaf", '{"format": 99}')


def test_quick_moves_all_count_undo_keeps_the_focus_and_done_keeps_a_day(page, serve):
    editor = Editor(page).open(serve().base + "editor/")
    editor.press("Start your own"), editor.press("Teas"), editor.press("Reorder")
    page.js("arguments[0].focus()", editor.find("button", "Move Sencha later"))
    page.js("for (const _ of [1, 2, 3]) document.activeElement.click()")
    editor.settle()
    assert editor.teas.index("Sencha") == 3
    ActionChains(page.driver).key_down(Keys.CONTROL).send_keys("z").key_up(Keys.CONTROL).perform()
    editor.settle()
    assert (editor.teas.index("Sencha"), page.js("return document.activeElement.ariaLabel")) == (
        2,
        "Move Sencha later",
    )
    editor.press("Sencha"), editor.press("More settings")
    editor.pick_day("tea.2.featured_on", "2099-12-24")
    editor.press("Done"), editor.press("Sencha")
    assert page.text(".chip") == "24 December 2099"
