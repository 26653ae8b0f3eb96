"""A site works with no configuration: on real servers, and on the barest one there can be."""

import pytest

from tea_memory.cli.server import Reply
from tests.support.editor import Editor
from tests.support.exports import photo
from tests.support.hosting import FAULTS, Host
from tests.support.visits import update, visit_once
from tests.support.web_servers import WebServer

SHOP = """editor = "back-room-of-the-leaf"
size = "2x2"
[[tea]]
name = "Assam"
picture = "_DSC0001.jpg"
[[tea]]
name = "Mint"
"""
STORED_LOADER = "return (await caches.match('memory-game.js')).text()"
KNOWN_TYPES = ("text/html", "text/javascript", "text/css")


class BareHost(Host):
    """A host that knows three types, sends no other header, and hides _ and dot files."""

    def reply(self, path):
        if "/_" in path or "/." in path:
            return Reply(404, {})
        reply = super().reply(path)
        kind = reply.headers["Content-Type"].partition(";")[0]
        return Reply(
            reply.status, {"Content-Type": kind} if kind in KNOWN_TYPES else {}, reply.body
        )


@pytest.fixture
def first_release(shop_site, tmp_path):
    (tmp_path / "_DSC0001.jpg").write_bytes(photo(3))
    return shop_site(SHOP)


@pytest.fixture(params=["nginx", "apache2"])
def server(request):
    server = WebServer(request.param)
    yield server
    server.stop()


@pytest.fixture
def bare_host(first_release):
    host = BareHost(first_release)
    yield host
    host.stop()


def zip_with_a_tea_renamed(page, base, old, new):
    editor = Editor(page).open(f"{base}back-room-of-the-leaf/")
    editor.press("Teas")
    editor.press(old)
    editor.type("tea.1.name", new)
    return editor.download_zip()


@pytest.mark.release
def test_a_real_server_carries_the_editors_zips_to_a_customer(page, server, first_release):
    server.upload(first_release)
    server.unzip(zip_with_a_tea_renamed(page, server.base, "Mint", "Chai"))
    visit_once(page, server)
    assert "Chai" in page.win()

    worker = (server.root / "sw.js").read_bytes()
    server.unzip(zip_with_a_tea_renamed(page, server.base, "Chai", "Mate"))
    assert len((server.root / "sw.js").read_bytes()) == len(worker)  # Only the file's date differs.
    page.open(server.base)
    page.wait(
        lambda: page.run(STORED_LOADER) == (server.root / "memory-game.js").read_text("utf-8")
    )
    server.stop()
    page.open(server.base)
    page.js("document.querySelector('[data-action=new_game]').click()")
    assert "Mate" in page.win()


@pytest.mark.release
def test_the_barest_server_carries_the_game_the_counter_and_the_editor(page, bare_host):
    visit_once(page, bare_host)
    assert page.errors == []
    downloads = [path for path, _ in bare_host.sent if path.endswith(".bin")]
    assert len(downloads) == len(set(downloads))
    page.open(bare_host.base + "counter.html")
    page.wait_until_kept_offline()
    editor = Editor(page).open(f"{bare_host.base}back-room-of-the-leaf/")
    editor.type("name", "Leaf")
    bare_host.site = editor.download()
    page.open(bare_host.base)
    assert update(page) == "installed"
    bare_host.stop()
    page.open(bare_host.base)
    assert (page.text("h1"), "Assam" in page.win()) == ("Leaf", True)
    page.open(bare_host.base + "counter.html")
    page.button("Tap to play").click()
    assert len(page.faces) == 4


def test_the_editor_does_not_blame_the_connection_for_a_missing_file(page, serve):
    host = serve()
    host.faults["editor.zip"] = FAULTS["missing"]
    page.driver.get(f"{host.base}editor/")
    page.wait(lambda: page.all(".failed"))
    assert "missing or damaged" in page.one("[role=alert]").text


def test_a_site_has_no_file_that_a_server_must_know_how_to_send(site):
    suffixes = {path.rpartition(".")[2] for path in site if path.startswith("assets/")}
    assert suffixes == {"bin", "css", "js", "json", "png", "zip"}
