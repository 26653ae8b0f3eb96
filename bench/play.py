"""How fast the started game answers, and whether its memory stays flat."""

from pathlib import Path
from statistics import median, quantiles

from bench.network import Cdn
from tea_memory.cli.server import Site
from tools.browsers import start


def report(site: Site) -> None:
    with start() as driver:
        driver.get(Cdn(site).url)
        driver.execute_script(Path(__file__).with_name("play.js").read_text())
        runs = ((6, 0, "while the rest arrives"), (6, 280, "afterwards"), (72, 280, "afterwards"))
        for pairs, at_least, when in runs:
            times = driver.execute_script("return bench.clicks(...arguments)", pairs, at_least)
            slow = quantiles(times, n=20)[-1]
            spread = f"median {median(times):.1f} ms, 95th percentile {slow:.1f} ms"
            print(f"Click to updated DOM, {2 * pairs} cards, {when}: {spread}")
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
