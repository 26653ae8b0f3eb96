"""The game survives shops' themes, CDNs, plug-ins, site builders and changing releases."""

import html
import io
from email.utils import formatdate

import pytest
from PIL import Image, ImageChops
from selenium.webdriver import Keys

from tea_memory.cli.load_shop import read_prepared
from tea_memory.cli.server import Reply
from tests.support.host_pages import enter, event_names, page_with
from tests.support.hosting import HOST_PAGE
from tests.support.marks import in_release
from tests.support.page import CARDS, HARNESS, IN_ORDER
from tests.support.visits import update, visit_once
from tools.browsers import REPO

THEMES = {
    "root size": "html { font-size: 62.5% }",
    "empty": "p:empty, div:empty { display: none }",
    "buttons": """#content button, .entry-content button { min-width: 120px; padding: 1em 2em;
        background: red; color: lime; text-transform: uppercase }
        #content button::after { content: "→"; margin: 1em } button:disabled { opacity: .5 }""",
    "content": """#content { font: italic bold 30px/3 serif; letter-spacing: 3px; white-space: pre }
        .entry-content p { font-size: 30px; color: red } #content div { margin-bottom: 9px }
        #content div::before, #content div::after { content: ""; display: table; margin: 4px }
        .entry-content img { margin: 20px; border: 5px solid red }""",
    "bootstrap": "bootstrap/dist/css/bootstrap.min.css",
    "bulma": "bulma/css/bulma.min.css",
}
SIGN_IN = Reply(200, {"Content-Type": "text/html"}, b"<h1>Sign in to the Wi-Fi</h1>")


def screenshots(game):
    """Screenshots of the game in play, won, and with its options open."""
    game.remount(IN_ORDER)
    shots = []
    for step in (lambda: game.click(1, 7, 2), lambda: game.take_pairs(6)):
        step()
        game.run("await Promise.all([...document.images].map((image) => image.decode()))")
        shots.append(game.one(".tea-memory").screenshot_as_png)
        assert "none" not in game.each("[aria-live], [role=status]", "getComputedStyle(e).display")
        game.js("localStorage.clear()")
        game.remount(IN_ORDER)
    game.js("document.querySelector('[data-action=options]').click()")
    shots.append(game.one("dialog").screenshot_as_png)
    return [Image.open(io.BytesIO(shot)).convert("RGB").crop((20, 20, 340, 420)) for shot in shots]


@pytest.mark.parametrize("name", THEMES)
def test_the_game_looks_the_same_under_a_theme(game, name):
    css = THEMES[name]
    css = (REPO / "node_modules" / css).read_text("utf-8") if css.endswith(".css") else css
    game.emulate(390, 844, prefers_reduced_motion="reduce")
    # An earlier test may have left the pointer where a button will be.
    game.driver.execute_cdp_cmd("Input.dispatchMouseEvent", {"type": "mouseMoved", "x": 0, "y": 0})
    game.js("""const [header, main] = document.body.children;
        header.hidden = true;
        Object.assign(main, { id: "content", className: "entry-content" });
        window.theme = document.head.appendChild(document.createElement("style"))""")
    try:
        plain = screenshots(game)
        game.js("theme.textContent = arguments[0]", css)
        themed = screenshots(game)
    finally:
        game.js("theme.remove(); document.querySelector('header').hidden = false")
    for one, other in zip(plain, themed, strict=True):
        assert max(high for _, high in ImageChops.difference(one, other).getextrema()) < 8


def test_the_players_own_text_size_counts_under_a_small_root(game):
    sizes = "Page.setFontSizes"
    game.driver.execute_cdp_cmd(sizes, {"fontSizes": {"standard": 24}})
    game.js("document.documentElement.style.fontSize = '10px'")
    try:
        game.mount()
        assert game.one(".tm-counters p").value_of_css_property("font-size") == "24px"
    finally:
        game.js("document.documentElement.style.fontSize = ''")
        game.driver.execute_cdp_cmd(sizes, {"fontSizes": {"standard": 16}})


