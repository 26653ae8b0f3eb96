"""A customer of each released commit comes back to today's release."""

import pytest

from tests.support.releases import RELEASES, released_site
from tests.support.visits import update, visit_once

SHOP = '[reward]\nmessage = "10% off"\ncode = "TEN"\n[stamps]\ndays = 3\ncode = "FREE"\n'


def win_on(page, day):
    page.set_date(day)
    page.js("document.querySelector('[data-action=new_game]').click()")
    page.win()


def held(page):
    page.button("My rewards").click()
    shown = sorted(page.codes_held()), len(page.all("dialog .tm-stamped"))
    page.button("Done").click()
    page.wait("!history.state")
    return shown


def release(page, host, site):
    host.site = site
    assert update(page) == "installed"
    page.open(host.base)


@pytest.mark.parametrize("commit", RELEASES)
@pytest.mark.release
def test_all_that_was_earned_is_there_after_an_upgrade(page, serve, shop_site, tmp_path, commit):
    todays = shop_site(SHOP)
    earlier = released_site(commit, tmp_path, tmp_path / "site")
    host = serve(earlier)
    visit_once(page, host)
    win_on(page, "2026-03-01"), win_on(page, "2026-03-02")
    page.button("Play again").click()
    page.click(5)
    faces = page.faces

    release(page, host, todays)
    assert (page.faces, held(page)) == (faces, (["TEN"], 2))
    page.open_results()
    assert "Mar 1, 2026" in page.text("dialog table") or "Mar 2, 2026" in page.text("dialog table")
    page.button("Done").click()

    win_on(page, "2026-03-03")
    page.wait_until_kept_offline()
    host.stop()
    page.open(host.base)
    assert held(page) == (["FREE", "TEN"], 0)
