"""`tea-memory import`, against a server of our own."""

import csv
import io
import tomllib
from pathlib import Path

import pytest

from tea_memory.cli import downloads
from tea_memory.cli.main import main
from tea_memory.config.checking import read_shop
from tea_memory.importing.notes import first_sentence
from tests.support.exports import OLD, photo

NEW = "URL handle,Title,Description,Type,Tags,Published on online store,Product image URL,Status"
WOO = 'ID,Type,Name,Published,"Visibility in catalog","Short description",Description'
PLAIN = [["name", "note"], ["Thé vert", "Soft, sweet; green"], ["Assam", "Malty"]]


@pytest.fixture
def run(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)

    def run(content, *flags, status=0):
        Path("in.csv").write_bytes(content if isinstance(content, bytes) else content.encode())
        assert main(["import", "in.csv", "shop", *flags]) == status
        return "".join(capsys.readouterr())

    return run


def teas(*keys):
    listed = tomllib.loads(Path("shop/shop.toml").read_text("utf-8"))["tea"]
    return [tuple(tea.get(key) for key in keys) for tea in listed]


def saved(rows, encoding="utf-8", **dialect):
    output = io.StringIO()
    csv.writer(output, **dialect).writerows(rows)
    return output.getvalue().encode(encoding)


@pytest.mark.parametrize("header", [OLD, NEW])
def test_shopify(run, server, header):
    printed = run(
        f"""{header}
sencha,Sencha,"<p>Grassy &amp; sweet. Steep well.</p>",Green,"a, b",TRUE,{server.url}/1,active
sencha,,,,,,{server.url}/2,
assam,Assam,,Black,,true,{server.url}/3,active
new,New,,Green,,TRUE,,draft
old,Old,,Green,,TRUE,,archived
shy,Shy,,Green,,FALSE,,active
""",
        "--store=https://shop.example",
    )
    assert teas("name", "note", "link", "picture") == [
        (
            "Sencha",
            "Grassy & sweet.",
            "https://shop.example/products/sencha",
            "pictures/sencha.jpg",
        ),
        ("Assam", None, "https://shop.example/products/assam", "pictures/assam.jpg"),
    ]
    assert all(
        f"1 {why}" in printed for why in ("rows for a variant", "drafts", "archived", "hidden")
    )
    shop = read_shop(Path("shop"))
    assert (shop.page["rotate"], shop.warnings, set(server.asked)) == (True, [], {"1", "3"})


def test_woocommerce_and_only(run, server):
    run(
        f"""{WOO},Categories,Images
4,variable,Sencha,1,visible,Grassy.\\nMore,Long,Tea > Green tea,"{server.url}/1, {server.url}/2"
5,variation,Sencha - 50 g,1,visible,,,Green,
6,simple,Matcha &amp; Co,1,visible,,Frothy,Green,
7,simple,Draft,'-1,visible,,,Green,
8,simple,Hidden,1,hidden,,,Green,
9,simple,Pot,1,visible,,,Evergreen ware,
""",
        *("--only", "GREEN", "--store", "https://shop.example/"),
    )
    assert teas("name", "note") == [("Sencha", "Grassy."), ("Matcha & Co", "Frothy")]
    assert teas("link")[0] == ("https://shop.example/?post_type=product&p=4",)


@pytest.mark.parametrize(
    "content",
    [
        saved(PLAIN, "cp1252", delimiter=";"),
        saved(PLAIN, "utf-16", delimiter="\t"),
        saved([["Tea"], [], *PLAIN, ["", ""]], "utf-8-sig", lineterminator="\r"),
        saved([[" NAME ", "Note "], *([f" {cell}\xa0" for cell in row] for row in PLAIN[1:])]),
        b"sep=;\n" + saved(PLAIN, delimiter=";", quoting=csv.QUOTE_ALL),
    ],
    ids=range(5),
)
def test_a_file_saved_by_a_spreadsheet_gives_the_same_teas(run, content):
    run(content)
    assert teas("name", "note") == [tuple(row) for row in PLAIN[1:]]


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("a,b\n1,2", "no column of names"),
        ('name\n"Assam\nChai', "never closed"),
        ("Item,Category\nAssam,Tea\nSencha,Tea", "no column of names"),
        ("ID,Typ,Artikelnummer,Name,Veröffentlicht,Sichtbarkeit,Bilder\n1,,,A,0", "in English"),
        (b"PK\3\4", "workbook"),
        ("name\n", "no products"),
        ("name\n" + "x\n" * 10_001, "more than 10,000"),
        (
            "name,tags\n" + "".join(f"T{n},{'ab'[n % 2]}\n" for n in range(201)),
            "--only and a type, tag or category, such as: a (101)",
        ),
    ],
    ids=range(8),
)
def test_a_file_that_will_not_do_is_refused_with_its_cause(run, content, cause):
    assert cause in run(content, status=1)
    assert not Path("shop").exists()