@pytest.mark.parametrize("missing", ["window.CSSStyleSheet", "CSS.registerProperty"])
def test_an_old_browser_gets_our_message(page, serve, missing):
    extra = "delete Document.prototype.adoptedStyleSheets;" * ("Sheet" in missing)
    page.before_load(f"{extra} delete {missing}")
    page.visit(serve().base)
    assert "Please update it" in page.text(".tm-failed [role=alert]")


def test_the_pinned_pyodide_keeps_wasm_gc_off_iphones(site):
    (source,) = (body for path, body in site.items() if path.endswith("pyodide.asm.js"))
    published = (REPO / "node_modules/pyodide/pyodide.asm.mjs").read_bytes()
    assert b"iPad|iPhone" in published.partition(b"function getPyEMTrampolinePtr")[2][:200]
    assert source.count(b"iPad|iPhone") == published.count(b"iPad|iPhone")


@pytest.mark.parametrize(
    "left", [None, *in_release({}, {"index.html": b"<h1>Closed</h1>"})], ids=range(3)
)
def test_a_game_that_is_taken_down_removes_itself_and_keeps_the_records(page, serve, site, left):
    host = serve()
    visit_once(page, host)
    page.win()
    host.site = site | {"index.html": b"<h1>Closed</h1>"} if left is None else left
    page.open(host.base)
    page.wait("!(await caches.keys()).length")
    page.driver.get(host.base)
    assert page.all(".tea-memory") == []
    if left != {}:
        assert page.text("h1") == "Closed"
        assert page.run("return navigator.serviceWorker.getRegistrations()") == []
        assert page.stored("best:solo:6")


@pytest.mark.parametrize(
    "answer",
    [SIGN_IN, *in_release(Reply(503, {}), Reply(403, {}), Reply(302, {"Location": "/portal"}))],
)
def test_an_outage_or_a_sign_in_page_takes_nothing_down(page, serve, shop_site, answer):
    host = serve(shop_site('[reward]\ncode = "TEN"'))
    visit_once(page, host)
    host.reply = lambda path: Reply(404, {}) if path == "/portal" else answer
    for _ in range(3):
        page.open(host.base)
    page.win()
    assert page.text("code") == "TEN"


@pytest.mark.parametrize(
    ("later", "codes"), [('lang = "en-GB"\n[reward]\ncode = "NEW"', ["NEW"]), ("", [])]
)
def test_the_offer_is_current_on_the_very_next_visit(page, serve, shop_site, later, codes):
    host = serve(shop_site('[reward]\nmessage = "Old"\ncode = "OLD"'))
    visit_once(page, host)
    page.click(1)
    faces, host.site = page.faces, shop_site(later)
    host.faults["sw.js"] = lambda _: Reply(503, {})  # So it is the stored release that runs.
    page.open(host.base)
    page.wait(lambda: not page.one(".tm-offer").text.startswith("Old"))
    assert page.faces == faces
    page.finish()
    assert page.each("code", "e.textContent") == codes


def without_cache_control(host):
    """Makes the host send no Cache-Control, so that browsers may keep a file for weeks."""
    answer = host.reply

    def reply(path):
        plain = answer(path)
        kept = {key: value for key, value in plain.headers.items() if key != "Cache-Control"}
        return Reply(plain.status, kept | {"Last-Modified": formatdate(0, usegmt=True)}, plain.body)

    host.reply = reply
    return host


def test_a_release_arrives_without_cache_control_and_with_re_encoded_icons(page, serve, shop_site):
    host = without_cache_control(serve())
    for size in (192, 512):
        host.faults[f"icon-{size}.png"] = lambda reply: Reply(200, reply.headers, reply.body + b"0")
    visit_once(page, host)
    page.open(host.base)
    host.site = shop_site('name = "Next"\nsize = "2x2"\ncard_back = "#123"')
    assert update(page) == "installed"
    page.open(host.base)
    assert (page.driver.title, len(page.faces)) == ("Next", 4)


