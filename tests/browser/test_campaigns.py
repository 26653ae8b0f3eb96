"""A shopkeeper plans a year on a phone, and a customer's tab and a counter go through it."""

from datetime import date, timedelta

import pytest
from selenium.webdriver.support.select import Select

from tests.support.campaigns import ADVENT, STANDING, TEAS, VALENTINE
from tests.support.editor import Editor

SHOP = f'name = "Leaf"\nid = "leaf"\neditor = "back-room-of-the-leaf"\n{STANDING}{TEAS}'
# Each has its title, days, look, code, and whether it is a calendar.
YEAR = (
    ("New Year", "2090-01-02", "2090-01-08", "Snow", "NEW", True),
    ("Valentine", "2090-02-08", "2090-02-14", "Hearts", "LOVE", False),
    ("Spring", "2090-04-01", "2090-04-10", "Blossom", "BLOOM", False),
    ("Iced", "2090-07-01", "2090-07-09", "Summer", "ICED", False),
    ("Harvest", "2090-10-01", "2090-10-07", "Autumn", "CRISP", False),
    ("Advent", "2090-12-01", "2090-12-24", "Snow", "DOOR", True),
)
SEEN = """[document.querySelector(".tea-memory").dataset.look ?? "",
    document.querySelector(".tm-offer b").textContent]"""


def plan(editor, index, title, first, last, look, code, has_doors):
    editor.press("Add a campaign")
    editor.type("title", title)
    if has_doors:
        editor.press("A calendar: a door for each day, with its own tea and prize")
    editor.press("Next")
    editor.pick_day(f"campaign.{index}.from", first)
    editor.pick_day(f"campaign.{index}.until", last)
    editor.select(f"campaign.{index}.look", look)
    editor.press("Add a prize")
    editor.type(f"campaign.{index}.reward.0.message", f"Gift {index}")
    editor.type(f"campaign.{index}.reward.0.code", code)
    if not has_doors:
        editor.select(f"campaign.{index}.reward.0.repeat", "Once a day")
    editor.press("Done")
    if has_doors:
        editor.press("Fill the doors")
        editor.press("Fill with my teas")
        editor.press("Fill with the prizes")
        editor.press("Done")
    editor.press("Done")


def expected_on(day):
    for index, (_, first, last, look, code, _) in enumerate(YEAR):
        if first <= day <= last:
            return [look.lower(), f"Gift {index}"], code
    return ["", "A tenth off"], "TEN"


@pytest.mark.release
def test_a_year_is_planned_and_published_once(page, serve, shop_site):
    host = serve(shop_site(SHOP))
    page.emulate(360, 640)
    editor = Editor(page).open(f"{host.base}back-room-of-the-leaf/")
    editor.press("Offers")
    for index, campaign in enumerate(YEAR):
        plan(editor, index, *campaign)
    host.site = editor.download()

    days = [str(date(2090, 1, 1) + timedelta(count)) for count in range(365)]
    page.open(host.base)
    page.transition("pageshow")  # The watch on the date moves to the fake clock.
    for day in days:
        seen, code = expected_on(day)
        page.set_date(day)
        page.tick(60_000)
        page.js("document.querySelector('[data-action=new_game]').click()")
        assert page.js(f"return {SEEN}") == seen, day
        page.win()
        assert page.text(".tm-result code") == code, day
    page.open(f"{host.base}counter.html")
    for day in days:
        seen, code = expected_on(day)
        page.set_date(day)
        page.js("document.querySelector('.tm-invitation .tm-primary').click()")
        assert page.js(f"return {SEEN}") == seen, day
        page.js("harness.playToTheEnd({ remembers: true }); harness.tick(1000)")
        assert page.text(".tm-prizes code") == code, day
        page.js("document.querySelector('[data-action=next]').click()")
    assert page.errors == []


def test_advent_is_run_again_in_a_few_taps_and_announced(page, serve, shop_site):
    past = ADVENT.replace("2027-", "2020-")
    host = serve(shop_site(f'url = "https://leaf.example/"\n{SHOP}{past}'))
    page.emulate(360, 640)
    editor = Editor(page).open(f"{host.base}back-room-of-the-leaf/")
    for words in ("Offers", "Past", "Run again: Advent"):
        editor.press(words)
    editor.reload()
    editor.type("campaign.1.reward.0.code", "CUPNEW\n")
    editor.type("campaign.1.doors.1.code", "DOORNEW")
    editor.press("Done")
    files = editor.download()
    assert (editor.taps <= 10, b"DOORNEW" in files["back-room-of-the-leaf/source/shop.toml"]) == (
        True,
        True,
    )

    for screen in ("", "/campaigns/1", "/campaigns/1/prizes/0", "/campaigns/1/doors"):
        page.js(f"location.hash = 'offers{screen}'")
        page.wait("document.body.dataset.route === location.hash")
        editor.settle()
        page.js("for (const fold of document.querySelectorAll('details')) fold.open = true")
        assert (page.violations(), page.each(".column", "e.scrollWidth")) == ([], [360]), screen
    Select(page.one('[aria-label="Tea on 4 December"]')).select_by_visible_text("B")
    editor.press("Undo")
    assert "door 4" in editor.said

    editor.press("Share")
    Select(editor.field("announcing")).select_by_index(1)
    assert "Advent · Play and win: A cup of tea" in editor.shown
    editor.press("Codes to create")
    assert ("CUPNEW" in editor.shown, "CUP27" in editor.shown) == (True, False)


def test_the_placeholder_and_the_game_have_the_days_look_and_links_their_tags(
    page, serve, shop_site
):
    tags = 'link_tags = "utm_source=game"\n'
    prize = VALENTINE.replace("2027-", "2090-") + 'link = "https://shop.example/"\n'
    host = serve(shop_site(tags + prize))
    page.before_load("""const RealDate = Date;
        window.Date = class extends RealDate {
          constructor(...given) { super(...(given.length ? given : ["2090-02-10T12:00"])) }
        };
        window.backs = new Set();
        (function look() {
          const cell = document.querySelector(".tm-cell");
          if (cell) backs.add(getComputedStyle(cell).backgroundImage);
          requestAnimationFrame(look);
        })()""")
    page.open(f"{host.base}?utm_source=poster")
    backs = page.js("return [...backs].filter((each) => each !== 'none')")
    assert ["hearts" in each for each in backs] == [True]
    assert page.text(".tm-offer span").startswith("Valentine’s week · ")
    assert page.violations() == []
    page.win()
    page.js("addEventListener('click', (event) => event.preventDefault())")
    page.one(".tm-ticket a").click()
    link = "https://shop.example/?utm_campaign=valentine&utm_source=poster&utm_medium=game"
    assert page.each(".tm-ticket a", "e.href") == [link]
