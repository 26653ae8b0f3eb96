"""Playing before the rest of Pyodide, and the other pictures, have arrived."""

import pytest

from runtime import profile, split
from tea_memory.server import Reply
from tests.support.hosting import FAULTS
from tests.support.simon import pad, watch
from tests.support.visits import update, visit_once, weight
from tests.support.weights import noise_photo

CODE, MODULES = "pyodide.rest.wasm", "python_rest.zst"
CALLED_FOR = "return window[Symbol.for('tea-memory')].rest.used"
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
# Its functions, its data and its modules are all in the rest.
FORCED = """import _codecs_cn, asyncio, pyscript, unicodedata
future = asyncio.ensure_future(asyncio.sleep(0, pyscript.document.title))
f"{unicodedata.name('é')} {_codecs_cn.getcodec('gbk').encode('茶')[0].hex()}\""""


def withholding(host):
    host.faults |= dict.fromkeys((CODE, MODULES), FAULTS["missing"])
    return host


@pytest.mark.unprofiled
def test_the_profile_and_the_deferred_tables_are_for_this_pyodide(site):
    assert profile.read().wasm == profile.wasm_hash(), "Run `make profile`"
    assert profile.wasm_hash() == split.TABLES_ARE_FOR, "Find split.TABLES again"
    spans = ",".join(f"[{table.start},{table.end}]" for table in split.TABLES)
    assert f'"absent":[{spans}]'.encode() in site["memory-game.js"]


def test_a_table_stays_if_a_way_to_it_is_in_the_first_half():
    binary = profile.WASM.read_bytes()
    module = split.Module(binary)
    used = {module.exports["PyInit_unicodedata"][1] - module.first_function}
    assert split.split(binary, used, split.TABLES).absent == [split.TABLES[1][:2]]


@pytest.mark.portable
def test_every_mode_and_screen_plays_without_the_rest(page, serve, shop_site):
    host = withholding(serve(shop_site(SHOP)))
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
    link = page.text(".tm-link")
    page.js("document.querySelector('[data-action=ask]').click()")
    page.button("Yes, it’s used").click()
    page.js("document.querySelector('[data-action=done]').click()")
    page.open_results()
    page.js("document.querySelector('[data-action=done]').click()")
    page.button("Simon Says").click()
    page.button("Start").click()
    pad(page, watch(page)[0][0]).click()
    assert (page.js(CALLED_FOR), page.text("footer")) == ([], ""), "Run `make profile`"
    page.visit(host.base + "host.html#" + link.partition("#")[2])
    page.mount("lang: 'ar'")
    page.js("kit.unmountAll()")
    page.deal(SCRIPTS)
    page.take_pairs(len(SCRIPTS))
    assert (page.faces, page.js(CALLED_FOR)) == (SCRIPTS * 2, []), "Run `make profile`"


def test_any_text_and_any_number_needs_nothing_of_the_rest(page, serve):
    """CPython has other functions for each width of letter, and each mix of numbers."""
    page.open(withholding(serve()).base)
    workout = f"""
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
    assert page.run("return kit.python(arguments[0])", workout) == 20 * 15
    assert page.js(CALLED_FOR) == [], "Run `make profile`"


@pytest.mark.portable
@pytest.mark.unprofiled
@pytest.mark.parametrize("when", ["before it has come", "offline"])
def test_a_call_into_the_rest_waits_for_it_and_works(page, serve, when):
    host = serve()
    if when == "offline":
        visit_once(page, host)
        host.stop()
        visit_once(page, host)
    else:
        page.open(withholding(host).base)
        page.js("window.fetch = () => new Promise(() => {})")
        host.faults.clear()
    page.click(1)
    assert (
        page.run("return kit.python(arguments[0])", FORCED)
        == "LATIN SMALL LETTER E WITH ACUTE b2e8"
    )
    assert set(page.js(CALLED_FOR)) == {CODE, MODULES}
    page.wait("await kit.python('future.done() and future.result()') === 'Tea Memory'")
    page.finish()
    assert page.outcome == "You won in 6 moves!"


@pytest.mark.parametrize("fault", ["missing", "truncated", "garbled"])
def test_a_bad_rest_is_fetched_again_and_only_then_is_the_game_ready_offline(page, serve, fault):
    host, asked = serve(), []
    host.faults[CODE] = lambda reply: asked.append(1) or FAULTS[fault](reply)
    page.open(host.base)
    page.wait(lambda: len(asked) > 2)
    page.win()
    assert (page.outcome[:7], page.text("footer")) == ("You won", "")
    host.faults.clear()
    page.wait_until_kept_offline()


@pytest.mark.unprofiled
def test_a_call_into_a_damaged_rest_says_so_and_loses_no_game(page, serve):
    host = serve()
    host.faults[CODE] = FAULTS["garbled"]
    page.open(host.base)
    page.click(1)
    faces = page.faces
    page.run("await kit.python('import unicodedata').catch(String)")
    assert ("could not be loaded" in page.text("[role=alert]"), page.events[-1][0]) == (
        True,
        "error",
    )
    page.button("Try again").click()
    page.wait(lambda: page.faces == faces)


@pytest.fixture
def photo_shop(tmp_path, shop_site):
    """Of the busiest photos there can be: noise."""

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
    page.before_load("AbortSignal.timeout = () => new EventTarget()")  # What comes later waits.
    page.open(host.base)
    page.click(1)
    assert page.js("return document.querySelector('.tm-face img').src").startswith("data:image/")
    return weight(host)


@pytest.mark.unprofiled
def test_the_bytes_before_the_first_flip(page, serve, photo_shop):
    usual, six, many = (
        before_the_first_flip(page, h)
        for h in (serve(), serve(photo_shop(6)), serve(photo_shop(200)))
    )
    assert usual < 2_300_000
    assert many - min(usual, six) < 150_000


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
        orders.append(list(dict.fromkeys(page.js("return asked.splice(0)"))))
    assert (len(orders[0]), orders[0]) == (3, orders[1])
    page.click(1)
    assert (page.faces[0], page.each(".tm-face", "getComputedStyle(e, '::before').content")) == (
        "Tea 3",
        ['"T"'],
    )
