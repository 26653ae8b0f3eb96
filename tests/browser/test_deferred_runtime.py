"""The game plays before the deferred runtime and the later pictures have arrived."""

import pytest

from tea_memory.cli.server import Reply
from tests.support.hosting import CODE, FAULTS, MODULES, without_deferred_runtime
from tests.support.marks import in_release
from tests.support.simon import pad, watch
from tests.support.visits import update, visit_once, weight
from tests.support.weights import noise_photo

SCRIPTS = ["Thé ß İ", "Чай", "Τσάι", "תה", "شاي", "चाय", "ชา", "茶", "お茶", "차", "ሻይ", "🍵"]
SHOP = """languages = ["en", "ar"]
[[reward]]
code = "POT"
within_moves = 6
until = 2099-01-01
valid_days = 3
[[reward]]
code = "TEN"
[stamps]
days = 1
"""
# This code needs functions, data and modules from the deferred runtime.
FORCED = """import _codecs_cn, asyncio, pyscript, unicodedata
future = asyncio.ensure_future(asyncio.sleep(0, pyscript.document.title))
f"{unicodedata.name('é')} {_codecs_cn.getcodec('gbk').encode('茶')[0].hex()}\""""


@pytest.mark.portable
def test_every_mode_and_screen_plays_without_the_deferred_runtime(page, serve, shop_site):
    host = without_deferred_runtime(serve(shop_site(SHOP)))
    page.open(host.base)
    page.win()
    for choices in ({"mode": "daily"}, {"mode": "two", "name_1": "Zoë", "name_2": "Иван 茶"}):
        page.choose(**choices)
        page.win()
        assert page.outcome
    for level in ("easy", "hard", "master"):
        page.choose(mode="computer", level=level, deck="animals", pairs=8)
        page.play_the_computer()
    page.button("My rewards").click()
    page.js("document.querySelector('[data-action=ask]').click()")
    page.button("Yes, it’s used").click()
    link = page.transfer_link()
    page.js("document.querySelector('[data-action=done]').click()")
    page.open_results()
    page.js("document.querySelector('[data-action=done]').click()")
    page.button("Simon Says").click()
    page.button("Start").click()
    pad(page, watch(page)[0][0]).click()
    assert (page.deferred_files_used, page.text("footer")) == ([], "")
    page.visit(host.base + "host.html#" + link.partition("#")[2])
    page.mount("lang: 'ar'")
    page.js("harness.unmountAll()")
    page.deal(SCRIPTS)
    page.take_pairs(len(SCRIPTS))
    assert (page.faces, page.deferred_files_used) == (SCRIPTS * 2, [])


def test_any_text_and_any_number_needs_nothing_of_the_deferred_runtime(page, serve):
    """CPython has other functions for each width of letter, and each mix of numbers."""
    page.open(without_deferred_runtime(serve()).base)
    code = f"""
import json, math
texts = [*{SCRIPTS}, "Tea", "é", "O’Neil"]
for one in texts:
    for other in texts:
        both = json.loads(json.dumps(f" {{one}}\\n{{other}} " * 20))
        both.split(), both.split(other), both.partition(other), both.rpartition(one), one in both
        both.casefold(), both.upper(), both.strip(), both.replace(one, other), both.splitlines()
        both.encode(), both[1:9], both.startswith(one), one.isalnum(), one.isprintable()
        one < other
        other.join(sorted(both)), both.removeprefix(one), repr(both), hash(both), both.find(other)
numbers = [0, 3, -7, 2**31, 2**70, 0.5, -2.25, 1e13]
for a in numbers:
    for b in numbers[1:]:
        a + b, a - b, a * b, a / b, a // b, a % b, a < b, a == b, math.dist((a, b), (b, a))
        round(a), round(a, 2), int(a), abs(a), json.loads(json.dumps([a, b])), f"{{a:g}}", hash(a)
len(both)"""
    assert page.run("return harness.python(arguments[0])", code) == 20 * 15
    assert page.deferred_files_used == []


@pytest.mark.portable
@pytest.mark.parametrize("when", ["before it has come", "offline"])
def test_a_call_into_the_deferred_runtime_waits_for_it_and_works(page, serve, when):
    host = serve()
    if when == "offline":
        visit_once(page, host)
        host.stop()
        visit_once(page, host)
    else:
        page.open(without_deferred_runtime(host).base)
        page.js("window.fetch = () => new Promise(() => {})")
        host.faults.clear()
    page.click(1)
    assert (
        page.run("return harness.python(arguments[0])", FORCED)
        == "LATIN SMALL LETTER E WITH ACUTE b2e8"
    )
    assert set(page.deferred_files_used) == {CODE, MODULES}
    page.wait("await harness.python('future.done() and future.result()') === 'Tea Memory'")
    page.finish()
    assert page.outcome == "You won in 6 moves!"


@pytest.mark.parametrize("fault", ["missing", *in_release("truncated", "garbled")])
def test_a_bad_deferred_file_is_fetched_again_and_only_then_is_the_game_ready_offline(
    page, serve, fault
):
    host, asked = serve(), []
    host.faults[CODE] = lambda reply: asked.append(1) or FAULTS[fault](reply)
    page.open(host.base)
    page.wait(lambda: len(asked) > 2)
    page.win()
    assert (page.outcome[:7], page.text("footer")) == ("You won", "")
    host.faults.clear()
    page.wait_until_kept_offline()


