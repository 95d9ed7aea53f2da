"""`predict`'s shortcuts against 20 whole passes under the same masks.

`predict` decides by the pass without dropout, so its passes can't change a decision. What is
compared here is the decision that the mean of the whole passes would give.
"""

import numpy as np
from common import RARE_SHARES, read_splits

from edgedeck.runtime.bundle import Bundle
from edgedeck.tasks.delam.decision import decide, settings
from edgedeck.tasks.delam.simulator.survey import survey
from edgedeck.tasks.registry import field_task

PASSES, DECKS, MATTERS = 20, 10, 0.01


def compare(task: str, inputs: list[tuple]) -> None:
    field, loaded = field_task(task), Bundle.open(task).load("deployed", None, None)
    model, decision, rows = field.model(loaded), loaded.graph.decision, []
    for seed, arguments in enumerate(inputs):
        ours, plain = (model.predict(*arguments, mc=mc, seed=seed) for mc in (PASSES, 0))
        mean, exact = field.whole_passes(loaded, arguments, PASSES, seed)
        if task == "crack":
            decided = (ours.mask, plain.mask, mean >= decision.threshold)
        else:
            thresholds = settings(decision, np.ones((len(mean), 2), bool))[:, 1:]
            decided = (ours.label, plain.label, decide(mean, thresholds))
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
    decks = (survey(np.random.default_rng([3000, index]), RARE_SHARES) for index in range(DECKS))
    compare("delam", [(deck["ascan"], 12, deck["patch"]) for deck in decks])


if __name__ == "__main__":
    main()
