"""Measures the accuracy of the crack models, in INT8 at their stored thresholds.

    python -m bench.accuracy.crack_accuracy [MODEL ...] [--final]

Models are compared on the select and calibrate splits and on DeepCrack's training photos. `--final`
scores the test splits, and is only for a model that has already been chosen.
"""

import argparse
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence

import numpy as np
from skimage.morphology import skeletonize

import edgedeck
from bench.accuracy.crack_robustness import ALARM
from bench.tools.crack_data import rows
from edgedeck.sensors.photo import read_photo
from edgedeck.store.run import Run
from edgedeck.tasks.dataset import Sample
from edgedeck.tasks.segmentation.decision import LogitHistogram
from edgedeck.tasks.segmentation.evaluation import pixel_metrics
from edgedeck.tasks.segmentation.predictor import Segmenter
from tests.helpers.crack_scores import Photo, f1_scores, near, photos
from tests.helpers.models import built_in_task, in_torch

REACH = 4


def centre_line_scores(marked: Iterable[Photo]) -> tuple[float, float]:
    """Compute the recall and precision of the cracks' centre lines.

    Each is the share of one mask's skeleton that lies within `REACH` pixels of the other mask.
    """
    counts = np.zeros((2, 2))
    for mask, truth in marked:
        for row, (ours, theirs) in enumerate(((truth, mask), (mask, truth))):
            line = skeletonize(ours)
            counts[row] += np.count_nonzero(line & near(theirs, REACH)), np.count_nonzero(line)
    return tuple(counts[:, 0] / counts[:, 1].clip(min=1))


def on_masks(model: Segmenter, labelled: Sequence[Photo]) -> dict[str, float]:
    samples = [Sample("", "", "", *photo) for photo in labelled]
    marked = [(model.predict(rgb).mask, truth) for rgb, truth in labelled]
    scores = dict(zip(("F1", "within 2 px"), f1_scores(np.asarray, marked), strict=True))
    scores["line recall"], scores["line precision"] = centre_line_scores(marked)
    return scores | {"ECE": built_in_task("crack").score(model, samples)["ece"]}


def at_best_threshold(model: Segmenter, labelled: Sequence[Photo]) -> dict[str, float]:
    """Score at the one threshold with the best F1, as published DeepCrack results do."""
    histogram = LogitHistogram.of(model.logits, [Sample("", "", "", *each) for each in labelled])
    best, (false, true) = histogram.f_scores().argmax(), histogram.marked()
    scores = pixel_metrics(np.array([[n[0] - n[best], n[best]] for n in (false, true)]))
    return {"best F1": scores["f1"], "best mIoU": scores["miou"]}


def tiles_marked(model: Segmenter, splits: Sequence[str]) -> Iterator[tuple[str, str]]:
    """Yield the share of tiles with over 0.1 % marked, for each clear or cracked set."""
    marked = defaultdict(list)
    for row in rows():
        if row["split"] in splits and row["mask"] in ("clear", "cracked"):
            marked[row["set"]].append(model.predict(read_photo(row["image"])).mask.mean() > ALARM)
    for name, flags in marked.items():
        yield name, f"{np.mean(flags):.1%} of {len(flags)}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("models", nargs="*", default=["crack-large", "crack"])
    parser.add_argument("--final", action="store_true")
    parser.add_argument("--benchmark", action="store_true", help="DeepCrack at the best threshold")
    options = parser.parse_args()
    splits = ["test"] if options.final else ["select", "calibrate"]
    unseen = photos("deepcrack", ["test" if options.final else "train"])
    labelled = {"DeepCrack": unseen if options.final else unseen[::2]}
    labelled |= {} if options.benchmark else {"decks": photos("decks", splits)}
    for name in options.models:
        is_run = name.startswith("runs")
        model = in_torch(Run.open(name), "none") if is_run else edgedeck.load(name, threads=1)
        print(name)
        for data, pairs in labelled.items():
            scores = (at_best_threshold if options.benchmark else on_masks)(model, pairs)
            print(f"  {data:26}", ", ".join(f"{k} {v:.4f}" for k, v in scores.items()), flush=True)
        for data, share in () if options.benchmark else tiles_marked(model, splits):
            print(f"  {data:26}", share)


if __name__ == "__main__":
    main()
