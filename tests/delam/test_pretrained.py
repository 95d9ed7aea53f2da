import numpy as np
import pytest
from sklearn.metrics import f1_score

from edgedeck.sensors.simulate.labelled_decks import simulate_deck
from edgedeck.store.bundle import Bundle
from tests.helpers import realistic_radar
from tests.helpers.real_data import ARLINGTON, FDTD, RARE_SHARES, fdtd_deck


def test_the_built_in_bundle_kept_calibration_and_the_rare_classes():
    record = Bundle.open("delam").record
    exact, int8 = (record.comparison.scores[role] for role in ("unpruned", "deployed"))
    assert record.data.path is None and all(origin.simulated for origin in record.origins)
    assert record.verdict == record.gate.verdict == "pass" and record.gate.data.groups == 200
    assert max(int8["ece"], int8["classwise_ece"]) <= 0.03
    for key in ("f1_shallow", "f1_deep"):
        assert int8[key] == pytest.approx(exact[key], abs=0.02)


def test_on_new_simulated_decks_both_sensors_beat_either(model):
    decks = [simulate_deck(np.random.default_rng([77, index]), RARE_SHARES) for index in range(20)]

    def f1(radar, thermal):
        inputs = [
            (d["ascan"] if radar else None, 12, d["patch"] if thermal else None) for d in decks
        ]
        answers = np.concatenate([model.predict(*each).label for each in inputs])
        return f1_score(np.concatenate([d["label"] for d in decks]), answers, average="macro")

    assert f1(True, True) > max(0.75, f1(True, False), f1(False, True))


def test_radar_alone_reads_a_full_wave_solvers_unseen_decks(model, real_data):
    learnt = {
        g for split, groups in Bundle.open("delam").record.data.groups.items() for g in groups
    }
    assert "fdtd-00" in learnt and not learnt & {f"fdtd-{number}" for number in FDTD["test"]}
    decks = list(map(fdtd_deck, FDTD["test"]))
    answers = np.concatenate([model.predict(d["ascan"], d["window_ns"]).label for d in decks])
    assert f1_score(np.concatenate([d["label"] for d in decks]), answers, average="macro") >= 0.8


def test_they_are_read_through_a_real_antennas_band_and_ringing_too(model, real_data):
    scores = realistic_radar.scores(model, realistic_radar.through_arlingtons_antenna())
    assert scores["macro-F1"] >= 0.72 and scores["intact called delaminated"] <= 0.1


def test_real_lines_are_in_distribution_and_noise_a_dead_line_and_soil_are_not(model, real_data):
    learnt = {g for groups in Bundle.open("delam").record.data.groups.values() for g in groups}
    assert "arlington-01" in learnt and not learnt & {f"arlington-{n}" for n in ARLINGTON["test"]}
    found = {
        name: realistic_radar.shares(model, own)
        for name, own in realistic_radar.unlabelled().items()
    }
    for name in ("Arlington, kept back", "The laboratory slab"):
        assert max(found[name].values()) <= 0.2
    for name in ("Noise", "A dead line", "Soil"):
        assert found[name]["out of distribution"] > 0.99


JUST_SHORT = pytest.mark.xfail(
    strict=True, raises=AssertionError, reason="macro-F1 0.71 on these semi-simulated lines"
)


@pytest.mark.parametrize("least", [0.68, pytest.param(0.75, marks=JUST_SHORT)])
def test_defects_planted_in_unseen_real_lines_are_found(model, real_data, least):
    assert realistic_radar.scores(model, realistic_radar.planted())["macro-F1"] >= least
