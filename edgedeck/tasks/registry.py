"""Finds a task by name. A task is a folder here with a `field.py` and a `training.py`."""

from importlib import import_module
from pathlib import Path
from typing import cast

from edgedeck.core.errors import EdgedeckError
from edgedeck.tasks.protocols import FieldTask, TrainTask


def task_names() -> list[str]:
    return sorted(path.parent.name for path in Path(__file__).parent.glob("*/field.py"))


def field_task(name: str) -> FieldTask:
    return cast(FieldTask, _task(name, "field"))


def train_task(name: str) -> TrainTask:
    return cast(TrainTask, _task(name, "training"))


def _task(name: str, half: str) -> object:
    if name not in task_names():
        raise EdgedeckError(f"{name!r} isn't a task of this edgedeck: {', '.join(task_names())}.")
    return import_module(f"edgedeck.tasks.{name}.{half}").TASK
