import errno
import os
import shutil
import socket
import subprocess
import sys
import tomllib
from concurrent.futures import ThreadPoolExecutor
from datetime import date
from fnmatch import fnmatchcase
from pathlib import Path
from urllib.error import HTTPError
from urllib.request import Request, urlopen

import pytest

from tea_memory.cli import write_site
from tea_memory.cli.load_shop import read_shop
from tea_memory.cli.main import main
from tea_memory.cli.preview_server import with_tools
from tools.browsers import REPO, built_site


def run(*arguments):
    return main([str(argument) for argument in arguments])


@pytest.fixture
def shop(tmp_path):
    assert run("init", tmp_path / "my shop") == 0
    return tmp_path / "my shop"


def test_init_overwrites_nothing(shop, capsys):
    (shop / "pictures/chai.svg").write_text("mine")
    (shop / "shop.toml").write_text("mine")
    assert run("init", shop) == 1
    assert "already there" in capsys.readouterr().err
    assert (shop / "shop.toml").read_text() == "mine"
    (shop / "shop.toml").unlink()
    assert run("init", shop) == 0
    assert (shop / "pictures/chai.svg").read_text() == "mine"


def test_init_gives_each_shop_its_own_id(shop, tmp_path):
    run("init", tmp_path / "other")
    ids = {tomllib.loads((f / "shop.toml").read_text())["id"] for f in (shop, tmp_path / "other")}
    assert len(ids) == 2


def rename(shop):
    path = shop / "shop.toml"
    path.write_text(path.read_text().replace("Our Tea Shop", "Second").partition("# Your teas")[0])


def test_build_prints_the_weight_and_snippet_and_replaces_only_its_own_files(shop, capsys):
    out, fresh = shop / "site", shop / "fresh"
    assert run("build", shop, "--out", out) == 0
    printed = capsys.readouterr().out
    assert ("MB" in printed, "There is no poster" in printed) == (True, True)
    assert '/embed.js" data-game="https://YOUR-SITE/"' in printed
    (out / "assets/202612250900").mkdir()
    mine = {"CNAME": b"mine", "assets/202612250900/a.jpg": b"mine"}
    for name, data in mine.items():
        (out / name).write_bytes(data)
    rename(shop)
    assert run("build", shop, "--out", out) == run("build", shop, "--out", fresh) == 0
    assert built_site(out) == built_site(fresh) | mine


def test_a_failed_build_leaves_the_last_good_site(shop, capsys, monkeypatch):
    out = shop / "site"
    run("build", shop, "--out", out)
    good = built_site(out)
    text = (shop / "shop.toml").read_text()
    (shop / "shop.toml").write_text("nmae = 1")
    assert run("build", shop, "--out", out) == 1
    (shop / "shop.toml").write_text(text)
    rename(shop)
    write = Path.write_bytes

    def fill_the_disk(path, data):
        if b"<!doctype" in data[:20]:
            raise OSError(errno.ENOSPC, "No space left on device")
        return write(path, data)

    monkeypatch.setattr(Path, "write_bytes", fill_the_disk)
    assert run("build", shop, "--out", out) == 1
    assert "No space left" in capsys.readouterr().err
    assert built_site(out) == good


@pytest.mark.parametrize("fault", [KeyboardInterrupt(), PermissionError(13, "Permission denied")])
def test_an_interrupted_build_puts_the_last_good_site_back(shop, monkeypatch, fault):
    out, replace = shop / "site", Path.replace
    run("build", shop, "--out", out)
    good = sorted(out.rglob("*")), built_site(out)
    rename(shop)

    def fail_late(path, target):
        if target.name == "sw.js":
            raise fault
        return replace(path, target)

    monkeypatch.setattr(Path, "replace", fail_late)
    assert run("build", shop, "--out", out) in (1, 130)
    assert (sorted(out.rglob("*")), built_site(out)) == good
    assert (out / "sw.js").stat().st_mode == (shop / "shop.toml").stat().st_mode


@pytest.mark.parametrize("out", [".", "pictures", "shop.toml", "home"])
def test_build_refuses_a_folder_that_it_did_not_make(shop, capsys, out):
    (shop / "home").mkdir()
    (shop / "home/index.html").write_text("mine")
    before = built_site(shop)
    assert run("build", shop, "--out", shop / out) == 1
    assert "did not make" in capsys.readouterr().err
    assert built_site(shop) == before


def test_check_writes_nothing_and_strict_fails_on_a_warning(shop, capsys, monkeypatch):
    (shop / "shop.toml").write_text("[reward]\nuntil = 2020-01-01")
    before = built_site(shop)
    assert run("check", shop) == 0
    assert (
        run("check", shop, "--strict") == run("build", shop, "--strict", "--out", shop / "o") == 1
    )
    assert built_site(shop) == before
    monkeypatch.chdir(shop / "pictures")
    assert (run("check"), "is missing" in capsys.readouterr().err) == (1, True)


def test_version(capsys):
    with pytest.raises(SystemExit):
        run("--version")
    assert capsys.readouterr().out == "tea-memory 5.0.0\n"


