"""Tests of hosting, offline play and new releases."""

import subprocess
from collections import Counter

import pytest

from tea_memory.cli.load_shop import EXAMPLE, PREPARED, read_prepared, read_shop, site_of
from tea_memory.cli.server import Reply
from tea_memory.cli.write_site import write_site
from tests.support.marks import in_release
from tests.support.visits import update, visit_once, weight
from tools.browsers import built_site


@pytest.fixture(scope="module")
def next_release():
    shop = read_shop(EXAMPLE)
    shop.page["decks"]["teas"][0]["name"] = "Gyokuro"
    return site_of(shop)


@pytest.mark.portable
@pytest.mark.parametrize("prefix", ["/", "/loyalty/tea%20game/"])
def test_one_visit_is_enough_to_win_offline(page, serve, prefix):
    host = serve(prefix=prefix.replace("%20", " "))
    visit_once(page, host)
    host.stop()
    page.open(host.base)
    page.win()
    assert page.outcome.startswith("You won")


def test_offline_with_a_query_and_a_host_that_redirects_the_index(page, serve):
    host = serve()
    host.faults["index.html"] = lambda _: Reply(308, {"Location": "./"})
    visit_once(page, host, "index.html?from=poster")
    host.stop()
    for path in ("?utm_source=mail", "index.html", "index.html?a=b#c"):
        page.open(host.base + path)
        assert len(page.faces) == 12


def test_a_server_with_no_special_headers_will_do(page, serve, site):
    host = serve({**site, "_headers": b""}, "/game/")
    visit_once(page, host)
    assert page.errors == []


def test_the_first_visit_is_within_budget_and_all_from_the_sites_origin(page, serve, site):
    host = serve()
    visit_once(page, host)
    counts = Counter(path for path, _ in host.sent)
    assert set(counts.values()) == {1}
    assert weight(host) < 4_500_000
    assert not any(path.startswith("/editor/") for path in counts)
    games = [name for name in site if not name.startswith("editor/")]
    unused = {name.rpartition("/")[2] for name in games if f"/{name}" not in counts}
    for_other_visits = {
        "_headers",
        ".tea-memory.json",
        "404.html",
        "embed.js",
        "indexeddb.js",
        "counter.css",
        "counter.html",
        "counter.webmanifest",
        "counter.zip",
        "offers.json",
        "release.json",
        "memory-game.d.ts",
    }
    assert unused <= {"index.html", *for_other_visits}
    assert "indexeddb.js" in unused
    asked = page.js("return performance.getEntriesByType('resource').map((entry) => entry.name)")
    assert [url for url in asked if not url.startswith((host.base, "data:"))] == []
    assert page.errors == []


def test_the_browser_finds_the_game_installable(page, serve):
    visit_once(page, serve())
    found = page.driver.execute_cdp_cmd("Page.getInstallabilityErrors", {})
    assert found == {"installabilityErrors": []}


def test_a_release_is_small_spares_the_game_in_progress_and_shows_next_visit(
    page, serve, next_release
):
    host = serve()
    visit_once(page, host)
    page.run("await (await caches.open('the-shops-own')).put('/basket', new Response('tea'))")
    host.site, host.sent = next_release, []
    page.open(host.base)
    assert update(page) == "installed"
    assert "Sencha" in page.win()
    assert weight(host) + len(PREPARED.joinpath("app.zip").read_bytes()) < 170_000
    host.stop()
    page.open(host.base)
    assert "Gyokuro" in page.win()
    # Chromium can put off a new worker's turn for minutes.
    page.driver.execute_cdp_cmd("ServiceWorker.enable", {})
    page.driver.execute_cdp_cmd("ServiceWorker.skipWaiting", {"scopeURL": host.base})
    kept = "return (await (await caches.open('tea-memory:/')).keys()).map((r) => r.url)"
    current = {"", *next_release, *(file["path"] for file in read_prepared().assets[1].values())}
    page.wait(lambda: {url.removeprefix(host.base) for url in page.run(kept)} <= current)
    assert page.run("return (await caches.match('/basket')).text()") == "tea"


