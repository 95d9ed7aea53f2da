"""Scores a delamination bundle and a logistic regression on unseen decks, all of them simulated.

DATA is the folder that the bundle was trained on, as bench/tools/delam_data.py wrote it.
"""

import argparse
from collections.abc import Sequence
from pathlib import Path

import numpy as np
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import f1_score
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler

from edgedeck.core.arrays import chunks
from edgedeck.models.loading import load_predictor
from edgedeck.store.bundle import Bundle
from edgedeck.store.records import Scores
from edgedeck.tasks.dataset import Dataset, split
from edgedeck.tasks.delamination.patches import zoomed
from edgedeck.tasks.delamination.predictor import Classifier
from edgedeck.tasks.delamination.readings import CachedReadings, pooled
from tests.helpers.models import as_predictor, built_in_task
from tests.helpers.real_data import FDTD, fdtd_deck

TASK = built_in_task("delam")
GRAPHS = [("unpruned", "openvino"), ("deployed", "openvino"), ("deployed", "onnx")]
SHOWN = ("f1", "f1_shallow", "f1_deep", "f1_radar_alone", "f1_thermal_alone", "f1_floor", "auc")

Deck = dict[str, np.ndarray]


def show(name: str, scores: Scores) -> None:
    print(f"{name}:", *(f"{key} {scores[key]:.4f}" for key in (*SHOWN, "ece", "classwise_ece")))


def features(rows: CachedReadings) -> np.ndarray:
    """Compute the baseline's features: the network's inputs downsampled, and their magnitudes."""
    parts = []
    for chunk in chunks(len(rows), 1024):
        batch = rows[chunk]
        pictures = (
            zoomed(batch["patch"], TASK.spec.preprocessing)
            .reshape(-1, 8, 8, 8, 8, 3)
            .mean(axis=(2, 4))
            - 128
        )
        traces = batch["trace"].reshape(-1, 128, 4).mean(axis=2)
        parts.append(np.hstack([traces, pictures.reshape(len(batch), -1)], dtype=np.float32))
    return np.hstack([np.vstack(parts), np.abs(np.vstack(parts))])


def logistic_regression(dataset: Dataset) -> Scores:
    """Train and score a logistic regression on the samples that have both sensors.

    Its thresholds are fitted in the same way as the network's.
    """
    splits = {
        name: [sample for sample in samples if sample.inputs.present.all()]
        for name, samples in dataset.splits.items()
    }
    rows, labels = pooled(splits["train"])
    fitted = make_pipeline(StandardScaler(), LogisticRegression(max_iter=500))
    fitted.fit(features(rows), labels)

    def logits(rows: CachedReadings) -> np.ndarray:
        return np.stack([fitted.decision_function(features(rows))] * 3, axis=1)

    decision = TASK.fit(as_predictor(TASK, logits), splits["calibrate"], "f1")
    return TASK.score(as_predictor(TASK, logits, decision), splits["test"])


def radar_alone(model: Classifier, decks: Sequence[Deck], at_a_time: int) -> np.ndarray:
    """Return each class's F1 when `predict` gets `at_a_time` neighbouring traces per call."""
    answers = [
        model.predict(deck["ascan"][chunk], deck["window_ns"]).label
        for deck in decks
        for chunk in chunks(len(deck["label"]), at_a_time)
    ]
    labels = np.concatenate([deck["label"] for deck in decks])
    return f1_score(labels, np.concatenate(answers), average=None)


def ood_shares(model: Classifier, decks: Sequence[Deck]) -> dict[str, float]:
    """Return the share of normal and of corrupted traces flagged as out of distribution.

    Each corruption is applied once to all of a deck's traces, and once to every tenth trace.
    """
    rng = np.random.default_rng(0)
    spoil = {
        "noise": lambda traces: rng.normal(0, traces.std(), traces.shape),
        "dead": np.zeros_like,
        "dead but for noise": lambda traces: rng.normal(0, traces.std() / 100, traces.shape),
        "reversed": np.fliplr,
    }
    usual = [model.predict(d["ascan"], d["window_ns"], d.get("patch")).novel for d in decks]
    flags = {"usual": usual}
    for name, change in spoil.items():
        for every in (1, 10):
            for deck in decks:
                traces = deck["ascan"].copy()
                traces[::every] = change(traces[::every])
                novel = model.predict(traces, deck["window_ns"]).novel[::every]
                flags.setdefault(f"{name}, 1 in {every}", []).append(novel)
    return {name: round(float(np.concatenate(each).mean()), 4) for name, each in flags.items()}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("bundle", nargs="?", default="delam")
    options = parser.parse_args()
    bundle = Bundle.open(options.bundle)
    dataset = split(TASK.read(options.data), bundle.record.data)
    test = dataset.splits["test"]

    print("Classes in test:", np.bincount(pooled(test)[1]))
    for role, runtime in GRAPHS:
        show(f"{role}, {runtime}", TASK.score(load_predictor(bundle, runtime, role=role), test))
    baseline = logistic_regression(dataset)
    print("logistic regression:", *(f"{k} {baseline[k]:.4f}" for k in (*SHOWN[:3], "auc")))

    solved = list(map(fdtd_deck, FDTD["test"]))
    for role, runtime in GRAPHS:
        f1s = radar_alone(load_predictor(bundle, runtime, role=role), solved, 85)
        print(f"fdtd, {role}, {runtime}: f1 {f1s.mean():.4f}, by class {f1s.round(4)}")
    model = load_predictor(bundle)
    for count in (17, 1):
        print(f"fdtd, {count} traces a call: f1 {radar_alone(model, solved, count).mean():.4f}")

    simulated = [dict(np.load(options.data / sample.name)) for sample in test]
    print("Flagged as OOD, simulator:", ood_shares(model, simulated))
    print("Flagged as OOD, fdtd:", ood_shares(model, solved))
    for sensor, key in (("radar", "ascan"), ("thermal", "patch")):
        moved = []
        for deck in simulated:
            pair = (deck, deck | {key: np.roll(deck[key], 100, axis=0)})
            before, after = (model.predict(d["ascan"], 12, d["patch"]).probability for d in pair)
            moved.append(np.abs(after - before).max(axis=1))
        print(f"Another place's {sensor} moves a probability by {np.mean(moved):.4f} on average")


if __name__ == "__main__":
    main()
