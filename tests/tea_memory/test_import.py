"""Tests of `tea-memory import`, against a server of our own."""

import csv
import io
import re
import shutil
import tomllib
from collections import Counter
from pathlib import Path
from types import SimpleNamespace

import pytest

from tea_memory.cli import downloads
from tea_memory.cli.load_shop import read_shop
from tea_memory.cli.main import main
from tea_memory.importing.csv_reader import read_table
from tea_memory.importing.products import read_products
from tea_memory.importing.tasting_notes import first_sentence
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
        ("SKU,Name,Online\n1,A,yes\n2,B,no", "Its headings are: SKU, Name, Online"),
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
    causes |= {"page": "as a picture", "local": "not a web address", "silent": "timed out"}
    content = "name,picture\n" + "".join(f"{n},{server.url}/{n}\n" for n in ("1", *causes))
    lines = run(content + f"flaky,{server.url}/flaky\ntwin,{server.url}/1").splitlines()
    for name, cause in (causes | {"twin": "same picture"}).items():
        assert any(line.startswith(f"  {name}: ") and cause in line for line in lines)
    assert [name for name, file in teas("name", "picture") if file] == ["1", "flaky"]
    assert sorted(path.name for path in Path("shop/pictures").iterdir()) == ["1.jpg", "flaky.jpg"]
    assert (server.asked["gone"], server.asked["down"]) == (1, 3)
    run(f"name,picture\ngone,{server.url}/7")
    assert teas("name", "picture")[1] == ("gone", "pictures/gone.jpg")
    assert read_shop(Path("shop")).warnings == []


def test_importing_again_keeps_comments_edits_and_removals(run):
    run("name\nAssam\nChai\nTeapot")
    file = Path("shop/shop.toml")
    edited = file.read_text("utf-8").replace('"Assam"', '"Our Assam"  # the best')
    edited = edited.partition('\n[[tea]]\nname = "Teapot"')[0].replace("= true", "= false")
    file.write_text(edited, "utf-8")
    run("name\nAssam\nChai\nTeapot\nOolong")
    grown = edited.replace('"teapot"]', '"teapot", "oolong"]')
    grown += '\n[[tea]]\nname = "Oolong"\nimported = {product = "oolong"}\n'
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
        ('[gallery ids="1,2"]<!--[if mso]><p>x</p><![endif]-->Malty [organic]', "Malty [organic]"),
        ("[box]Malty[/box]", "Malty"),
        ("'- Herbal", "- Herbal"),
        ('A \\"bold\\" cup', 'A "bold" cup'),
        ("word " * 99, "word " * 27 + "word…"),
    ],
)
def test_the_note_is_the_first_sentence(description, note):
    assert first_sentence(description) == note


PLATFORMS = {
    "Squarespace": (
        """Title,Product Page,Product URL,Description,Visible,Hosted Image URLs
Gyokuro,teas,gyokuro,<p>Deep.</p>,Yes,@/1.jpg @/9.jpg
,,,,,
Secret,teas,secret,,No,@/3.jpg
Keemun,teas,keemun,Cocoa.,Yes,@/2.jpg""",
        "teas/gyokuro",
    ),
    "Wix": (
        """name,handle,fieldType,visible,plainDescription,media
Gyokuro,P1,PRODUCT,TRUE,Deep.,
,P1,VARIANT,FALSE,,
,P1,MEDIA,,,@/1.jpg
Keemun,P2,PRODUCT,TRUE,Cocoa.,@/2.jpg;@/9.jpg
Secret,P3,PRODUCT,FALSE,,""",
        None,
    ),
    "BigCommerce": (
        """Item,ID,Name,Description,Product URL,Is Visible,Internal Image URL (Export)
Product,1,Gyokuro,Deep.,/gyokuro/,TRUE,
Image,2,,,,,@/1.jpg
Product,2,Secret,,/secret/,FALSE,
Image,3,,,,,@/3.jpg
Product,3,Keemun,Cocoa.,/keemun/,TRUE,
Image,4,,,,,@/2.jpg""",
        "gyokuro/",
    ),
    "Etsy": (
        "TITLE,DESCRIPTION,CURRENCY_CODE,IMAGE1\nGyokuro,Deep.,EUR,@/1.jpg\nKeemun,Cocoa.,EUR,@/2.jpg",
        None,
    ),
    "WooCommerce": (
        """\n\n\ufeffID,Τύπος,SKU,Όνομα,Δημοσιευμένο,Προβεβλημένο,Ορατότητα,Σύντομη,Περιγραφή,Εικόνες
7,simple,,Gyokuro,1,0,visible,Deep.,"<a href=\\"x\\">, y","@/w_3\\,h_3/1.jpg, @/9.jpg"
8,variation,,Gyokuro 50,1,0,visible,,,
9,SIMPLE,,Secret,2,0,visible,,,@/3.jpg
10,Simple,,Keemun,1,0,Visible,,Cocoa.,@/2.jpg""",
        "?post_type=product&p=7",
    ),
}