def test_what_a_killed_build_leaves_is_cleared_by_the_next(shop, monkeypatch):
    out, fresh = shop / "site", shop / "fresh"
    with monkeypatch.context() as patch:
        patch.setattr(write_site, "_put_in_place", lambda files, *_: written.update(files))
        patch.setattr(shutil, "rmtree", lambda *_, **__: None)
        written = {}
        run("build", shop, "--out", out)
    name = next(name for name in written if name.endswith("/shop.json"))
    (out / name).parent.mkdir(parents=True)
    (out / name).write_bytes(written[name])
    rename(shop)
    assert run("build", shop, "--out", out) == run("build", shop, "--out", fresh) == 0
    assert built_site(out) == built_site(fresh)


def test_two_builds_at_once_leave_one_whole_site(tmp_path):
    page = b'name="tea-memory-release"'
    sites = [
        {"index.html": page} | {f"assets/{n:012}/{k}.bin": b"x" for k in range(200)} for n in (1, 2)
    ]
    with ThreadPoolExecutor(2) as pool:
        list(pool.map(write_site.write_site, sites, [tmp_path / "site"] * 2))
    assert built_site(tmp_path / "site").keys() - {write_site.RECORD} in [set(s) for s in sites]


def test_the_previews_scenes_and_poster_are_of_its_day(shop):
    toml = 'url = "https://shop.example"\n[[reward]]\nmessage = "Early"\nuntil = 2090-01-01\n'
    (shop / "shop.toml").write_text(toml + '[[reward]]\nmessage = "Late"\nfrom = 2090-01-02')
    day = date(2090, 6, 1)
    site = with_tools(read_shop(shop, day), day)
    assert (b"Early" in site["poster.html"], b"Late" in site["poster.html"]) == (False, True)
    assert ">“Early”".encode() not in site["index.html"]
    assert ">“Late”<".encode() in site["index.html"]


def test_a_missing_shop_is_explained(tmp_path, capsys):
    (tmp_path / "shop.toml.txt").touch()
    assert run("serve", tmp_path) == 1
    assert "Rename" in capsys.readouterr().err


def test_serve_copes_with_a_busy_port_and_follows_edits_and_errors(shop):
    with socket.create_server(("127.0.0.1", 0)) as busy:
        command = [
            sys.executable,
            "-m",
            "tea_memory",
            "serve",
            shop,
            f"--port={busy.getsockname()[1]}",
        ]
        with subprocess.Popen(command, cwd=REPO, stdout=subprocess.PIPE, text=True) as process:
            try:
                assert "busy" in process.stdout.readline()
                url = process.stdout.readline().split()[2]
                with urlopen(url) as reply:
                    assert "unsafe-eval" in reply.headers["Content-Security-Policy"]
                with pytest.raises(HTTPError, match="403"):
                    urlopen(Request(url, headers={"Host": "other.example"}))
                (shop / "shop.toml").write_text("nmae = 1")
                with pytest.raises(HTTPError) as raised:
                    urlopen(url)
                assert b'Did you mean "name"' in raised.value.read()
                (shop / "shop.toml").write_text('name = "Edited"')
                assert b"<h1>Edited</h1>" in urlopen(url).read()
            finally:
                process.kill()


def test_only_hashed_files_are_cached_for_good_and_no_header_is_set_twice():
    rules = tomllib.loads((REPO / "netlify.toml").read_text())["headers"]
    for name in ("", *built_site()):
        headers = [
            h for r in rules if fnmatchcase(f"/{name}", r["for"]) for h in r["values"].items()
        ]
        assert len(dict(headers)) == len(headers)
        assert ("immutable" in dict(headers).get("Cache-Control", "")) == name.startswith("assets/")


@pytest.mark.release
def test_the_wheel_is_one_package_that_builds_the_same_bytes_without_node(tmp_path):
    source, installed = tmp_path / "source", tmp_path / "installed"
    shutil.copytree(
        REPO,
        source,
        ignore=shutil.ignore_patterns(".*", "node_modules", "_site", "prepared", "__pycache__"),
    )
    shutil.copy(REPO / ".gitignore", source)
    shutil.copytree(REPO / "node_modules", source / "node_modules", symlinks=True)
    pip = [
        sys.executable,
        "-m",
        "pip",
        "install",
        "--no-deps",
        "--no-build-isolation",
        "--no-index",
    ]
    subprocess.run([*pip, "--target", installed, source], check=True)
    assert {p.name for p in installed.iterdir() if p.suffix != ".dist-info"} == {
        "bin",
        "tea_memory",
    }
    bare = os.environ | {"PATH": "", "PYTHONPATH": str(installed)}
    command = [installed / "bin/tea-memory", "build", REPO / "shop", "--out", "site"]
    subprocess.run(command, cwd=tmp_path, env=bare, check=True)
    built, expected = built_site(tmp_path / "site"), built_site()
    assert [name for name in built | expected if built.get(name) != expected.get(name)] == []
