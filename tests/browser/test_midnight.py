"""A phone's tab and a counter stay open across midnights and changes of the shop."""

from tests.support.hosting import FAULTS
from tests.support.page import HARNESS
from tests.support.visits import update, visit_once

TEAS = "".join(
    f'[[tea]]\nname = "{name}"\nlink = "https://shop.example/{name}"\nfeatured_on = {day}\n'
    for name, day in (
        ("Assam", "2027-11-29"),
        ("Chai", "2027-11-30"),
        ("Mint", "2027-12-01"),
        ("Sencha", "2027-12-02"),
    )
)
PRIZES = "".join(
    f'[[reward]]\nid = "{day}"\nmessage = "A cup of {{tea}}"\nrepeat = "never"\nvalid_days = 7\n'
    f"from = {day}\nuntil = {day}\n"
    for day in ("2027-11-29", "2027-11-30", "2027-12-01", "2027-12-02")
)
# Easy deals the tea of the day and the first five of these.
OTHERS = "".join(f'[[tea]]\nname = "Blend {number}"\n' for number in range(6))
CALENDAR = OTHERS + TEAS


def midnight(page, day):
    """Only the clock moves. The tab is never hidden, and gets no tap."""
    page.set_date(f"{day}T00:00")
    page.tick(60_000)


def test_a_phone_follows_three_midnights_and_a_change_of_offers(page, serve, shop_site):
    host = serve(shop_site(CALENDAR))
    page.emulate(360, 640)
    page.open(host.base)
    page.set_date("2027-11-29")
    page.js("harness.setHidden(false)")
    assert page.text(".tm-offer") == "Assam Today’s tea"

    midnight(page, "2027-11-30")
    page.click(1)
    assert (page.text(".tm-offer"), "Chai" in page.layout()) == ("Chai Today’s tea", True)

    layout, host.site = page.layout(), shop_site(PRIZES + CALENDAR)
    midnight(page, "2027-12-01")
    assert (page.text(".tm-offer"), page.layout()) == (
        "Mint Today’s tea is in your next game",
        layout,
    )
    page.button("New game").click()
    page.wait(lambda: page.text(".tm-offer") == "A cup of Mint Win a game, today only")
    page.win()
    assert page.text(".tm-reason") == "Tomorrow: A cup of Sencha"
    assert page.each(".tm-todays-tea", "e.parentNode.firstChild.textContent") == ["Mint"]
    page.one(".tm-result [data-action=calendar]").click()
    assert page.each("dialog h3", "e.textContent") == ["November", "December"]
    assert page.each("dialog .tm-door_won b", "e.dataset.day") == ["1"]
    page.one("[aria-label^='Nov 29']").click()
    assert page.one(".tm-door-contents").text == "Nov 29, 2027 · Gone by\nA cup of Assam\nAssam"
    assert page.each("dialog a", "e.href") == ["https://shop.example/Assam"]
    assert ("Sencha" in page.one("dialog").get_attribute("outerHTML"), page.violations()) == (
        False,
        [],
    )

    midnight(page, "2027-12-02")
    page.one("[aria-current=date]").click()
    assert "Today is the calendar’s last day." in page.text(".tm-door-contents")
    page.button("Done").click()
    assert (page.text(".tm-reason"), page.focused) == ("Today: A cup of Sencha", "Calendar")
    page.wait("!history.state")
    page.one(".tm-result [data-action=calendar]").click()
    midnight(page, "2027-12-03")
    assert (page.all("dialog, [data-action=calendar]"), page.deferred_files_used) == ([], [])


def test_a_counter_follows_midnights_offers_and_a_new_release(page, serve, shop_site):
    host = serve(shop_site(CALENDAR))
    page.before_load("Element.prototype.requestFullscreen = async () => {}")
    page.before_load(HARNESS + "harness.fakeClock()")  # The counter sets its timer as it starts.
    visit_once(page, host, "counter.html")
    for day, tea in (("2027-11-29", "Assam"), ("2027-11-30", "Chai"), ("2027-12-01", "Mint")):
        midnight(page, day)
        assert page.text(".tm-featured") == f"Today’s tea {tea}"

    def publish(toml):
        host.site = shop_site(toml + CALENDAR)
        page.tick(30_000)

    host.faults["sw.js"] = FAULTS["missing"]  # So the offers must come without their release.
    publish('[reward]\nmessage = "A free cup"\n')
    page.wait(lambda: page.one(".tm-offer").text.startswith("A free cup"))
    page.button("Tap to play").click()
    publish('name = "Kettle"\n')
    page.wait(lambda: page.one(".tm-offer").text.startswith("Mint"))
    del host.faults["sw.js"]
    assert update(page) == "installed"
    page.one("h1").click()  # The guest is still there.
    page.tick(30_000)
    page.win()
    page.tick(900)
    assert (page.all(".tm-ticket"), page.driver.title) == ([], "Tea Memory")
    page.button("Next player").click()
    page.wait(lambda: page.driver.title == "Kettle" or page.tick(30_000))
    page.wait(lambda: page.all(".tm-invitation"))
