import tracemalloc
from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from edgedeck.scan.radar import trace_quality
from edgedeck.scan.radar.attenuation import cover_m
from edgedeck.scan.radar.bars import LineAnalysis, analyse_line
from edgedeck.scan.radar.radargram import radargram
from edgedeck.sensors.radar.reader import open_radar
from edgedeck.sensors.simulate.survey import write_survey
from tests.helpers.radar import attenuation_db

pytestmark = pytest.mark.quick

PER_M, WINDOW_NS, INCH_M = 100, 12.0, 0.0254


def simulate(folder, per_m=PER_M, **conditions):
    """One line of 4 m through a defect, around zero, and its truth."""
    size = {"length_m": 4, "width_m": 1, "line_spacing_m": 1, "traces_per_m": per_m}
    truth = write_survey(folder, 1, **size, with_thermal=False, conditions=conditions)
    return open_radar(folder / "radar/line_1.DZT").read(slice(0, -1)) - 32768.0, truth


def analyse(traces, per_m=PER_M, limits=None):
    return analyse_line(traces.__getitem__, len(traces), WINDOW_NS, per_m, limits)


def analyse_file(path):
    line = open_radar(path)
    return analyse_line(line.read, line.traces, line.window_ns, line.traces_per_m or 1, line.limits)


def picks(time_ns, level_db):
    no, zero = np.zeros(len(time_ns), bool), np.array(0.0)
    traces = np.arange(len(time_ns), dtype=float)
    return LineAnalysis(no, no, zero, zero, traces, time_ns, 10 ** (level_db / 20), no, no)


@pytest.fixture(scope="module")
def sound(tmp_path_factory):
    """Twenty bars, at traces 10, 30 ... 390."""
    return simulate(tmp_path_factory.mktemp("sound"), bar_spacing_m=0.2, salt_s_m=0)[0]


@pytest.fixture(scope="module")
def barless(tmp_path_factory):
    return simulate(tmp_path_factory.mktemp("barless"), bar_echo=0, bar_shadow=0)[0]


@pytest.mark.parametrize("spacing_in", [4, 9, 18])
@pytest.mark.parametrize(("ghz", "per_m"), [(1.5, 197), (2.6, 82)])
@pytest.mark.parametrize(("overlay_m", "cover"), [(0, 0.035), (0.06, 0.06)])
def test_every_bar_is_picked_once(spacing_in, ghz, per_m, overlay_m, cover):
    build = {"bar_spacing_m": spacing_in * INCH_M, "overlay_m": overlay_m, "cover_m": cover}
    traces, truth = simulate(Path("deck"), per_m, frequency_ghz=ghz, **build)
    line = analyse(traces, per_m)
    stations = line.bar_trace / per_m
    np.testing.assert_allclose(stations, truth.bar_stations_m, atol=0.02)
    depth = cover_m(line.bar_time_ns, truth.conditions.permittivity)
    assert np.median(depth / truth.cover_m(stations, 0.5)) == pytest.approx(1, abs=0.15)


def test_a_reversed_line_gives_mirrored_picks(sound, barless):
    traces = np.concatenate([0 * sound[:7], sound, barless[:100], sound[:333]])
    forward, back = analyse(traces), analyse(traces[::-1])
    assert forward.bar_inferred.any()
    np.testing.assert_allclose(len(traces) - 1 - back.bar_trace[::-1], forward.bar_trace, atol=1e-3)
    for name in ("dead", "bar_time_ns", "bar_amplitude", "bar_inferred"):
        np.testing.assert_allclose(vars(back)[name][::-1], vars(forward)[name], rtol=1e-3)


def test_the_length_of_a_chunk_changes_nothing(sound, monkeypatch):
    whole = analyse(sound)
    monkeypatch.setattr(trace_quality, "_CHUNK_VALUES", 512 * 37)
    for name, values in vars(analyse(sound)).items():
        np.testing.assert_allclose(values, vars(whole)[name], rtol=1e-3)


