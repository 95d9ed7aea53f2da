"""What the PDF says, and what its rendered sheets show."""

import io
import os
import re
from datetime import datetime
from pathlib import Path

import cv2
import numpy as np
import pypdfium2
import pytest
import tifffile
from hypothesis import given
from hypothesis import strategies as st
from PIL import ExifTags, Image
from pypdf import PdfReader
from reportlab.pdfgen.canvas import Canvas

from edgedeck.report.pdf import fonts, shaping
from edgedeck.report.pdf.document import render_pdf
from edgedeck.report.pdf.text import paragraph
from edgedeck.scan import result as scan_result
from edgedeck.scan.issuing import open_scan
from edgedeck.sensors.simulate.photos import sound_concrete

HEBREW, ARABIC = "\u05d2\u05e9\u05e8", "\u062c\u0633\u0631"  # Each is "bridge".
NO_SCRIPT = "\U0003fffd"  # Unassigned, so no font has it.


def sheets(pdf):
    pages = PdfReader(io.BytesIO(pdf) if isinstance(pdf, bytes) else pdf).pages
    return [" ".join(page.extract_text().split()) for page in pages]


def rendered(pdf, page, dpi):
    return np.asarray(pypdfium2.PdfDocument(pdf)[page].render(dpi / 72).to_pil().convert("RGB"))


def ink(words, width=400):
    """Render one paragraph, and return its darkness, cropped to what was printed."""
    canvas, flowable = Canvas(file := io.BytesIO(), (width + 20, 60)), paragraph(words)
    flowable.wrap(width, 60)
    flowable.drawOn(canvas, 10, 20)
    canvas.save()
    dark = rendered(file.getvalue(), 0, 600)[..., 0] < 128
    left, top, wide, high = cv2.boundingRect(dark.view("u1"))
    return dark[top : top + high, left : left + wide]


def is_same_shape(first, second):
    if np.abs(np.subtract(first.shape, second.shape)).max() > 2:
        return False
    second = cv2.resize(second.view("u1"), first.shape[::-1]) > 0
    return (first & second).sum() > 0.7 * (first | second).sum()


def test_the_first_sheet_says_how_much_was_reviewed(scan):
    cracks, areas = scan.rows("cracks.csv"), scan.rows("areas.csv")
    assert len(cracks) == 3 and len(areas) >= 3
    ids = [each["id"] for each in cracks]
    summary = scan.report(
        f'accepted = ["{ids[0]}", "A1"]\nrejected = ["{ids[2]}", "A2"]\n'
        'units = "m"\ncrack = [{places = [[1, 1], [2.5, 1]]}]'
    )
    first = sheets(scan.path / "report.pdf")[0]
    assert "Found Accepted Rejected Never looked at Added" in first
    assert "Cracks 3 1 1 1 1" in first
    assert f"Areas {len(areas)} 1 1 {len(areas) - 2} 0" in first
    ungraded = sum(photo["state"] is None for photo in summary["photos"])
    assert f"Photos checked whole: 0 of 3. Photos with no grade: {ungraded}." in first


def test_it_has_the_maps_the_survey_record_and_how_the_radar_method_differs(scan):
    deck = scan.report("")["deck"]
    pdf = sheets(scan.path / "report.pdf")
    text = " ".join(pdf)
    pages = PdfReader(scan.path / "report.pdf").pages
    for title in ("Rebar attenuation", "Cover over the top rebar", "Thermal contrast"):
        last = max(number for number, sheet in enumerate(pdf) if title in sheet)
        assert max(each.image.width for each in pages[last].images) > 800
    day = datetime.fromtimestamp((scan.deck / "thermal/deck.tif").stat().st_mtime).date()
    facts = ["Antenna simulated", "Line spacing 0.60 m", "Photo scale 0.2 to 1 mm a pixel"]
    facts += [f"Permittivity {deck['permittivity']:g}, the median of the radar files' headers"]
    facts += [f"thermal/deck.tif {day}", "after ASTM D6087", "90th percentile"]
    assert [fact for fact in facts if fact not in text] == []
    assert not re.search("follows? (ASTM|AASHTO)", text)


