"""A bad upload costs a returning customer nothing."""

import pytest

from tea_memory.cli.server import Reply
from tests.support.hosting import FAULTS
from tests.support.visits import REFRESH, visit_once

OFFER = '[[reward]]\nid = "ten"\nmessage = "Ten off"\ncode = "{}"\n'


def empty(reply):
    return Reply(200, reply.headers, b"")


def test_missing_offers_and_a_dropped_languages_file_change_no_prize(page, serve, shop_site):
    host = serve(shop_site('languages = ["en", "fr"]\n' + OFFER.format("OLD")))
    page.open(host.base + "?lang=fr")
    host.site |= {
        path: data for path, data in shop_site(OFFER.format("NEW")).items() if "offers" in path
    }
    page.run(REFRESH)
    host.faults["offers.json"] = FAULTS["missing"]
    page.run(REFRESH)
    page.win()
    assert page.text("code") == "NEW"


@pytest.mark.parametrize("name", ["sw.js", "index.html"])
def test_an_empty_file_does_not_stop_the_game_or_end_offline_play(page, serve, name):
    host = serve()
    visit_once(page, host)
    host.faults[name] = empty
    page.open(host.base)
    page.run("await (await navigator.serviceWorker.getRegistration()).update()")
    if name == "sw.js":  # The empty worker takes over once no page uses the good one.
        page.wait("(await navigator.serviceWorker.getRegistration()).waiting")
        page.driver.get(host.url.replace("localhost", "127.0.0.1") + "404.html")
        page.driver.execute_cdp_cmd("ServiceWorker.enable", {})
        page.driver.execute_cdp_cmd("ServiceWorker.skipWaiting", {"scopeURL": host.base})
        del host.faults[name]
    else:
        page.wait(lambda: any(path == "/sw.js" for path, _ in host.sent))
        page.wait_for_downloads()
        host.stop()
    page.open(host.base)
    assert len(page.win()) == 12
