"""Builds tasks and predictors for tests and benchmarks."""

from collections.abc import Callable
from dataclasses import replace
from functools import cache
from types import SimpleNamespace
from typing import Any

import numpy as np
from numpy.typing import NDArray

from edgedeck.runtime.pool import ModelPool
from edgedeck.store.bundle import Bundle
from edgedeck.store.records import Decision, Prune
from edgedeck.store.run import Run
from edgedeck.tasks.model import Predictor
from edgedeck.tasks.registry import task_for
from edgedeck.tasks.task import Task


@cache
def built_in_task(name: str) -> Task:
    """Return the task of the built-in model with this name."""
    return task_for(Run.open(name).record.spec)


def members_of(folder: Run | Bundle) -> dict[str, bytes]:
    """Return the content of each file, from which a changed copy can be written."""
    return {name: folder.read(name) for name in folder.record.checksums}


def as_predictor(task: Task, logits: Callable, decision: Decision | None = None) -> Predictor:
    """Wrap any function that maps a model's inputs to logits as a predictor."""

    def scaled(inputs: Any, temperature: float = 1, bias: float = 0) -> NDArray[Any]:
        return logits(inputs) / np.float32(temperature) + np.float32(bias)

    predictor = task.predictor(ModelPool(SimpleNamespace(spec=task.spec, logits=scaled)))
    return replace(predictor, decision=decision) if decision else predictor


def in_torch(run: Run, prune: Prune) -> Predictor:
    """Return a predictor that runs one pruning variant of a run in PyTorch, at its thresholds."""
    from edgedeck.train.weights import load_network

    pool, decision = ModelPool(load_network(run, prune)), run.record.variants[prune].decision
    return task_for(run.record.spec).predictor(pool, decision)