@pytest.mark.parametrize("name", ["shop.json", *in_release("memory-game.js", "")])
def test_an_interrupted_update_leaves_the_old_release_working(page, serve, next_release, name):
    host = serve()
    visit_once(page, host)
    host.site = next_release
    host.faults[name] = lambda reply: Reply(200, reply.headers, reply.body[:-20])
    host.faults["index.html"] = lambda _: Reply(404, {})
    assert update(page) == "redundant"
    host.stop()
    page.open(host.base)
    assert "Sencha" in page.win()


def test_a_shops_first_offer_shows_on_a_returning_customers_next_visit(page, serve, shop_site):
    host = serve(shop_site(""))
    visit_once(page, host)
    host.site = shop_site('[[reward]]\nmessage = "A free pot"')
    page.open(host.base)
    page.wait(lambda: "A free pot" in page.text(".tm-offer"))


@pytest.mark.release
def test_an_emptied_cache_is_filled_again(page, serve):
    host = serve()
    visit_once(page, host)
    page.run("await caches.delete('tea-memory:/')")
    visit_once(page, host)
    page.wait("!!(await caches.match('./')) && !!(await caches.match('memory-game.js'))")
    host.stop()
    page.open(host.base)
    assert len(page.faces) == 12


def test_the_worker_leaves_the_shops_other_pages_alone(page, serve):
    host = serve()
    visit_once(page, host)
    for price in (b"3", b"4"):
        host.outside["price.txt"] = price
        assert page.run("return (await fetch('price.txt')).text()") == price.decode()
    assert page.run("return caches.match('price.txt')") is None


def test_the_shops_own_worker_is_not_replaced(page, serve):
    host = serve()
    host.outside["own.js"] = b"// The shop's worker"
    page.visit(host.base + "host.html")
    page.run(
        "await navigator.serviceWorker.register('own.js'); await navigator.serviceWorker.ready"
    )
    page.mount()
    assert page.run("return window[Symbol.for('tea-memory')].offline") is False
    assert page.run("return (await navigator.serviceWorker.ready).active.scriptURL").endswith(
        "own.js"
    )


def test_a_site_that_git_checks_out_with_crlf_plays_offline(page, serve, shop_site, tmp_path):
    circles = "".join(f'<circle cx="{n}" cy="{n * n % 97}" r="4"/>\r\n' for n in range(400))
    svg = f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 99 99">\r\n{circles}</svg>'
    (tmp_path / "big.svg").write_bytes(svg.encode())
    site = shop_site('[[tea]]\nname = "A"\npicture = "big.svg"\n[[tea]]\nname = "B"')
    write_site(site, tmp_path / "repository/tea")
    git = ["git", "-c", "core.autocrlf=true", "-C", tmp_path / "repository"]
    for arguments in (["init"], ["add", "."], ["checkout-index", "-a", "--prefix=../checkout/"]):
        subprocess.run([*git, *arguments], check=True, capture_output=True)
    changed = built_site(tmp_path / "checkout/tea")
    assert sum(changed[path] != site[path] for path in site if path.startswith("assets/")) > 3
    host = serve(changed)
    visit_once(page, host)
    host.stop()
    page.open(host.base)
    page.win()
    page.wait("document.querySelector('.tm-face img').naturalWidth")


def test_the_styles_keep_an_iphone_from_enlarging_the_text(site):
    assert all(b"-webkit-text-size-adjust" in site[f] for f in ("index.html", "memory-game.js"))


def test_the_licences_name_what_is_inside_the_wasm(site):
    for name in ("Zstandard", "libffi", "Expat", "bzip2", "zlib", "mpdecimal", "HACL*", "musl"):
        assert f"==== {name} ====".encode() in site["licences.txt"]
