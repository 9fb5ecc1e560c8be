"""An editor's title, address, About page and icon, as people supply them."""

import json
from io import BytesIO

import pytest
from PIL import Image

from chartwright.packs import write_pack
from chartwright.player import export_site
from chartwright.player.identity import read_identity
from chartwright.validator import InputError
from support.console import chartwright
from support.player import small_packs

LINKED = ' target="_blank" rel="noreferrer">here</a>'


@pytest.mark.parametrize(
    ("markdown", "html"),
    [
        ("# Us\r\n\r\n*Café*", "<h2>Us</h2>\n<p><em>Café</em></p>"),
        ("</template><script>x</script>", "<p>&lt;/template&gt;&lt;script&gt;x&lt;/script&gt;</p>"),
        ("[here](https://example.org/a)", f'<p><a href="https://example.org/a"{LINKED}</p>'),
        ("[here](mailto:ada@example.org)", f'<p><a href="mailto:ada@example.org"{LINKED}</p>'),
        ("[a](tel:1) [b](//example.org) [c](page.html)", "<p>a b c</p>"),
        ("[a](javascript:go())", "<p>[a](javascript:go())</p>"),
        ("![Our <logo>](https://example.org/logo.png)", "<p>Our &lt;logo&gt;</p>"),
    ],
)
@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_about_is_markdown_with_no_html_pictures_or_other_links(tmp_path, markdown, html, encoding):
    (tmp_path / "about.md").write_bytes(markdown.encode(encoding))
    assert read_identity(about=tmp_path / "about.md").about == f"{html}\n"


@pytest.mark.parametrize(
    ("typed", "url"),
    [
        ("https://example.org", "https://example.org/"),
        (" HTTPS://Example.org/Daily/index.html ", "https://example.org/Daily/"),
        ("http://example.org:8000/my île/", "http://example.org:8000/my%20%C3%AEle/"),
        ("https://example.org/a%20b", "https://example.org/a%20b/"),
    ],
)
def test_an_address_names_the_site_s_folder(typed, url):
    assert read_identity(url=typed).url == url


def icon_of(path):
    return Image.open(BytesIO(read_identity(icon=path).icon))


@pytest.mark.parametrize(
    ("name", "mode"),
    [
        *[(f"logo.{suffix}", "RGB") for suffix in ("PNG", "jpg", "webp", "gif", "ico", "avif", "bmp", "tiff")],
        *[("print.jpg", "CMYK"), ("palette.png", "P"), ("grey.png", "LA"), ("deep.png", "I;16")],
    ],
)
def test_an_icon_of_any_kind_and_shape_is_kept_whole(tmp_path, name, mode):
    grey = Image.new(mode, (64, 32), 102 * 257) if mode == "I;16" else Image.new("RGB", (64, 32), "#666").convert(mode)
    grey.save(tmp_path / name)
    icon = icon_of(tmp_path / name)
    assert (icon.size, icon.getpixel((256, 20))[3]) == ((512, 512), 0)
    assert icon.getpixel((10, 256)) == pytest.approx((102, 102, 102, 255), abs=4)


@pytest.mark.parametrize("size", ['width="20mm" height="10mm"', 'width="100%"', ""])
def test_an_svg_is_published_only_as_a_picture(tmp_path, size):
    drawing = '<script>go()</script><rect width="2" height="1" fill="red"/>'
    svg = f'<?xml version="1.0"?><svg xmlns="http://www.w3.org/2000/svg" {size} viewBox="0 0 2 1">{drawing}</svg>'
    (tmp_path / "logo.svg").write_text(svg, "utf-8-sig")
    icon = icon_of(tmp_path / "logo.svg")
    assert (icon.getpixel((10, 256)), icon.getpixel((256, 20))[3]) == ((255, 0, 0, 255), 0)


def test_a_photograph_is_turned_upright_and_loses_its_metadata(tmp_path):
    exif = Image.Exif()
    exif.update({0x0112: 6, 0x013B: "Ada Lovelace"})
    Image.new("RGB", (64, 32), "red").save(tmp_path / "photo.jpg", exif=exif)
    icon = icon_of(tmp_path / "photo.jpg")
    assert (icon.getpixel((256, 20))[3], icon.getpixel((20, 256))[3], icon.info) == (255, 0, {})


@pytest.mark.parametrize(
    ("given", "message"),
    [
        ({"title": " \n"}, "title must have from 1 to 100 characters, not 0"),
        ({"title": "x" * 101}, "not 101"),
        ({"title": 5}, "title must be text"),
        *[
            ({"url": url}, "url must be")
            for url in ("example.org", "ftp://a.org", "https://a:b@a.org", "http://a.org?x")
        ],
        ({"url": "http://[1]/"}, "url must be"),
        ({"about": "long.md"}, "holds 50,000 characters"),
        ({"about": "vast.png"}, "not a text file"),
        ({"icon": "none.png"}, "no such file"),
        *[({"icon": name}, "cannot be read as a picture") for name in ("long.md", "cut.png", "cut.svg")],
        ({"icon": "vast.png"}, "50 megapixels"),
    ],
)
def test_a_mistake_is_refused_before_anything_is_written(tmp_path, monkeypatch, given, message):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "long.md").write_text("x" * 50_001)
    (tmp_path / "cut.svg").write_text("<svg")
    Image.new("1", (8000, 7000) if "vast.png" in given.values() else (800, 800)).save("vast.png")
    (tmp_path / "cut.png").write_bytes((tmp_path / "vast.png").read_bytes()[:80])
    with pytest.raises(InputError, match=message):
        export_site(small_packs(), tmp_path / "site", **given)
    assert not (tmp_path / "site").exists()


def test_the_command_names_any_site_and_a_new_icon_takes_the_old_one_s_place(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    write_pack(small_packs()[0], tmp_path / "pack.json")
    for colour in ("red", "blue"):
        Image.new("RGB", (9, 9), colour).save("logo.png")
        options = ["--title", 'A "B" <i>', "--icon", "logo.png", "--url", "https://example.org/p"]
        assert chartwright("export", "pack.json", "--format", "site", "--out", "site", *options).code == 0
    manifest = json.loads((tmp_path / "site" / "manifest.webmanifest").read_text())
    icons = [Image.open(tmp_path / "site" / icon["src"]) for icon in manifest["icons"]]
    assert manifest["name"] == 'A "B" <i>'
    assert [(icon.width, icon.getpixel((5, 5))) for icon in icons] == [(192, (0, 0, 255, 255)), (512, (0, 0, 255, 255))]
    assert (len(list(tmp_path.glob("site/pictures/*"))), list(tmp_path.rglob("*.bak"))) == (4, [])
    assert "--url is for site, not for html" in chartwright("export", "pack.json", "--out", "a.html", *options).err
