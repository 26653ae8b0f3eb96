"""The preview, which runs the real game in a frame, on a chosen day, language and theme."""

from collections.abc import Iterator
from typing import Any

from pyodide.ffi import create_proxy, to_js

from editor.browser.tasks import CoalescedTask, first_event, next_frame
from editor.forms.choices import select
from editor.forms.days import picker
from editor.forms.form import Form
from tea_memory.schema.dates import day_of
from tea_memory.shop.built_shop import BuiltShop
from tea_memory.site.prepared import Site
from tea_memory.site.preview_scenes import scene_state, scenes
from tea_memory.site.render import ICON_SIZES, SiteImages, render
from ui.browser.dom import Element, js_object, make

PAUSE = 0.25  # seconds without an edit
NO_ARTWORK = SiteImages({f"icon-{size}.png": b"" for size in ICON_SIZES}, shared=None)
PAUSED = "The preview waits while something is unfinished or wrong."
PLAY, COUNTER = "Play", "Counter"


class Preview:
    def __init__(self, form: Form) -> None:
        self._form, self._editor = form, form.editor
        self._chosen = {"theme": "", "lang": "", "scene": PLAY}
        self._shown: object = None
        self._site: Site = {}
        self._file = create_proxy(lambda path: to_js(self._site.get(path)))
        self._frame = make("iframe", title="The game")
        self._note = make("p", "paused", role="status")
        self._day = picker(self._editor.today)
        form.on(self._day, "input", lambda _: form.refresh())
        controls = form.live(make("div", "controls"), self._choices, self._draw_choices)
        day = make("label", "", make("span", "", "Day"), self._day)
        self.element = make(
            "div",
            "preview-body",
            make("div", "preview-controls", controls, day),
            make("div", "phone", self._frame, self._note),
        )
        self._showing = CoalescedTask(self._show, PAUSE, self.element)
        form.on_refresh(self.request)

    def request(self) -> None:
        self._showing.request()

    def _choices(self) -> dict[str, dict[str, str]]:
        shop, day = self._editor.shop, day_of(self._day.value) or self._editor.today
        if not shop:
            return {}
        titles = [PLAY, *(scene.title for scene in scenes(shop, day)), COUNTER]
        return {
            "scene": {title: title for title in titles},
            "theme": {"light": "Light", "dark": "Dark"} if shop.config.theme == "auto" else {},
            "lang": shop.page["languages"],
        }

    def _draw_choices(self, choices: dict[str, dict[str, str]]) -> Iterator[Element]:
        def control(name: str, label: str) -> Element:
            def choose(value: str) -> None:
                self._chosen[name] = value
                self._showing.request()

            chosen = select(self._form, choices[name], self._chosen[name], choose)
            chosen.dataset.key = name
            return make("label", "", make("span", "", label), chosen)

        for name, label in (("scene", "Show"), ("theme", "Theme"), ("lang", "Language")):
            among = choices.get(name, {})
            if self._chosen[name] not in among:
                self._chosen[name] = next(iter(among), "")
            if len(among) > 1:
                yield control(name, label)

    async def _show(self) -> None:
        if not self.element.offsetWidth:  # A hidden preview is not built until it is opened.
            return
        shop = await self._editor.checked_shop()
        self._note.textContent = "" if shop else PAUSED
        wanted = (self._editor.source, self._day.value, *self._chosen.values())
        if not shop or wanted == self._shown:
            return
        if not self._frame.src:
            self._frame.src = "frame.html"
            await first_event(self._frame, "load")
        arguments, site = self._rendered(shop)
        await next_frame()
        if self._editor.checked_source != self._editor.source:  # Its check will ask again.
            return
        self._site = site
        await self._frame.contentWindow.show(arguments)
        self._shown = wanted

    def _rendered(self, shop: BuiltShop) -> tuple[Any, Site]:
        """Returns the arguments for the frame, and the files that it will ask for."""
        day = day_of(self._day.value) or self._editor.today
        page = shop.pages.get(self._chosen["lang"], shop.page)
        chosen = (each for each in scenes(shop, day) if each.title == self._chosen["scene"])
        scene = next((scene_state(page, each) for each in chosen), {"day": str(day), "stored": {}})
        site = render(shop, NO_ARTWORK, self._editor.prepared, day)
        # The frame has the runtime from the site itself, with no copy through Python.
        for path in self._editor.prepared.assets[0]:
            del site[path]
        arguments = js_object(
            html=site["index.html"].decode(),
            loader=site["memory-game.js"].decode(),
            file=self._file,
            title=page["name"],
            lang=page["lang"],
            dir=page["direction"],
            theme=self._chosen["theme"] or shop.config.theme,
            day=scene["day"],
            stored=scene["stored"],
            last=scene.get("last"),
            counter=self._chosen["scene"] == COUNTER,
            counterKey=shop.config.counter_key,
        )
        return arguments, site
