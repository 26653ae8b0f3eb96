"""What keeps a tap as cheap on a large board as on a small one. `bench/taps.py` has the times."""

import re

from tests.support.page import CARDS, Page

PSEUDO_ELEMENTS = "['::before', '::after'].map((part) => getComputedStyle(e, part).{})"


def test_no_rule_has_a_universal_selector_after_has(game: Page) -> None:
    """With one, Chromium restyles the whole page whenever a card's face is added."""
    game.mount()
    selectors = game.js("""
        const selectors = (rules) => [...rules].flatMap((rule) =>
            rule.selectorText ?? selectors(rule.cssRules ?? []));
        return selectors(document.adoptedStyleSheets[0].cssRules)""")
    with_has = [selector for selector in selectors if ":has(" in selector]
    assert with_has
    assert [selector for selector in with_has if re.search(r":has\(.*\*", selector)] == []


def test_the_buttons_that_a_miss_disables_draw_no_back(game: Page) -> None:
    game.deal("AB")
    assert game.each(CARDS, PSEUDO_ELEMENTS.format("content")) == [["none", "none"]] * 4


def test_no_card_at_rest_has_a_transform(game: Page) -> None:
    game.deal("ABC")
    game.click(1, 4, 2, 3)
    game.tick(1000)
    game.click(2)
    game.js("for (const animation of document.getAnimations()) animation.finish()")
    transforms = game.each(".tm-cell, .tm-cell *", PSEUDO_ELEMENTS.format("transform"))
    assert {transform for both in transforms for transform in both} == {"none"}


def test_a_new_game_keeps_the_buttons_and_nothing_of_the_last_game(game: Page) -> None:
    markup = "[e.className, e.tabIndex, e.innerHTML]"
    game.mount("mode: 'two'")
    buttons, fresh = game.all(CARDS), game.each(".tm-cell", markup)
    game.all(".tm-cell")[3].click()
    game.finish("two")
    game.js("document.querySelector('.tm-result [data-action=new_game]').click()")
    assert game.all(CARDS) == buttons
    assert game.each(".tm-cell", markup) == fresh
