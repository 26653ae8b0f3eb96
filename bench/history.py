"""Measures a start and a win with ten years of daily play in storage, beside one year.

`python -m bench.history` runs this alone, after `make build`.
"""

import json
import tempfile
from collections import defaultdict
from datetime import date, timedelta
from pathlib import Path
from statistics import median

from bench import taps
from bench.network import Cdn
from game.days import Now
from game.rewards.prize_in_play import Attempt
from game.rewards.promotion import BoardInfo, Promotion
from game.rewards.tickets import TicketState
from game.rewards.wallet import Wallet
from game.rewards.wallet_changes import bring_up_to_date, record_win, use_ticket
from game.setup.page_data import PageData
from game.storage.records import Records
from tea_memory.cli.load_shop import read_shop, site_of
from tools.browsers import start

ROUNDS, YEARS, DAYS_BETWEEN_USES = 5, (1, 10), 7
SHOP = """id = "bench"
[[reward]]
id = "ten"
message = "10% off"
code = "TEN"
repeat = "daily"
valid_days = 7
[stamps]
id = "card"
code = "FREE"
valid_days = 30
"""
PLAYABLE = """
while (!document.querySelector('button[aria-label="Card 1"]'))
  await new Promise((wake) => setTimeout(wake, 5));
await new Promise(requestAnimationFrame);
return performance.now();"""


def storage_after(shop: PageData, years: int) -> dict[str, str | None]:
    """The records of a player who has won each day until yesterday, and uses a ticket a week."""
    wallet = Wallet(Promotion.from_page_data(shop), Records({}, shop["id"]))
    for back in range(365 * years, 0, -1):
        now = Now(date.today() - timedelta(back), 12 * 60, 0, 0)
        bring_up_to_date(wallet, now.day)
        record_win(wallet, "phone", Attempt(BoardInfo(6), 6), now)
        newest = wallet.tickets(now.day)[0]
        if back % DAYS_BETWEEN_USES == 0 and newest.state is TicketState.VALID:
            use_ticket(wallet, newest.id, now)
    return wallet.records.changes


def report() -> None:
    with tempfile.TemporaryDirectory() as scratch:
        Path(scratch, "shop.toml").write_text(SHOP)
        shop = read_shop(Path(scratch))
        server = Cdn(site_of(shop))
    stored = {years: json.dumps(storage_after(shop.page, years)) for years in YEARS}
    times: dict[tuple[str, int], list[float]] = defaultdict(list)
    with start() as driver:
        taps.open_game(driver, server.url, {})
        for years in YEARS * ROUNDS:
            driver.execute_cdp_cmd("Emulation.setCPUThrottlingRate", {"rate": 1})
            driver.get(server.url + "offers.json")
            driver.execute_script(
                "localStorage.clear(); Object.assign(localStorage, JSON.parse(arguments[0]))",
                stored[years],
            )
            driver.get(server.url)
            times["A start", years].append(driver.execute_script(PLAYABLE))
            taps.prepare(driver)
            times["A win", years].append(taps.winning_tap(driver))
    server.shutdown()
    for name in ("A start", "A win"):
        one, ten = (median(times[name, years]) for years in YEARS)
        print(f"{name}: {ten:.0f} ms after ten years, {one:.0f} ms after one, {ten / one:.2f}")


if __name__ == "__main__":
    report()
