"""Another Pyodide, or a name that it has dropped, stops the build and names the steps."""

import shutil

import pytest

from runtime import build, data, parts, wasm


@pytest.fixture
def copy(tmp_path, monkeypatch):
    """A repository whose Pyodide and runtime/ a test may change."""
    shutil.copytree(build.REPO / "runtime", tmp_path / "runtime")
    shutil.copytree(build.PYODIDE, tmp_path / "node_modules/pyodide")
    for name in ("acorn", "terser", "@pyscript", "ws"):
        (tmp_path / "node_modules" / name).symlink_to(build.REPO / "node_modules" / name)
    shutil.copy(build.REPO / "package-lock.json", tmp_path)
    monkeypatch.setattr(build, "REPO", tmp_path)
    monkeypatch.setattr(build, "PYODIDE", tmp_path / "node_modules/pyodide")
    return tmp_path


def edit(path, old, new):
    path.write_bytes(path.read_bytes().replace(old, new))


@pytest.mark.parametrize("name", build.PUBLISHED)
def test_a_change_in_any_of_pyodides_files_stops_the_build(copy, name):
    with (build.PYODIDE / name).open("ab") as file:
        file.write(b" ")
    with pytest.raises(SystemExit) as stop:
        build.write_cut(copy / "out", {})
    assert "RUNTIME=stock" in str(stop.value)
    assert f'CUT_IS_FOR in runtime/build.py to "{build.fingerprint()}"' in str(stop.value)


@pytest.mark.slow
def test_a_python_name_that_we_stand_in_for_must_exist(copy, capfd):
    edit(copy / "runtime/stand_ins.py", b'"DSO_DIR"', b'"OLD_DIR"')
    with pytest.raises(SystemExit, match="Upgrading Pyodide"):
        build.write_cut(copy / "out", {})
    assert "has OLD_DIR, and pyodide._package_loader no longer does" in capfd.readouterr().err


def test_a_javascript_name_that_we_stand_in_for_must_exist(copy, capfd):
    edit(build.PYODIDE / "pyodide.asm.mjs", b"updateGOT", b"renamed")
    with pytest.raises(ValueError, match="failed"):
        build._node("script.mjs", str(copy / "out.mjs"))
    assert "no longer declares updateGOT" in capfd.readouterr().err


def test_the_wasms_parts_and_tables_are_checked():
    module = wasm.Module((build.PYODIDE / "pyodide.asm.wasm").read_bytes())
    with pytest.raises(ValueError, match="reaches PyInit_unicodedata"):
        data.divide(module, {module.functions["PyInit_unicodedata"]}, {})
    del module.functions["PyInit__json"]
    with pytest.raises(KeyError, match="PyInit__json"):
        parts.core_functions(module, [])
