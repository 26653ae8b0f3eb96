import shutil

import pytest

from tea_memory.cli.load_shop import EXAMPLE


@pytest.fixture
def folder(tmp_path):
    """A shop's folder with the example's pictures, and no shop.toml yet."""
    shutil.copytree(EXAMPLE / "pictures", tmp_path / "shop/pictures")
    return tmp_path / "shop"
