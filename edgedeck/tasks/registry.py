"""Looks up the task for a model, and the data simulator for a task."""

import tempfile
from pathlib import Path

from edgedeck.core.errors import EdgedeckError
from edgedeck.sensors.simulate.labelled_decks import write_decks
from edgedeck.sensors.simulate.photos import write_photos
from edgedeck.store.spec import ModelSpec
from edgedeck.tasks.dataset import LabelledData
from edgedeck.tasks.task import Task, TrainableTask

_SIMULATORS = {"crack": (write_photos, 200), "delam": (write_decks, 100)}


def check_task(name: str) -> str:
    if name not in _SIMULATORS:
        raise EdgedeckError(f"{name!r} isn't a task of this edgedeck: {', '.join(_SIMULATORS)}.")
    return name


def task_for(spec: ModelSpec) -> Task:
    """Return the task that a model's description names. To save time, only it is imported."""
    if spec.task == "segmentation":
        from edgedeck.tasks.segmentation.general import general_segmentation

        return general_segmentation(spec)
    if spec.task == "classification":
        from edgedeck.tasks.classification.task import Classification

        return Classification(spec)
    return trainable_task(spec)


def trainable_task(spec: ModelSpec) -> TrainableTask:
    if check_task(spec.task) == "crack":
        from edgedeck.tasks.segmentation.task import Segmentation

        return Segmentation(spec)
    from edgedeck.tasks.delamination.task import Delamination

    return Delamination(spec)


def simulate(task: str, out: Path, count: int | None = None, seed: int = 0) -> int:
    """Write `count` simulated, labelled photos or decks, and return the number of samples."""
    write, default_count = _SIMULATORS[check_task(task)]
    return write(out, count or default_count, seed)


def simulated_data(task: Task, seed: int) -> LabelledData:
    """Simulate labelled data for a task, for use when no other data is available."""
    with tempfile.TemporaryDirectory() as folder:
        simulate(task.spec.task, Path(folder, "simulated"), seed=seed)
        return task.read(Path(folder, "simulated"))