def test_a_scan_with_no_record_of_its_files_says_so_and_a_failed_model_is_named(scan):
    result = open_scan(scan.path)[1]
    assert "failed its gate" not in sheets(render_pdf(result))[0]
    result.summary.inputs = []
    model = result.summary.models["crack"]
    model.verdict, model.gate = "fail", "Fail: INT8 misses the margin for F1."
    pdf = sheets(render_pdf(result))
    assert f"The crack model, {model.bundle}, failed its gate" in pdf[0] and model.gate in pdf[0]
    assert "Antenna Not recorded" in " ".join(pdf)


def test_photos_come_by_state_then_width_and_all_with_warnings_are_named(cli, monkeypatch):
    monkeypatch.setattr(scan_result, "PICTURED", 1)  # The worst photos aren't the most marked.
    Path("photos").mkdir()
    drawn = {"a-fair": (3, 330), "b-poor": (8, 120), "c-worst": (12, 120), "d-good": (0, 0)}
    drawn |= {"e-dark": (0, 0), "f-dark": (0, 0)}
    exif = Image.Exif()
    exif.get_ifd(ExifTags.IFD.Exif)[ExifTags.Base.DateTimeOriginal] = "2021:05:17 10:00:00"
    for name, (width, length) in drawn.items():
        light, x = sound_concrete(np.random.default_rng(1), (256, 384)), np.arange(length) + 20
        for y in (60, 130, 200)[: bool(width) + 2 * (width == 3)]:
            cv2.polylines(light, [np.int32([x, y + 8 * np.sin(x / 15)]).T], False, 45, width)
        light = cv2.GaussianBlur(light, (0, 0), 0.6) * (0.15 if "dark" in name else 1)
        Image.fromarray(light.clip(0, 255).astype("u1")).save(f"photos/{name}.jpg", exif=exif)
    Path("photos/survey.toml").write_text(
        'photo = [{file = "."}]\nsettings = {fair_spacing = "2 mm", poor_spacing = "1 mm"}'
    )
    cli("scan", "photos", "--model", "crack", "--mm-per-px", 0.2, "--out", "out")
    os.utime("photos/b-poor.jpg", (0, 0))  # It may have been replaced.
    cli("report", "out")
    pdf = sheets("out/report.pdf")
    text = " ".join(pdf)
    assert re.findall(r"(\w)-\w+\.jpg: (\w+) for cracking,", text) == [
        *(("c", "poor"), ("b", "poor"), ("a", "fair")),
        *(("e", "ungraded"), ("f", "ungraded"), ("d", "good")),
    ]
    assert re.findall(r"For its picture, see ([\w-]+)", text) == ["b-poor"]
    assert "Photos with no grade: 2." in pdf[0] and re.search("warnings:.*e-dark.*f-dark", pdf[0])
    assert re.search(r"e-dark\.jpg\. Too dark[^/]*Also in: f-dark\.jpg", text)
    assert "taken 2021-05-17, by the camera's clock" in text


@pytest.mark.parametrize(("units", "length", "width"), [("m", 7, 3), ("ft", 50, 20), ("m", 90, 4)])
def test_the_plan_is_at_the_scale_that_it_states(cli, units, length, width):
    tifffile.imwrite("deck.tif", np.full((40, 100), 25, np.float32))
    Path("survey.toml").write_text(
        f'units = "{units}"\ndeck = {{length = {length}, width = {width}}}\n'
        "settings = {weather_was_fit = true}\n"
        'thermal = [{file = "deck.tif", unit = "c", '
        f"corners = [[0, 0], [{length}, 0], [{length}, {width}], [0, {width}]]}}]"
    )
    cli("scan", "survey.toml", "--out", "out")
    cli("report", "out")
    text, dpi = sheets("out/report.pdf")[1], 200
    scale = int(re.search(r"Scale 1:([\d,]+)", text)[1].replace(",", ""))
    units_a_pixel = scale * {"m": 0.0254, "ft": 1 / 12}[units] / dpi
    if units == "ft":
        assert f"(1 in = {scale / 12:g} ft)" in text
    # The deck is all good, and so green inside its black outline, which is a point wide.
    red, green, _ = rendered("out/report.pdf", 1, dpi).astype(int).transpose(2, 0, 1)
    boxes = cv2.connectedComponentsWithStats((green - red > 12).view("u1"))[2][1:]
    strips = boxes[boxes[:, cv2.CC_STAT_WIDTH] > dpi]
    assert len(strips) == text.count("Scale 1:") == (2 if length == 90 else 1)
    point = dpi / 72
    assert strips[:, cv2.CC_STAT_HEIGHT] + point == pytest.approx(width / units_a_pixel, abs=2.5)
    # Where a strip is cut, it shows 10 points more of the deck.
    along = strips[:, cv2.CC_STAT_WIDTH].sum() + point * (1 - 20 * (len(strips) - 1))
    assert along == pytest.approx(length / units_a_pixel, rel=0.003)


