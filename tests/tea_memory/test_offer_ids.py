"""Tests of the note about offers that have no id, and of `check --fix`."""

import pytest

from tea_memory.cli.load_shop import read_shop
from tea_memory.cli.main import main

SHOP = """# Our offers
[[reward]]  # the best
message = "A teapot"
stars = 3  # hard

[[reward]]
id = "mine"
message = "A biscuit"
code = "BIS"

# The card
[stamps]
days = 5
"""


def test_missing_ids_are_a_note_that_does_not_fail_strict(tmp_path, capsys):
    (tmp_path / "shop.toml").write_text(SHOP)
    assert main(["check", str(tmp_path), "--strict"]) == 0
    assert "no id for reward 1, the stamp card." in capsys.readouterr().out
    assert (tmp_path / "shop.toml").read_text() == SHOP
    assert main(["build", str(tmp_path), "--strict", "--out", str(tmp_path / "site")]) == 0
    assert "no id for reward 1, the stamp card." in capsys.readouterr().out


@pytest.mark.parametrize(
    "text", [SHOP, '# Ours\n[reward]\ncode = "TEN"  # old\n[stamps]\ndays = 5\n']
)
def test_fix_writes_the_names_that_wins_hold_and_keeps_the_comments(tmp_path, capsys, text):
    path = tmp_path / "shop.toml"
    path.write_text(text)
    before = [offer.key for offer in read_shop(tmp_path).promotion.offers]
    assert main(["check", str(tmp_path), "--fix"]) == 0
    after = [offer.key for offer in read_shop(tmp_path).promotion.offers]
    assert after == [key._replace(is_explicit_id=True) for key in before]
    kept = [line for line in path.read_text().splitlines() if "#" in line]
    assert kept == [line for line in text.splitlines() if "#" in line]
    assert "Note:" not in capsys.readouterr().out


def test_fix_leaves_a_file_with_mistakes_alone(tmp_path):
    (tmp_path / "shop.toml").write_text(text := SHOP.replace("stars = 3", "stars = 9"))
    assert main(["check", str(tmp_path), "--fix"]) == 1
    assert (tmp_path / "shop.toml").read_text() == text