def test_a_long_line_is_never_held_whole(sound):
    def peak(count):
        tracemalloc.start()
        line = analyse_line(lambda rows: raw[np.r_[rows] % len(raw)], count, WINDOW_NS, PER_M, None)
        most = tracemalloc.get_traced_memory()[1]
        tracemalloc.stop()
        assert len(line.bar_trace) == count // 20
        return most

    raw = sound.astype(np.int16)
    assert peak(30_000) - peak(10_000) < 20_000 * raw[0].nbytes / 10


@pytest.mark.parametrize(("gain", "zero"), [(-1, 0), (0.1, 32768), (60_000, -5)])
def test_amplitudes_stay_in_raw_units_for_either_polarity(sound, gain, zero):
    line, other = analyse(sound), analyse(gain * sound + zero)
    np.testing.assert_allclose(other.bar_trace, line.bar_trace, atol=1e-2)
    np.testing.assert_allclose(other.bar_time_ns, line.bar_time_ns, atol=1e-3)
    np.testing.assert_allclose(other.bar_amplitude, abs(gain) * line.bar_amplitude, rtol=1e-3)


def test_a_line_that_is_weak_from_end_to_end_stays_weak(sound, barless):
    levels = attenuation_db([analyse(sound), analyse(0.25 * sound + 0.75 * barless)])
    assert len(levels[1]) == 20 and levels[0].min() > -4 and levels[1].max() < -8


@pytest.mark.parametrize("gone", [slice(100, 300), slice(0, 120), slice(300, 400)])
def test_vanished_bars_are_inferred_and_weak(sound, barless, gone):
    traces = sound.copy()
    traces[gone] = barless[gone]
    line = analyse(traces)
    np.testing.assert_allclose(line.bar_trace, np.arange(10, 400, 20), atol=3)
    inside = (line.bar_trace > gone.start) & (line.bar_trace < gone.stop)
    np.testing.assert_array_equal(attenuation_db([line])[0] < -8, inside)
    assert line.bar_inferred[inside].mean() > 0.7 and not line.bar_inferred[~inside].any()


def test_dead_traces_are_flagged_and_get_no_bars(sound):
    traces = sound.copy()
    traces[100:140] = np.random.default_rng(0).normal(0, 20, (40, 512))
    traces[140:160, 9], traces[160:170, 9], traces[170:180] = np.nan, np.inf, 0
    line = analyse(traces)
    np.testing.assert_array_equal(np.flatnonzero(line.dead), np.arange(100, 180))
    np.testing.assert_allclose(line.bar_trace, np.r_[10:100:20, 190:400:20], atol=1)
    assert attenuation_db([line])[0].min() > -4


def test_clipping_marks_a_bar_only_where_its_own_echo_clips(sound):
    line, traces = analyse(sound), sound.copy()
    apex = round((line.direct_time_ns + line.bar_time_ns[2]) / WINDOW_NS * 512)
    traces[49:52, apex], traces[89:92, 400], traces[:, 0] = 32767, -32768, -32768
    line = analyse(traces, limits=(-32768, 32767))
    assert np.flatnonzero(line.clipped).tolist() == [49, 50, 51, 89, 90, 91]
    assert np.flatnonzero(line.bar_clipped).tolist() == [2]


def test_a_line_without_bars_has_no_picks(sound, barless):
    noise = np.random.default_rng(0).normal(0, 50, sound.shape)
    lines = [analyse(each) for each in (barless, noise, 0 * sound, sound[:3], sound[:0])]
    assert [len(levels) for levels in attenuation_db(lines)] == [0] * 5
    assert [line.dead.all() for line in lines[:3]] == [False, True, True]
    assert attenuation_db([]) == []


