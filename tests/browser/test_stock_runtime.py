"""The solo game and offline play work on Pyodide as published, with nothing cut."""

import lzma

import pytest

from runtime.build import PUBLISHED, PYODIDE
from runtime.packing import PACKED_NAMES
from tea_memory.cli.load_shop import read_shop, site_of
from tests.browser.test_solo_game import *  # noqa: F403
from tests.support.editor import Editor
from tests.support.hosting import Host
from tests.support.visits import visit_once
from tools.browsers import REPO
from tools.prepare import prepare

pytestmark = [pytest.mark.release, pytest.mark.xdist_group("stock")]


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    prepared = tmp_path_factory.mktemp("prepared")
    prepare(prepared, "stock")
    return site_of(read_shop(REPO / "shop"), prepared=prepared)


@pytest.fixture(scope="module")
def shared_host(site):
    host = Host(site, "/tea/")
    yield host
    host.stop()


def test_nothing_is_cut(site):
    by_name = {path.rpartition("/")[2]: body for path, body in site.items()}
    for name in PUBLISHED:
        published = (PYODIDE / name).read_bytes()
        if name in PACKED_NAMES:
            assert lzma.decompress(by_name[PACKED_NAMES[name]]) == published
        else:
            script = by_name[name.replace(".mjs", ".js")]
            assert script.replace(b"pyodide.asm.js", b"pyodide.asm.mjs") == published
    assert "pyodide-deferred.bin" not in by_name
    assert [name for name in by_name if name.endswith(".mjs")] == []


def test_the_editor_runs_on_it_too(page, serve):
    editor = Editor(page).open(f"{serve().base}editor/")
    editor.type("name", "Stock")
    assert b"<h1>Stock</h1>" in editor.download()["index.html"]


def test_one_visit_is_enough_to_win_offline(page, serve):
    host = serve()
    visit_once(page, host)
    host.stop()
    page.open(host.base)
    page.win()
    assert page.outcome.startswith("You won")
