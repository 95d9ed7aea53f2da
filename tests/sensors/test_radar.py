import os
import struct
from pathlib import Path

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from edgedeck import EdgedeckError
from edgedeck.sensors.radar.reader import is_lesser_copy, is_radar, is_radar_sidecar, open_radar

pytestmark = pytest.mark.quick


@pytest.mark.parametrize(
    ("dtype", "limits"), [("u1", (0, 255)), ("u2", (0, 65535)), ("i4", (-(2**31), 2**31 - 1))]
)
@pytest.mark.parametrize(
    ("channels", "offset"), [(1, 1024), (1, 128), (2, 2048), (4, 1024), (3, 9)]
)
def test_a_dzt_gives_each_channel_as_stored(write, noise, dtype, limits, channels, offset):
    traces = noise((7, channels, 32), dtype)
    line = open_radar(write.dzt("pont é 橋.DZT", traces, offset))
    assert (line.traces, line.channels, line.samples) == traces.shape
    assert (line.window_ns, line.traces_per_m, line.permittivity) == (12, 118, 6.5)
    assert (line.limits, line.antenna, line.warnings) == (limits, "1.6GHz", [])
    for channel in range(channels):
        np.testing.assert_array_equal(line.read(channel=channel), traces[:, channel], strict=True)
    with pytest.raises(EdgedeckError, match="has no channel"):
        line.read(channel=channels)


def test_each_channel_has_its_own_window(write, noise):
    line = open_radar(write.dzt("a.dzt", noise((3, 2, 16), "i4"), 128, windows=[12, 40]))
    assert (line.window_ns, line.windows_ns) == (12, (12, 40))


def test_any_slice_reads_as_it_would_of_the_whole(write, noise):
    traces = noise((20, 2, 16), "u2")
    first = traces[:, 0].astype("i2")
    lines = [
        (open_radar(write.dzt("a.dzt", traces)), traces[:, 0]),
        (open_radar(write.dt1("b.dt1", first)), first),
        (open_radar(write.mala("c.rd3", first)), first),
    ]

    @given(st.slices(25))
    def check(rows):
        for line, whole in lines:
            np.testing.assert_array_equal(line.read(rows), whole[rows], strict=True)

    check()


def test_a_line_far_larger_than_memory_is_read_in_part(write, noise):
    if os.name == "nt":
        pytest.skip("needs sparse files")
    traces = noise((3, 1, 512), "u2")
    os.truncate(path := write.dzt("a.dzt", traces), 1024 * (1 + 50_000_000))
    line = open_radar(path)
    assert line.traces == 50_000_000 and line.read(slice(0, None, 10**7)).shape == (5, 512)
    np.testing.assert_array_equal(line.read(slice(3)), traces[:, 0])
    path.unlink()


@pytest.mark.parametrize("dtype", ["i2", "f4"])
@pytest.mark.parametrize(("unit", "per_m"), [("m", 20), ("FT", 20 / 0.3048), ("cm", 2000)])
def test_a_dt1_gives_its_traces_without_their_headers(write, noise, dtype, unit, per_m):
    traces = noise((9, 50), dtype)
    line = open_radar(write.dt1("a.DT1", traces, position_units=unit))
    np.testing.assert_array_equal(line.read(), traces, strict=True)
    assert line.traces_per_m == pytest.approx(per_m)
    assert (line.window_ns, line.antenna, line.warnings) == (15, "1000 MHz", [])
    assert (line.limits is None) == (dtype == "f4")


def test_a_rounded_step_is_refined_by_the_last_position(write, noise):
    traces = noise((301, 8), "i2")
    line = open_radar(write.dt1("a.DT1", traces, step_size_used="0.0083", final_position="2.5"))
    assert line.traces_per_m == pytest.approx(120)
    line = open_radar(write.dt1("a.DT1", traces, final_position="30"))
    assert line.traces_per_m == 20 and "make it 0.1" in line.warnings[0]
    line = open_radar(write.dt1("a.DT1", traces, final_position="-15", step_size_used="-0,05"))
    assert line.traces_per_m == 20 and "count down" in line.warnings[0]


@pytest.mark.parametrize(("name", "dtype"), [("a.rd3", "i2"), ("a.RD7", "i4")])
def test_mala_lines_have_16_or_32_bits(write, noise, name, dtype):
    traces = noise((9, 40), dtype)
    line = open_radar(write.mala(name, traces))
    np.testing.assert_array_equal(line.read(), traces, strict=True)
    assert (line.window_ns, line.traces_per_m, line.warnings) == (10, 100, [])
    assert line.antenna == "1600 MHz blindé"


def test_a_mala_window_that_disagrees_with_the_sampling_is_warned_of(write, noise):
    line = open_radar(write.mala("a.rd3", noise((9, 40), "i2"), timewindow=20))
    assert line.window_ns == 10 and "TIMEWINDOW is 20 ns" in line.warnings[0]


