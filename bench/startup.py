"""Measures start-up beside a stock PyScript page, and beside a released version."""

import tempfile
import time
from collections import defaultdict
from pathlib import Path
from statistics import median

from bench.baseline import BASELINE_COMMIT, baseline_site
from bench.network import FOUR_G, Cdn
from tea_memory.cli.load_shop import PREPARED, read_shop, site_of
from tea_memory.cli.server import Site
from tests.support.web_servers import WebServer
from tests.support.weights import noise_photo
from tools.browsers import start

ROUNDS, FEWER_ROUNDS = 5, 3
SLOW_LINK, SLOW_CPU = 1_600_000, 4
VISIT_SECONDS = 5  # in which a new release downloads, and the browser stores compiled code
PLAY_A_LITTLE = """
const cards = document.querySelectorAll("button[aria-label^=Card]");
let turned = 0;
setInterval(() => cards[++turned % cards.length].click(), 300);"""
HERE = Path(__file__).parent
STOCK_PAGE = b"""<!doctype html><meta charset="utf-8"><link rel="icon" href="data:,">
<link rel="stylesheet" href="assets/core.css"><script type="module" src="assets/core.js"></script>
<h1>Stock</h1><script type="py" config='{"interpreter": "./assets/pyodide.mjs"}'>
import random
from pyscript import document
from pyodide.ffi import create_proxy
for number, name in enumerate(random.sample("ABCDEF" * 2, 12), 1):
    card = document.createElement("button")
    card.setAttribute("aria-label", f"Card {number}")
    card.onclick = create_proxy(lambda event, name=name: setattr(event.target, "textContent", name))
    document.body.append(card)
</script>"""


def stock_site() -> Site:
    """A site of the unchanged npm packages, which browsers may cache for as long as ours."""
    npm = HERE.parent / "node_modules"
    files = [*(npm / "pyodide").glob("py*"), *(npm / "@pyscript/core/dist").iterdir()]
    site = {f"assets/{path.name}": path.read_bytes() for path in files if path.suffix != ".map"}
    caching = b"/assets/*\n  Cache-Control: public, max-age=31536000, immutable\n"
    module_type = b"/assets/*.mjs\n  Content-Type: text/javascript\n"
    return site | {"index.html": STOCK_PAGE, "_headers": caching + module_type}


def visits(releases: list[Site], is_slow: bool = False) -> list[dict[str, float]]:
    """Visits each release in turn, in one new browser profile, and returns the measurements."""
    cdn = Cdn(releases[0], SLOW_LINK if is_slow else FOUR_G)
    results = []
    with start() as driver:
        probe = {"source": (HERE / "probe.js").read_text()}
        time.sleep(2)  # A browser that has just opened is still busy.
        for site in releases:
            cdn.site, cdn.bytes_sent = site, 0
            driver.execute_cdp_cmd("Page.addScriptToEvaluateOnNewDocument", probe)
            driver.execute_cdp_cmd(
                "Emulation.setCPUThrottlingRate", {"rate": SLOW_CPU if is_slow else 1}
            )
            driver.get(cdn.url)
            result = driver.execute_script("return probe")
            if len(releases) > 1:
                driver.execute_script('return window[Symbol.for("tea-memory")]?.offline')
                driver.execute_script(PLAY_A_LITTLE)
                time.sleep(VISIT_SECONDS)
            results.append(result | {"bytes": cdn.bytes_sent})
            # A new tab gives the next visit no saved game and no warm page.
            driver.execute_script("localStorage.clear()")
            driver.switch_to.new_window("tab")
            driver.switch_to.window(driver.window_handles[0])
            driver.close()
            driver.switch_to.window(driver.window_handles[0])
    cdn.shutdown()
    return results


def two_hundred_teas() -> Site:
    with tempfile.TemporaryDirectory() as scratch:
        folder, toml = Path(scratch), "rotate = true\n"
        for number in range(200):
            noise_photo(number).save(folder / f"{number}.jpg")
            toml += f'[[tea]]\nname = "Tea {number}"\npicture = "{number}.jpg"\n'
        (folder / "shop.toml").write_text(toml)
        return site_of(read_shop(folder))


def first_visit(site: Site, is_slow: bool = False) -> str:
    results = [visits([site], is_slow)[0] for _ in range(FEWER_ROUNDS)]
    playable, before = (median(each[key] for each in results) for key in ("playable", "before"))
    return f"{playable / 1000:.2f} s, {before / 1e6:.2f} MB before the first flip"


def bytes_on_nginx(site: Site) -> float:
    """The MB that nginx sends before the first flip. As installed, it compresses only HTML."""
    server = WebServer("nginx")
    try:
        server.upload(site)
        with start() as driver:
            probe = {"source": (HERE / "probe.js").read_text()}
            driver.execute_cdp_cmd("Page.addScriptToEvaluateOnNewDocument", probe)
            driver.get(server.base)
            return float(driver.execute_script("return probe")["before"]) / 1e6
    finally:
        server.stop()


def report(ours: Site) -> None:
    shop = read_shop(HERE.parent / "shop")
    shop.page["decks"]["teas"][0]["name"] = "Gyokuro"
    stock = stock_site()
    plans = {"ours": [ours, ours, site_of(shop)], "stock": [stock, stock]}
    plans[BASELINE_COMMIT] = [baseline_site()] * 2
    runs = defaultdict(list)
    for _ in range(ROUNDS):
        for name, releases in plans.items():
            for visit, result in enumerate(visits(releases)):
                runs[name, visit].append(result)

    def figure(name: str, visit: int, key: str) -> float:
        return median(result[key] for result in runs[name, visit])

    for visit, label in enumerate(("First visit on 4G", "Return visit")):
        own, *others = (figure(name, visit, "playable") / 1000 for name in plans)
        for name, other in zip(list(plans)[1:], others, strict=True):
            print(f"{label}: {own:.2f} s, {name} {other:.2f} s, ratio {own / other:.2f}")
    print(f"First visit, wasm downloaded at: {figure('ours', 0, 'downloaded') / 1000:.2f} s")
    for key, label in (("before", "before the first flip"), ("bytes", "on the whole first visit")):
        sizes = ", ".join(f"{name} {figure(name, 0, key) / 1e6:.3f} MB" for name in plans)
        print(f"Bytes {label}: {sizes}")
    print(f"Bytes before the first flip, on nginx as installed: {bytes_on_nginx(ours):.2f} MB")
    renamed, code = figure("ours", 2, "bytes") / 1000, (PREPARED / "app.zip").stat().st_size / 1000
    print(f"Bytes after renaming a card: {renamed:.0f} KB, and {code:.0f} KB more for new code")
    paint, shift = figure("ours", 0, "paint") / 1000, figure("ours", 0, "shift")
    print(f"Placeholder painted: {paint:.2f} s, layout shift {shift:.4f}")
    print(f"Slow phone: {first_visit(ours, True)}; stock {first_visit(stock, True)}")
    print(f"200 teas on 4G: {first_visit(two_hundred_teas())}")