def importing(game):
    return page_with(f"""<script type="module">
        window.outcome = import("{game.base}memory-game.js")
          .then((loader) => loader.default(document.querySelector("main"))).catch(String)
        </script>""")


def test_the_module_plays_from_another_origin_and_gets_new_releases(page, serve, shop_site):
    shop, cdn = serve(), without_cache_control(serve(prefix="/tea/"))
    shop.outside["page.html"] = importing(cdn)
    page.open(shop.url + "page.html")
    page.win()
    assert (event_names(page), page.errors) == (["ready", "start", "win"], [])
    cdn.site = shop_site(f'size = "2x2"\nembed_origins = ["{shop.url}"]')
    page.wait(lambda: page.open(shop.url + "page.html") or len(page.faces) == 4)
    page.wait_for_downloads()
    kept = page.run(
        "const cache = await caches.open((await caches.keys())[0]);"
        "return (await cache.keys()).map((request) => request.url)"
    )
    unpacked = {file["path"] for file in read_prepared().assets[1].values()}
    assert {url.removeprefix(cdn.base) for url in kept} <= cdn.site.keys() | unpacked


@pytest.mark.parametrize(
    ("listed", "refused_by"),
    [
        ("", "browser"),
        ('"https://a.example"', "browser"),
        ('"https://a.example", "https://b.example"', "loader"),
    ],
)
def test_the_module_respects_embed_origins(page, serve, shop_site, listed, refused_by):
    shop = serve()
    shop.outside["page.html"] = importing(serve(shop_site(f"embed_origins = [{listed}]")))
    page.driver.get(shop.url + "page.html")
    outcome = page.run("return outcome")
    if refused_by == "browser":
        assert "Failed to fetch dynamically imported module" in outcome
        page.wait(lambda: any("Access-Control-Allow-Origin" in error for error in page.errors))
    else:
        assert f"{shop.url.rstrip('/')} is not among the embed_origins" in outcome
    assert page.all(CARDS) == []


def test_a_copied_embed_finds_the_game_on_a_host_with_no_default_pages(page, serve, site):
    shop, game = serve(), serve(prefix="/tea/")
    game.faults[""] = lambda _: Reply(403, {})
    tag = f'<script src="/cache/min/1.js" data-game="{game.base}" async></script>'
    shop.outside = {"page.html": page_with(tag), "cache/min/1.js": site["embed.js"]}
    page.driver.get(shop.url + "page.html")
    enter(page)
    page.wait_until_kept_offline()
    game.stop()
    page.driver.refresh()
    enter(page)
    page.wait_for_game()
    assert len(page.faces) == 12


@pytest.mark.parametrize(
    "sandbox", ["", 'sandbox="allow-scripts allow-same-origin"', 'sandbox="allow-scripts"']
)
def test_the_game_plays_in_a_site_builders_frame(page, serve, sandbox):
    shop, game = serve(), serve()
    inner = html.escape(
        f'<script>{HARNESS}</script><body><script src="{game.base}embed.js"></script>'
    )
    shop.outside["page.html"] = page_with(
        f'<iframe {sandbox} height="700" srcdoc="{inner}"></iframe>'
    )
    page.driver.get(shop.url + "page.html")
    enter(page, "iframe", "iframe[src]")
    page.wait_for_game()
    page.js("harness.fakeClock()")
    page.win()
    enter(page, "iframe")
    page.wait(lambda: event_names(page) == ["ready", "start", "win"])


