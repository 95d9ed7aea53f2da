"""The delamination task as the field commands see it."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray
from pydantic import JsonValue

from edgedeck.tasks.delam import data, novelty, observer, patches, scoring, splits, traces
from edgedeck.tasks.delam.decision import RULES
from edgedeck.tasks.delam.labels import CLASSES
from edgedeck.tasks.delam.model import DelamModel
from edgedeck.tasks.delam.readings import Readings, readings
from edgedeck.tasks.delam.simulator.survey import survey, write_data
from edgedeck.tasks.delam.stretches import stretches
from edgedeck.tasks.protocols import FieldTask

_SIMULATED_DECKS = 100
_BATCH, _SELF_TEST = 32, 12


class _DelamField:
    name = "delam"
    rules: Sequence[str] = RULES

    read = staticmethod(data.read_labelled)
    check = staticmethod(splits.check)
    model = DelamModel
    statistics = staticmethod(novelty.statistics)
    fit = staticmethod(scoring.fit)
    score = staticmethod(scoring.score)
    stretches = staticmethod(stretches)
    rubric = staticmethod(observer.rubric)
    observe = staticmethod(observer.observe)
    monitor = staticmethod(scoring.monitor)
    warnings = staticmethod(scoring.warnings)

    def __init__(self) -> None:
        self.classes = list(CLASSES)
        self.preprocessing: dict[str, JsonValue] = {
            "samples": traces.SAMPLES,
            "window_ns": traces.WINDOW_NS,
            "lead_ns": traces.LEAD_NS,
            "gain": traces.GAIN,
            "fade_ns": list(traces.FADE_NS),
            "patch_m": patches.PATCH_M,
            "knee_k": patches.KNEE_K,
            "zooms": list(patches.ZOOMS),
        }

    def simulate(self, out: Path, count: int | None, seed: int) -> int:
        return write_data(out, count or _SIMULATED_DECKS, seed)

    def example(self, seed: int, *, small: bool = False) -> Readings:
        raw, window_ns, pictures = self.arguments(seed)
        aligned = traces.DirectWave.of(raw, window_ns, "").aligned(raw, "")
        return readings(aligned, patches.contrast(pictures, ""))[: _SELF_TEST if small else None]

    def arguments(self, seed: int) -> tuple[NDArray[Any], float, NDArray[Any]]:
        deck = survey(np.random.default_rng(seed))
        spread = np.linspace(0, len(deck["label"]) - 1, _BATCH).astype(int)
        return deck["ascan"][spread], float(deck["window_ns"]), deck["patch"][spread].astype("f4")


TASK: FieldTask = _DelamField()
