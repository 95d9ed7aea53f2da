"""What the model sees beside a trace, and the antennas and defects that it learns from."""

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from edgedeck.sensors.radar.reader import open_radar
from edgedeck.sensors.simulate.antenna import Antenna
from edgedeck.sensors.simulate.survey import write_survey
from edgedeck.tasks.delamination import context
from edgedeck.tasks.delamination.readings import RawLine, typical_trace
from tests.helpers.planting import plant

SEEDS = st.integers(0, 1000)


@given(SEEDS, st.integers(1, 40), st.floats(1, 4))
def test_neighbours_are_the_means_of_the_live_traces_around_before_and_after(seed, count, reach):
    rng = np.random.default_rng(seed)
    traces = rng.normal(size=(count, 8)).astype(np.float32) * (rng.random((count, 1)) < 0.8)
    found = context.neighbours(traces, range(count), reach)
    near = round(reach)
    far = round(6 * reach)
    for row in range(count):
        for own, (back, ahead) in zip(found[row], [(near, near), (far, 0), (0, far)], strict=True):
            some = traces[max(row - back, 0) : row + ahead + 1]
            mean = some.sum(axis=0) / max(some.any(axis=1).sum(), 1)
            assert own == pytest.approx(mean.reshape(-1, 2).mean(axis=1), abs=1e-5)


def test_a_line_that_is_delaminated_throughout_stands_out_beside_its_deck(model, tmp_path):
    truth = write_survey(tmp_path / "deck", 1, length_m=6, width_m=2.4)
    traces, (station, _) = (
        open_radar(tmp_path / "deck/radar/line_3.DZT").read(),
        truth.defects[1].centre,
    )
    line = RawLine(len(traces), traces.__getitem__, 12, None)
    typical, middle = typical_trace(line, model.spec.preprocessing), round(60 * station)
    for part, delaminated in ((np.s_[middle - 20 : middle + 20], True), (np.s_[150:190], False)):
        labels = model.predict_on_deck(traces[part], 12, None, 0, 0, typical).label
        assert np.mean((labels > 0) == delaminated) > 0.8


@given(SEEDS)
def test_an_antenna_treats_any_scale_alike_and_keeps_within_its_clipping(deck, seed):
    antenna, traces = Antenna.draw(np.random.default_rng(seed)), deck["ascan"][:20].astype(float)
    traces -= traces.mean()
    own, louder = (antenna.record(by * traces, 12, np.random.default_rng(0)) for by in (1, 50))
    assert own == pytest.approx(louder, abs=1e-4)
    assert 0.5 < np.abs(own).max() <= antenna.clipping + 1e-6


@given(SEEDS)
def test_planting_changes_the_labelled_traces_and_no_far_ones(deck, seed):
    traces = (deck["ascan"] - deck["ascan"].mean()).astype(np.float32)
    changed, labels = plant(traces, 12, 0.02, 2, np.random.default_rng(seed))
    moved = np.abs(changed - traces).max(axis=1) / np.abs(traces).max()
    far = np.convolve(labels, np.ones(11), "same") == 0
    assert moved[labels > 0].min() > 0.005 and moved[far].max() == 0
