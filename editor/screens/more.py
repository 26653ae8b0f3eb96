"""The More menu, and its screens for games, languages and embedding."""

from collections.abc import Iterator

from editor.forms.choices import select
from editor.forms.fields import fields, labelled, translation
from editor.forms.form import Form
from editor.forms.layout import hint, panel
from editor.model import routes
from editor.model.drafts.labels import label_of
from editor.model.shop.translations import own_texts
from editor.screens.screen import Screen
from tea_memory.schema.keys import Panel
from tea_memory.schema.sections import ShopConfig
from tea_memory.texts import locales
from ui.browser.dom import Element, make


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
    return Screen(routes.EMBEDDING.title, [where_the_tag_is, limits])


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
