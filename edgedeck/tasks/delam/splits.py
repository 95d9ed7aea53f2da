"""A split's readings taken together, and the classes that it lacks."""

from collections.abc import Sequence

import numpy as np

from edgedeck.core.console import note
from edgedeck.core.errors import EdgedeckError
from edgedeck.tasks.dataset import Dataset, Sample
from edgedeck.tasks.delam.labels import CLASSES, INTACT, UNKNOWN_DEPTH, Labels
from edgedeck.tasks.delam.readings import Rows


def pooled(samples: Sequence[Sample], limit: int | None = None) -> tuple[Rows, Labels]:
    """The samples' readings and labels: all, or a fixed random choice of `limit`."""
    rows = Rows.joined([sample.inputs for sample in samples])
    labels = np.concatenate([sample.labels for sample in samples])
    if limit is None or len(rows) <= limit:
        return rows, labels
    chosen = np.sort(np.random.default_rng(0).choice(len(rows), limit, replace=False))
    return rows.subset(chosen), labels[chosen]


def check(dataset: Dataset) -> None:
    """A missing depth is noted. A split with no delamination, or with nothing else, is refused."""
    for name, samples in dataset.splits.items():
        if not samples:
            continue
        counts = np.bincount(pooled(samples)[1], minlength=UNKNOWN_DEPTH + 1)
        lacking = [kind for kind, count in zip(CLASSES, counts, strict=False) if not count]
        if not lacking:
            continue
        finding = f"the {name} split has no sample of the class {' or '.join(lacking)}"
        if name != "test" and not 0 < counts[INTACT] < counts.sum():
            raise EdgedeckError(
                f"{dataset.provenance.path}: {finding}. Check that 0 labels intact, or choose the "
                "splits with subfolders named train, select, calibrate and test."
            )
        cost = "taught" if name == "train" else "checked"
        depthless = f" Its {counts[UNKNOWN_DEPTH]} of unknown depth are used." * bool(counts[-1])
        note(f"Warning: {finding}, so that can't be {cost} there.{depthless}")
