"""Helpers that write a shop.toml and read it with the builder."""

import pytest

from tea_memory.cli.load_shop import read_shop
from tea_memory.problems import FatalError

COUNTER_KEYS = f'counter_key = "{"a1" * 16}"\nprize_key = "{"b2" * 16}"\n'
TWO_TEAS = '[[tea]]\nname = "A"\n[[tea]]\nname = "B"\n'


def read(folder, content):
    (folder / "shop.toml").write_bytes(content if isinstance(content, bytes) else content.encode())
    shop = read_shop(folder)
    # Few tests need their offers to have ids. test_offer_ids.py tests this warning.
    shop.warnings = [line for line in shop.warnings if "has no id" not in line]
    return shop


def error_lines(folder, content):
    with pytest.raises(FatalError) as raised:
        read(folder, content)
    return str(raised.value).replace(str(folder / "shop.toml"), "FILE").splitlines()
