"""Measures the editor: its first visit beside stock PyScript, an edit, and 200 large photos."""

import tempfile
import time
from pathlib import Path
from statistics import median
from typing import Any

from PIL import Image

from bench.network import Cdn
from bench.startup import FEWER_ROUNDS, stock_site, visits
from tea_memory.cli.server import Site
from tests.support.weights import noise_photo
from tools.browsers import start

PHOTOS, EDITS = 200, 10
PROBE = (Path(__file__).parent / "editor.js").read_text()


def first_visit(site: Site) -> tuple[float, int]:
    cdn = Cdn(site)
    with start() as driver:
        time.sleep(2)  # A browser that has just opened is still busy.
        driver.get(f"{cdn.url}editor/")
        ready = driver.execute_script(f"{PROBE}; return probe.ready()")
        sent = cdn.bytes_sent
    cdn.shutdown()
    return ready / 1000, sent


def memory_of(driver: Any) -> float:
    """The GB that the browser's processes use, with shared memory counted once. Linux only."""
    pids, total = [str(driver.service.process.pid)], 0
    for pid in pids:
        for task in Path(f"/proc/{pid}/task").glob("*/children"):
            pids += task.read_text().split()
        lines = Path(f"/proc/{pid}/smaps_rollup").read_text().splitlines()
        total += sum(int(line.split()[1]) for line in lines if line.startswith("Pss:"))
    return total / 1e6


def report_edits(driver: Any, label: str) -> None:
    driver.execute_script("location.hash = 'shop'; return probe.idle()")
    problem, preview = (
        median(driver.execute_script(f"return probe.{name}({n})") for n in range(EDITS)) / 1000
        for name in ("problem", "preview")
    )
    print(f"An edit, {label}: its problem in {problem:.2f} s, the preview in {preview:.2f} s")


def report_photos(driver: Any, folder: Path) -> None:
    for number in range(PHOTOS):
        photo = noise_photo(number).resize((4000, 3000), Image.Resampling.BILINEAR)
        photo.save(folder / f"tea-{number}.jpg", quality=90)
    driver.execute_script("location.hash = 'teas'; await probe.idle(); probe.watch()")
    began, peak = time.monotonic(), 0.0
    paths = "\n".join(map(str, folder.iterdir()))
    driver.find_element("css selector", "input[multiple]").send_keys(paths)
    while len(driver.find_elements("css selector", ".tile")) < PHOTOS:
        peak = max(peak, memory_of(driver))
        time.sleep(0.5)
    took, longest = time.monotonic() - began, driver.execute_script("return probe.longest") / 1000
    print(f"{PHOTOS} photos of 12 MP: {took:.0f} s, longest stall {longest:.2f} s, {peak:.2f} GB")


def report(site: Site) -> None:
    ours = [first_visit(site) for _ in range(FEWER_ROUNDS)]
    stock = median(visits([stock_site()])[0]["playable"] for _ in range(FEWER_ROUNDS)) / 1000
    ready, sent = median(each[0] for each in ours), ours[0][1] / 1e6
    print(f"Editor on 4G: {ready:.2f} s, {sent:.1f} MB, stock {stock:.2f} s, {ready / stock:.2f}")
    cdn = Cdn(site)
    with start() as driver, tempfile.TemporaryDirectory() as scratch:
        driver.get(f"{cdn.url}editor/")
        driver.execute_script(f"{PROBE}; return probe.ready()")
        report_edits(driver, "18 teas")
        report_photos(driver, Path(scratch))
        report_edits(driver, f"{PHOTOS} teas")
    cdn.shutdown()
