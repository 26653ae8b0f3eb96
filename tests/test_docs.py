"""The docs' examples work. Those in docs/embedding.md that need a browser are run in one."""

import doctest
import json
import re
import shlex
import tomllib
from datetime import date

import pytest

from tea_memory.cli.load_shop import read_shop
from tea_memory.cli.main import main
from tea_memory.cli.preview_server import PreviewServer
from tea_memory.schema.keys import keys_of
from tea_memory.schema.sections import IN_A_CAMPAIGN, SECTIONS, ShopConfig
from tests.support.docs import examples
from tests.support.exports import OLD
from tools.browsers import REPO

GUIDE = "docs/shop-file.md"


def test_the_commands_run(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "products.csv").write_text(f"{OLD}\nassam,Assam\nchai,Chai")
    monkeypatch.setattr(PreviewServer, "serve_forever", lambda _: None)
    for command in re.findall(r"(?m)^tea-memory (.+)", "".join(examples("docs/command.md", "sh"))):
        assert main(shlex.split(command, comments=True)) == 0
    assert (tmp_path / "site/index.html").is_file()


@pytest.mark.parametrize(
    "toml",
    examples(GUIDE, "toml"),
    ids=lambda toml: toml.split()[0],
)
def test_the_guides_shop_files_are_valid(toml, tmp_path):
    main(["init", str(tmp_path)])
    (tmp_path / "shop.toml").write_text(toml, "utf-8")
    assert read_shop(tmp_path, date(2027, 1, 1)).warnings == []


def test_an_export_becomes_a_game_in_two_languages(tmp_path, monkeypatch, server):
    monkeypatch.chdir(tmp_path)
    rows = (f"t{n},Tea {n},Good.,Tea,,TRUE,{server.url}/{n},active" for n in range(30))
    (tmp_path / "products.csv").write_text("\n".join([OLD, *rows]))
    file = tmp_path / "my-shop/shop.toml"
    assert main(["import", "products.csv", "my-shop"]) == 0
    file.write_text(file.read_text("utf-8").replace("# languages", "languages"), "utf-8")
    assert main(["build", "my-shop", "--out", "site"]) == 0
    (french,) = tmp_path.glob("site/assets/*/shop.fr.json")
    assert sum("picture" in tea for tea in json.loads(french.read_text())["decks"]["teas"]) == 30


def test_the_starters_switched_off_lines_work_when_switched_on(tmp_path):
    main(["init", str(tmp_path)])
    file = tmp_path / "shop.toml"
    switched_on = re.sub(r"(?m)^# (?=\[|\w+ = )", "", file.read_text("utf-8"))
    file.write_text(switched_on.replace("logo.png", "chai.svg"), "utf-8")
    shop = read_shop(tmp_path)
    assert shop.page["rewards"][0]["code"] == "STEEP10"
    assert [each for each in shop.warnings if "no tea has a name of its own" not in each] == []


def table(heading):
    """The cells of each row of the guide's table that has this first heading."""
    rows = re.search(rf"(?m)^\| {heading} .*\n.*\n((?:\|.*\n)+)", (REPO / GUIDE).read_text("utf-8"))
    return [[cell.strip() for cell in row.split("|")[1:-1]] for row in rows[1].splitlines()]


def test_the_guides_top_keys_and_their_defaults_are_the_schemas():
    rows = {key.strip("`"): default for key, default, _ in table("Key")}
    assert rows.keys() == keys_of(ShopConfig).keys()
    for name, key in keys_of(ShopConfig).items():
        if key.default not in (None, ""):
            assert tomllib.loads(f"it = {rows[name].strip('`')}")["it"] == key.default


def test_the_guides_sections_are_the_schemas():
    listed = {}
    for section, keys, _ in table("Section"):
        if section:
            found = listed[section.strip("`")] = set()
        found.update(re.findall(r"`(\w+)`", keys))
    sections = [*SECTIONS.values(), *IN_A_CAMPAIGN.values()]
    declared = {section.heading: set(keys_of(section.keys)) for section in sections}
    assert listed == declared | {"[text]": set()}


def test_the_python_example():
    (example,) = examples("docs/embedding.md", "pycon")
    parsed = doctest.DocTestParser().get_doctest(example, {}, "example", None, 0)
    result = doctest.DocTestRunner().run(parsed)
    assert (result.failed, result.attempted > 0) == (0, True)


def test_links_between_pages_lead_somewhere():
    for page in (REPO / "README.md", *REPO.glob("docs/*.md")):
        for target in re.findall(r"\]\((?!https?:|#)([^)#]+)", page.read_text("utf-8")):
            assert (page.parent / target).exists(), f"{page.name}: {target}"