@pytest.mark.parametrize("platform", PLATFORMS)
def test_each_platform(run, server, platform):
    export, path = PLATFORMS[platform]
    printed = run(export.replace("@", server.url), "--store=https://shop.example")
    assert f"as {platform}. Columns read: " in printed
    assert teas("name", "note") == [("Gyokuro", "Deep."), ("Keemun", "Cocoa.")]
    assert [Path("shop", file).read_bytes() for (file,) in teas("picture")] == [photo(1), photo(2)]
    assert teas("link")[0] == (path and f"https://shop.example/{path}",)


def test_square_has_a_row_for_each_variation_and_no_pictures(run):
    printed = run(
        "Token,Item Name,Variation Name,Square Online Item Visibility,Archived\n"
        "1,Gyokuro,50 g,visible,N\n2,Gyokuro,1 kg,visible,N\n3,Keemun,,,N\n"
        "4,Secret,,hidden,N\n5,Old,,visible,Y"
    )
    assert teas("name") == [("Gyokuro",), ("Keemun",)]
    assert all(f"No {what} was found" in printed for what in ("picture", "note"))


def test_wixs_pictures_are_on_its_media_host_and_its_variants_do_not_count():
    rows = ["handleId,fieldType,name,productImageUrl", "p,Product,A,a~mv2.jpg;b.jpg"]
    table = read_table("\n".join(rows + ["p,Variant,,"] * 10_001).encode(), None, {})
    (product,) = read_products(table, "", [], Counter())
    assert product.picture == "https://static.wixstatic.com/media/a~mv2.jpg"


def test_an_unknown_table_shows_its_headings_and_can_be_explained(run):
    table = "Mis tés\nNombre;Activo;Sabor\nGyokuro;1;Hondo\nSecreto;0;\nKeemun;1;Cacao"
    assert "Its headings are: Nombre, Activo, Sabor" in run(table, status=1)
    assert 'no column "Nom"' in run(table, "--column=name=Nom", status=1)
    run(table, "--column=name=nombre", "--column=visible=Activo", "--column=note=Sabor")
    assert teas("name", "note") == [("Gyokuro", "Hondo"), ("Keemun", "Cacao")]


def test_another_code_page_needs_its_name(run):
    content = "name\nЗелёный чай\nУлун".encode("cp1251")
    assert "--encoding" in run(content)
    shutil.rmtree("shop")
    assert "Warning" not in run(content, "--encoding", "windows-1251")
    assert teas("name") == [("Зелёный чай",), ("Улун",)]


def test_retry_after_is_honoured(run, server, monkeypatch):
    waits = []
    monkeypatch.setattr("urllib3.util.retry.time", SimpleNamespace(sleep=waits.append))
    run(f"name,picture\nA,{server.url}/busy")
    assert (waits, teas("picture")) == ([7], [("pictures/a.jpg",)])


def test_a_photo_finds_its_tea_and_the_tea_stays_the_same_for_players(run, capsys):
    run("name\nGenmaicha\nPu-erh\nBİTKİ")
    ids = [tea["id"] for tea in read_shop(Path("shop")).page["decks"]["teas"]]
    Path("photos/more").mkdir(parents=True)
    for shade, name in enumerate(("Genmaicha.jfif", "pu-erh.jpg", "more/bitki.jpg", "a.txt")):
        Path("photos", name).write_bytes(photo(shade))
    assert main(["import", "photos", "shop"]) == 0
    assert "1 files that are not pictures" in capsys.readouterr().out
    deck = read_shop(Path("shop")).page["decks"]["teas"]
    assert [tea["id"] for tea in deck if "picture" in tea] == ids


def test_a_tea_that_is_switched_off_stays_off_and_gives_nothing_to_another(run):
    export = f"{OLD}\nassam,Assam\nchai,Chai\noolong,Oolong"
    run(export)
    file = Path("shop/shop.toml")
    chai = re.search(r'\[\[tea\]\]\nname = "Chai"\n.*', file.read_text("utf-8"))[0]
    off = "# " + chai.replace("\n", "\n# ")
    file.write_text(file.read_text("utf-8").replace(chai, off), "utf-8")
    run(export, "--store=https://s.example")
    assert teas("link") == [(f"https://s.example/products/{n}",) for n in ("assam", "oolong")]
    assert off in file.read_text("utf-8")


def test_untouched_samples_give_way(run):
    main(["init", "shop"])
    file = Path("shop/shop.toml")
    file.write_text(file.read_text("utf-8").replace('"Chai"', '"Our Chai"'), "utf-8")
    run("name,note\nSencha,Ours")
    assert teas("name", "note") == [("Our Chai", None), ("Sencha", "Ours")]


