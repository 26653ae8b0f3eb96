"""Tests of the My rewards dialog, for staff and on an iPhone. tests/game has the rules."""

import pytest

STAMP_SHOP = (
    'size = "2x2"\n[stamps]\ndays = 1\nmessage = "A free cup"\ncode = "CUP"\nvalid_days = 9'
)
FILL_STORAGE = """for (let size = 2 ** 22, n = 0; size >= 1; n++) {
    try { localStorage.setItem(n, "x".repeat(size)) } catch { size /= 2 } }"""


@pytest.fixture
def host(serve, shop_site):
    return serve(shop_site(f'id = "leaf"\n{STAMP_SHOP}'))


def win_on(page, *days):
    for day in days:
        page.set_date(day)
        page.js("document.querySelector('[data-action=new_game]').click()")
        page.win()


def use_the_first(page):
    page.all("[data-action=ask]")[0].click()
    page.button("Yes, it’s used").click()


def test_a_ticket_turns_to_used_where_it_is_and_done_stays_in_view(game, use_shop):
    game.emulate(360, 640)
    use_shop(STAMP_SHOP)
    game.mount()
    win_on(game, "2027-03-01", "2027-03-02", "2027-03-03T15:04")
    game.button("My rewards").click()
    second = game.all("dialog .tm-ticket")[1].rect["y"]
    use_the_first(game)
    tickets = game.all("dialog .tm-ticket")
    assert tickets[0].text.split() == [
        "A",
        "free",
        "cup",
        "Used",
        "on",
        "Mar",
        "3,",
        "2027,",
        "3:04",
        "PM",
    ]
    assert tickets[1].rect["y"] >= second
    game.js("document.querySelector('dialog').scrollTop = 9999")
    assert 0 < game.centre(game.button("Done"))[1] < 80


def test_a_tickets_clock_runs_unheard_and_its_code_goes_at_midnight(game, use_shop):
    use_shop(STAMP_SHOP)
    game.mount()
    win_on(game, "2027-03-01")
    assert game.all(".tm-now") == []
    game.button("My rewards").click()
    shown = []
    for moment in ("2027-03-09T23:58", "2027-03-09T23:59"):
        game.set_date(moment)
        game.tick(1000)
        shown += game.each(".tm-now[aria-hidden]", "e.dataset.now.split(/\\s/).join(' ')")
    assert shown == ["Mar 9, 2027, 11:58:00 PM", "Mar 9, 2027, 11:59:00 PM"]
    game.set_date("2027-03-10T00:00")
    game.tick(60_000)
    assert game.each(".tm-ticket", "e.textContent") == ["A free cupExpired after Mar 9, 2027"] * 2
    assert game.pending == 1  # Only the day is still watched.


def test_a_use_that_cannot_be_stored_says_so(game, use_shop):
    use_shop(STAMP_SHOP)
    game.mount()
    win_on(game, "2027-03-01")
    game.js(FILL_STORAGE)
    game.button("My rewards").click()
    use_the_first(game)
    assert "could not store that" in game.text("dialog [role=alert]")


def test_a_phone_with_no_rewards_takes_a_pasted_link(page, host, serve):
    page.open(host.base)
    page.js("navigator.storage.persist = async () => { window.asked = true }")
    win_on(page, "2027-03-01")
    page.button("My rewards").click()
    assert (page.js("return asked"), "Keep my ticket" in page.one("dialog").text) == (True, True)
    link = page.transfer_link()
    page.open(serve(host.site).base, fake_clock=False)
    page.set_date("2027-03-01")
    page.button("Options").click()
    page.button("Move between phones").click()
    assert page.violations() == []
    page.one("dialog input").send_keys(link, "\n")
    assert ("been added" in page.focused, page.text("dialog code")) == (True, "CUP")
    assert page.violations() == []


def test_a_shop_with_no_offers_takes_the_bests_and_says_what_stayed_behind(
    page, host, serve, shop_site
):
    page.open(host.base)
    page.win()
    page.button("My rewards").click()
    bare = serve(shop_site('id = "leaf"'))
    page.open(page.transfer_link().replace(host.base, bare.base))
    assert "could not be moved" in page.text(".tm-news")
    assert page.stored("best:solo:2")["data"]["moves"]["value"] <= 3


def test_best_results_alone_move_from_options(page, serve, shop_site):
    site = shop_site('id = "leaf"\nsize = "2x2"')
    old, new = serve(site), serve(site)
    page.open(old.base)
    page.win()
    page.button("Options").click()
    link = page.transfer_link()
    page.button("Done").click()
    page.wait("!history.state")
    assert (page.all("dialog"), page.focused) == ([], "Options")
    page.open(link.replace(old.base, new.base))
    assert "been added" in page.text(".tm-news")
    assert page.stored("best:solo:2")["data"]["moves"]["value"] <= 3


def test_a_win_says_that_it_renewed_a_ticket_or_that_the_clock_is_behind(game, use_shop):
    use_shop('size = "2x2"\n[[reward]]\ncode = "TEN"\nrepeat = "daily"')
    game.mount()
    lines = []
    for day in ("2027-03-02", "2027-03-03", "2027-03-01"):
        win_on(game, day)
        lines.append(game.each(".tm-near-miss", "e.textContent"))
    assert lines == [
        [],
        ["Your unused ticket has been renewed."],
        ["No prize this time: this phone’s date is before your last win."],
    ]


def test_an_open_ticket_ends_on_the_last_day_that_the_shop_gives_later(page, serve, shop_site):
    shop = 'size = "2x2"\n[[reward]]\nmessage = "A pot"\n'
    host = serve(shop_site(shop))
    page.open(host.base)
    page.wait_until_kept_offline()
    win_on(page, "2027-03-01")
    host.site = shop_site(f"{shop}until = 2027-03-10")
    page.open(host.base)
    page.set_date("2027-03-11")
    page.button("My rewards").click()
    page.wait(lambda: page.text("dialog .tm-ticket") == "A potExpired after Mar 10, 2027")


def test_a_link_says_that_it_voided_a_card_and_left_stamps_behind(page, serve, shop_site):
    site = shop_site('id = "leaf"\n' + STAMP_SHOP.replace("days = 1", "days = 2"))
    old, new = serve(site), serve(site)
    page.open(old.base)
    win_on(page, "2027-03-01", "2027-03-02")
    page.button("My rewards").click()
    use_the_first(page)
    page.button("Done").click()
    win_on(page, "2027-03-09")
    page.button("My rewards").click()
    link = page.transfer_link()
    page.open(new.base)
    win_on(page, "2027-03-01", "2027-03-03")
    page.button("My rewards").click()
    page.button("Move between phones").click()
    page.one("dialog input").send_keys(link, "\n")
    assert "Some stamps are dated after" in page.text("dialog .tm-news")
    assert "full card’s ticket has gone" in page.text("dialog .tm-news")


def test_every_ticket_is_printed(game, use_shop):
    use_shop(STAMP_SHOP)
    game.mount()
    win_on(game, *(f"2027-03-0{day}" for day in range(1, 8)))
    game.button("My rewards").click()
    game.driver.execute_cdp_cmd("Emulation.setEmulatedMedia", {"media": "print"})
    try:
        bottoms = game.each("dialog .tm-ticket", "e.getBoundingClientRect().bottom + scrollY")
        assert len(bottoms) == 7
        assert max(bottoms) <= game.js("return document.documentElement.scrollHeight")
    finally:
        game.driver.execute_cdp_cmd("Emulation.setEmulatedMedia", {"media": ""})
