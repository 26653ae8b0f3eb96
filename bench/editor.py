"""Measures the editor: its first visit beside stock PyScript, edits, and 200 large photos."""

import subprocess
import sys
import tempfile
import time
from datetime import date, timedelta
from pathlib import Path
from statistics import median
from typing import Any

from PIL import Image

from bench.network import Cdn
from bench.startup import FEWER_ROUNDS, stock_site, visits
from editor.model import routes
from tea_memory.cli.server import Site
from tea_memory.texts import catalogue
from tea_memory.toml.document import Document
from tests.support.weights import noise_photo
from tools.browsers import built_site, start

PHOTOS, OFFERS, LANGUAGES, EDITS = 200, 50, 14, 10
EDITOR = "back-room-of-the-leaf"  # A short name would get no source.
# The seconds after each key. They are spread so that keys land in checks and in previews.
GAPS = [step * 0.03 for step in range(1, 31)]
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
    while len(driver.find_elements("css selector", ".names img")) < PHOTOS:
        peak = max(peak, memory_of(driver))
        time.sleep(0.5)
    driver.execute_script("location.hash = 'teas'; await probe.idle(); await probe.painted()")
    assert len(driver.find_elements("css selector", ".tile")) == PHOTOS
    took, longest = time.monotonic() - began, driver.execute_script("return probe.longest") / 1000
    print(f"{PHOTOS} photos of 12 MP: {took:.0f} s, longest stall {longest:.2f} s, {peak:.2f} GB")


def large_shop() -> Document:
    """The most that a shop can hold, with each name, note and prize in every language."""
    languages = list(dict.fromkeys(["en", *catalogue.SHIPPED]))[:LANGUAGES]

    def translated(text: str) -> dict[str, str]:
        return {lang: f"{text} {lang}" for lang in languages}

    teas = [
        {
            "name": translated(f"Tea {number}"),
            "note": translated("Malty and bright, with a long finish."),
            "picture": f"tea-{number}.jpg",
            "link": f"https://leaf.example/tea-{number}",
        }
        for number in range(PHOTOS)
    ]
    days = [date.today() + timedelta(2 * number) for number in range(OFFERS)]
    offers = [
        {"message": translated(f"Prize {n}"), "code": f"LEAF{n}", "from": day, "until": day}
        for n, day in enumerate(days)
    ]
    top = Document(f'name = "Leaf"\neditor = "{EDITOR}"\ninfer_calendars = false\n')
    top = top.with_values({("languages",): languages})
    return top.with_added("reward", *offers).with_added("tea", *teas)


def large_site(folder: Path) -> Site:
    for number in range(PHOTOS):
        noise_photo(number).save(folder / f"tea-{number}.jpg")
    (folder / "shop.toml").write_bytes(large_shop().to_bytes())
    site = folder / "site"
    command = [sys.executable, "-m", "tea_memory", "build", str(folder), "--out", str(site)]
    subprocess.run(command, check=True, capture_output=True)
    return built_site(site)


def report_keys(driver: Any, route: str, place: str) -> None:
    driver.execute_script(f"location.hash = '{route}'; return probe.idle()")
    driver.find_element("css selector", f'[data-place="{place}"] :is(input, textarea)').click()
    driver.execute_script("await probe.idle(); probe.timeKeys()")
    for gap in GAPS:
        # The key has its time from here, so its wait for a busy page is counted.
        key = {"key": "a", "text": "a", "timestamp": time.time()}
        driver.execute_cdp_cmd("Input.dispatchKeyEvent", key | {"type": "keyDown"})
        time.sleep(gap)
    times = [each / 1000 for each in driver.execute_script("return probe.keyTimes()")]
    assert len(times) == len(GAPS)
    print(f"A key in {place}, until painted: {median(times):.3f} s, at most {max(times):.3f} s")


def report_large_shop(site: Site) -> None:
    cdn = Cdn(site)
    with start() as driver:
        driver.get(f"{cdn.url}{EDITOR}/")
        driver.execute_script(f"{PROBE}; return probe.ready()")
        report_edits(driver, f"{PHOTOS} teas, {OFFERS} offers and {LANGUAGES} languages")
        report_keys(driver, "shop", "name")
        report_keys(driver, routes.TEA.href(100), "tea.100.name")
        report_keys(driver, routes.OFFER.href(25), "reward.25.message")
    cdn.shutdown()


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
    with tempfile.TemporaryDirectory() as scratch:
        report_large_shop(large_site(Path(scratch)))


if __name__ == "__main__":
    report(built_site())
