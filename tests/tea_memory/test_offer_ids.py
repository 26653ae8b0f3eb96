"""Tests of the warning about offers that have no id, and of `check --fix`."""

import pytest

from tea_memory.cli.load_shop import read_shop
from tea_memory.cli.main import main
from tests.support.shop_files import TWO_TEAS, error_lines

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


def test_missing_ids_get_one_warning_that_names_the_fix(tmp_path, capsys):
    (tmp_path / "shop.toml").write_text(SHOP)
    assert main(["check", str(tmp_path), "--strict"]) == 1
    (warning,) = read_shop(tmp_path).warnings
    assert "reward 1: warning: this offer has no id, nor have 1 more" in warning
    assert warning.endswith("check --fix")
    assert (tmp_path / "shop.toml").read_text() == SHOP


@pytest.mark.parametrize(
    "text", [SHOP, '# Ours\n[reward]\ncode = "TEN"  # old\n[stamps]\ndays = 5\n']
)
def test_fix_writes_the_names_that_wins_hold_and_keeps_the_comments(tmp_path, capsys, text):
    path = tmp_path / "shop.toml"
    path.write_text(text)
    before = read_shop(tmp_path).promotion.offers
    assert main(["check", str(tmp_path), "--fix"]) == 0
    assert read_shop(tmp_path).promotion.offers == before
    kept = [line for line in path.read_text().splitlines() if "#" in line]
    assert kept == [line for line in text.splitlines() if "#" in line]
    assert "Warnings: 0" in capsys.readouterr().out


def test_fix_leaves_a_file_with_mistakes_alone(tmp_path):
    (tmp_path / "shop.toml").write_text(text := SHOP.replace("stars = 3", "stars = 9"))
    assert main(["check", str(tmp_path), "--fix"]) == 1
    assert (tmp_path / "shop.toml").read_text() == text


def test_a_teas_id_must_be_one_that_the_game_can_deal(tmp_path):
    (line,) = error_lines(tmp_path, f'{TWO_TEAS}id = "{"x" * 81}"')
    assert "tea 2 id" in line and "80" in line
