"""The recipes of docs/embedding.md for a developer's own site, and the types that we ship."""

import json
import re
import subprocess

import pytest

from game.setup.host_request import HostRequest
from tests.support.docs import examples
from tests.support.host_pages import event_names, page_with
from tests.support.ports import new_port
from tools.browsers import REPO, built_site

DOC = "docs/embedding.md"
APP = """import { StrictMode } from "react";
import { createRoot } from "react-dom/client";
import { TeaMemory } from "./component.jsx";
window.root = createRoot(document.querySelector("main"));
root.render(<StrictMode><TeaMemory /></StrictMode>);"""
BIN = REPO / "node_modules/.bin"


@pytest.fixture
def project(tmp_path, site):
    files = {f"public/tea/{path}": body for path, body in site.items()} | {
        "index.html": page_with('<script type="module" src="/src/app.jsx"></script>'),
        "src/app.jsx": APP.encode(),
        "src/component.jsx": examples(DOC, "jsx")[0].encode(),
        "src/tea-memory.js": examples(DOC, "js")[0].encode(),
        "vite.config.mjs": b'export default { cacheDir: ".vite", server: { host: "127.0.0.1" } }',
    }
    for path, body in files.items():
        (tmp_path / path).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / path).write_bytes(body)
    (tmp_path / "node_modules").symlink_to(REPO / "node_modules")
    return tmp_path


def mounts_once_and_unmounts(page, url):
    page.open(url)
    page.click(1, 2)
    assert (len(page.faces), page.moves, event_names(page)) == (12, "Moves: 1", ["ready", "start"])
    page.js("root.unmount()")
    page.wait(lambda: page.all(".tea-memory") == [])
    assert page.errors == []


def test_the_react_recipe_as_vite_builds_it(page, serve, project):
    subprocess.run([BIN / "vite", "build"], cwd=project, check=True)
    mounts_once_and_unmounts(page, serve(built_site(project / "dist")).base)


@pytest.mark.release
def test_the_react_recipe_on_vites_own_server_in_strict_mode(page, project):
    command = [BIN / "vite", "--port", str(new_port())]
    with subprocess.Popen(command, cwd=project, stdout=subprocess.PIPE, text=True) as vite:
        try:
            plain = (re.sub(r"\x1b\[\d+m", "", line) for line in vite.stdout)
            url = next(found[0] for line in plain if (found := re.search(r"http://\S+", line)))
            mounts_once_and_unmounts(page, url)
        finally:
            vite.terminate()


def type_errors(project, source):
    (project / "src/checked.ts").write_text(source, "utf-8")
    command = [BIN / "tsc", "--noEmit", "--strict", "--module", "preserve", "src/checked.ts"]
    return subprocess.run(command, cwd=project, capture_output=True, text=True).stdout


def test_the_typescript_recipe_checks_and_a_wrong_option_does_not(project):
    (recipe,) = examples(DOC, "ts")
    assert type_errors(project, recipe) == ""
    assert "'lazily' does not exist" in type_errors(project, recipe.replace("lazy", "lazily"))


def test_the_types_have_the_options_that_are_read_and_the_events_that_are_sent(
    page, serve, shop_site, project
):
    page.visit(
        serve(shop_site('[reward]\nlink = "https://shop.example"\n[stamps]\ndays = 1')).base
        + "host.html"
    )
    page.run("await harness.mount({ lazy: 'yes' }).catch(String)")
    page.mount()
    page.click(1)
    page.finish()
    page.js("addEventListener('click', (e) => e.target.closest('a') && e.preventDefault())")
    page.one(".tm-ticket a").click()
    page.button("My rewards").click()
    page.all("[data-action=ask]")[0].click()
    for label in ("Yes, it’s used", "Done", "Simon Says", "Start"):
        page.button(label).click()
    options = dict.fromkeys([*HostRequest._fields, "lang", "lazy", "theme"], 0)
    lines = [
        'import type { Details, Options } from "../public/tea/memory-game";',
        f"({json.dumps(options)}) satisfies Record<keyof Options, 0>;",
        f"({json.dumps(dict.fromkeys(event_names(page), 0))}) satisfies Record<keyof Details, 0>;",
        *(f'({json.dumps(detail)}) satisfies Details["{name}"];' for name, detail in page.events),
    ]
    assert type_errors(project, "\n".join(lines)) == ""
