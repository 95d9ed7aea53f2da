"""Scores a bundle on a test split: each graph at its stored threshold, and at the best one."""

import argparse

import numpy as np
from common import built_in_task, read_splits

from edgedeck.models.loading import load_predictor
from edgedeck.store.bundle import Bundle
from edgedeck.tasks.segmentation.decision import LogitHistogram
from edgedeck.tasks.segmentation.evaluation import pixel_metrics

GRAPHS = [
    ("unpruned", "openvino"),
    ("pruned", "openvino"),
    ("deployed", "openvino"),
    ("deployed", "onnx"),
]


def at_best_threshold(histogram: LogitHistogram) -> dict[str, float | None]:
    """As published DeepCrack scores are taken: one threshold, the best for F1 on these photos."""
    best = histogram.f_scores().argmax()
    false, true = histogram.marked()
    scores = pixel_metrics(np.array([[n[0] - n[best], n[best]] for n in (false, true)]))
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
        predictor = load_predictor(bundle, runtime, role=role)
        scores = built_in_task("crack").score(predictor, test)
        scores |= at_best_threshold(LogitHistogram.of(predictor.logits, test))
        print(f"{role}, {runtime}:", *(f"{name} {value:.4f}" for name, value in scores.items()))


if __name__ == "__main__":
    main()
