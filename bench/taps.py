"""From a tap to the painted frame on a slow phone, beside a released version and plain buttons.

`python -m bench.taps` runs this alone, after `make build`.
"""

import json
from collections import defaultdict
from collections.abc import Iterator
from itertools import pairwise
from pathlib import Path
from statistics import median

from selenium.webdriver.remote.webdriver import WebDriver

from bench.baseline import BASELINE_COMMIT, baseline_site, plain_buttons
from bench.network import Cdn
from tea_memory.cli.server import Site
from tools.browsers import built_site, start

ROUNDS, TURNS, SIMON_ROUNDS = 5, 3, 2
SLOW_CPU = 4
PHONE = {"width": 390, "height": 844, "deviceScaleFactor": 1, "mobile": True}
BOARDS = {12: {"deck": "teas", "pairs": 6}, 144: {"deck": "medley", "pairs": 72}}
CARD_TAPS = ("first", "miss", "match")  # how the names of taps on a card begin

# A timing is what was tapped, and the milliseconds that the tap took.
Timing = tuple[str, float]


def open_game(driver: WebDriver, url: str, options: object) -> None:
    driver.execute_cdp_cmd("Emulation.setDeviceMetricsOverride", PHONE)
    driver.execute_cdp_cmd("Emulation.setTouchEmulationEnabled", {"enabled": True})
    driver.execute_cdp_cmd("Emulation.setCPUThrottlingRate", {"rate": 1})
    # This page shares the game's storage, and starts no game.
    driver.get(url.partition("?")[0] + "offers.json")
    stored = json.dumps({"version": 1, "data": options})
    driver.execute_script("localStorage.clear()")
    driver.execute_script("localStorage.setItem('tea-memory:options', arguments[0])", stored)
    driver.get(url)
    prepare(driver)


def prepare(driver: WebDriver) -> None:
    driver.execute_script(Path(__file__).with_name("taps.js").read_text())
    driver.execute_script("return taps.started()")
    driver.execute_cdp_cmd("Emulation.setCPUThrottlingRate", {"rate": SLOW_CPU})


def tap(driver: WebDriver, selector: str, index: int = 0) -> float:
    point = driver.execute_script("return taps.aim(...arguments)", selector, index)
    for kind, points in (("touchStart", [point]), ("touchEnd", [])):
        driver.execute_cdp_cmd("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
    return float(driver.execute_script("return taps.time()"))


def winning_tap(driver: WebDriver) -> float:
    driver.execute_script("taps.turn([0])")
    *others, last = driver.execute_script("return taps.pairs().flat()")
    driver.execute_script("taps.turn(arguments[0])", others[1:])
    return tap(driver, ".tm-card", last)


def play_pairs(driver: WebDriver) -> Iterator[Timing]:
    def card(position: int) -> float:
        return tap(driver, ".tm-card", position)

    yield "first tap of a game", card(0)
    pairs = driver.execute_script("return taps.pairs()")
    yield "match", card(pairs[0][1])
    for (one, twin), (other, _) in pairwise(pairs[1 : TURNS + 2]):
        yield "first card", card(one)
        yield "miss", card(other)
        yield "first card", card(one)
        yield "match", card(twin)
    *middle_pairs, (one, twin), (other, last) = pairs[TURNS + 1 :]
    driver.execute_script("taps.turn(arguments[0].flat())", middle_pairs)
    yield "first card, late in the game", card(one)
    yield "miss, late in the game", card(other)
    yield "first card, late in the game", card(one)
    driver.execute_script("taps.turn(arguments[0])", [twin, other])
    yield "winning tap", card(last)
    yield "Play again", tap(driver, ".tm-result [data-action=new_game]")
    for _ in range(2):
        yield "New game", tap(driver, "[data-action=new_game]")
        yield "opening Options", tap(driver, "[data-action=options]")
        yield "closing Options", tap(driver, "[data-action=done]")


def play_simon(driver: WebDriver) -> Iterator[float]:
    tap(driver, "[data-action=start]")
    for _ in range(SIMON_ROUNDS):
        for pad in driver.execute_script("return taps.sequence()"):
            yield tap(driver, f".tm-{pad}")


def measure(url: str) -> Iterator[Timing]:
    with start() as driver:
        for cards, options in BOARDS.items():
            open_game(driver, url, options)
            for name, time in play_pairs(driver):
                if name.startswith(CARD_TAPS):
                    yield f"{cards} cards, any card", time
                yield f"{cards} cards, {name}", time
        open_game(driver, f"{url}?game=simon", {})
        for time in play_simon(driver):
            yield "Simon's pads", time


def tap_plain_buttons(cards: int) -> list[float]:
    server = Cdn(plain_buttons(cards))
    with start() as driver:
        open_game(driver, server.url, {})
        times = [tap(driver, "button", position) for position in range(10)]
    server.shutdown()
    return times


def report(ours: Site) -> None:
    servers = Cdn(ours), Cdn(baseline_site())
    times: dict[str, dict[Cdn, list[float]]] = defaultdict(lambda: defaultdict(list))
    for _ in range(ROUNDS):
        for server in servers:
            for name, time in measure(server.url):
                times[name][server].append(time)
    for server in servers:
        server.shutdown()
    for name, by_server in times.items():
        now, before = (median(by_server[server]) for server in servers)
        figures = f"{now:.0f} ms, {BASELINE_COMMIT} {before:.0f} ms, ratio {now / before:.2f}"
        print(f"Tap to paint, {name}: {figures}")
    for cards in BOARDS:
        print(f"Tap to paint, {cards} plain buttons: {median(tap_plain_buttons(cards)):.0f} ms")


if __name__ == "__main__":
    report(built_site())
