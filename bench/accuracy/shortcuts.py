"""Compares `predict`'s MC dropout shortcuts with 20 full passes under the same dropout masks.

`predict` takes its decisions from the pass without dropout, so the dropout passes can't change
them. This script also compares them with the decisions that the mean of the full passes would give.
"""

import numpy as np

from bench.common import read_splits
from edgedeck.models.loading import load_predictor
from edgedeck.sensors.simulate.labelled_decks import simulate_deck
from edgedeck.store.bundle import Bundle
from edgedeck.tasks.delamination.decision import RowDecision
from edgedeck.tasks.segmentation.hysteresis import response_levels, to_mask
from tests.helpers.real_data import RARE_SHARES

PASSES, DECKS, MATTERS = 20, 10, 0.01


def compare(task: str, inputs: list[tuple]) -> None:
    model, rows = load_predictor(Bundle.open(task)), []
    for seed, arguments in enumerate(inputs):
        ours, plain = (model.predict(*arguments, mc=mc, seed=seed) for mc in (PASSES, 0))
        mean, exact = model.repeat_passes(arguments, PASSES, seed)
        if task == "crack":
            levels = response_levels(mean, model.decision)
            decided = (ours.mask, plain.mask, to_mask(levels, model.decision))
        else:
            decision = RowDecision(model.decision, np.ones((len(mean), 2), bool))
            decided = (ours.label, plain.label, decision.label(mean))
        rows.append([each.ravel() for each in (ours.epistemic, exact, *decided)])
    ours, exact, shared, plain, averaged = map(np.concatenate, zip(*rows, strict=True))
    errors = np.abs(ours - exact)[exact > MATTERS] / exact[exact > MATTERS]
    print(
        f"{task}: sampled {np.mean(ours > 0):.1%} of {len(ours):,}; of the {len(errors):,} above "
        f"{MATTERS}, {np.sum(errors > 0.1)} are off by over 10 %; the largest left out is "
        f"{exact[ours == 0].max(initial=0):.4f}; decisions as without dropout "
        f"{np.mean(shared == plain):.3%}, and as by the mean {np.mean(shared == averaged):.3%}"
    )


def main() -> None:
    tiles = read_splits("decks", Bundle.open("crack").record.data).splits["test"]
    compare("crack", [(sample.inputs[:],) for sample in tiles])
    decks = (
        simulate_deck(np.random.default_rng([3000, index]), RARE_SHARES) for index in range(DECKS)
    )
    compare("delam", [(deck["ascan"], 12, deck["patch"]) for deck in decks])


if __name__ == "__main__":
    main()
