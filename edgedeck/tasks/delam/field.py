"""The delamination task as the field commands see it."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

from pydantic import JsonValue

from edgedeck.tasks.delam import data, novelty, observer, patches, scoring, splits, traces, work
from edgedeck.tasks.delam.decision import RULES
from edgedeck.tasks.delam.labels import CLASSES
from edgedeck.tasks.delam.model import DelamModel
from edgedeck.tasks.delam.simulator.field_survey import write_survey
from edgedeck.tasks.delam.simulator.survey import write_data
from edgedeck.tasks.delam.stretches import stretches
from edgedeck.tasks.protocols import FieldTask

_SIMULATED_DECKS = 100


class _DelamField:
    name = "delam"
    rules: Sequence[str] = RULES
    batch = work.BATCH

    read = staticmethod(data.read_labelled)
    check = staticmethod(splits.check)
    model = DelamModel
    statistics = staticmethod(novelty.statistics)
    fit = staticmethod(scoring.fit)
    score = staticmethod(scoring.score)
    stretches = staticmethod(stretches)
    rubric = staticmethod(observer.rubric)
    observe = staticmethod(observer.observe)
    example = staticmethod(work.example)
    arguments = staticmethod(work.arguments)
    job = staticmethod(work.job)
    whole_passes = staticmethod(work.whole_passes)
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

    def simulate_survey(self, out: Path, seed: int) -> None:
        write_survey(out, seed)

    def preprocess(self, *arguments: Any) -> object:
        return work.preprocess(*arguments)


TASK: FieldTask = _DelamField()