def test_an_edit_that_is_saved_during_the_downloads_is_kept(run, server):
    run("name\nAssam")
    file = Path("shop/shop.toml")
    edited = file.read_text("utf-8").replace("Our Tea Shop", "Edited")
    server.meanwhile = lambda: file.write_text(edited, "utf-8")
    run(f"name,picture\nChai,{server.url}/1")
    assert (read_shop(Path("shop")).page["name"], len(teas("name"))) == ("Edited", 2)


def test_brackets_in_a_name_or_a_comment_are_no_headings(run):
    Path("shop").mkdir()
    toml = 'name = """Leaf\n[Bath]\n"""\nimported = [  # a ] here\n  "old",\n]\n'
    Path("shop/shop.toml").write_text(toml)
    run("name\nOld\nAssam\nChai")
    shop = read_shop(Path("shop"))
    assert (shop.page["name"], shop.config.imported) == ("Leaf [Bath]", ["old", "assam", "chai"])


def test_update_takes_new_photos_and_links_and_leaves_the_shopkeepers_own(run, server):
    def export(first, second):
        rows = (f"{n},{server.url}/{k},https://s.example/{k}" for n, k in (first, second))
        return "\n".join(["name,picture,link", *rows])

    run(export(("A", 1), ("B", 2)))
    file = Path("shop/shop.toml")
    file.write_text(file.read_text("utf-8").replace("example/2", "example/mine"), "utf-8")
    Path("shop/pictures/b.jpg").write_bytes(photo(9))
    before = teas("picture", "link")
    run(export(("A", 3), ("B", 4)))
    assert teas("picture", "link") == before
    run(export(("A", 3), ("B", 4)), "--update")
    assert teas("picture", "link") == [("pictures/a-2.jpg", "https://s.example/3"), before[1]]
    assert Path("shop/pictures/a-2.jpg").read_bytes() == photo(3)


@pytest.mark.parametrize(
    "table",
    [
        "SKU,Product name,Product status\n1,Breakfast™,Active\n2,Old,Archived\n3,Chai®,Active",
        "ID,Title,post_status\n1,Breakfast™,publish\n2,New,draft\n3,Chai®,publish",
        "Name,Published\nBreakfast™,x\nSecret,\nChai®,x",
        "Type,Name\nvariable,Breakfast™\nvariation,Breakfast - 50 g\nsimple,Chai®",
    ],
)
def test_a_table_of_ones_own_hides_what_it_means_to(run, table):
    assert "Warning" not in run(table)
    assert teas("name") == [("Breakfast™",), ("Chai®",)]


def test_what_cannot_be_told_is_refused(run):
    assert "Its headings are" in run("ID;Name;Aktiv\n1;A;ja\n2;B;nein", status=1)
    assert "on line 2" in run('name,note\nAssam,"Malty\nMint,Cool\nChai,"Hot, sweet"', status=1)
    assert "--encoding" in run("Name,Note\n煎茶,緑\nほうじ茶,茶\n".encode("shift_jis"), status=1)


def test_links_as_people_type_them(run):
    run("name,link\nA,shop.example/a\nB,n/a\nC,/c", "--store=https://s.example")
    assert teas("link") == [("https://shop.example/a",), (None,), ("https://s.example/c",)]


@pytest.mark.parametrize(
    ("platform", "export"),
    [
        (
            "Ecwid",
            "type,product_name,product_is_available,product_description\n"
            "product,Keemun,true,Cocoa.\nproduct_option,,,\nproduct,Secret,false,No.",
        ),
        (
            "PrestaShop",
            "Product ID;Active (0/1);Name *;Visibility;Short description\n"
            "1;1;Keemun;both;Cocoa.\n2;0;Secret;both;No.\n3;1;Shy;none;No.",
        ),
        (
            "Lightspeed",
            "handle,name,description,variant_option_one_name,active\n"
            "k,Keemun,<p><b>About this tea:</b></p><p>Cocoa.</p>,Size,1\n"
            "k,Keemun,,Size,1\ns,Secret,,,0",
        ),
        (
            "Squarespace",
            'Title,Product Page,Product URL,Description\n"Keemun\nHao Ya",a,b,Notes: Cocoa.',
        ),
    ],
)
def test_only_what_is_on_sale_comes_in_and_a_label_is_no_note(run, platform, export):
    assert f"as {platform}" in run(export)
    assert [(name[:6], note) for name, note in teas("name", "note")] == [("Keemun", "Cocoa.")]


@pytest.mark.parametrize(
    "listed",
    ["Teas\nAssam\nChai", "Winter\n1. Assam\n2. Chai", "- Assam\n- Chai", "In stock:\nAssam\nChai"],
)
def test_a_lists_heading_and_numbers_are_no_part_of_its_teas(run, listed):
    run(listed)
    assert teas("name") == [("Assam",), ("Chai",)]


@pytest.mark.parametrize(
    "table", ["name,visibility,live\nA,search,1\nB,search,0", "name,stand\nA,aktiv\nB,alt"]
)
def test_a_table_that_is_only_half_known_is_not_read_without_asking(run, table):
    assert "Which column, if any" in run(table, status=1)
