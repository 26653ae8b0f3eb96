"""Edits to a shop's languages and rewordings. Each text stays in the language it was written in."""

from editor.model.shop import edits
from editor.model.shop.translations import own_texts
from tea_memory.problems import Place
from tea_memory.schema import kinds
from tea_memory.shop.languages import languages_of
from tea_memory.site.source import ShopSource
from tea_memory.texts.catalogue import TEXTS
from tea_memory.texts.translated import closest_language
from tea_memory.toml.document import Document


def with_main_language(source: ShopSource, lang: str) -> ShopSource:
    """Sets the main language. Texts in the old one keep their language, if it stays on offer."""
    document, languages = source.document, languages_of(source.document)
    if lang == languages[0]:
        return source
    changes: dict[Place, object] = {("lang",): lang}
    if len(languages) > 1:
        changes["languages",] = list(dict.fromkeys([lang, *languages]))
        for place, key in own_texts(document):
            if isinstance(text := document.get(place), str):
                # A name that is given once, such as Assam, suits the new language too.
                suits = [languages[0], lang] if key.kind is kinds.NAME else languages[:1]
                changes[place] = dict.fromkeys(suits, text)
    else:
        changes["languages",] = None
        changes |= _all_unshared(document)
    return edits.with_values(source, changes)


def with_other_languages(source: ShopSource, others: list[str]) -> ShopSource:
    """A rewording under [text] shows in every language, so it moves to the present ones."""
    document, languages = source.document, languages_of(source.document)
    main = languages[0]
    changes: dict[Place, object] = {
        ("languages",): [main, *others] if others else None,
        ("lang",): main,
    }
    if set(others) - set(languages):
        changes |= _all_unshared(document)
    return edits.with_values(source, changes)


def wording_place(document: Document, lang: str, key: str) -> Place:
    """Returns where a language's rewording is written, or else where to write it."""
    place = _own_place(document, lang, key)
    return place if document.get(place) or len(languages_of(document)) > 1 else ("text", key)


def rewording(document: Document, lang: str, key: str) -> object:
    return document.get(wording_place(document, lang, key)) or document.get(("text", key))


def with_rewording(source: ShopSource, lang: str, key: str, value: object) -> ShopSource:
    """Changes the text in one language alone. None brings back the game's own text."""
    place = wording_place(source.document, lang, key)
    changes = {} if place == ("text", key) else _unshared(source.document, key)
    return edits.with_values(source, changes | {place: value})


def _text_table(document: Document) -> dict[str, object]:
    table = document.get(("text",))
    return table if isinstance(table, dict) else {}


def _own_place(document: Document, lang: str, key: str) -> Place:
    sections = [tag for tag in _text_table(document) if tag not in TEXTS]
    return "text", closest_language(lang, sections) or lang, key


def _all_unshared(document: Document) -> dict[Place, object]:
    changes: dict[Place, object] = {}
    for key in _text_table(document):
        if key in TEXTS:
            changes |= _unshared(document, key)
    return changes


def _unshared(document: Document, key: str) -> dict[Place, object]:
    """The changes that give each language its own copy of a rewording that all share."""
    shared = document.get(("text", key))
    if shared is None:
        return {}
    places = [_own_place(document, lang, key) for lang in languages_of(document)]
    return {("text", key): None} | {place: shared for place in places if not document.get(place)}
