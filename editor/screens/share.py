"""The Share screen, with all that a shop hands out once its game is live."""

from collections.abc import Iterator
from urllib.parse import quote

import js
from pyodide.ffi import jsnull

from editor.browser.canvas import CanvasBackend
from editor.browser.files import blob_of, download
from editor.forms.choices import select
from editor.forms.copyable import copyable
from editor.forms.fields import labelled
from editor.forms.form import Form
from editor.forms.layout import folded, hint, panel, row
from editor.model import routes
from editor.model.publish.manifest import earlier_codes
from editor.model.share import codes, social
from editor.model.share.staff_sheet import staff_sheet
from editor.screens.screen import Screen
from editor.screens.shops_page import ShopsPage
from tea_memory.schema.dates import in_words
from tea_memory.shop.built_shop import BuiltShop
from tea_memory.shop.offers.qr import qr_code
from tea_memory.site.announcement import Announcement, coming_campaigns, usual_campaign
from tea_memory.site.poster import poster
from tea_memory.site.sharing import address, counter_address, embed_tag
from ui.browser.dom import Element, make

WHERE_THE_TAG_GOES = (
    "Paste this into a page: a Custom Liquid section in Shopify, or any HTML block."
)
ABOUT_THE_COUNTER = (
    "Scan this with the shop’s tablet. Each game is a new player’s, and there is a top ten. "
    "Staff hold the shop’s name down for three seconds, to see prizes or remove a name."
)
ABOUT_THE_CSV = "There, a code such as 007 has an apostrophe in front, which is no part of it."
KEEP_IT_SECRET = "Keep it to yourself: only this address gives the counter’s own prizes."


def share(form: Form) -> Screen:
    editor, shops_page = form.editor, ShopsPage(form)

    def state() -> tuple[BuiltShop | None, bool, bool]:
        return (
            form.publisher.shop_with_address(),
            bool(editor.problems.errors),
            editor.draft.is_changed,
        )

    def draw(current: tuple[BuiltShop | None, bool, bool]) -> Iterator[Element]:
        shop, has_errors, is_changed = current
        if form.publisher.current_editor or editor.is_old_copy:
            yield hint("The poster and the rest are in your site’s current editor.")
        elif has_errors:
            yield _go_to_publish("Put the mistakes right first.")
        elif shop:
            if shop.config.closed:
                yield make("p", "problem", "Your game is closed.")
            if form.publisher.is_own_site and not editor.draft.live.document.get(("url",)):
                yield _go_to_publish("Links to your game get a preview from your next upload.")
            if is_changed:
                yield _go_to_publish("These show your draft, which is not live yet.")
            yield from _panels(form, shop, shops_page)
        elif editor.shop:
            yield _no_address(form)
            yield _for_the_till(form, editor.shop)

    return Screen(routes.SHARE.title, [form.live(make("div", "stack roomy"), state, draw)])


def _no_address(form: Form) -> Element:
    if not form.editor.live_site.folder:
        return _go_to_publish("Your poster, QR code and tag appear once your site is checked.")
    link = make("a", "", "Give it", href=routes.EMBEDDING.href(key="url"))
    return make("p", "problem", "Your poster, QR code and tag need the game’s address. ", link)


def _go_to_publish(message: str) -> Element:
    return make(
        "p", "problem", f"{message} ", make("a", "", "Go to Publish", href=routes.PUBLISH.href())
    )


def _subject_chooser(form: Form, shop: BuiltShop) -> Iterator[Element]:
    today, holder = form.editor.today, make("div", "stack roomy")
    campaigns = {each.id: each for each in coming_campaigns(shop, today)}
    choices = {"": "The game and its standing offers"}
    for id, campaign in campaigns.items():
        choices[id] = f"{campaign.title or 'Campaign'}, from {in_words(campaign.start)}"

    def choose(id: str) -> None:
        holder.replaceChildren(*_announcing(form, Announcement(shop, today, campaigns.get(id))))

    usual = usual_campaign(shop, today)
    choose(usual.id if usual else "")
    if campaigns:
        control = select(form, choices, usual.id if usual else "", choose)
        yield panel("", labelled(form, ("announcing",), "What are you announcing?", control))
    yield holder


