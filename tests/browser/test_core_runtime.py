"""The page's Python needs only the core runtime. The tests withhold the deferred runtime."""

import json
from contextlib import suppress
from pathlib import Path
from random import Random

import pytest
from selenium.common import StaleElementReferenceException
from selenium.webdriver import Keys

from runtime import build, parts, wasm
from tests.fixtures import RELEASED, released
from tests.support.hosting import without_deferred_runtime

SUPPORT = Path(__file__).parents[1] / "support"
SHOP = """languages = ["en", "ar", "ja"]
size = "2x2"
[[reward]]
code = "FAST"
within_seconds = 12
repeat = "daily"
[[reward]]
code = "POT"
stars = 3
valid_days = 3
[[reward]]
code = "TEN"
[stamps]
days = 2
[signup]
link = "https://shop.example/news"
[[tea]]
name = "Assam"
featured_on = [2027-03-01, 2027-03-02, 2027-03-03]
[[tea]]
name = "Mint"
note = "Mint, freshly cut"
"""
KEYS = [Keys.TAB, Keys.ENTER, Keys.SPACE, Keys.ESCAPE, Keys.DOWN, Keys.UP, Keys.END, *"1é茶"]
# The addresses at which CPython keeps a pointer to a C function, for every object that has one.
POINTERS = """import gc, json, sys, types
kinds, owners = [object], [*sys.modules.values()]
for kind in kinds:
    kinds += [each for each in type.__subclasses__(kind) if each not in kinds]
found = [value for owner in owners + kinds if type(owner).__name__[:2] != "Js"
         for value in vars(owner).values()]
found = [getattr(each, "__func__", each) if type(each) is staticmethod else each for each in found]
def of(*wanted):
    return [id(each) for each in found if type(each) in wanted]
methods = of(types.MethodDescriptorType, types.ClassMethodDescriptorType)
getters, wrappers = of(types.GetSetDescriptorType), of(types.WrapperDescriptorType)
json.dumps([list(map(id, kinds)), of(types.BuiltinFunctionType), methods, getters, wrappers])"""
FOLLOW = """const [kinds, functions, methods, getters, wrappers] = JSON.parse(arguments[0]);
    const heap = (await window[Symbol.for("tea-memory")].interpreter)._module.HEAPU32;
    const word = (address, n) => heap[address / 4 + n];
    // tp_dealloc, tp_traverse, tp_clear, tp_alloc, tp_new, tp_free and tp_vectorcall
    const slots = [6, 23, 24, 38, 39, 40, 49];
    return [
      ...kinds.flatMap((kind) => slots.map((slot) => word(kind, slot))),
      ...functions.map((each) => word(word(each, 2), 1)),
      ...methods.map((each) => word(word(each, 5), 1)),
      ...getters.flatMap((each) => [1, 2].map((n) => word(word(each, 5), n))),
      ...wrappers.map((each) => word(each, 6)),
    ]"""


@pytest.mark.release
def test_long_seeded_play_through_all_of_the_rules(page, serve, site):
    page.open(without_deferred_runtime(serve()).base)
    for name in ("playing", "seeded_play"):
        page.python(f"""import sys
sys.modules["{name}"] = module = type(sys)("{name}")
exec({(SUPPORT / f"{name}.py").read_text("utf-8")!r}, vars(module))""")
    storages = [released(name) for name in RELEASED]
    games, damaged = json.loads(page.python(f"import json\njson.dumps(module.run({storages!r}))"))
    assert (games, damaged > 500, page.deferred_files_used) == (8 * 7, True, [])


def test_every_method_of_every_type_and_module_in_the_page_is_in_the_core_runtime(
    page, serve, site
):
    page.open(without_deferred_runtime(serve()).base + "?mode=daily")
    page.win()
    pointers = set(page.run(FOLLOW, page.python(POINTERS))) - {0}
    module = wasm.Module((build.PYODIDE / "pyodide.asm.wasm").read_bytes())
    (script,) = (body for path, body in site.items() if path.endswith("pyodide.asm.js"))
    early = parts.core_functions(module, build.exports_used_by(script.decode(), module))
    assert len(pointers) > 2500
    assert {module.pointers[pointer - 1] for pointer in pointers} - early == set()


def screens(page):
    return page.js("""
        const kinds = ["tm-rewards", "tm-spent", "tm-won", "tm-simon", "tm-side", "tm-share"];
        kinds.push("tm-shelf", "tm-doors", "tm-race");
        const shown = kinds.filter((kind) => document.querySelector(`.${kind}`));
        const bests = document.querySelector("details[open] table") && "bests";
        return [...shown, bests, document.documentElement.lang]""")


def tap_at_random(page, rng):
    controls = page.js("""const scope = document.querySelector("dialog[open]") ?? document;
        const all = scope.querySelectorAll(".tm-cell, .tm-button, summary, input, select");
        return [...all].filter((each) => each.checkVisibility())""")
    control = rng.choice(controls)
    if control.tag_name == "select":  # Its list is the browser's own, so keys choose from it.
        control.send_keys(rng.choice([Keys.UP, Keys.DOWN, Keys.HOME]))
        return
    page.js("arguments[0].scrollIntoView({block: 'center'})", control)
    x, y = (round(n) + rng.choice([0, 0.25]) for n in page.centre(control))
    page.tap(x, y, times=rng.choice([1, 1, 1, 2]))


@pytest.mark.release
def test_a_random_player_with_real_taps_and_keys(page, serve, shop_site):
    rng, seen = Random(16), set()
    page.emulate(390, 700, prefers_reduced_motion="reduce")
    page.before_load("crypto.getRandomValues = (bytes) => bytes.fill(16)")  # Python's seed
    page.open(without_deferred_runtime(serve(shop_site(SHOP))).base)
    # JavaScript's numbers reach Python as an int or a float, whichever they happen to be.
    page.js("""let last = 0, count = 0;
        const timeStamp = { get: () => (last += 400) + (count++ % 7 < 3 ? 0.5 : 0) };
        const stamp = (event) => Object.defineProperty(event, "timeStamp", timeStamp);
        for (const kind of ["mousedown", "click"]) addEventListener(kind, stamp, true)""")
    wanted = {"tm-rewards", "tm-spent", "tm-won", "tm-simon", "tm-side", "tm-share", "bests", "ar"}
    wanted |= {"tm-shelf", "tm-doors", "tm-race"}
    page.set_date("2027-03-02")
    page.js("harness.setHidden(false)")
    for number in range(3000):
        if rng.random() < 0.2:
            page.press(rng.choice(KEYS))
        else:
            with suppress(StaleElementReferenceException):  # A download may redraw the control.
                tap_at_random(page, rng)
        if rng.random() < 0.2:  # Left to chance alone, few games would be finished.
            page.js(
                """if (!document.querySelector("dialog")) for (let n = 0; n < 12; n++) {
                const cards = document.querySelectorAll(".tm-card:enabled");
                cards[(n * n + arguments[0]) % cards.length]?.click();
                harness.tick(700) }""",
                number,
            )
        page.tick(rng.choice([1000, 333, 16.7]))
        seen.update(screens(page))
        if number > 300 and seen >= wanted:
            break
    assert (wanted - seen, page.deferred_files_used) == (set(), [])
    assert [error for error in page.errors if "404" not in error] == []
