import numpy as np
import pytest
from sklearn.metrics import f1_score

from bench.common import FDTD, RARE_SHARES, fdtd_deck
from edgedeck.sensors.simulate.labelled_decks import simulate_deck
from edgedeck.store.bundle import Bundle


def test_the_built_in_bundle_kept_calibration_and_the_rare_classes():
    record = Bundle.open("delam").record
    exact, int8 = (record.comparison.scores[role] for role in ("unpruned", "deployed"))
    assert record.data.path is None and all(origin.simulated for origin in record.origins)
    assert record.verdict == record.gate.verdict == "pass" and record.gate.data.groups == 100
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
    assert f1_score(np.concatenate([d["label"] for d in decks]), answers, average="macro") >= 0.75
