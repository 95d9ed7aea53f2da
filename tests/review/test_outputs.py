"""The page, the PDF, the tables and the drawing give one set of numbers."""

import os
import re
import subprocess
import sys
from collections import Counter

import ezdxf
import pytest
import shapely
from bs4 import BeautifulSoup
from pypdf import PdfReader

from edgedeck.sensors.simulate.survey import write_survey

NOTE = "=HYPERLINK(1) <b>bold</b> & <script>x</script>"
REVIEW = f"""
units = "m"
rejected = ["A2"]
accepted = ["A1"]
title = {{bridge = "Łódź <i>7</i>", inspector = "%%uA. Nowak"}}
notes = {{A1 = "{NOTE}"}}
area = [{{kind = "spall", outline = [[3, 0.1], [3.5, 0.1], [3.5, 0.3], [3, 0.3]]}}]
crack = [{{places = [[1, 2.2], [2.5, 2.2]], width = "0.5 mm"}}]
"""


def sheets(path):
    return [" ".join(page.extract_text().split()) for page in PdfReader(path).pages]


def test_every_output_agrees(scan):
    total = scan.report(REVIEW)["deck"]["total"]
    pdf, drawing = sheets(scan.path / "report.pdf"), ezdxf.readfile(scan.path / "plan.dxf")
    soup = BeautifulSoup((scan.path / "report.html").read_text("utf-8"), "html.parser")
    page, space = " ".join(soup.get_text(" ").split()), drawing.modelspace()
    written = [text.plain_text() for text in space.query("TEXT")]

    row = scan.rows("quantities.csv")[-1]
    assert all(float(row[key]) == total[key] for key in ("suspect_m2", "state_3_m2", "spall_m2"))
    poor = 100 * total["state_3_m2"] / total["surveyed_m2"]
    facts = [f"{total['suspect_m2']:.2f} m² is suspect", f"{poor:.1f} % poor"]
    facts += [f"Cracks on the plan: {total['crack_length_m']:.2f} m", "Łódź <i>7</i>"]
    for words in (page, pdf[0], " ".join(written)):
        assert [fact for fact in facts if fact not in words] == []
    assert "Signed" in pdf[0] and "%%uA. Nowak" in pdf[0] and re.search(r"Scale 1:\d+", pdf[1])

    areas = scan.rows("areas.csv")
    assert {each["id"] for each in areas} == {t for t in written if re.fullmatch(r"A\d+|D2", t)}
    for each in areas:
        sizes = " ".join(f"{float(each[key]):.2f}" for key in ("station_m", "offset_m", "area_m2"))
        assert each["id"] in pdf[1].split() and sizes in page and sizes in " ".join(pdf)
    assert "A2" not in pdf[1].split()

    listed, drawn = Counter(), Counter()
    for each in scan.rows("cracks.csv"):
        listed[each["condition_state"] or "UNGRADED"] += float(each["on_plan_mm"] or 0) / 1000
        assert not each["photo"] or min(int(each["x_px"]), int(each["y_px"])) >= 0
        assert not each["photo"] or max(int(each["x_px"]), int(each["y_px"])) < 384
    for line in space.query("LWPOLYLINE[layer ? 'CRACKS_.*']"):
        drawn[line.dxf.layer.split("_")[-1]] += shapely.LineString(line.get_points("xy")).length
    assert dict(drawn) == pytest.approx(dict(+listed), rel=0.02)
    assert listed.total() == pytest.approx(total["crack_length_m"], abs=1e-3)
    assert {"TITLE", "STATIONS", "LEGEND"} <= {each.dxf.layer for each in space}

    assert NOTE in page and not soup.find(string="bold") and NOTE in " ".join(pdf)
    assert areas[0]["review_note"] == f"'{NOTE}"


def test_another_process_issues_the_same_bytes_and_loads_no_runtime(scan):
    scan.report(REVIEW)
    before = scan.contents()
    command = [sys.executable, "-X", "importtime", "-m", "edgedeck", "report", scan.path]
    environment = os.environ | {"PYTHONHASHSEED": "7"}
    imports = subprocess.run(command, env=environment, capture_output=True, check=True).stderr
    assert scan.contents() == before
    assert not re.search(rb"\| +(onnxruntime|openvino|torch)\r?$", imports, re.MULTILINE)


def test_inspect_describes_a_scan_and_says_when_its_reports_are_behind(cli, scan):
    shown = cli("inspect", scan.path)
    assert shown["kind"] == "scan" and shown["deck"] == scan.summary["deck"]
    (scan.path / "review.toml").write_text('rejected = ["A1"]')
    assert shown["is_current"] and not cli("inspect", scan.path)["is_current"]


def test_a_long_deck_and_its_lines_are_split_over_sheets(cli, tmp_path):
    write_survey(tmp_path / "long", 2, length_m=130, width_m=1.2, traces_per_m=40)
    (survey := tmp_path / "long/survey.toml").write_text(
        "\n\n".join(e for e in survey.read_text().split("\n\n") if "[[thermal]]" not in e)
    )
    areas = cli("scan", "long", "--no-fusion", "--out", "out")["deck"]["areas"]
    cli("report", "out")
    pdf = sheets("out/report.pdf")
    plans = " ".join(sheet for sheet in pdf if "Scale 1:" in sheet)
    assert "Part 3 of 3" in plans and "part 9 of 9" in " ".join(pdf)
    assert {area["id"] for area in areas} <= set(re.findall(r"A\d+", plans)) and len(areas) > 10


def test_a_thermal_scan_says_nothing_of_bars(cli, tmp_path):
    write_survey(tmp_path / "warm", 2, length_m=3, width_m=2, traces_per_m=1)
    (survey := tmp_path / "warm/survey.toml").write_text(
        "\n\n".join(e for e in survey.read_text().split("\n\n") if "[[line]]" not in e)
    )
    cli("scan", survey, "--out", "out")
    cli("report", "out")
    first = sheets("out/report.pdf")[0]
    assert "infrared covered" in first and not re.search("bar|radar", first)
