"""Tests whether attention fusion suffers more from class imbalance than concatenation does.

The paper leaves this question open. The script runs short trainings on simulated decks. Each result
is saved in --out, so the script can be stopped and resumed.
"""

import argparse
import json
import math
import tempfile
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path

import numpy as np
import torch
from scipy.special import softmax

from bench.common import write_decks
from edgedeck.core.arrays import chunks
from edgedeck.metrics.ranking import auc
from edgedeck.models.fusion.architecture import Architecture
from edgedeck.models.fusion.network import FusionNet
from edgedeck.runtime.pool import ModelPool
from edgedeck.store.records import Decision, Scores
from edgedeck.store.run import Settings
from edgedeck.tasks.dataset import Dataset, Sample, split
from edgedeck.tasks.delamination.readings import pooled
from edgedeck.train.checkpoint import Checkpoint, CheckpointRecord
from edgedeck.train.loop import Loop, Phase
from tests.helpers.models import built_in_task

TASK = built_in_task("delam")
SHARES = {20: (0.3, 0.2), 8: (0.2, 0.08), 2: (0.08, 0.02)}
DECKS = {"train": 150, "select": 10, "calibrate": 20, "test": 40}
STEPS, RATES, SEEDS = 600, (0.003, 0.01), (0, 1, 2)
TUNED_AT = 8
PASSES, SAMPLED = 15, 1500


@dataclass(frozen=True)
class Arm:
    name: str
    architecture: Architecture
    sensors: tuple[bool, bool] = (True, True)


def varied(**changes: object) -> Architecture:
    return FusionNet.architecture.model_copy(update=changes)


ATTENTION = Arm("attention", varied())
RADAR = Arm("radar alone", varied(), (True, False))
MAIN = [
    ATTENTION,
    Arm("concatenation", varied(attention=False)),
    RADAR,
    Arm("thermal alone", varied(), (False, True)),
]
# Each variation uses the learning rate that was tuned for the arm that it maps to.
VARIATIONS = {
    Arm("attention, no position code", varied(position_code=False)): ATTENTION,
    Arm("radar alone, no position code", varied(position_code=False), RADAR.sensors): RADAR,
    Arm("attention, dropout in the encoders too", varied(encoder_dropout=0.1)): ATTENTION,
}


@cache
def decks(rarest: int) -> Dataset:
    with tempfile.TemporaryDirectory() as folder:
        for number, (name, count) in enumerate(DECKS.items()):
            write_decks(Path(folder, name), count, 2000 + 10 * rarest + number, [SHARES[rarest]])
        return split(TASK.read(Path(folder)))


def seen_by(arm: Arm, samples: Sequence[Sample]) -> list[Sample]:
    """Return the samples with only the sensors that this arm of the experiment uses."""
    return [
        replace(s, inputs=replace(s.inputs, offsets=np.where(arm.sensors, s.inputs.offsets, -1)))
        for s in samples
    ]


def train(arm: Arm, rarest: int, rate: float, seed: int) -> Scores:
    """Train one arm, and return its scores on `test` and its macro-F1 on `select`.

    The thresholds for the test scores are fitted on `calibrate`.
    """
    dataset = decks(rarest)
    splits = {name: seen_by(arm, samples) for name, samples in dataset.splits.items()}
    torch.manual_seed(seed)
    network, batches = FusionNet(arm.architecture), TASK.batches(splits["train"])
    batches.steps_per_epoch = STEPS
    settings = Settings(seed=seed, epochs=1, minutes=None, silencing=False, init=None)
    notes = CheckpointRecord(spec=TASK.spec, settings=settings, data=dataset.provenance, parents=[])
    with tempfile.TemporaryDirectory() as folder:
        loop = Loop(TASK, batches, splits["select"], Checkpoint(Path(folder, "at"), notes))
        loop.run(network, Phase("train", 1, math.inf, rate, sparse=False))

    decision = TASK.fit(TASK.predictor(ModelPool(network)), splits["calibrate"], "f1")
    scores = TASK.score(TASK.predictor(ModelPool(network), decision), splits["test"])
    if rarest == TUNED_AT and (arm == ATTENTION or arm.architecture.encoder_dropout):
        scores |= error_finding(network, splits["test"], decision)
    return scores | {"select": notes.history[-1].select_f1}


@torch.no_grad()
def error_finding(network: FusionNet, test: Sequence[Sample], decision: Decision) -> Scores:
    """Return the AUC with which each kind of uncertainty ranks wrong answers first."""
    rows, labels = pooled(test, SAMPLED)
    batches = [network.preprocess(rows[chunk]) for chunk in chunks(len(rows), 32)]

    def one_pass() -> np.ndarray:
        logits = torch.cat([network(*batch).logits for batch in batches])
        return softmax(logits.numpy() / decision.temperature, axis=1)

    def entropy(probability: np.ndarray) -> np.ndarray:
        return -(probability * np.log(probability + 1e-30)).sum(axis=-1)

    network.eval()
    plain = one_pass()
    for module in network.modules():
        module.training = isinstance(module, torch.nn.Dropout | torch.nn.Dropout2d)
    passes = np.stack([one_pass() for _ in range(PASSES)])
    wrong = plain.argmax(axis=1) != labels
    information = entropy(passes.mean(axis=0)) - entropy(passes).mean(axis=0)
    return {"epistemic_auc": auc(information, wrong), "entropy_auc": auc(entropy(plain), wrong)}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--out", type=Path, default=Path("runs/fusion"))
    parser.add_argument("--quick", action="store_true", help="only the two fusions, at one rate")
    options = parser.parse_args()
    out = options.out
    out.mkdir(parents=True, exist_ok=True)
    torch.set_flush_denormal(True)

    def result(arm: Arm, rarest: int, rate: float, seed: int) -> Scores:
        file = out / f"{arm.name}, {rarest} %, rate {rate}, seed {seed}.json"
        if not file.exists():
            file.write_text(json.dumps(train(arm, rarest, rate, seed)))
        return json.loads(file.read_text())

    if options.quick:
        rates = dict.fromkeys(MAIN[:2], FusionNet.schedule.learning_rate)
        cases = [(arm, rarest) for rarest in (min(SHARES), max(SHARES)) for arm in rates]
    else:
        rates = {
            arm: max(RATES, key=lambda rate, arm=arm: result(arm, TUNED_AT, rate, 0)["select"])
            for arm in MAIN
        }
        rates |= {arm: rates[like] for arm, like in VARIATIONS.items()}
        cases = [(arm, rarest) for rarest in SHARES for arm in MAIN]
        cases += [(arm, TUNED_AT) for arm in VARIATIONS]
    for arm, rarest in cases:
        runs = [result(arm, rarest, rates[arm], seed) for seed in SEEDS]
        figures = [
            f"{key} {np.mean(values):.3f} ± {np.std(values, ddof=1):.3f}"
            for key in ("f1", "f1_deep", "auc", "epistemic_auc", "entropy_auc")
            if (values := [run[key] for run in runs if key in run])
        ]
        print(f"{rarest:2} %  {arm.name} (rate {rates[arm]}):", ", ".join(figures), flush=True)


if __name__ == "__main__":
    main()
