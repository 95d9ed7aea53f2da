"""Scores a bundle's graphs side by side, and checks that a graph follows its network."""

from collections.abc import Mapping

import numpy as np
from numpy.typing import NDArray

from edgedeck.core.errors import CheckFailed
from edgedeck.runtime.bundle import Comparison, Graph, Role
from edgedeck.runtime.records import Precision, Scores
from edgedeck.tasks.dataset import Dataset, size
from edgedeck.tasks.protocols import FieldTask, Logits
from edgedeck.tasks.self_test import relative_error

# Float allows for a near tie that flips in a pooling window. INT8 catches only a broken graph.
_TOLERANCE: dict[Precision, float] = {"fp32": 0.02, "int8": 0.5}


def compare(
    task: FieldTask, graphs: Mapping[Role, tuple[Logits, Graph]], dataset: Dataset
) -> Comparison:
    """Each graph on the test split, at its own temperature and threshold."""
    samples, scores = dataset.splits["test"], dict[Role, Scores]()
    for role, (logits, graph) in graphs.items():
        twins = [scores[other] for other in scores if graphs[other][1] == graph]
        scores[role] = twins[0] if twins else task.score(logits, samples, graph.decision)
    return Comparison(origin=dataset.provenance.origin, samples=size(samples), scores=scores)


def check_parity(
    name: str, precision: Precision, logits: NDArray[np.float32], expected: NDArray[np.float32]
) -> None:
    """Raises unless the logits' error is small beside the spread of those expected."""
    error = relative_error(logits, expected)
    if not error <= _TOLERANCE[precision]:
        raise CheckFailed(
            f"The {name} graph fails its self-test: its logits are off by {error:.0%} of their "
            f"spread, where {_TOLERANCE[precision]:.0%} is allowed. Nothing was written. "
            "Try more weight bits or keep_float in the recipe, or the other --target."
        )
