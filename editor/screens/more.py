"""The More menu, and its screens for games, languages and embedding."""

from collections.abc import Iterator

from editor.forms.choices import select
from editor.forms.fields import fields, labelled, translation
from editor.forms.form import Form
from editor.forms.layout import hint, panel, row
from editor.model import routes
from editor.model.drafts.labels import label_of
from editor.model.shop.translations import own_texts
from editor.screens.screen import Screen
from tea_memory.schema.keys import Panel
from tea_memory.schema.sections import ShopConfig
from tea_memory.texts import locales
from ui.browser.dom import Element, make

ABOUT_CLOSING = (
    "A closed game says that it has ended, and gives no new prize or stamp. Tickets last as they "
    "would have. Your site and this editor stay, so that you can open it again. Do not delete the "
    "site instead: a phone that has played would go on giving the old prizes."
)
IS_CLOSED = "Your game is closed. If you open it again, customers still have their stamps."


def more(form: Form) -> Screen:
    def item(route: routes.Route) -> Element:
        title = make("strong", "", route.title)
        return make(
            "li", "offer", make("a", "summary", title, hint(route.about), href=route.href())
        )

    menu = make("ul", "stack", *(item(route) for route in routes.ROUTES if route.about))
    return Screen(
        routes.MORE.title, [menu, make("p", "hint", make("a", "", "Licences", href="licences.txt"))]
    )


def embedding(form: Form) -> Screen:
    where_the_tag_is = make(
        "p",
        "",
        "The tag for your page is on ",
        make("a", "", "Share", href=routes.SHARE.href()),
        ".",
    )
    limits = panel("", *fields(form, ShopConfig, (), Panel.EMBEDDING))
    if form.editor.live_site.folder or any(p.place == ("url",) for p in form.editor.problems):
        limits.append(*fields(form, ShopConfig, (), Panel.ADDRESS))
    return Screen(routes.EMBEDDING.title, [where_the_tag_is, limits])


def closing(form: Form) -> Screen:
    is_closed = bool(form.written(("closed",)))

    def switch() -> None:
        form.editor.set({("closed",): None if is_closed else True})
        form.leave(routes.PUBLISH, "Customers see this once you have published it.")

    label = "Open the game again" if is_closed else "Close the game"
    about = make("p", "", IS_CLOSED if is_closed else ABOUT_CLOSING)
    return Screen(
        routes.CLOSE.title, [panel("", about, row(form.button(label, switch, "primary")))]
    )


def languages(form: Form) -> Screen:
    texts = make("div", "stack")

    def show(lang: str) -> None:
        texts.replaceChildren(*_translations(form, lang))

    def draw(offered: list[str]) -> Iterator[Element]:
        if others := {lang: locales.own_name(lang) for lang in offered[1:]}:
            show(offered[1])
            which = labelled(form, ("into",), "Into", select(form, others, offered[1], show))
            lacking = hint("One that you leave empty shows in your main language.")
            yield panel("Translate your own texts", which, lacking, texts)

    return Screen(
        routes.LANGUAGES.title,
        [
            panel("", *fields(form, ShopConfig, (), Panel.LANGUAGES)),
            form.live(make("div"), lambda: form.languages, draw),
        ],
        "The game’s own texts are model-translated. No native speaker has checked them.",
    )


def _translations(form: Form, lang: str) -> Iterator[Element]:
    document = form.editor.document
    for place, key in own_texts(document):
        yield translation(form, place, key, lang, label_of(document, place) or key.label)