def test_hebrew_runs_from_right_to_left_also_inside_a_sentence():
    for words, index in ((HEBREW, -1), (f"{HEBREW} (12).jpg", None)):
        printed = ink(words)
        _, labels, boxes, _ = cv2.connectedComponentsWithStats(printed.view("u1"))
        pieces = [
            labels[top : top + high, left : left + wide] == number
            for number, (left, top, wide, high, _) in sorted(
                list(enumerate(boxes))[1:], key=lambda each: each[1][0]
            )
        ]
        expected = HEBREW[::-1] if index else f"(12){HEBREW[::-1]}"
        assert all(map(is_same_shape, pieces, map(ink, expected))) and len(pieces) >= len(expected)


def test_arabic_letters_are_joined():
    # The presentation forms of the three letters: initial, medial and final.
    assert is_same_shape(ink(ARABIC), ink("\ufe9f\ufeb4\ufeae"))
    assert not is_same_shape(ink(ARABIC), ink("\u200c".join(ARABIC)))


def test_a_letter_that_our_font_lacks_comes_from_an_installed_one(monkeypatch):
    import matplotlib

    stix = Path(matplotlib.get_data_path(), "fonts/ttf/STIXGeneral.ttf")
    monkeypatch.setattr(fonts, "system_font_files", lambda: [stix])
    script_a = "\U0001d49c"
    assert not shaping.is_simple(script_a)
    assert 0.8 < np.divide(*ink(script_a).shape) < 1.2


def test_a_letter_that_no_font_has_is_printed_as_its_number_and_the_sheet_says_so(scan):
    assert is_same_shape(ink(NO_SCRIPT), ink("[U+3FFFD]"))
    scan.report(f'title = {{inspector = "Li {NO_SCRIPT}", firm = "{HEBREW}"}}')
    pdf = sheets(scan.path / "report.pdf")
    assert "No installed font" in pdf[0] and "No installed font" not in pdf[1]
    assert HEBREW in pdf[0]


@given(
    st.text(st.characters() | st.sampled_from(f"{HEBREW}{ARABIC} ()\n\u200d\udc80"), max_size=30)
)
def test_any_text_can_be_set_and_split(words):
    canvas, flowable = Canvas(io.BytesIO()), paragraph(words)
    height = flowable.wrap(40, 1000)[1]
    for part in flowable.split(40, height / 2) or [flowable]:
        part.wrap(40, 1000)
        part.drawOn(canvas, 0, 0)
    assert canvas.getpdfdata().startswith(b"%PDF")


def test_it_says_when_it_names_only_some_unplaced_files(scan):
    result = open_scan(scan.path)[1]
    result.summary.unplaced = [f"{number}.tif" for number in range(21)]
    assert "19.tif, and more" in " ".join(sheets(render_pdf(result)))


def test_a_classifiers_reports_give_the_class_and_say_that_photos_are_simulated(cli, photo):
    classifier = Path(__file__).parents[1] / "release/ce34d74/classifier-bundle"
    Image.fromarray(photo).save("a.png")
    Path("survey.toml").write_text('simulated = true\nphoto = [{file = "a.png"}]')
    (found,) = cli("scan", "survey.toml", "--model", classifier, "--out", "out")["photos"]
    assert "These photos are simulated" in Path("out/report.html").read_text()
    cli("report", "out")
    assert f"a.png: {found['label']}" in " ".join(sheets("out/report.pdf"))
