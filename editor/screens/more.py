"""What most shops can leave alone: games and boards, languages, and embedding."""

from collections.abc import Iterator
from typing import Any

from editor.forms.choices import select
from editor.forms.fields import fields, labelled, translation
from editor.forms.form import Form, hint, panel
from editor.model import edits
from editor.screens.screen import OWNERS, Screen
from editor.screens.sharing import tag
from tea_memory.config.keys import Panel, keys_of
from tea_memory.config.schema import SECTIONS, ShopToml
from tea_memory.problems import Place
from tea_memory.texts import locales
from ui.browser.dom import Element, make

MENU = {
    "games": ("Games and boards", "Which games, decks and sizes customers can choose"),
    "languages": ("Languages", "Fourteen to offer, and your own texts in each"),
    "wording": ("Wording", "Change anything that the game says"),
    "embedding": ("On your website", "Put the game on a page of your own"),
    "open": ("Another shop", "Start afresh, open a zip or a folder, or recover a lost shop"),
}


def more(form: Form) -> Screen:
    def item(route: str, title: str, about: str) -> Element:
        link = make("a", "summary", make("strong", "", title), hint(about), href=f"#more/{route}")
        return make("li", "offer", link)

    menu = make("ul", "stack", *(item(route, *words) for route, words in MENU.items()))
    return Screen("More", [menu, make("p", "hint", make("a", "", "Licences", href="licences.txt"))])


def games(form: Form) -> Screen:
    return Screen(MENU["games"][0], [panel("", *fields(form, ShopToml, (), Panel.GAMES))])


def embedding(form: Form) -> Screen:
    limits = panel("", *fields(form, ShopToml, (), Panel.EMBEDDING))
    return Screen(MENU["embedding"][0], [panel("", *tag(form)), limits])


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
        MENU["languages"][0],
        [
            panel("", *fields(form, ShopToml, (), Panel.LANGUAGES)),
            form.live(make("div"), lambda: form.languages, draw),
        ],
        "The game’s own texts are model-translated. No native speaker has checked them.",
    )


def _translations(form: Form, lang: str) -> Iterator[Element]:
    """A field for each text that the shop has written, but for its links."""
    document = form.desk.document
    owners: list[tuple[Place, type[Any], str]] = [((), ShopToml, "")]
    for name, section in SECTIONS.items():
        for index, table in enumerate(document.listed(name)):
            title = edits.names_of(table)[0] if name == "tea" else f"Offer {index + 1}"
            owners.append(((name, index), section.keys, f"{title}: "))
        if not section.most:
            owners.append(((name,), section.keys, f"{OWNERS[name]}: "))
    for place, section_keys, title in owners:
        for name, key in keys_of(section_keys).items():
            if key.kind.is_translated and name != "link" and document.get((*place, name)):
                yield translation(form, (*place, name), key, lang, title + key.label)
