"""What `bench` gives the fusion model to do, and MC dropout with no shortcut to compare it with."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from edgedeck.runtime.bundle import Loaded
from edgedeck.runtime.profile import Budget
from edgedeck.tasks.delam.decision import mutual_information, settings, softmax
from edgedeck.tasks.delam.graphs import Graphs, dropout_masks
from edgedeck.tasks.delam.patches import contrast
from edgedeck.tasks.delam.readings import Readings, readings
from edgedeck.tasks.delam.simulator.survey import survey
from edgedeck.tasks.delam.traces import DirectWave
from edgedeck.tasks.protocols import Job

BATCH = 32
_FEW, _SELF_TEST, _LINE = 8, 12, 1024


def arguments(seed: int, *, small: bool = False) -> tuple[NDArray[Any], float, NDArray[Any]]:
    deck = survey(np.random.default_rng(seed))
    spread = np.linspace(0, len(deck["label"]) - 1, _FEW if small else BATCH).astype(int)
    return deck["ascan"][spread], float(deck["window_ns"]), deck["patch"][spread].astype("f4")


def example(seed: int, *, small: bool = False) -> Readings:
    return preprocess(*arguments(seed))[: _SELF_TEST if small else None]


def job(budget: Budget) -> Job:
    deck = survey(np.random.default_rng(0))
    line, window_ns = deck["ascan"].take(range(_LINE), axis=0, mode="wrap"), deck["window_ns"]
    return Job(
        f"radar lines of {budget.traces_per_metre:g} traces a metre",
        (line, window_ns),
        _LINE / budget.traces_per_metre,
        "metres a second",
        budget.metres_per_second,
        piece=(line[:1], window_ns),
    )


def preprocess(
    traces: NDArray[Any], window_ns: float, patches: NDArray[Any] | None = None
) -> Readings:
    aligned = DirectWave.of(traces, window_ns, "").aligned(traces, "")
    return readings(aligned, None if patches is None else contrast(patches, ""))


def whole_passes(
    loaded: Loaded, arguments: tuple[Any, ...], passes: int, seed: int
) -> tuple[NDArray[Any], NDArray[Any]]:
    graphs, rows = Graphs(loaded.engines), preprocess(*arguments)
    masks, present = dropout_masks(passes, seed), rows["present"]
    logits = [
        graphs.head(graphs.tokens(rows), present, masks[:, [index]])[0][0]
        for index in range(1, passes + 1)
    ]
    each = softmax(np.stack(logits) / settings(loaded.graph.decision, present)[:, :1])
    return each.mean(axis=0), mutual_information(each)
