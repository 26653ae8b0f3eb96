"""The pytest plugin of `make profile`. It notes what runs in the page, in runtime/profile.json."""

import pytest

from runtime import profile

READ = """const shared = window[Symbol.for("tea-memory")];
    const marks = shared?.rest?.exports?.["split:profile"];
    if (!marks || !shared.mains.size) return [[], []];
    return shared.interpreter.then((python) => {
      const ran = new Uint8Array(marks.buffer);
      const functions = [...ran.keys()].filter((index) => ran[index]);
      return [functions, [...python.pyimport("sitecustomize").importer.ran]];
    })"""
functions, modules = set(), set()


def pytest_collection_modifyitems(items):
    items[:] = [item for item in items if not item.get_closest_marker("unprofiled")]


@pytest.fixture(autouse=True)
def record(request, monkeypatch):
    if "page" not in request.fixturenames:
        yield
        return
    driver = request.getfixturevalue("page").driver

    def note():
        ran, imported = driver.execute_script(READ)
        functions.update(ran)
        modules.update(name for name in imported if not name.startswith(("main", "game/", "ui/")))

    leave = driver.get
    monkeypatch.setattr(driver, "get", lambda url: note() or leave(url))
    yield
    note()


@pytest.hookimpl(optionalhook=True)
def pytest_testnodedown(node):
    functions.update(node.workeroutput["functions"])
    modules.update(node.workeroutput["modules"])


def pytest_sessionfinish(session):
    if hasattr(session.config, "workeroutput"):
        session.config.workeroutput.update(functions=list(functions), modules=list(modules))
    elif functions:
        profile.write(functions, modules)
