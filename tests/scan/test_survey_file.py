from pathlib import Path

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from edgedeck import EdgedeckError
from edgedeck.core.units import metres
from edgedeck.sensors.survey.file import read_survey
from edgedeck.sensors.survey.layout import place_line
from edgedeck.sensors.survey.plan import Plan
from edgedeck.sensors.survey.record import Deck

pytestmark = pytest.mark.quick


@pytest.mark.parametrize(
    ("typed", "expected"),
    [
        *[
            (two_feet, 0.6096)
            for two_feet in ("2ft", "2 ft", "24in", " 2 FT. ", "2'", '24"', "2\u2032", "2\xa0feet")
        ],
        *[(same, 0.6) for same in ("0.6m", "0,6 m", ".6 M", "60cm", "600 mm", "0,600 m")],
        *[(same, 1.6764) for same in ("5 ft 6 in", "5'6\"", "5'-6\"", "5.5ft")],
        *[(same, 0.0015875) for same in ("1/16 in", '1/16"', "1 / 16in", "¹\u2044₁₆ in")],
        *[(same, 0.0381) for same in ("1 1/2 in", '1-1/2"', "1½ in", "1 ½ in", "1¹\u2044₂ in")],
        *[(same, 1.6891) for same in ("5 ft 6 1/2 in", "5'-6 1/2\"", "5' 6½\"")],
        ("5 ft 1/2 in", 1.5367),
        ("-1 1/2 ft", -0.4572),
        ("-1 ft 6 in", -0.4572),
        ("\u22122 m", -2),
    ],
)
def test_a_length_means_the_same_however_it_is_typed(typed, expected):
    assert metres(typed) == pytest.approx(expected)


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        *[(bare, "has no unit") for bare in (2, "2", "0,6")],
        ("1,200 ft", "could mean 1200 or 1.200"),
        *[(improper, "isn't below 1") for improper in ("11/2 in", "1/0 in")],
        ("1/16", "has no unit"),
        ("2 yd", "isn't a unit"),
        *[(two, "isn't one length") for two in ("2 m 5 in", "2 ft 3 ft")],
        *[
            (odd, "isn't a length")
            for odd in (
                "",
                "ft",
                "1.2.3 m",
                "5 ft 6",
                "1 200 ft 3 in",
                True,
                [2],
                "2 m" + " " * 60 + "x",
            )
        ],
        *[(far, "past the limit") for far in ("101000 m", "9" * 40 + "m")],
    ],
)
def test_a_doubtful_length_is_refused(typed, cause):
    with pytest.raises(EdgedeckError, match=cause):
        metres(typed)


@given(st.text("0123456789.,-+/ 'mftin\"e", max_size=12) | st.floats() | st.integers())
def test_anything_typed_is_a_length_or_a_message(typed):
    try:
        assert abs(metres(typed, bare=1)) <= 100_000
    except EdgedeckError as error:
        assert str(error)


def test_a_survey_reads_the_same_however_it_is_typed(survey, retype):
    clean = read_survey(survey)
    retype(
        'units = "m"', 'Units = "CM"',
        "length = 6", 'Length = "6,0 m"',
        "width = 2.4", "width = 240",
        "radar/line_1.DZT", "RADAR\\\\Line_1.dzt",
        '"reverse"', '" Reverse"',
        "[[thermal]]", "[Thermal]",
    )  # fmt: skip
    survey.write_text(survey.read_text(), encoding="utf-16", newline="\r\n")
    other = read_survey(survey)
    assert other.deck == clean.deck
    assert [(e.file, e.direction) for e in other.line] == [
        (e.file, e.direction) for e in clean.line
    ]
    assert other.line[0].offset == pytest.approx(clean.line[0].offset / 100)


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ('units = "m"', "", "deck length: 6 has no unit"),
        ('units = "m"', 'units = "metric"', "units: 'metric' isn't a unit"),
        ("offset = 0.9", "ofset = 0.9", "line 2 ofset: not a known key"),
        ("offset = 0.9", "offset = 0,9", "not valid TOML"),
        ("offset = 0.9", "offset = nan", "line 2 offset"),
        ("offset = 0.9", "offset = 0.9\nOffset = 1", "has offset twice"),
        ('"reverse"', '"backwards"', "line 2 direction"),
        ("width = 2.4", "width = 2.4\nspans = [2,5, 3,5]", "the spans add up to 15.00 m"),
        ("width = 2.4", "", "either length and width, or an outline"),
        (
            "corners = [[0, 0], [6, 0], [6, 2.4], [0, 2.4]]",
            "corners = [[0, 0], [6, 0], [0, 2.4], [6, 2.4]]",
            "its edges cross",
        ),
        ("[[sounded]]", "[[exclude]]", "outside one, nothing is known"),
        ("[deck]", "[settings]\nfair_width = 0.3\n[deck]", "fair_width: 0.3 has no unit"),
        ("format_version = 1", "format_version = 2", "Upgrade edgedeck"),
    ],
)
def test_a_faulty_survey_is_told_its_fault(retype, old, new, cause):
    with pytest.raises(EdgedeckError) as refused:
        read_survey(retype(old, new))
    assert cause in str(refused.value)


@given(st.floats(1, 60), st.floats(1, 15), st.floats(-50, 50), st.floats(0.2, 0.8))
def test_a_skewed_deck_keeps_its_area_and_shares_it_between_spans(length, width, skew, share):
    deck = Deck(length=length, width=width, skew=skew, spans=[share * length, (1 - share) * length])
    plan = Plan.of(deck, [])
    spans = plan.span_at(plan.stations, plan.offsets[:, None])[plan.inside]
    assert len(spans) * plan.cell**2 == pytest.approx(length * width, rel=0.03)
    assert np.mean(spans == 1) == pytest.approx(share, abs=0.02)


def test_a_reversed_line_is_read_by_rising_station_from_the_skewed_end(retype):
    survey = read_survey(retype("start = 6\n", "", "width = 2.4", "width = 2.4\nskew = 45"))
    line = place_line(survey.line[1], survey.deck)
    assert (line.first, line.last) == pytest.approx((0.9, 6.9))
    stored = line.radar.read()[::-1]
    for rows in (slice(None), slice(3, 50, 7), slice(290, 400), slice(5, 5)):
        np.testing.assert_array_equal(line.read(rows), stored[rows])


def test_an_absurd_deck_is_refused_at_once(cli, retype):
    survey = retype("length = 6", "length = 90000", "width = 2.4", "width = 90000")
    assert "past the limit" in cli("scan", survey, "--out", "out", status=2)["error"]
    assert not Path("out").exists()
