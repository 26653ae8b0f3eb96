"""The editor as a shopkeeper meets it. Its presses are real ones, and are counted."""

import base64
import io
import zipfile
from contextlib import contextmanager

from selenium.webdriver import Keys
from selenium.webdriver.support.select import Select

# Each browser saves a download in its own way, so the tests read it from its link.
CATCH_FILES = """
window.given = [];
const [make, click] = [URL.createObjectURL, HTMLAnchorElement.prototype.click];
const blobs = {};
URL.createObjectURL = (blob) => {
  const url = make(blob);
  if (/zip|html|image.png/.test(blob.type)) blobs[url] = blob;
  return url;
};
HTMLAnchorElement.prototype.click = function () {
  blobs[this.href] ? given.push(blobs[this.href]) : click.call(this);
};"""
READ_FILE = """
const reader = new FileReader();
reader.readAsDataURL(given.pop());
await new Promise((wake) => (reader.onload = wake));
return reader.result.split(",")[1];"""


class Editor:
    def __init__(self, page):
        self.page, self.taps = page, 0

    def open(self, url):
        self.page.driver.get(url)
        return self.wait_until_ready()

    def reload(self):
        self.page.driver.refresh()
        return self.wait_until_ready()

    def wait_until_ready(self):
        self.page.wait("document.querySelector('nav, .failed')")
        assert self.page.all("nav"), "\n".join(self.page.errors)
        self.page.js(CATCH_FILES)
        self.settle()
        return self

    def settle(self):
        self.page.wait("document.body.dataset.busy === 'false'")

    def find(self, selector, words):
        script = """return [...document.querySelectorAll(arguments[0])].find((e) =>
            [e.textContent, e.getAttribute("aria-label")].includes(arguments[1])
            && e.getClientRects().length && !e.closest("[inert]"))"""
        return self.page.wait(lambda: self.page.js(script, selector, words))

    def click(self, element):
        self.page.js("arguments[0].scrollIntoView({block: 'center'})", element)
        element.click()
        self.taps += 1

    def press(self, words):
        self.click(self.find("a, button, summary, label.choice, a > strong", words))
        self.page.wait("document.body.dataset.route === location.hash")
        self.settle()

    def field(self, place, inner="input, textarea, select"):
        selector = f'[data-place="{place}"] :is({inner})'
        return self.page.wait(lambda: self.page.all(selector))[0]

    def value(self, place):
        return self.field(place).get_property("value")

    def type(self, place, words, inner="input[type=text], input[type=search], textarea"):
        control = self.field(place, inner)
        if control != self.page.driver.switch_to.active_element:
            self.click(control)
        control.send_keys(Keys.CONTROL, "a")
        control.send_keys(words or Keys.BACKSPACE)
        self.settle()

    def pick_day(self, place, day):
        """A date picker is the browser's own, and differs from one to the next."""
        script = """arguments[0].value = arguments[1];
            arguments[0].dispatchEvent(new Event("input", {bubbles: true}))"""
        self.page.js(script, self.field(place) if isinstance(place, str) else place, day)
        self.settle()

    def select(self, place, label):
        Select(self.field(place)).select_by_visible_text(label)
        self.settle()

    def give(self, label, *paths):
        chooser = self.find("label.button, input[type=file]", label)
        control = self.page.js("return arguments[0].control ?? arguments[0]", chooser)
        self.page.js(
            "arguments[0].onchange = () => (window.chosen = true); window.chosen = false", control
        )
        control.send_keys("\n".join(map(str, paths)))
        self.taps += 1
        self.page.wait("window.chosen")
        self.settle()

    def problems(self, place):
        return " ".join(self.page.each(f'[data-place="{place}"] .problem', "e.textContent"))

    @property
    def said(self):
        return " ".join(self.page.each(".notice:not([hidden])", "e.textContent"))

    @property
    def shown(self):
        return self.page.text("main")

    @property
    def teas(self):
        return self.page.each("a.tile", "e.getAttribute('aria-label')")

    def take(self, label):
        self.press(label)
        assert self.page.js("return given.length"), self.said
        return base64.b64decode(self.page.run(READ_FILE))

    def confirm(self, label, is_accepted=True):
        """Presses a button that asks a question, and returns the question."""
        self.click(self.find("button", label))
        question = self.page.driver.switch_to.alert
        text = question.text
        question.accept() if is_accepted else question.dismiss()
        self.settle()
        return text

    def download(self):
        return unzipped(self.download_zip())

    def download_zip(self):
        self.press("Publish")
        if "Download it again" in self.shown:
            self.press("Download it again")
        return self.take("Download site")

    def add_photos(self, *paths):
        """Adds photos, and leaves their names as the files have them."""
        self.give("Add photos", *paths)
        self.page.wait("document.querySelector('.names')")
        self.press("Done")

    def printed(self, label):
        """Presses a Print button, and returns the page that it opens."""
        self.page.js("""window.open = (href) => {
            Object.assign(document.createElement("a"), {href}).click();
            return new EventTarget();
          }""")
        return self.take(label).decode()

    @contextmanager
    def in_the_preview(self):
        self.page.wait("document.querySelector('.preview-body').dataset.busy === 'false'")
        self.page.driver.switch_to.frame(self.page.one("iframe"))
        try:
            yield self.page
        finally:
            self.page.driver.switch_to.default_content()


def unzipped(data):
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        return {name: archive.read(name) for name in archive.namelist()}
