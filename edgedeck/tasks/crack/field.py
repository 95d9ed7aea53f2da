"""The crack task as the field commands see it."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray
from pydantic import JsonValue

from edgedeck.runtime.records import Decision
from edgedeck.tasks.crack import data, metrics, simulator
from edgedeck.tasks.crack.decision import RULES, fit_decision
from edgedeck.tasks.crack.geometry import GREY, SPREAD
from edgedeck.tasks.crack.model import CrackModel
from edgedeck.tasks.crack.tally import Tally
from edgedeck.tasks.dataset import Sample
from edgedeck.tasks.protocols import FieldTask, Logits


class _CrackField:
    name = "crack"
    rules: Sequence[str] = RULES

    read = staticmethod(data.read_labelled)
    simulate = staticmethod(simulator.write_data)
    model = CrackModel
    score = staticmethod(metrics.score)

    def __init__(self) -> None:
        self.classes = ["sound", "crack"]
        self.preprocessing: dict[str, JsonValue] = {"order": "RGB", "grey": GREY, "spread": SPREAD}

    def example(self, seed: int, *, small: bool = False) -> NDArray[np.uint8]:
        height, width = (96, 128) if small else (512, 512)
        return simulator.draw_photo(np.random.default_rng(seed), height, width)[0]

    def fit(self, logits: Logits, samples: Sequence[Sample], rule: str) -> Decision:
        return fit_decision(Tally.of(logits, samples), rule)

    def best_f1(self, logits: Logits, samples: Sequence[Sample]) -> float:
        return float(Tally.of(logits, samples).f_scores().max())


TASK: FieldTask = _CrackField()