@pytest.mark.parametrize(
    ("toml", "headers"), [('embed_origins = ["https://a.example"]', True), ("", False)]
)
def test_a_sandbox_in_which_it_cannot_play_gets_a_message_and_a_link(
    page, serve, shop_site, toml, headers
):
    shop, game = serve(), serve(shop_site(toml) | ({} if headers else {"_headers": b""}))
    inner = html.escape(f'<body><script src="{game.base}embed.js"></script>')
    shop.outside["page.html"] = page_with(
        f'<iframe sandbox="allow-scripts" srcdoc="{inner}"></iframe>'
    )
    page.driver.get(shop.url + "page.html")
    enter(page, "iframe")
    assert "does not let the game run" in page.wait(lambda: page.all("p"))[0].text
    assert page.one("a").get_attribute("href") == game.base + "index.html"


@pytest.mark.parametrize("pairs", [6, *in_release(72)])
@pytest.mark.parametrize("below", [0, *in_release(1500)])
@pytest.mark.parametrize("frame_top", [-260, 200])
def test_no_change_of_screen_moves_the_host_or_is_out_of_view(page, serve, pairs, below, frame_top):
    shop, game = serve(), serve()
    tag = f'<script src="{game.base}embed.js"></script>'
    around = f'<div style="height:600px"></div>{tag}<div style="height:{below}px"></div>'
    shop.outside["page.html"] = HOST_PAGE.replace(b"<main>", f"<main>{around}".encode())
    page.emulate(390, 400, prefers_reduced_motion="reduce")
    page.driver.get(shop.url + "page.html")
    enter(page)
    page.wait_for_game()
    page.choose(deck="medley", pairs=pairs)

    def settled():
        """Where the frame is on the screen, once it fits the game."""
        frames = "for (const _ of Array(6)) await new Promise(requestAnimationFrame);"
        page.wait("innerHeight >= document.body.offsetHeight")
        page.driver.switch_to.default_content()
        top = page.run(
            f"{frames} return document.querySelector('iframe').getBoundingClientRect().top"
        )
        enter(page)
        page.run(frames)
        return top

    def box(selector):
        return page.js(f"return document.querySelector('{selector}').getBoundingClientRect()")

    def tap(element):
        x, y = page.centre(element)
        page.tap(x, y + top) if 0 < y + top < 400 else page.js("arguments[0].click()", element)
        assert settled() == top

    settled()
    page.driver.switch_to.default_content()
    page.js(
        f"scrollBy(0, document.querySelector('iframe').getBoundingClientRect().top - {frame_top})"
    )
    enter(page)
    top = settled()
    tap(page.button("Options"))
    assert -1 <= box("dialog")["top"] + top < box("dialog")["bottom"] + top <= 401
    page.js("document.querySelector('[data-action=done]').click()")
    page.js("harness.fakeClock()")
    page.win()
    assert settled() == top
    assert 0 <= box(".tm-outcome")["top"] + top < box(".tm-outcome")["bottom"] + top <= 400
    tap(page.button("Play again"))
    tap(page.button("Simon Says"))
    assert box(".tm-pads")["bottom"] + top > 0


def test_a_focused_card_in_a_frame_keeps_clear_of_a_sticky_header(page, serve):
    shop, game = serve(), serve()
    header = '<nav style="position:fixed;inset:0 0 auto;height:120px;background:red"></nav>'
    gap = '<div style="height:300px"></div>'
    tag = f'<script src="{game.base}embed.js"></script>'
    shop.outside["page.html"] = page_with(header + gap + tag + gap)
    page.emulate(390, 400)
    page.driver.get(shop.url + "page.html")
    enter(page)
    page.wait_for_game()
    page.all(".tm-cell")[0].send_keys(Keys.END)
    page.press(Keys.UP, Keys.UP, Keys.UP)
    card = page.js("return document.activeElement.getBoundingClientRect().top")
    page.driver.switch_to.default_content()
    page.wait(f"document.querySelector('iframe').getBoundingClientRect().top + {card} >= 120")
    assert page.js("return scrollY") > 0
