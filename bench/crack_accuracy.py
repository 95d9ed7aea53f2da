"""Scores a bundle on a test split: each graph at its stored threshold, and at the best one."""

import argparse

from common import read_splits

from edgedeck.runtime.bundle import Bundle
from edgedeck.tasks.crack.metrics import pixel_metrics
from edgedeck.tasks.crack.tally import Tally
from edgedeck.tasks.loading import load_model
from edgedeck.tasks.registry import field_task

GRAPHS = [
    ("unpruned", "openvino"),
    ("pruned", "openvino"),
    ("deployed", "openvino"),
    ("deployed", "onnx"),
]


def at_best_threshold(tally: Tally) -> dict[str, float | None]:
    """As published DeepCrack scores are taken: one threshold, the best for F1 on these photos."""
    best = tally.f_scores().argmax()
    false, true = tally.marked()
    scores = pixel_metrics(true[best], true[best] + false[best], true[0], total=true[0] + false[0])
    return {"best_f1": scores["f1"], "best_miou": scores["miou"]}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("bundle", nargs="?", default="crack")
    parser.add_argument("--data", choices=["decks", "deepcrack"], default="decks")
    options = parser.parse_args()

    bundle = Bundle.open(options.bundle)
    test = read_splits(options.data, bundle.record.data).splits["test"]
    print(f"{bundle.name} on the {len(test)} test photos of {options.data}")
    for role, runtime in GRAPHS:
        logits = load_model(bundle, runtime, role=role).logits
        scores = field_task("crack").score(logits, test, bundle.record.graphs[role].decision)
        scores |= at_best_threshold(Tally.of(logits, test))
        print(f"{role}, {runtime}:", *(f"{name} {value:.4f}" for name, value in scores.items()))


if __name__ == "__main__":
    main()
