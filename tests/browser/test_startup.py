"""Tests of the page while Python downloads and starts, and of each way that can fail."""

import lzma

import pytest

from tea_memory.site.prepared import DEFERRED, ON_DEMAND
from tests.support.hosting import FAULTS
from tests.support.marks import in_release
from tests.support.page import CARDS, HARNESS
from tests.support.visits import visit_once

WASM = "pyodide-core.bin"
THROWS = "Object.defineProperty({}, '{}', {{ configurable: true, get() {{ throw new Error() }} }})"


def alert(page):
    return page.wait(lambda: [e.text for e in page.all(".tm-failed [role=alert] p")])[0]


def progress(page):
    return page.js("return document.querySelector('progress')?.value")


def start_stepwise_download(page, serve):
    """Opens the page, and waits until all but the packed files have arrived."""
    host = serve()
    host.faults[WASM] = FAULTS["stepwise"]
    page.before_load(HARNESS + "harness.fakeClock()")
    page.driver.get(host.base)
    not_cached_yet = (WASM, "python-core.bin", ".png", *ON_DEMAND, *DEFERRED)
    for path in host.site:
        if path.startswith("assets/") and not path.endswith(not_cached_yet):
            page.wait(f"!!(await caches.match('{path}'))")
    return host


@pytest.mark.parametrize(
    ("name", "fault"),
    [
        (WASM, "truncated"),
        ("app.zip", "html"),
        ("core.js", "missing"),
        *in_release(
            *((WASM, fault) for fault in ("missing", "garbled", "html")),
            ("python-core.bin", "truncated"),
            ("unpack.js", "garbled"),
            ("pyodide.asm.js", "mistyped"),
            ("pyodide.js", "truncated"),
            ("shop.json", "garbled"),
        ),
    ],
)
def test_a_bad_file_is_reported_and_never_stays_cached(page, serve, name, fault):
    host = serve()
    host.faults[name] = FAULTS[fault]
    page.driver.get(host.base)
    assert "missing or damaged" in alert(page)
    assert not page.one(".tm-progress").is_displayed()
    host.faults.clear()
    page.button("Try again").click()
    page.wait_for_game()
    assert page.all("[role=alert]") == []


def test_a_connection_that_breaks_off_is_named_as_the_cause(page, serve):
    host = start_stepwise_download(page, serve)
    host.stop()
    assert "check your connection" in alert(page)


def test_a_return_visit_unpacks_nothing(page, serve):
    host = serve()
    visit_once(page, host)
    page.before_load("""const refuse = () => { throw Error("unpacked again") };
        const get = () => ({XzReadableStream: refuse, unzstd: refuse});
        Object.defineProperty(window, Symbol.for("tea-memory:unpack"), {get, set() {}})""")
    visit_once(page, host)
    assert page.errors == []


def test_wrongly_typed_wasm_starts_anyway(page, serve):
    host = serve()
    host.faults[WASM] = FAULTS["mistyped"]
    page.open(host.base)
    assert len(page.faces) == 12


def test_a_file_damaged_in_the_cache_is_replaced(page, serve, site):
    host = serve()
    page.open(host.base)
    page.wait_until_kept_offline()
    packed = next(path for path in site if path.endswith(WASM))
    path, size = packed.replace(WASM, "pyodide.asm.wasm"), len(lzma.decompress(site[packed]))
    page.run(f"await (await caches.open('tea-memory:/')).put('{path}', new Response('x'))")
    page.open(host.base)
    page.wait(f"(await (await caches.match('{path}'))?.blob())?.size === {size}")
    assert len(page.faces) == 12


def test_a_stalled_download_is_reported(page, serve):
    host = start_stepwise_download(page, serve)
    page.wait(lambda: page.tick(15_000) or page.all(".tm-failed"))
    assert "check your connection" in alert(page)
    host.faults.clear()
    page.button("Try again").click()
    page.wait_for_game()


def test_a_slow_download_shows_progress_and_keeps_an_early_tap(page, serve):
    host = start_stepwise_download(page, serve)
    bar = page.one("progress")
    assert (bar.aria_role, bar.accessible_name) == ("progressbar", "Warming the pot…")
    before = page.each(".tm-cell", "e.getBoundingClientRect().toJSON()")
    page.all(".tm-cell")[4].click()
    assert page.all(".tm-cell")[4] == page.one(".tm-tapped")
    for _ in range(6):
        shown = progress(page)
        host.allowance.release()
        page.wait(lambda shown=shown: progress(page) > shown)
        page.tick(10_000)
    host.allowance.release(10)
    page.wait_for_game()
    assert [bool(face) for face in page.faces] == [n == 4 for n in range(12)]
    assert page.each(".tm-cell", "e.getBoundingClientRect().toJSON()") == before


def test_a_missing_loader_is_reported_by_the_page_alone(page, serve):
    host = serve()
    host.faults["memory-game.js"] = FAULTS["missing"]
    page.driver.get(host.base)
    assert not page.one("[role=alert]").is_displayed()
    page.js("for (const animation of document.getAnimations()) animation.finish()")
    host.faults.clear()
    page.button("Try again").click()
    page.wait_for_game()


@pytest.mark.parametrize(
    "script",
    [
        "delete window.WebAssembly",
        "WebAssembly.compileStreaming = async () => { throw Error('too old') }",
        "const real = WebAssembly.instantiate; WebAssembly.instantiate = (module, imports) =>"
        "imports ? Promise.reject(RangeError('out of memory')) : real(module)",
    ],
)
def test_a_browser_without_working_webassembly_is_told(page, serve, script):
    page.before_load(script)
    page.driver.get(serve().base)
    assert "WebAssembly" in alert(page)


def test_without_javascript_there_is_a_note(page, serve):
    page.driver.execute_cdp_cmd("Emulation.setScriptExecutionDisabled", {"value": True})
    try:
        page.driver.get(serve().base)
        assert "needs JavaScript" in page.one("noscript p").text
        assert not page.one(".tm-progress").is_displayed()
    finally:
        page.driver.execute_cdp_cmd("Emulation.setScriptExecutionDisabled", {"value": False})


def test_mounting_rejects_on_a_fault_and_works_once_it_is_gone(page, serve):
    host = serve()
    host.faults[WASM] = FAULTS["truncated"]
    page.visit(host.base + "host.html")
    assert WASM in page.run("return harness.mount({}).catch((error) => error.message)")
    assert page.all("main > div > *") == []
    host.faults.clear()
    page.mount()
    assert len(page.all(CARDS)) == 12
    assert "[native code]" in page.js("return String(fetch)")


@pytest.mark.parametrize(
    "script",
    [
        ";".join(THROWS.format("window", name) for name in ("indexedDB", "localStorage", "caches"))
        + f";{THROWS.format('navigator', 'serviceWorker')}",
        "delete window.indexedDB; delete window.localStorage; delete window.caches;"
        "delete Navigator.prototype.serviceWorker",
        "IDBFactory.prototype.open = () => ({});"
        "Storage.prototype.setItem = () => { throw new DOMException('', 'QuotaExceededError') }",
    ],
    ids=["blocked", "missing", "hung or full"],
)
def test_the_game_plays_without_storage(page, serve, script):
    page.before_load(script)
    page.open(serve().base)
    page.win()
    assert page.outcome.startswith("You won")
    assert page.errors == []