def _announcing(form: Form, announcement: Announcement) -> Iterator[Element]:
    def download_qr() -> None:
        download("qr-code.png", blob_of(social.qr_png(announcement), "image/png"))

    yield panel(
        "In the shop",
        row(
            form.button("Print the poster", lambda: _print(form, poster(announcement))),
            form.button("Download the QR code", download_qr),
        ),
    )
    pictures = (
        _picture(form, "square", social.picture_svg(announcement, social.SQUARE)),
        _picture(form, "tall", social.picture_svg(announcement, social.TALL)),
    )
    caption = copyable(form, social.caption(announcement), "Copy the caption")
    yield panel("On social media", make("div", "social", *pictures), caption)
    yield panel(
        "In an e-mail",
        copyable(form, social.subject_line(announcement), "Copy the subject line"),
        copyable(form, social.email_text(announcement), "Copy the text"),
    )


def _for_the_till(form: Form, shop: BuiltShop) -> Element:
    editor, today = form.editor, form.editor.today
    entries = codes.codes_to_create(shop.offers, today)

    def print_staff_sheet() -> None:
        earlier = []
        if editor.draft.is_of_live_shop:
            earlier = earlier_codes(editor.live_site.manifest, editor.source, today)
        _print(form, staff_sheet(editor.prepared.text("staff.html"), shop, today, earlier))

    def download_csv() -> None:
        download("codes-to-create.csv", blob_of(codes.as_csv(entries), "text/csv"))

    def item(entry: codes.TillEntry) -> Element:
        prize = make("span", "", make("code", "tag", entry.code), " ", make("bdi", "", entry.prize))
        return make("li", "", prize, hint(f"{entry.days} {entry.limit}."))

    parts = [row(form.button("Print the sheet for staff", print_staff_sheet))]
    if entries:
        listed = make("ul", "stack", *map(item, entries))
        csv = row(form.button("Download them as CSV", download_csv))
        parts.append(folded("Codes to create", [listed, csv, hint(ABOUT_THE_CSV)]))
    return panel("At the till", *parts)


def _panels(form: Form, shop: BuiltShop, shops_page: ShopsPage) -> Iterator[Element]:
    yield from _subject_chooser(form, shop)
    yield _for_the_till(form, shop)
    yield panel(
        "On your website",
        hint(WHERE_THE_TAG_GOES),
        copyable(form, embed_tag(shop), "Copy the tag"),
        shops_page.element_for(address(shop)),
    )
    yield _counter(form, shop)


def _counter(form: Form, shop: BuiltShop) -> Element:
    qr = qr_code(counter_address(shop)).png_data_uri(scale=5, border=3)
    has_key = bool(shop.config.counter_key)
    label = "Give it a new secret address" if has_key else "Give it a secret address"
    return panel(
        "On the counter",
        hint(ABOUT_THE_COUNTER),
        row(make("img", src=qr, alt="The counter’s address as a QR code")),
        copyable(form, counter_address(shop), "Copy the counter’s address"),
        *([hint(KEEP_IT_SECRET)] if has_key else []),
        row(form.button(label, form.publisher.replace_the_counters_key, "quiet")),
    )


def _picture(form: Form, shape: str, svg: str) -> Element:
    async def save() -> None:
        png = await (await CanvasBackend().draw(svg.encode())).encoded("png")
        download(f"game-{shape}.png", blob_of(png or b"", "image/png"))

    image = make(
        "img", src=f"data:image/svg+xml,{quote(svg, safe='/+=:;, ')}", alt=f"The {shape} picture"
    )
    return make(
        "div",
        "stack",
        image,
        form.button("Download", save, aria_label=f"Download the {shape} picture"),
    )


def _print(form: Form, html: str) -> None:
    window = js.open(js.URL.createObjectURL(blob_of(html.encode(), "text/html")))
    if window is not jsnull:
        form.on(window, "load", lambda _: window.print())
    else:
        form.editor.notices.show(
            "Your browser blocked the page. Allow pop-ups, and try again.", is_error=True
        )
