"""Parts of a line: its sounded places, and separated stretches to stand in for decks."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace

import numpy as np
from numpy.typing import NDArray

from edgedeck.tasks.dataset import Sample

WHERE = np.dtype([("trace", np.int32), ("station", np.float64)])
"""A place's row in its file, and how far along the deck it lies, in any unit."""

_STRETCHES = 10
_GAP = 0.2  # Of a stretch.


def part(line: Sample, kept: NDArray[np.bool_]) -> Sample:
    inputs, labels, where = line.inputs.subset(kept), line.labels[kept], line.where[kept]
    return replace(line, inputs=inputs, labels=labels, where=where, count=len(labels))


def stretches(samples: Sequence[Sample]) -> list[Sample]:
    """Cuts each deck across its whole width, and leaves a gap after each stretch."""
    decks = defaultdict(list)
    for line in samples:
        decks[line.group].append(line)
    pieces = []
    for deck, own in decks.items():
        stations = np.concatenate([line.where["station"] for line in own])
        length = (np.ptp(stations) or 1) / (_STRETCHES - _GAP)
        for line in own:
            index, within = np.divmod((line.where["station"] - stations.min()) / length, 1)
            for stretch in range(_STRETCHES):
                if (inside := (index == stretch) & (within <= 1 - _GAP + 1e-9)).any():
                    group, digest = f"{deck}, stretch {stretch + 1}", f"{line.digest}:{stretch}"
                    pieces.append(replace(part(line, inside), group=group, digest=digest))
    return pieces
