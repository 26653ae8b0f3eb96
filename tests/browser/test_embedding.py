"""Tests of the examples in docs/embedding.md, and embed.js between two origins."""

import gzip

import pytest

from tea_memory.cli.server import Reply
from tests.support.docs import examples
from tests.support.host_pages import event_names, page_with

PLAIN, REGISTER, SNIPPET, *_ = examples("docs/embedding.md", "html")
_, _, WORKER, LISTENER = examples("docs/embedding.md", "js")


def embed(page, shop, game, before=""):
    html = before + SNIPPET.replace("https://tea.shop.example/", game.base)
    shop.outside["page.html"] = page_with(f"{html}<script>{LISTENER}</script>")
    page.driver.get(shop.url + "page.html")


def test_the_plain_example_plays_and_its_page_works_offline(page, serve):
    host = serve(prefix="/tea/")
    host.outside = {"loyalty.html": page_with(PLAIN + REGISTER), "loyalty-sw.js": WORKER.encode()}
    page.open(host.url + "loyalty.html")
    page.run("await navigator.serviceWorker.ready; await window[Symbol.for('tea-memory')].offline")
    host.stop()
    page.driver.execute_cdp_cmd("Network.clearBrowserCache", {})
    page.open(host.url + "loyalty.html")
    page.win()
    assert event_names(page) == ["ready", "start", "win"]


def test_the_embed_waits_fits_and_passes_on_each_event_once(page, serve, shop_site):
    shop = serve()
    site = shop_site(f'embed_origins = ["{shop.url}"]\n[reward]\ncode = "TEN"')
    game = serve(site, "/tea/")
    assert len(gzip.compress(site["embed.js"])) < 5000
    embed(page, shop, game, before='<div style="height: 2000px"></div>')
    frame = page.wait(lambda: page.all("iframe"))[0]
    page.run("for (const _ of [1, 2, 3]) await new Promise(requestAnimationFrame)")
    assert (frame.get_attribute("title"), frame.get_attribute("src")) == ("Tea Memory", "")
    assert [path for path, _ in game.sent] == ["/tea/embed.js"]

    page.js("arguments[0].scrollIntoView()", frame)
    page.driver.switch_to.frame(frame)
    page.wait_for_game()
    page.js("harness.fakeClock()")
    page.wait("Math.abs(innerHeight - document.body.offsetHeight) <= 1 && innerHeight !== 640")
    page.win()
    page.wait("innerHeight >= document.body.offsetHeight")
    moves = int(page.moves.split()[1])
    page.driver.switch_to.default_content()
    page.wait(lambda: "reward" in event_names(page))
    assert event_names(page) == ["ready", "start", "win", "reward"]
    assert page.events[2][1] == {"mode": "solo", "moves": moves, "seconds": moves - 6, "pairs": 6}
    assert page.js("return typeof RELEASE") == "undefined"
    assert page.errors == []


def test_messages_from_another_source_or_origin_are_ignored(page, serve):
    shop, game = serve(), serve()
    embed(page, shop, game)
    page.wait(lambda: event_names(page) == ["ready"])
    page.js(
        """const frame = document.querySelector("iframe").contentWindow;
        const data = { teaMemory: "win", detail: {} };
        for (const [origin, source] of [[arguments[0], window], [location.origin, frame]])
          dispatchEvent(new MessageEvent("message", { data, origin, source }));""",
        game.url.rstrip("/"),
    )
    assert event_names(page) == ["ready"]


def test_a_fault_in_the_frame_reaches_the_host(page, serve):
    shop, game = serve(), serve()
    game.faults["app.zip"] = lambda _: Reply(404, {})
    embed(page, shop, game)
    page.wait(lambda: event_names(page) == ["error"])
    assert "app.zip" in page.events[0][1]["message"]


def test_a_missing_loader_and_a_second_try_both_reach_the_host(page, serve):
    shop, game = serve(), serve()
    game.faults["memory-game.js"] = lambda _: Reply(404, {})
    embed(page, shop, game)
    page.wait(lambda: event_names(page) == ["error"])
    assert "could not start" in page.text("main p")
    page.driver.switch_to.frame(0)
    game.faults.clear()
    page.js("document.forms[0].requestSubmit()")
    page.driver.switch_to.default_content()
    page.wait(lambda: event_names(page) == ["error", "ready"])
    assert page.all("main p") == []


@pytest.mark.parametrize("host_sends_headers", [True, False])
def test_an_origin_that_is_not_listed_cannot_embed(page, serve, shop_site, host_sends_headers):
    site = shop_site('embed_origins = ["https://shop.example"]')
    shop, game = serve(), serve(site if host_sends_headers else site | {"_headers": b""})
    embed(page, shop, game)
    page.wait(lambda: event_names(page) == ["error"])
    assert page.all("iframe") == []

    shop.outside["own.html"] = page_with(
        f'<iframe src="{game.base}?host=https://shop.example"></iframe>'
    )
    page.driver.get(shop.url + "own.html")
    if host_sends_headers:
        page.wait(lambda: any("frame-ancestors" in error for error in page.errors))
    else:
        page.driver.switch_to.frame(0)
        page.wait(lambda: "cannot be shown on this site" in page.text("body"))
    assert not any(path.endswith("pyodide-core.bin") for path, _ in game.sent)


def test_the_tags_messages_are_in_the_language_of_its_page(page, serve, shop_site):
    shop, game = serve(), serve(shop_site('languages = ["en", "fr"]'))
    game.faults["memory-game.js"] = lambda _: Reply(404, {})
    embed(page, shop, game, before='<div lang="fr">')
    page.wait(lambda: event_names(page) == ["error"])
    assert "n’a pas pu démarrer" in page.text("main p")


def test_a_lazy_module_holds_its_room_and_downloads_nothing_until_it_is_near(page, serve):
    host = serve(prefix="/tea/")
    host.outside["page.html"] = page_with('<div style="height: 3000px"></div>' + PLAIN)
    page.driver.get(host.url + "page.html")
    page.wait(lambda: page.all(".tm-placeholder"))
    page.run("for (const _ of Array(10)) await new Promise(requestAnimationFrame)")
    assert [path for path, _ in host.sent] == ["/page.html", "/tea/memory-game.js"]
    page.js("scrollTo(0, 3000 - innerHeight - 200)")
    page.wait(lambda: event_names(page) == ["ready"])


def test_a_dialog_keeps_clear_of_the_hosts_sticky_header_and_fixed_bar(page, serve):
    shop, game = serve(), serve()
    bars = """<nav style="position: fixed; inset: 0 0 auto; height: 72px"><p>Menu</p></nav>
        <nav style="position: fixed; inset: auto 0 0; height: 50px"></nav>"""
    page.emulate(390, 450)
    embed(page, shop, game, before=bars)
    page.wait(lambda: event_names(page) == ["ready"])
    page.js("scrollTo(0, 70)")
    top = page.js("return document.querySelector('iframe').getBoundingClientRect().top")
    page.driver.switch_to.frame(0)
    page.js("document.querySelector('[data-action=options]').click()")
    box = "document.querySelector('dialog').getBoundingClientRect()"
    page.wait(f"{box}.top + {top} >= 72 && {box}.bottom + {top} <= 400")
