"""The crack task as the field commands see it."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray
from pydantic import JsonValue

from edgedeck.core.errors import EdgedeckError
from edgedeck.runtime.records import Decision, Scores
from edgedeck.tasks.crack import data, metrics, novelty, observer, simulator, work
from edgedeck.tasks.crack.decision import RULES, fit_decision
from edgedeck.tasks.crack.geometry import GREY, SPREAD
from edgedeck.tasks.crack.model import CrackModel
from edgedeck.tasks.crack.tally import Tally
from edgedeck.tasks.dataset import Sample
from edgedeck.tasks.observation import Rubric
from edgedeck.tasks.protocols import FieldTask, Logits

_SIMULATED_PHOTOS = 200
_OF_ANY_USE = 0.3


class _CrackField:
    name = "crack"
    rules: Sequence[str] = RULES
    batch = 1

    read = staticmethod(data.read_labelled)
    check = staticmethod(data.check)
    model = CrackModel
    statistics = staticmethod(novelty.statistics)
    score = staticmethod(metrics.score)
    observe = staticmethod(observer.observe)
    example = staticmethod(work.example)
    job = staticmethod(work.job)
    whole_passes = staticmethod(work.whole_passes)

    def __init__(self) -> None:
        self.classes = ["sound", "crack"]
        self.preprocessing: dict[str, JsonValue] = {"order": "RGB", "grey": GREY, "spread": SPREAD}

    def simulate(self, out: Path, count: int | None, seed: int) -> int:
        count = count or _SIMULATED_PHOTOS
        simulator.write_data(out, count, seed)
        return count

    def simulate_survey(self, out: Path, seed: int) -> None:
        raise EdgedeckError("Photos need no survey: scan the images that `simulate crack` writes.")

    def arguments(self, seed: int, *, small: bool = False) -> tuple[NDArray[np.uint8]]:
        return (work.example(seed, small=small),)

    def preprocess(self, *arguments: Any) -> object:
        return work.preprocess(*arguments)

    def fit(self, logits: Logits, samples: Sequence[Sample], rule: str) -> Decision:
        return fit_decision(Tally.of(logits, samples), rule)

    def stretches(self, samples: Sequence[Sample]) -> Sequence[Sample]:
        return samples

    def rubric(self, samples: Sequence[Sample]) -> Rubric:
        return observer.RUBRIC

    def monitor(self, logits: Logits, samples: Sequence[Sample]) -> Scores:
        return {"f1": float(Tally.of(logits, samples).f_scores().max())}

    def warnings(self, scores: Scores) -> list[str]:
        if (scores["f1"] or 0) >= _OF_ANY_USE:
            return []
        return ["The model finds hardly any cracks. Train for longer, or check the masks."]


TASK: FieldTask = _CrackField()
