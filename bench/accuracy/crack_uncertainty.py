"""Tests whether MC dropout finds a bundle's wrong pixels better than single-pass confidence does.

Each signal ranks the pixels, and is scored by its average precision at finding the wrong ones.
Other placements of the dropout are tried with the same weights. `--final` scores the test splits.
"""

import argparse
from collections import defaultdict
from dataclasses import replace

import numpy as np
from scipy.special import logit
from sklearn.metrics import average_precision_score

from edgedeck.models.loading import load_predictor
from edgedeck.store.bundle import Bundle
from edgedeck.tasks.segmentation.predictor import Segmenter
from tests.helpers.crack_scores import Photo, photos

PASSES = 20
EVERY = 7  # Only every seventh pixel is scored.
PLACES = {
    "every map": (0.1, 0.1, 0.1, 0.1, 0.1, 0.1),
    "stages 1 and 2": (0.2, 0.2, 0, 0, 0, 0),
    "stages 3 to 5": (0, 0, 0.2, 0.2, 0.2, 0),
    "the decoder": (0, 0, 0, 0, 0, 0.1),
}


def with_dropout(bundle: Bundle, rates: tuple[float, ...]) -> Segmenter:
    graph = bundle.record.graphs["deployed"]
    parts = [part | {"dropout": r} for part, r in zip(graph.head["parts"], rates, strict=True)]
    graphs = {"deployed": graph.model_copy(update={"head": graph.head | {"parts": parts}})}
    changed = replace(bundle, record=bundle.record.model_copy(update={"graphs": graphs}))
    return load_predictor(changed, threads=1)


def precisions(bundle: Bundle, labelled: list[Photo]) -> dict[str, float]:
    stored, decision = load_predictor(bundle, threads=1), bundle.record.graphs["deployed"].decision
    places = PLACES if bundle.record.network == "anet" else {}
    models = {f"dropout on {at}": with_dropout(bundle, PLACES[at]) for at in places}
    signals, wrong = defaultdict(list), []
    for seed, (rgb, truth) in enumerate(labelled):
        margin = (
            stored.logits(rgb) / decision.temperature + decision.bias - logit(decision.threshold)
        )
        wrong.append(((margin >= 0) != truth).ravel()[::EVERY])
        signals["chance"].append(np.zeros_like(wrong[-1]))
        signals["one pass's nearness to the threshold"].append(-np.abs(margin).ravel()[::EVERY])
        for name, model in ({"dropout as stored": stored} | models).items():
            signals[name].append(model.predict(rgb, PASSES, seed).epistemic.ravel()[::EVERY].copy())
    return {
        name: average_precision_score(np.concatenate(wrong), np.concatenate(values))
        for name, values in signals.items()
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("bundle", nargs="?", default="crack")
    parser.add_argument("--final", action="store_true")
    options = parser.parse_args()
    bundle = Bundle.open(options.bundle)
    for data, splits in (("decks", ["select", "calibrate"]), ("deepcrack", ["train"])):
        print(data)
        labelled = photos(data, ["test"] if options.final else splits)
        for name, precision in precisions(bundle, labelled).items():
            print(f"  {name:40}{precision:.3f}")


if __name__ == "__main__":
    main()
