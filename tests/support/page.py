"""`Page` drives the game in a browser, as a player would."""

import json
import time
from contextlib import contextmanager
from pathlib import Path

from selenium.common.exceptions import JavascriptException
from selenium.webdriver import ActionChains
from selenium.webdriver.common.by import By
from selenium.webdriver.support.select import Select
from selenium.webdriver.support.wait import WebDriverWait

HARNESS = (Path(__file__).parent / "harness.js").read_text()
AXE = Path(__file__).parents[2] / "node_modules/axe-core/axe.min.js"
CARDS = "button.tm-card"
# A record that the game does not have yet goes under the keys of formats 1 to 4.
FULL_KEY = """Object.keys(localStorage)
    .find((key) => key.includes("@") && key.endsWith(`:${arguments[0]}`))
    ?? `tea-memory:${arguments[0]}`"""
IN_ORDER = "shuffle: (cards) => cards"


class Page:
    def __init__(self, driver):
        self.driver = driver
        self.early_scripts = []
        self.emulating = False
        self.touched = 0

    def js(self, script, *arguments):
        return self.driver.execute_script(script, *arguments)

    def run(self, script, *arguments):
        """Runs a script that may use `await`, and returns its result."""
        return self.js(f"return (async () => {{ {script} }})()", *arguments)

    def wait(self, condition):
        check = condition if callable(condition) else lambda: self.run(f"return {condition}")
        waiter = WebDriverWait(self.driver, 40, 0.03, [JavascriptException])
        return waiter.until(lambda _: check(), f"Waited for {condition}")

    def before_load(self, script):
        command = "Page.addScriptToEvaluateOnNewDocument"
        self.early_scripts.append(self.driver.execute_cdp_cmd(command, {"source": script}))

    def emulate(self, width=1280, height=800, **media):
        self.emulating = True
        metrics = {"width": width, "height": height, "deviceScaleFactor": 1, "mobile": False}
        self.driver.execute_cdp_cmd("Emulation.setScrollbarsHidden", {"hidden": True})
        self.driver.execute_cdp_cmd("Emulation.setDeviceMetricsOverride", metrics)
        features = [{"name": k.replace("_", "-"), "value": v} for k, v in media.items()]
        self.driver.execute_cdp_cmd("Emulation.setEmulatedMedia", {"features": features})

    @contextmanager
    def offline(self):
        self.driver.set_network_conditions(offline=True, latency=0, throughput=-1)
        try:
            yield
        finally:
            self.driver.delete_network_conditions()

    def restore(self):
        for script in self.early_scripts:
            self.driver.execute_cdp_cmd("Page.removeScriptToEvaluateOnNewDocument", script)
        if self.emulating:
            self.driver.execute_cdp_cmd("Emulation.clearDeviceMetricsOverride", {})
            self.driver.execute_cdp_cmd("Emulation.setEmulatedMedia", {"features": []})

    def visit(self, url):
        self.driver.get(url)
        self.js(HARNESS)

    def wait_for_game(self):
        self.wait(lambda: self.all(".tea-memory:not(.tm-placeholder)"))
        self.js(HARNESS)

    def open(self, url, fake_clock=True):
        self.driver.get(url)
        self.wait_for_game()
        if fake_clock:
            self.js("harness.fakeClock()")

    def python(self, code):
        return self.run("return harness.python(arguments[0])", code)

    def wait_for_downloads(self):
        self.run("await window[Symbol.for('tea-memory')].offline")

    def wait_until_kept_offline(self):
        self.wait(lambda: self.text("footer") == "Ready to play offline")

    def mount(self, options=""):
        self.run(f"await harness.mount({{{options}}})")

    def deal(self, cards, options=""):
        """Mounts `cards` unshuffled, so that the twin of each is len(cards) further on."""
        self.mount(f"cards: {json.dumps(list(cards))}, {IN_ORDER}, {options}")

    def remount(self, options=""):
        self.js("harness.unmountAll()")
        self.mount(options)

    def all(self, selector):
        return self.driver.find_elements(By.CSS_SELECTOR, selector)

    def one(self, selector):
        (element,) = self.all(selector)
        return element

    def each(self, selector, expression):
        script = f"return [...document.querySelectorAll(arguments[0])].map((e) => {expression})"
        return self.js(script, selector)

    def text(self, selector):
        (text,) = self.each(selector, "e.textContent")
        return text

    def button(self, label):
        (found,) = self.js(
            """return [...document.querySelectorAll("button:not([aria-label])")]
                .filter((b) => b.textContent === arguments[0] && b.getClientRects().length)""",
            label,
        )
        return found

    def choose(self, **choices):
        self.button("Options").click()
        for name, value in choices.items():
            control = self.one(f"dialog [name={name}]")
            if control.tag_name == "select":
                Select(control).select_by_value(str(value))
            elif value is True:
                control.click()
            else:
                control.send_keys(value)
        self.button("Done").click()

    def open_results(self):
        self.button("Options").click()
        self.all("dialog summary")[1].click()

    def transfer_link(self):
        """Reads the link for another phone, from an open Options or My rewards."""
        opener = self.button("Move between phones")
        self.js("arguments[0].scrollIntoView()", opener)  # WebKit's driver scrolls no dialog.
        opener.click()
        return self.text(".tm-link")

    def codes_held(self):
        """Opens each valid ticket of an open My rewards in turn, and returns their codes."""
        codes = []
        for number in range(len(self.all("dialog [data-ticket]"))):
            ticket = f"document.querySelectorAll('dialog [data-ticket]')[{number}]"
            self.js(f"{ticket}.querySelector('[data-action=show_ticket]')?.click()")
            codes += self.each("dialog code", "e.textContent")
        return codes

    def set_date(self, day):
        script = """const moment = (arguments[0] + "T12:00").slice(0, 16);
            window.RealDate ??= Date;
            window.Date = class extends RealDate {
              constructor(...given) { super(...(given.length ? given : [moment])) }
            }"""
        self.js(script, day)

    def stored(self, key):
        return json.loads(self.js(f"return localStorage.getItem({FULL_KEY})", key) or "null")

    def saved(self, mode="solo"):
        return self.stored(f"game:{mode}")["data"]["game"]

    def layout(self, mode="solo"):
        """The name on each card of the saved game, in board order."""
        saved = self.saved(mode)
        return [saved["teas"][card % len(saved["teas"])][1] for card in saved["layout"]]

    def finish(self, mode="solo"):
        """Takes the pairs that are left, with no miss, once the game is saved."""
        layout, faces = self.layout(mode), self.faces
        down = [n for n, face in enumerate(faces, 1) if not face]
        self.click(*sorted(down, key=lambda n: (layout[n - 1] not in faces, layout[n - 1])))

    def tap(self, x, y, times=1):
        """Touches the screen at a point. Repeated touches have time stamps 120 ms apart."""
        for number in range(times):
            for kind, points in (("touchStart", [{"x": x, "y": y}]), ("touchEnd", [])):
                self.touched = max(self.touched + 0.01, time.time()) if not number else self.touched
                moment = self.touched + 0.12 * number
                event = {"type": kind, "touchPoints": points, "timestamp": moment}
                self.driver.execute_cdp_cmd("Input.dispatchTouchEvent", event)
        self.touched = moment + 1
        self.run("for (const _ of [1, 2]) await new Promise(requestAnimationFrame)")

    def centre(self, element):
        script = "const b = arguments[0].getBoundingClientRect();"
        return self.js(f"{script} return [b.x + b.width / 2, b.y + b.height / 2]", element)

    def store(self, key, text):
        self.js(f"localStorage.setItem({FULL_KEY}, arguments[1])", key, text)

    def press(self, *keys):
        ActionChains(self.driver, duration=0).send_keys(*keys).perform()

    def click(self, *numbers):
        script = (
            "for (const n of arguments[1]) document.querySelectorAll(arguments[0])[n-1].click()"
        )
        self.js(script, CARDS, numbers)

    def tick(self, milliseconds):
        self.js("harness.tick(arguments[0])", milliseconds)

    def transition(self, kind):
        self.js(f"dispatchEvent(new PageTransitionEvent('{kind}', {{persisted: true}}))")

    def take_pairs(self, pairs):
        """Wins an unshuffled deal."""
        self.click(*(n for first in range(1, pairs + 1) for n in (first, first + pairs)))

    def win(self, after_miss=None):
        """Plays from memory to the end, and returns the layout.

        Without `after_miss`, the page must be on the fake clock.
        """
        if after_miss is None:
            self.js("harness.playToTheEnd({ remembers: true })")
            return self.faces
        known = {}
        while down := [n for n, face in enumerate(self.faces, 1) if not face]:
            first = next((n for n in down if n not in known), down[0])
            self.click(first)
            known[first] = self.faces[first - 1]
            down.remove(first)
            twins = [n for n in down if known.get(n) == known[first]]
            second = (twins or [n for n in down if n not in known])[0]
            self.click(second)
            known[second] = self.faces[second - 1]
            if known[first] != known[second]:
                after_miss()
        return self.faces

    def play_the_computer(self):
        """Plays without any memory, to the end."""
        self.js("harness.playToTheEnd({ remembers: false })")

    def violations(self):
        self.js(f"const setTimeout = window.realTimeout ?? window.setTimeout; {AXE.read_text()}")
        found = self.run("return (await axe.run()).violations")
        return [(each["id"], each["nodes"][0]["html"]) for each in found]

    @property
    def faces(self):
        return self.each(CARDS, "e.textContent")

    @property
    def disabled(self):
        return self.each(CARDS, "e.hasAttribute('disabled')")

    @property
    def moves(self):
        (line,) = [text for text in self.each("p", "e.textContent") if text.startswith("Moves")]
        return line

    @property
    def outcome(self):
        return self.text('p[aria-live="polite"]')

    @property
    def status(self):
        return self.text("[role=status]")

    @property
    def focused(self):
        """The label of the card or pad that has the focus, or else the focused element's text."""
        return self.js("""const e = document.activeElement;
            return e.matches(".tm-cell") ? e.firstChild.ariaLabel : e.textContent""")

    @property
    def events(self):
        return self.js("return harness.events")

    @property
    def deferred_files_used(self):
        """The name of the file that each call into the deferred runtime needed."""
        return self.js("return window[Symbol.for('tea-memory')].deferredRuntime.used")

    @property
    def pending(self):
        return self.js("return harness.pending()")

    @property
    def errors(self):
        """What the console has logged as errors since last asked."""
        if self.driver.name != "chrome":
            return self.js("return window.errors.splice(0)")
        return [entry["message"] for entry in self.driver.get_log("browser")]
