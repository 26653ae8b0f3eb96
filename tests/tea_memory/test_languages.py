import re
import tomllib

import pytest
from babel import Locale

from tea_memory import package_data
from tea_memory.texts import locales
from tea_memory.texts.catalogue import EMOJI_DECKS, SHIPPED, TEXTS, texts_in
from tests.support.shop_files import error_lines, read


def blanks(text):
    return set(re.findall(r"\{\w+\}", str(text)))


def test_the_languages_that_ship():
    assert " ".join(SHIPPED) == "ar de es fr it ja ko nl pl pt tr zh-Hans zh-Hant"


@pytest.mark.parametrize("lang", SHIPPED)
def test_a_language_has_every_key_placeholder_and_plural_form(lang, folder):
    written = tomllib.loads(package_data.text(f"texts/languages/{lang}.toml"))
    cards = {f"card_{key}" for key in EMOJI_DECKS["medley"]}
    assert written.keys() - {"example"} == TEXTS.keys() - cards
    forms = set(map(Locale.parse(lang, sep="-").plural_form, [*range(200), 1.5]))
    texts = texts_in(lang)
    for key, english in TEXTS.items():
        assert blanks(texts[key]) == blanks(english), key
        if isinstance(texts[key], dict):
            assert texts[key].keys() == forms, key
            assert len({frozenset(blanks(form) - {"{count}"}) for form in texts[key].values()}) == 1
    assert isinstance(texts["won"], dict) or lang in ("tr", "ja", "ko", "zh-Hans", "zh-Hant")
    assert len({texts[key] for key in cards}) == 72
    shop = read(folder, f'lang = "{lang}"')
    assert {tea["note"] for tea in shop.page["decks"]["teas"]} <= set(written["example"].values())
    assert shop.warnings == []


@pytest.mark.parametrize(
    ("lang", "label"),
    [("pt-BR", "Novo jogo"), ("zh-TW", "新遊戲"), ("zh", "新游戏"), ("sv", "New game")],
)
def test_a_regional_language_gets_its_nearest(folder, lang, label):
    assert read(folder, f'lang = "{lang}"').page["texts"]["new_game"] == label


def test_each_language_has_its_own_words_and_the_same_ids(folder):
    toml = """languages = ["fr-CA", "en", "de"]
        [reward]
        message = { en = "Tea", fr = "Thé" }
        [[tea]]
        name.en = "Mint"
        name.fr = "Menthe"
        [[tea]]
        name = "Assam"
        [text]
        undo = "↶"
        [text.fr]
        undo = "Oups"
    """
    shop = read(folder, toml)
    said = [
        (page["decks"]["teas"][0]["name"], page["rewards"][0]["message"], page["texts"]["undo"])
        for page in shop.pages.values()
    ]
    assert said == [("Menthe", "Thé", "Oups"), ("Mint", "Tea", "↶"), ("Menthe", "Thé", "↶")]
    ids = {(p["decks"]["teas"][0]["id"], p["rewards"][0]["id"]) for p in shop.pages.values()}
    assert (len(ids), "show in every language" in shop.warnings[-1]) == (1, True)


def test_errors_and_warnings_about_languages(folder):
    (message,) = error_lines(folder, '[text.fr]\nnew_gane = "x"')
    assert message.startswith(
        'FILE, line 2: text fr new_gane: unknown key. Did you mean "new_game"'
    )
    assert "language code" in error_lines(folder, 'name = { french = "x" }')[0]
    assert '"de" will never show' in read(folder, 'name = { en = "A", de = "B" }').warnings[0]
    assert 'no texts in "sv"' in read(folder, 'languages = ["en", "sv"]').warnings[0]


def test_a_language_that_lacks_tea_names_gets_a_warning(folder):
    toml = 'languages = ["en", "fr"]\n[[tea]]\nname = { en = "Mint" }\n[[tea]]\nname = "Assam"'
    (warning,) = read(folder, toml).warnings
    assert "1 of the teas have no name in Français: Mint" in warning


@pytest.mark.parametrize("lang", SHIPPED)
def test_the_copied_plural_rules_are_cldrs(lang):
    counts = range(1100)
    expected = map(Locale.parse(lang, sep="-").plural_form, counts)
    assert [locales.plural_form(lang, count) for count in counts] == list(expected)