def test_a_file_over_the_limit_is_not_read(run, capsys):
    with open("big.csv", "wb") as file:
        file.truncate(50_000_001)
    assert (main(["import", "big.csv"]), "50 MB" in capsys.readouterr().err) == (1, True)


def test_a_folder_of_photos(run):
    Path("photos").mkdir()
    for shade, name in enumerate(("earl-grey.JPG", "Pu-erh_2012.jpg", "._x.jpg", "notes.txt")):
        Path("photos", name).write_bytes(photo(shade))
    assert main(["import", "photos", "shop"]) == 0
    assert teas("name") == [("Pu-erh 2012",), ("Earl Grey",)]
    assert len(read_shop(Path("shop")).pictures) == 2


def test_failed_pictures_are_reported_and_tried_again_next_time(run, server, monkeypatch):
    monkeypatch.setattr(downloads, "SILENCE", 0.5)
    causes = {"gone": "404", "down": "503", "huge": "50 MB", "cut": "cut short"}
    causes |= {"page": "as a picture", "local": "unknown url type", "silent": "timed out"}
    content = "name,picture\n" + "".join(f"{n},{server.url}/{n}\n" for n in ("1", *causes))
    lines = run(content + f"flaky,{server.url}/flaky\ntwin,{server.url}/1").splitlines()
    for name, cause in (causes | {"twin": "same picture"}).items():
        assert any(line.startswith(f"  {name}: ") and cause in line for line in lines)
    assert [name for name, file in teas("name", "picture") if file] == ["1", "flaky"]
    assert (server.asked["gone"], server.asked["down"]) == (1, 3)
    run(f"name,picture\ngone,{server.url}/7")
    assert teas("name", "picture")[1] == ("gone", "pictures/gone.jpg")
    assert read_shop(Path("shop")).warnings == []


def test_importing_again_keeps_comments_edits_and_removals(run):
    run("name\nAssam\nChai\nTeapot")
    file = Path("shop/shop.toml")
    edited = file.read_text("utf-8").replace('"Assam"', '"Our Assam"  # the best')
    edited = edited.replace('\n[[tea]]\nname = "Teapot"\n', "").replace(
        "rotate = true", "rotate = false"
    )
    file.write_text(edited, "utf-8")
    run("name\nAssam\nChai\nTeapot\nOolong")
    grown = edited.replace('"teapot"]', '"teapot", "oolong"]') + '\n[[tea]]\nname = "Oolong"\n'
    assert file.read_text("utf-8") == grown


def test_a_bare_list_and_names_that_differ_by_a_sign(run):
    run("Chai\nTea\nमसाला")
    run("Chai+\nमसाले")
    assert teas("name") == [("Chai",), ("Tea",), ("मसाला",), ("Chai+",), ("मसाले",)]


def test_a_forgotten_store_can_be_given_later(run):
    export = f"{OLD}\nassam,Assam\nchai,Chai"
    assert "again with --store" in run(export)
    run(export, "--store", "https://shop.example/index.html")
    assert teas("link")[1] == ("https://shop.example/products/chai",)


def test_an_interrupted_import_leaves_the_shop_whole(run, server, monkeypatch):
    run("name\nAssam\nChai")
    before = Path("shop/shop.toml").read_bytes()

    def interrupt(*_):
        raise KeyboardInterrupt

    monkeypatch.setattr(Path, "replace", interrupt)
    run(f"name,picture\nOolong,{server.url}/1", status=130)
    assert Path("shop/shop.toml").read_bytes() == before
    assert sorted(path.name for path in Path("shop").iterdir()) == ["pictures", "shop.toml"]


@pytest.mark.parametrize(
    ("description", "note"),
    [
        (
            "<style>p{}</style><h2>Tea</h2><p>From Mt. Ali, 2.5 g a cup. More.</p>",
            "From Mt. Ali, 2.5 g a cup.",
        ),
        ("<ul><li>Bright</li><li>Sweet</li></ul>", "Bright"),
        ("<![ if x]>Malty<![endif]>", "Malty"),
        ("甘い香り。深い味。", "甘い香り。"),
        ("[vc_row]&lt;b&gt; Bold!  Yes", "<b> Bold!"),
        ("word " * 99, "word " * 27 + "word…"),
    ],
)
def test_the_note_is_the_first_sentence(description, note):
    assert first_sentence(description) == note
