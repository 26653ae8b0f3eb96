import pytest
from hypothesis import settings

pytest_plugins = ["tests.support.exports"]

settings.register_profile("seeded", derandomize=True, database=None, deadline=None, max_examples=60)
settings.load_profile("seeded")


def pytest_addoption(parser):
    parser.addoption("--browser", default="chromium", choices=["chromium", "firefox", "webkit"])


@pytest.fixture(autouse=True, scope="session")
def own_cache_folder(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(
            "tea_memory.cli.cache._folder", lambda: tmp_path_factory.getbasetemp() / "cache"
        )
        yield
