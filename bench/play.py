"""Measures how fast the computer decides, and whether the game's memory stays flat."""

from pathlib import Path

from bench.network import Cdn
from tea_memory.cli.server import Site
from tools.browsers import start


def report(site: Site) -> None:
    with start() as driver:
        driver.get(Cdn(site).url)
        driver.execute_script(Path(__file__).with_name("play.js").read_text())
        driver.execute_script('return window[Symbol.for("tea-memory")].offline')
        slowest = driver.execute_script("return bench.slowestDecision()")
        print(f"Slowest decision of the master at 12x12: {slowest:.1f} ms")
        for games, label in ((100, "warmed up"), (500, "500 games later")):
            used = driver.execute_script("return bench.memoryAfter(arguments[0])", games)
            driver.execute_cdp_cmd("HeapProfiler.collectGarbage", {})
            heap = driver.execute_cdp_cmd("Runtime.getHeapUsage", {})["usedSize"]
            print(
                f"Memory, {label}: wasm {used['wasm'] / 1e6:.1f} MB, "
                f"JavaScript {heap / 1e6:.1f} MB, {used['objects']} Python objects"
            )