@pytest.mark.parametrize(("file", "module"), [(CODE, "unicodedata"), (MODULES, "textwrap")])
def test_a_call_into_a_damaged_deferred_file_says_so_once_stops_the_clock_and_loses_no_game(
    page, serve, file, module
):
    host = serve()
    host.faults[file] = FAULTS["garbled"]
    page.open(host.base)
    page.click(1)
    faces = page.faces
    for _ in range(2):
        page.run(f"await harness.python('__import__(\"{module}\")').catch(String)")
    assert "missing or damaged" in page.text("[role=alert]")
    assert [name for name, _ in page.events] == ["start", "error"]
    page.tick(600_000)
    page.button("Try again").click()
    page.wait(lambda: page.faces == faces)
    assert page.text("[role=timer]").startswith("0:")


@pytest.mark.parametrize("when", ["at the start", "in play"])
def test_offline_try_again_keeps_our_page_and_reloads_once_online(page, serve, when):
    host = without_deferred_runtime(serve())
    if when == "at the start":
        host.faults["app.zip"] = FAULTS["missing"]
        page.visit(host.base)
    else:
        page.open(host.base)
        page.run("await harness.python('__import__(\"unicodedata\")').catch(String)")
    page.wait(lambda: page.all(".tm-failed [role=alert], .tm-stopped"))
    host.faults.clear()
    page.js("""const real = fetch;
        window.fetch = (...given) => real(...given).finally(() => (window.hasTried = true))""")
    with page.offline():
        page.button("Try again").click()
        page.wait("window.hasTried")
        assert "could not be loaded" in page.text("[role=alert]")
    page.wait(lambda: len(page.all("button.tm-card")) == 12)


def test_a_fault_of_our_own_is_logged_without_the_deferred_runtime(page, serve):
    page.open(without_deferred_runtime(serve()).base)
    code = "from game import MemoryGame\nMemoryGame([])"
    message = page.run("return harness.python(arguments[0]).catch(String)", code)
    assert 'File "game/pairs/rules.py", line' in message
    assert ("ValueError: cards is empty" in message, page.deferred_files_used) == (True, [])


@pytest.fixture
def photo_shop(tmp_path, shop_site):
    """A function that builds a shop whose photos are noise, which compresses worst."""

    def build(count, changed=None):
        for number in range(count):
            file = tmp_path / f"{number}.jpg"
            if number == changed or not file.exists():
                noise_photo(number + 999 * (number == changed)).save(file)
        teas = (
            f'[[tea]]\nname = "Tea {n}"\npicture = "{n}.jpg"\nnote = "{n**9:x}"\n'
            for n in range(count)
        )
        return shop_site("rotate = true\n" + "".join(teas))

    return build


def before_the_first_flip(page, host):
    page.before_load(
        "AbortSignal.timeout = () => new EventTarget()"
    )  # This holds back later files.
    page.open(host.base)
    page.click(1)
    assert page.js("return document.querySelector('.tm-face img').src").startswith("data:image/")
    return weight(host)


@pytest.mark.release
def test_the_bytes_before_the_first_flip(page, serve, photo_shop):
    usual, six, many = (
        before_the_first_flip(page, h)
        for h in (serve(), serve(photo_shop(6)), serve(photo_shop(200)))
    )
    assert usual < 1_620_000
    assert many - min(usual, six) < 150_000


@pytest.mark.release
def test_the_other_pictures_follow_and_one_new_photo_costs_little(page, serve, photo_shop):
    host = serve(photo_shop(200))
    visit_once(page, host)
    host.site, host.sent = photo_shop(200, changed=7), []
    assert update(page) == "installed"
    assert weight(host) < 60_000
    host.stop()
    page.open(host.base)
    page.choose(pairs=72)
    page.click(1)
    page.finish()
    page.wait("[...document.querySelectorAll('.tm-face img')].every((img) => img.naturalWidth)")


@pytest.mark.release
def test_a_picture_that_a_release_has_replaced_still_comes(page, serve, photo_shop):
    host = serve(photo_shop(12))
    page.visit(host.base + "host.html")
    page.mount("cards: ['A']")
    page.wait_for_downloads()
    host.site = photo_shop(12, changed=7)
    assert update(page) == "installed"
    host.stop()
    page.remount("cards: ['Tea 7']")
    page.click(1)
    page.wait("document.querySelector('.tm-face img').naturalWidth")


def test_a_card_whose_picture_is_late_is_not_blank_and_requests_ignore_the_layout(
    page, serve, photo_shop
):
    host = serve(photo_shop(12))
    page.before_load("AbortSignal.timeout = () => new EventTarget()")
    page.visit(host.base + "host.html")
    page.mount("cards: ['A']")
    host.faults["picture.bin"] = lambda _: Reply(503, {})
    page.js("""window.asked = []; const real = fetch;
        window.fetch = (url, given) => (asked.push(String(url)), real(url, given))""")
    orders = []
    for shuffle in ("cards", "cards.reverse()"):
        page.remount(f"cards: ['Tea 1', 'Tea 2', 'Tea 3'], shuffle: (cards) => {shuffle}")
        asked = page.js("return asked.splice(0)")
        orders.append(list(dict.fromkeys(url for url in asked if "picture.bin" in url)))
    assert (len(orders[0]), orders[0]) == (3, orders[1])
    page.click(1)
    assert (page.faces[0], page.each(".tm-face", "getComputedStyle(e, '::before').content")) == (
        "Tea 3",
        ['"T"'],
    )
