"""Controls for colours and pictures."""

from collections.abc import Iterator
from typing import Any

from editor.forms.form import Form
from editor.forms.layout import row
from editor.forms.text_inputs import AS_TYPED
from editor.state import photo_upload
from tea_memory.colours import Colours, readable_colours
from tea_memory.problems import Place
from tea_memory.schema.keys import KeySpec
from ui.browser.dom import Element, make


def colour(form: Form, place: Place, key: KeySpec) -> Element:
    well = make("input", type="color", aria_label=f"Pick: {key.label}")
    hex = make("input", "code hex", type="text", aria_label=f"{key.label}, in hex", **AS_TYPED)

    def written() -> str:
        value = str(form.written(place) or "")
        return "" if "." in value else value

    def on_refresh() -> None:
        if shop := form.editor.shop:
            well.value = hex.placeholder = _in_use(shop.colours, str(place[-1]))
        if not hex.matches(":focus"):
            hex.value = written()

    form.on_refresh(on_refresh)
    form.on(well, "input", lambda _: form.type(place, well.value))
    form.on(hex, "input", lambda _: form.type(place, hex.value.strip() or None))
    return row(well, hex, _contrast_fix(form, place))


def _contrast_fix(form: Form, place: Place) -> Element:
    def suggestion() -> str | None:
        shop = form.editor.shop
        return readable_colours(shop.colours).get(str(place[-1])) if shop else None

    def draw(colour: str | None) -> Iterator[Element]:
        if colour:
            button = form.button(f"Use {colour}", lambda: form.editor.set({place: colour}))
            button.prepend(make("span", "swatch", style=f"background:{colour}"))
            yield button

    return form.live(make("span"), suggestion, draw)


def picture(form: Form, place: Place, key: KeySpec) -> Element:
    def state() -> tuple[bool, str | None]:
        image = form.editor.shop.images.get(place) if form.editor.shop else None
        return "." in str(form.written(place) or ""), image and image.url

    async def take(files: list[Any]) -> None:
        await photo_upload.set_picture(form.editor, place, files[0])

    def draw(shown: tuple[bool, str | None]) -> Iterator[Element]:
        is_given, url = shown
        if url:
            yield make("img", "thumbnail", src=url, alt="")
        label = "Replace" if is_given else "Choose a picture"
        named = {"aria_label": f"{label}: {key.label}", "data_key": "choose"}
        yield form.chooser(label, take, "", accept=photo_upload.ACCEPTED, **named)
        if is_given:
            unset = {place: None}
            yield form.button(
                "Remove", lambda: form.editor.set(unset), "quiet", aria_label=f"Remove: {key.label}"
            )

    return form.live(row(), state, draw)


def colour_or_picture(form: Form, place: Place, key: KeySpec) -> Element:
    return row(colour(form, place, key), picture(form, place, key))


def _in_use(colours: Colours, name: str) -> str:
    palette = colours.dark if name.startswith("dark_") else colours.light
    return str(getattr(palette, name.removeprefix("dark_"), colours.back))