@given(
    st.integers(1, 400),
    st.sampled_from([1, 3, 16, 64, 100, 200, 512]),
    st.floats(0.1, 200),
    st.sampled_from([0.001, 19, 20, 33.3, 100, 500, 2000, 10_000]),
)
def test_any_header_gives_finite_picks_on_the_line(sound, count, samples, window_ns, per_m):
    read = sound[:count, :samples].__getitem__
    line = analyse_line(read, count, window_ns, per_m, (-9000, 9000))
    assert all(np.isfinite(values).all() for values in vars(line).values())
    assert (np.diff([-1, *line.bar_trace, count]) > 0).all()
    assert np.isfinite(attenuation_db([line])[0]).all()
    assert radargram(read, count, window_ns, line).picture.shape[1] == count


def test_an_analysis_is_stored_without_pickle(sound):
    line = analyse(sound)
    np.savez("line.npz", allow_pickle=False, **vars(line))
    with np.load("line.npz") as arrays:
        np.testing.assert_equal(vars(LineAnalysis(**arrays)), vars(line))


def test_deep_bars_are_not_called_weak():
    rng = np.random.default_rng(0)
    time_ns, damaged = rng.uniform(0.8, 2.4, 600), rng.random(600) < 0.3
    level = 80 - 7 * time_ns - 10 * damaged + rng.normal(0, 0.5, 600)
    (corrected,) = attenuation_db([picks(time_ns, level)])
    np.testing.assert_allclose(corrected, -10 * damaged - 0.5, atol=2.2)


@pytest.mark.parametrize("count", [6, 600])
def test_damage_that_delays_echoes_is_not_taken_for_depth(count):
    rng = np.random.default_rng(0)
    damaged = np.arange(count) % 3 > 0
    time_ns = 1.2 + 0.2 * damaged + rng.normal(0, 0.02, count)
    (corrected,) = attenuation_db([picks(time_ns, -10 * damaged + rng.normal(0, 0.3, count))])
    np.testing.assert_allclose(corrected, -10 * damaged, atol=1.5)


def test_a_radargram_shows_each_echo_at_its_pick(sound):
    line = analyse(sound)
    unclipped = replace(line, direct_amplitude=np.float32(32_000))
    drawn = radargram(sound.__getitem__, 400, WINDOW_NS, unclipped)
    grey = drawn.picture - np.median(drawn.picture, axis=1, keepdims=True)
    rows = np.abs(grey[:, line.bar_trace.astype(int)]).argmax(axis=0) + 0.5
    times = drawn.top_ns + rows / len(grey) * (drawn.bottom_ns - drawn.top_ns)
    np.testing.assert_allclose(times, line.bar_time_ns, atol=0.2)


def test_arlington_has_six_bars_a_line_and_its_spalled_line_is_weakest(real_data):
    lines = [analyse_file(path) for path in sorted((real_data / "gpr/arlington").glob("*.DZT"))]
    assert [len(line.bar_trace) for line in lines] == [6] * 13
    inches = np.diff([line.bar_trace for line in lines]) / 3
    assert inches.min() > 10.5 and inches.max() < 13
    dead = np.concatenate([np.flatnonzero(line.dead) for line in lines])
    assert len(dead) == 37 and dead.max() < 12
    assert lines[10].bar_clipped.all() and not lines[2].clipped.any()
    levels = np.array(attenuation_db(lines))
    assert levels.mean(axis=1).argmin() == 6
    assert np.argwhere(levels < -6).tolist() == [[6, 5]]


def test_the_lab_slab_has_bars_8_inches_apart(real_data):
    line = analyse_file(real_data / "gpr/lab-slab/Lab_specimen_data.DZT")
    np.testing.assert_allclose(np.diff(line.bar_trace) / 3, np.full(13, 8), atol=0.4)


@pytest.mark.parametrize(
    "name", ["impdar/test_gssi.DZT", "impdar/ten_col.rd3", "pulseekko/XLINE00.DT1"]
)
def test_lines_that_are_not_of_decks_have_no_bars(real_data, name):
    file, line = open_radar(real_data / "gpr" / name), analyse_file(real_data / "gpr" / name)
    assert not len(line.bar_trace) and not line.dead.all()
    assert radargram(file.read, file.traces, file.window_ns, line).picture.std() > 1
