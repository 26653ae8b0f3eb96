"""Tests of two players, and the computer."""

import json

import pytest

from game.setup.choices import Level


def test_two_players_score_take_turns_and_the_winner_is_named(game):
    game.deal("ABC", "mode: 'two'")
    game.choose(name_2="<b>Blue</b>")
    game.click(1, 4)
    assert game.text(".tm-turn") == "Player 1’s turn"
    game.click(2, 3)
    game.tick(1000)
    assert game.text(".tm-turn") == game.status == "<b>Blue</b>’s turn"
    game.click(2, 5, 3, 6)
    assert game.each(".tm-side b", "e.textContent") == ["1", "2"]
    assert game.each(".tm-card", "e.dataset.side") == list("011011")
    assert game.each(".tm-cell > span", "e.textContent")[0] == "A, matched. Taken by Player 1"
    assert game.outcome == "<b>Blue</b> wins, 2 pairs to 1!"
    assert "Player 1 0, <b>Blue</b> 1, drawn 0" in game.text(".tm-result")
    assert game.stored("best:two:3")["data"]["seconds"]["value"] == 1


def test_a_draw_is_no_win(game):
    game.deal("ABCD", "mode: 'two'")
    game.click(1, 5, 2, 6, 3, 4)
    game.tick(1000)
    game.click(3, 7, 4, 8)
    assert game.outcome == "It’s a draw, 2 pairs each."
    assert [name for name, _ in game.events] == ["ready", "start"]


def test_the_computer_flips_at_a_steady_pace_while_the_cards_are_disabled(game):
    game.deal("AB", "mode: 'computer', level: 'hard'")
    game.click(1, 2)
    game.tick(1000)
    assert game.text(".tm-sides") == "You0Computer: Hard0The computer’s turn"
    for showing in range(4):
        game.js("for (const cell of document.querySelectorAll('.tm-cell')) cell.click()")
        game.tick(799)
        assert (sum(map(bool, game.faces)), all(game.disabled)) == (showing, True)
        game.tick(1)
    assert game.outcome == "The computer wins, 2 pairs to 0."
    assert game.all(".tm-leaves") == []
    assert game.stored("wins:computer_hard:2")["data"]["second"] == 1
    assert game.stored("best:computer_hard:2") is None
    assert [name for name, _ in game.events] == ["ready", "start"]


def test_beating_the_computer_is_a_win(game):
    game.deal("AB", "mode: 'computer', level: 'master'")
    game.take_pairs(2)
    assert game.outcome == "You win, 2 pairs to 0!"
    assert game.events[-1] == ["win", {"mode": "computer", "moves": 2, "seconds": 0, "pairs": 2}]


@pytest.mark.release
@pytest.mark.parametrize("level", [level.value for level in Level])
def test_a_game_at_every_level_ends_on_the_largest_board(game, level):
    game.mount(f"mode: 'computer', level: '{level}'")
    game.choose(deck="medley", pairs=72)
    game.win()
    assert sum(game.each(".tm-side b", "+e.textContent")) == 72


def test_new_game_pagehide_and_unmount_cancel_the_computers_turn(game):
    def hand_over():
        game.click(1, 2)
        game.tick(1400)

    game.deal("ABC", "mode: 'computer'")
    hand_over()
    game.button("New game").click()
    game.tick(9000)
    assert (game.faces, game.pending) == ([""] * 6, 0)
    hand_over()
    game.transition("pagehide")
    assert game.pending == 0
    game.transition("pageshow")
    game.tick(800)
    assert any(game.faces)
    game.js("harness.unmountAll()")
    assert game.pending == 0


def test_the_computer_and_the_clock_wait_behind_the_options(game):
    game.deal("ABC", "mode: 'computer'")
    game.click(1, 2)
    game.tick(1000)
    game.button("Options").click()
    game.one("[name=sound]").click()
    game.tick(9000)
    game.button("Done").click()
    assert (any(game.faces), game.text("[role=timer]")) == (False, "0:01")
    game.tick(800)
    assert any(game.faces)


def test_the_computer_resumes_its_turn_and_its_memory(game):
    layout = ["Chai", "Assam", "Matcha", "Chai", "Oolong", "Sencha"]
    save = {
        "mode": "computer",
        "level": "hard",
        "deck": "teas",
        "day": "2026-01-01",
        "milliseconds": 0,
        "layout": [*layout, "Assam", "Matcha", "Oolong", "Sencha"],
        "flips": [0, 1, 2, 3, 4, 5],
    }
    game.store("game", json.dumps({"version": 1, "data": save}))
    game.mount()
    game.tick(1600)
    assert game.faces[:4] == ["Chai", "", "", "Chai"]
    game.remount("mode: 'two'")
    assert game.faces == [""] * 12
