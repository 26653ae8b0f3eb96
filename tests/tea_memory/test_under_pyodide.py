"""The core needs nothing of an operating system, so it runs on Pyodide as published."""

import pickle
import subprocess
import sysconfig
from datetime import date

import pytest

from tea_memory.cli.image_pipeline import run_sync
from tea_memory.cli.load_shop import EXAMPLE, PREPARED
from tea_memory.cli.pillow_backend import PillowBackend
from tools.browsers import REPO, built_site

BUILD = """
from tea_memory.images.folder import MemoryFolder
from tea_memory.images.pipeline import ImagePipeline
from tea_memory.shop.check import check_shop
from tea_memory.site.prepared import PreparedFiles
from tea_memory.site.render import draw_site_images, render
from tea_memory.toml.document import Document

async def build(files, prepared, image_cache, today, backend=None):
    pipeline = ImagePipeline(MemoryFolder(files), backend, image_cache)
    shop, problems = await check_shop(Document.from_bytes(files["shop.toml"]), pipeline, today)
    images = await draw_site_images(shop, pipeline)
    return render(shop, images, PreparedFiles(prepared), today), list(problems)
"""
IN_PYODIDE = """
import pathlib, pickle
given = pickle.loads(pathlib.Path("/work/given").read_bytes())
pathlib.Path("/work/built").write_bytes(pickle.dumps(await build(*given)))
"""
NODE = """
import { loadPyodide } from "pyodide";
const [code, packages, work] = process.argv.slice(1);
const env = { PYTHONPATH: "/repo:/packages", PYTHONDONTWRITEBYTECODE: "1" };
const pyodide = await loadPyodide({ env });
for (const [name, path] of Object.entries({ repo: process.cwd(), packages, work })) {
  pyodide.mountNodeFS(`/${name}`, path);
}
pyodide.runPython("import importlib; importlib.invalidate_caches()");
await pyodide.runPythonAsync(code);
"""
TOP = """url = "https://shop.example/tea/"
logo = "pictures/chai.svg"
languages = ["fr", "ja", "ar"]
embed_origins = ["https://thé.example"]
[[reward]]
code = "緑茶"
repeat = "never"
from = 24 décembre 2090
"""


@pytest.mark.release
def test_pyodide_builds_the_same_bytes(tmp_path):
    files, names = built_site(EXAMPLE), {}
    files["shop.toml"] = TOP.encode() + files["shop.toml"]
    exec(BUILD, names)
    # Pillow fills the image cache under CPython, and Pyodide is then given that cache.
    given = (files, built_site(PREPARED), {}, date(2090, 1, 1))
    site, problems = run_sync(names["build"](*given, PillowBackend()))
    (tmp_path / "given").write_bytes(pickle.dumps(given))
    arguments = [BUILD + IN_PYODIDE, sysconfig.get_path("purelib"), tmp_path]
    subprocess.run(["node", "--input-type=module", "-e", NODE, *arguments], cwd=REPO, check=True)
    theirs, their_problems = pickle.loads((tmp_path / "built").read_bytes())
    assert [name for name in site | theirs if site.get(name) != theirs.get(name)] == []
    assert (their_problems, "poster.html" in site) == (problems, True)
