import json
from html.parser import HTMLParser
from pathlib import Path
from urllib.parse import unquote

import numpy as np
import pytest
from PIL import Image

import edgedeck
from edgedeck.scan.cracks import overlays

pytestmark = [pytest.mark.quick, pytest.mark.usefixtures("all_cores")]


def save(name, rgb, **options):
    Path(name).parent.mkdir(parents=True, exist_ok=True)
    Image.fromarray(rgb).save(name, **options)


def written(out="out"):
    return sorted(p.relative_to(out).as_posix() for p in Path(out).rglob("*.mask.png"))


class Page(HTMLParser):
    def __init__(self, path):
        super().__init__()
        self.tags, self.text = [], ""
        self.feed(Path(path).read_text(encoding="utf-8"))

    def handle_starttag(self, tag, attributes):
        self.tags.append((tag, dict(attributes)))

    def handle_data(self, data):
        self.text += data


def test_a_scan_writes_what_predict_gives_at_the_upright_size(cli, photo):
    exif = Image.Exif()
    exif[0x0112] = 6
    save("ponte é/橋 1/Deck.PNG", np.rot90(photo), exif=exif)
    summary = cli("scan", "ponte é", "--mc", 4, "--out", "out")
    assert summary == json.loads(Path("out/summary.json").read_text())

    expected = edgedeck.load("crack-large").predict(photo, mc=4)
    np.testing.assert_array_equal(Image.open("out/橋 1/Deck.mask.png"), expected.mask * 255)
    levels = np.asarray(Image.open("out/橋 1/Deck.uncertainty.png"))
    np.testing.assert_allclose(levels, (expected.epistemic / 0.1).clip(0, 1) * 255, atol=0.51)
    red, green, _ = np.asarray(Image.open("out/橋 1/Deck.overlay.jpg"))[expected.mask].mean(axis=0)
    assert red > green + 50
    (result,) = summary["photos"]
    assert (result["photo"], result["width"], result["height"]) == ("橋 1/Deck.PNG", 330, 200)
    assert result["crack_pixels"] == expected.mask.sum() > 0


def test_bad_photos_are_named_and_the_rest_finish(cli, photo):
    for name in ("a.jpg", "cut.jpg", "z.jpg"):
        save(f"in/{name}", photo)
    Path("in/cut.jpg").write_bytes(Path("in/a.jpg").read_bytes()[:3000])
    Path("in/empty.png").touch()
    Path("in/phone.HEIC").write_bytes(b"\0\0\0\x18ftypheic")
    summary = cli("scan", "in", "gone.jpg", "--out", "out", status=2)
    names = ["gone.jpg", "in/cut.jpg", "in/empty.png", "in/phone.HEIC"]
    assert [failure["photo"] for failure in summary["failed"]] == names
    assert written() == ["in/a.mask.png", "in/z.mask.png"]
    assert all(Path(name).name in Page("out/report.html").text for name in names)


def test_photos_of_one_stem_keep_their_own_results(cli, photo):
    names = ["x/a.jpg", "x/a.png", "y/a.png", "x/b.png", "x/a.jpg.png"]
    for index, name in enumerate(names):
        save(name, photo[: 40 + index, :40])
    photos = cli("scan", *names, "x/b.png", "--out", "out")["photos"]
    assert len({result["photo"] for result in photos}) == len(written()) == 5
    assert {"a.jpg.mask.png", "a.png.mask.png", "b.mask.png"} < set(written())
    heights = [Image.open(Path("out", result["files"]["mask"])).height for result in photos]
    assert heights == [40, 41, 42, 43, 44]


def test_sidecars_and_earlier_results_are_passed_over(cli, photo):
    save("in/a.jpg", photo)
    for name in ("Thumbs.db", "a.xmp", "._a.jpg", ".DS_Store", "b.CR2"):
        Path("in", name).write_text("x")
    cli("scan", "in", "--mc", 2, "--out", "in/old")
    summary = cli("scan", "in", "--out", "in/old")
    assert [result["photo"] for result in summary["photos"]] == ["a.jpg"]
    assert summary["skipped"] == ["a.xmp", "b.CR2"]
    assert not Path("in/old/a.uncertainty.png").exists()
    assert "no photos found" in cli("scan", "in/old", status=2)["error"]


def test_one_photo_that_cannot_be_written_stops_no_other(cli, photo):
    for name in ("a" * 245, "b"):
        save(f"in/{name}.jpg", photo[:40, :40])
    assert len(cli("scan", "in", "--out", "out", status=2)["failed"]) == 1
    assert "b.mask.png" in written()


def test_the_page_fetches_nothing_and_keeps_names_as_text(cli, photo):
    name = "<b onload=x>&amp; #1 {{7}} [red].jpg"
    save(f"in/{name}", photo)
    cli("scan", "in", "--mc", 2, "--out", "out")
    page = Page("out/report.html")
    assert name in page.text
    assert not {"b", "script", "link"} & {tag for tag, _ in page.tags}
    sources = [attributes["src"] for _, attributes in page.tags if "src" in attributes]
    links = [attributes["href"] for _, attributes in page.tags if "href" in attributes]
    assert len(sources) == len(links) == 3
    assert all(source.startswith("data:image/jpeg") for source in sources)
    assert all(Path("out", unquote(link)).is_file() for link in links)


def test_a_large_batch_pictures_its_most_cracked_and_lists_all(cli, photo):
    for index in range(42):
        save(f"in/{index:02}.png", np.full((32, 32, 3), 150, np.uint8))
    save("in/last.png", photo)
    cli("scan", "in", "--out", "out")
    tags = Page("out/report.html").tags
    pictured = [attributes["alt"] for tag, attributes in tags if tag == "img"]
    assert (len(pictured), pictured[0]) == (80, "Photo: last.png")
    assert sum(tag == "a" for tag, _ in tags) == 2 * 43


def test_a_hairline_survives_in_a_preview():
    mask = np.zeros((1501, 2903), bool)
    mask[701] = True
    previews = overlays.previews(
        np.full((*mask.shape, 3), 128, np.uint8), mask * np.uint8(255), None
    )
    Path("a.jpg").write_bytes(previews["overlay"])
    assert np.asarray(Image.open("a.jpg"))[701 // 5, :, 1].max() < 100


@pytest.mark.parametrize("name", ["summary.json", "report.html"])
def test_a_users_own_file_is_not_overwritten(cli, photo, name):
    save("a.jpg", photo)
    Path(name).write_text("mine")
    assert "wasn't written by edgedeck" in cli("scan", "a.jpg", "--out", ".", status=2)["error"]
    assert Path(name).read_text() == "mine"
