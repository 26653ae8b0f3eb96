"""Tests of the markup and rules of the solo game."""

import pytest

from game.pairs.rules import DEFAULT_TEAS
from tests.support.page import CARDS

pytestmark = pytest.mark.portable

COUNTED = "shuffle: (cards) => (calls.push([Array.isArray(cards), ...cards]), cards.reverse())"


def test_the_defaults_are_six_teas_in_a_random_order(game):
    game.mount()
    first = game.win()
    game.button("New game").click()
    second = game.win()
    assert sorted(first) == sorted(second) == sorted(DEFAULT_TEAS * 2)
    assert first != second


def test_shuffle_is_called_once_for_each_deal_with_the_list_twice(game):
    game.js("window.calls = []; window.mine = ['A', 'B', 'C']")
    game.mount(f"cards: mine, {COUNTED}")
    assert game.js("return calls") == [[True, *"ABCABC"]]
    assert game.win() == list("CBACBA")
    game.button("New game").click()
    assert game.js("return calls") == [[True, *"ABCABC"]] * 2
    assert game.js("return mine") == list("ABC")


def test_a_shuffle_alone_gets_the_six_teas(game):
    game.mount("shuffle: (cards) => cards")
    assert game.win() == list(DEFAULT_TEAS * 2)


def test_cards_are_buttons_with_fixed_labels_in_every_state(game):
    game.deal("ABC")
    for number in (1, 4, 2, 3):
        game.click(number)
        assert game.each(CARDS, "e.getAttribute('aria-label')") == [
            f"Card {n}" for n in range(1, 7)
        ]
        assert game.each(CARDS, "e.getAttribute('role')") == [None] * 6


def test_face_down_cards_give_nothing_away(game):
    def board():
        return game.js("return document.querySelector('.tm-board').innerHTML.replace(/\\d+/g, '')")

    game.deal(["Sencha", "Chai"])
    untouched = board()
    game.click(1, 2)
    game.tick(1000)
    assert not any(name in game.js("return document.body.outerHTML") for name in ("Sencha", "Chai"))
    assert len(set(game.each(CARDS, "e.outerHTML.replace(/\\d+/g, '')"))) == 1
    game.js("harness.unmountAll()")
    game.deal(["Matcha", "Not a tea"])
    assert board() == untouched


def test_a_click_turns_a_card_up_and_a_match_stays(game):
    game.deal("AB")
    game.all(CARDS)[0].click()
    assert (game.faces, game.moves) == (["A", "", "", ""], "Moves: 0")
    assert game.disabled == [True, False, False, False]
    game.all(CARDS)[2].click()
    assert (game.disabled, game.moves) == ([True, False, True, False], "Moves: 1")
    game.click(2)
    game.tick(5000)
    assert game.faces == ["A", "B", "A", ""]


@pytest.mark.parametrize(("options", "delay"), [("", 1000), ("delay: 250", 250)])
def test_a_miss_shows_for_exactly_the_delay(game, options, delay):
    game.deal("AB", options)
    game.click(1, 1, 2, 3, 4)
    game.tick(delay - 1)
    assert (game.faces, game.disabled) == (["A", "B", "", ""], [True] * 4)
    game.tick(1)
    assert (game.faces, game.disabled, game.moves) == ([""] * 4, [False] * 4, "Moves: 1")


@pytest.mark.parametrize(("cards", "line"), [("A", "1 move"), ("ABCDEF", "6 moves")])
def test_the_win_line_is_empty_until_the_end_and_stands_once(game, cards, line):
    game.deal(cards)
    game.js("window.live = document.querySelector('p[aria-live]')")
    for first in range(1, len(cards) + 1):
        assert game.outcome == ""
        game.click(first, first + len(cards))
    assert game.js("return live.isConnected && live.textContent") == f"You won in {line}!"
    assert game.text("body").count("You won") == 1


def test_pagehide_clears_the_timers_and_pageshow_plays_on(game):
    game.deal("AB")
    game.click(1, 2)
    game.transition("pagehide")
    assert game.pending == 0
    game.transition("pageshow")
    game.tick(1000)
    assert game.disabled == [False] * 4


def test_unmounting_clears_the_timers_and_the_element(game):
    game.deal("AB")
    game.click(1, 2)
    game.js("harness.games[0].unmount(); harness.games[0].unmount()")
    assert game.pending == 0
    assert game.all("main > div > *") == []


def test_no_old_timer_touches_a_new_game(game):
    game.deal("AB")
    game.click(1, 2)
    game.tick(500)
    game.button("New game").click()
    assert (game.faces, game.moves) == ([""] * 4, "Moves: 0")
    game.click(1, 2)
    game.tick(999)
    assert game.faces == ["A", "B", "", ""]


def test_a_name_listed_twice_pairs_with_any_of_its_kind(game):
    game.deal("AA")
    game.click(1, 2, 3, 4)
    assert game.outcome == "You won in 2 moves!"


def test_markup_in_a_name_is_text(game):
    name = ' <img src=x onerror="alert(1)">&amp;{count} '
    game.deal([name])
    game.click(1, 2)
    assert game.faces == [name, name]
    assert game.all('img[src="x"]') == []


def test_a_whole_game_on_the_page_and_the_real_clock(page, serve):
    page.open(serve().base, fake_clock=False)
    page.win(after_miss=lambda: page.wait(lambda: not all(page.disabled)))
    assert page.outcome == f"You won in {page.moves.removeprefix('Moves: ')} moves!"
    assert page.errors == []


def test_the_tests_can_see_a_pages_errors(game):
    game.js("window.console.error('spilt')")
    assert "spilt" in game.wait(lambda: game.errors)[0]