def test_lines_recorded_by_time_have_no_spacing(write, noise):
    traces = noise((9, 16), "i2")
    paths = [
        write.dzt("a.dzt", noise((9, 1, 16), "u2"), per_m=0),
        write.dzt("b.dzt", noise((9, 1, 16), "u2"), per_m=float("nan")),
        write.dt1("c.dt1", traces, trigger_mode="Free"),
        write.dt1("d.dt1", traces, step_size_used=0),
        write.mala("e.rd3", traces, distance_flag=0, time_flag=1),
    ]
    assert [open_radar(path).traces_per_m for path in paths] == [None] * 5


@pytest.fixture(params=["dzt", "dt1", "mala"])
def path(request, write, noise):
    if request.param == "dzt":
        return write.dzt("a.DZT", noise((9, 2, 16), "u2"))
    name = "a.DT1" if request.param == "dt1" else "a.rd3"
    return getattr(write, request.param)(name, noise((9, 16), "i2"))


def test_a_cut_off_file_gives_its_whole_traces_and_a_warning(path):
    before = open_radar(path)
    whole = before.read()
    os.truncate(path, path.stat().st_size - 41)
    line = open_radar(path)
    assert line.traces in (7, 8) and line.warnings[0].startswith("Cut off")
    np.testing.assert_array_equal(line.read(), whole[: line.traces])
    with pytest.raises(EdgedeckError, match="grew shorter"):
        before.read()
    for size, cause in ((20, "cut off"), (0, "empty")):
        os.truncate(path, size)
        with pytest.raises(EdgedeckError, match=cause):
            open_radar(path)


@pytest.mark.parametrize(
    ("at", "form", "value", "cause"),
    [
        (4, "H", 65535, "65535 samples"),
        (4, "H", 0, "0 samples"),
        (6, "H", 12, "12 bits"),
        (52, "H", 40000, "40000 channels"),
        (26, "f", float("nan"), "nan ns"),
        (2, "H", 0, "0 blocks"),
        (2, "H", 1000, "cut off"),
    ],
)
def test_an_absurd_dzt_header_is_refused(write, noise, at, form, value, cause):
    path = write.dzt("a.dzt", noise((9, 1, 16), "u2"))
    content = bytearray(path.read_bytes())
    struct.pack_into(f"<{form}", content, at, value)
    path.write_bytes(content)
    with pytest.raises(EdgedeckError, match=cause):
        open_radar(path)


@pytest.mark.parametrize(
    ("kind", "change", "cause"),
    [
        ("dt1", {"number_of_traces": 10**12}, "traces, outside"),
        ("dt1", {"number_of_pts/trc": 10**9}, "samples a trace"),
        ("dt1", {"number_of_pts/trc": 32}, "have 16 samples, but a.HD gives 32"),
        ("dt1", {"total_time_window": None}, "gives no TOTAL TIME WINDOW"),
        ("dt1", {"position_units": "chains"}, "Set it to m or ft"),
        ("mala", {"samples": 10**9}, "samples a trace"),
        ("mala", {"samples": "many"}, "SAMPLES is 'many'"),
        ("mala", {"last_trace": 10**12}, "traces, outside"),
    ],
)
def test_a_wrong_text_header_is_refused(write, noise, kind, change, cause):
    path = getattr(write, kind)(
        "a.DT1" if kind == "dt1" else "a.rd3", noise((9, 16), "i2"), **change
    )
    with pytest.raises(EdgedeckError, match=cause):
        open_radar(path)


def test_a_dt1_that_lost_bytes_inside_is_refused(write, noise):
    path = write.dt1("a.DT1", noise((9, 100), "i2"))
    path.write_bytes(path.read_bytes()[:500] + path.read_bytes()[650:])
    with pytest.raises(EdgedeckError, match="last trace"):
        open_radar(path)


def test_a_header_is_found_in_any_letter_case_and_stands_for_its_line(write, noise):
    path = write.dt1("Line.1.dt1", noise((9, 16), "i2"), header="LINE.1.Hd")
    assert open_radar(path).files[1].samefile("LINE.1.Hd")
    assert open_radar(Path("LINE.1.Hd")).path.samefile(path)
    Path("LINE.1.Hd").rename("other.hd")
    with pytest.raises(EdgedeckError, match=r"Line\.1\.hd is missing"):
        open_radar(path)
    with pytest.raises(EdgedeckError, match=r"Copy the \.dt1 file"):
        open_radar(Path("other.hd"))


def test_files_are_told_apart_by_name(write, noise):
    assert all(is_radar(Path(name)) for name in ("a.DZT", "a.Dt1", "a.rd3", "a.RD7"))
    assert not any(is_radar(Path(name)) for name in ("._a.DZT", "a.HD", "a.jpg"))
    assert all(is_radar_sidecar(Path(name)) for name in ("a.HD", "a.rad", "a.cor", "a.DZX"))
    short = write.mala("a.rd3", noise((9, 16), "i2"))
    assert not is_lesser_copy(short)
    full = write.mala("a.rd7", noise((9, 16), "i4"))
    assert is_lesser_copy(short) and not is_lesser_copy(full)
