"""Panels for sharing a site: upload steps, the embed tag, the counter, and printed sheets."""

from collections.abc import Callable, Iterator

import js
from pyodide.ffi import JsException

from editor.browser.files import blob_of
from editor.forms.form import Form
from editor.forms.layout import folded, hint, panel, row
from editor.model import routes
from editor.model.staff_sheet import staff_sheet
from tea_memory.shop.built_shop import BuiltShop
from tea_memory.site.poster import poster
from tea_memory.site.sharing import NO_POSTER, address, embed_tag
from ui.browser.dom import Element, make

HOSTS = {
    "Netlify": (
        "Unzip the download, so that you have a folder.",
        "Log in to Netlify, and open your site’s Deploys page. The first time, add a new site.",
        "Drop the folder there. A new site may be private until you make it public.",
    ),
    "Cloudflare Pages": (
        "Log in to Cloudflare, and open your Pages project. The first time, make one by upload.",
        "Start a new deployment, and drop the zip there.",
        "Deploy it.",
    ),
    "Another host": (
        "Unzip the download, so that you have a folder.",
        "Upload its “assets” folder first, and then all the rest, in place of the old files.",
        "Open the game, and reload it once, to see that it is the new one.",
    ),
}


def steps() -> Element:
    def host(name: str, lines: tuple[str, ...]) -> Element:
        return folded(name, [make("ol", "steps", *(make("li", "", line) for line in lines))])

    return panel("Put it online", make("div", "", *(host(*each) for each in HOSTS.items())))


def copyable(form: Form, words: Callable[[BuiltShop], str], label: str) -> Element:
    shown = make("code", "copyable", dir="ltr")
    said = make("span", "hint", role="status")

    async def copy() -> None:
        try:
            await js.navigator.clipboard.writeText(shown.textContent)
            said.textContent = "Copied."
        except (JsException, AttributeError):
            js.getSelection().selectAllChildren(shown)
            said.textContent = "It is selected, ready for you to copy."

    form.live(shown, lambda: words(form.editor.shop) if form.editor.shop else "", lambda now: [now])
    return make("div", "stack", shown, row(form.button("Copy", copy, aria_label=label), said))


def _if_no_address(form: Form, words: str) -> Element:
    def draw(is_given: bool) -> Iterator[Element]:
        if not is_given:
            link = make("a", "", "Give the address", href=routes.SHOP.href(key="url"))
            yield make("p", "problem", f"{words} ", link)

    return form.live(make("div"), lambda: bool(form.written(("url",))), draw)


def tag(form: Form) -> list[Element]:
    return [
        hint("Paste this into a page: a Custom Liquid section in Shopify, or any HTML block."),
        _if_no_address(form, "It needs the game’s web address in place of YOUR-SITE."),
        copyable(form, embed_tag, "Copy the tag"),
    ]


def printing(form: Form) -> Element:
    editor = form.editor

    def opener(label: str, page: Callable[[BuiltShop], str]) -> Element:
        def open_page() -> None:
            if editor.shop and not editor.problems.errors:
                blob = blob_of(page(editor.shop).encode(), "text/html")
                make("a", href=js.URL.createObjectURL(blob), target="_blank").click()
            else:
                editor.notices.show("Put the mistakes right first.", is_error=True)

        return form.button(label, open_page)

    def draw(has_address: bool) -> Iterator[Element]:
        if has_address:
            yield opener("Open the poster", lambda shop: poster(shop, editor.today))
        template = editor.prepared.text("staff.html")
        yield opener("Open the sheet for staff", lambda s: staff_sheet(template, s, editor.today))

    buttons = form.live(row(), lambda: bool(form.written(("url",))), draw)
    return panel("Print", buttons, _if_no_address(form, NO_POSTER))


def counter(form: Form) -> Element:
    def counter_address(shop: BuiltShop) -> str:
        return f"{shop.page['url'] or address(shop)}?counter"

    about = hint(
        "Open this on a tablet in the shop. Each game is a new player’s, and there is a top ten. "
        "Staff hold the shop’s name down for three seconds, to see prizes or remove a name."
    )
    copy = copyable(form, counter_address, "Copy the counter’s address")
    return panel("On the counter", about, copy)
