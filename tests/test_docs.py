"""The docs' examples work. Those in docs/embedding.md that need a browser are run in one."""

import doctest
import re
import shlex

import pytest

from tea_memory.cli import main
from tea_memory.preview import Preview
from tea_memory.shop import read_shop, schema
from tests.docs import examples
from tools.browsers import REPO

GUIDE = "docs/shopkeeper.md"


@pytest.mark.parametrize("page", ["README.md", GUIDE])
def test_the_commands_run(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(Preview, "serve_forever", lambda _: None)
    for command in re.findall(r"(?m)^tea-memory (.+)", "".join(examples(page, "sh"))):
        assert main(shlex.split(command, comments=True)) == 0
    assert (tmp_path / "site/index.html").is_file()


@pytest.mark.parametrize("toml", examples(GUIDE, "toml"), ids=lambda toml: toml.split()[0])
def test_the_guides_shop_files_are_sound(toml, tmp_path):
    main(["init", str(tmp_path)])
    (tmp_path / "shop.toml").write_text(toml, "utf-8")
    assert read_shop(tmp_path).warnings == []


def test_the_starters_switched_off_lines_work_when_switched_on(tmp_path):
    main(["init", str(tmp_path)])
    file = tmp_path / "shop.toml"
    switched_on = re.sub(r"(?m)^# (?=\[|\w+ = )", "", file.read_text("utf-8"))
    file.write_text(switched_on.replace("logo.png", "chai.svg"), "utf-8")
    shop = read_shop(tmp_path)
    assert (shop.pairs, shop.reward["code"], shop.warnings) == (8, "STEEP10", [])


def test_the_guide_lists_every_key(tmp_path):
    guide, keys = (REPO / GUIDE).read_text("utf-8"), schema(tmp_path)
    inner = [*keys["colours"], *keys["tea"][0], *keys["reward"], *keys["stamps"]]
    assert [key for key in (*keys, *inner) if not re.search(rf"`\[*{key}\]*`", guide)] == []


def test_the_python_example():
    (example,) = examples("docs/embedding.md", "pycon")
    parsed = doctest.DocTestParser().get_doctest(example, {}, "example", None, 0)
    result = doctest.DocTestRunner().run(parsed)
    assert (result.failed, result.attempted > 0) == (0, True)


def test_links_between_pages_lead_somewhere():
    for page in (REPO / "README.md", *REPO.glob("docs/*.md")):
        for target in re.findall(r"\]\((?!https?:|#)([^)#]+)", page.read_text("utf-8")):
            assert (page.parent / target).exists(), f"{page.name}: {target}"
