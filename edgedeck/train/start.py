"""Turns a request into checked data and a checkpoint, fresh or resumed."""

import tempfile
from dataclasses import dataclass
from pathlib import Path

import torch

from edgedeck.core.console import note
from edgedeck.core.errors import EdgedeckError
from edgedeck.core.files import next_numbered
from edgedeck.runtime.records import Provenance
from edgedeck.runtime.run import Run, Settings
from edgedeck.tasks.dataset import Dataset, split
from edgedeck.tasks.protocols import FieldTask
from edgedeck.tasks.registry import field_task, train_task
from edgedeck.train.checkpoint import SUFFIX, Checkpoint, Notes
from edgedeck.train.weights import load_network


@dataclass(frozen=True)
class Request:
    """The options of `edgedeck train`. None is "not given"."""

    task: str
    data: Path | None = None
    out: Path | None = None
    init: str | None = None
    epochs: int | None = None
    minutes: float | None = None
    seed: int | None = None
    silencing: bool | None = None
    device: str = "auto"
    resume: bool = False


def start(request: Request) -> tuple[Dataset, Checkpoint]:
    """A checkpoint that holds the first weights, as the tensors named "start"."""
    field, task = field_task(request.task), train_task(request.task)
    if request.silencing and not task.pruner:
        raise EdgedeckError(f"--silencing: the {request.task} network has no maps to silence.")
    out = request.out or Run.next_path(request.task)
    Run.check_destination(out)
    parent = Run.open(request.init) if request.init else None
    if parent and parent.record.task != request.task:
        raise EdgedeckError(f"{parent.name}: is a {parent.record.task} run, not {request.task}.")
    dataset = _read(field, request.data, parent.record.data if parent else None)
    field.check(dataset)
    settings = Settings(
        seed=request.seed or 0,
        epochs=request.epochs or (None if request.minutes else task.epochs),
        minutes=request.minutes,
        silencing=task.pruner is not None and request.silencing is not False,
        init=parent.name if parent else None,
    )
    parents = parent.record.origins if parent else []
    torch.manual_seed(settings.seed)
    network = load_network(parent, "none") if parent else task.build()
    notes = Notes(
        task=request.task,
        settings=settings,
        data=dataset.provenance,
        parents=parents,
        architecture=task.architecture(network),
    )
    checkpoint = Checkpoint(Checkpoint.beside(out), notes)
    checkpoint.keep("start", network.state_dict())
    if checkpoint.path.exists():
        aside = next_numbered(checkpoint.path.parent, f"{checkpoint.path.stem}-unfinished")
        checkpoint.path.rename(Checkpoint.beside(aside))
        note(f"An unfinished training was here. To go on with it: --resume --out {aside}")
    checkpoint.write()
    return dataset, checkpoint


def resume(request: Request) -> tuple[Dataset, Checkpoint]:
    """The checkpoint beside `--out`, or the task's latest in runs/."""
    found = [Checkpoint.beside(request.out)] if request.out else []
    found = found or list(Path("runs").glob(f"{request.task}-*{SUFFIX}"))
    if not any(path.is_file() for path in found):
        raise EdgedeckError(
            f"{request.out or 'runs'}: no unfinished training to resume. Give the --out that it "
            "was started with, or train a finished run further with --init."
        )
    checkpoint = Checkpoint.read(max(found, key=lambda path: path.stat().st_mtime))
    notes = checkpoint.notes
    for option in ("epochs", "minutes", "seed", "silencing"):
        asked, stored = getattr(request, option), getattr(notes.settings, option)
        if asked is not None and asked != stored:
            raise EdgedeckError(
                f"{checkpoint.path}: was started with {option} {stored}, not {asked}. "
                f"Leave --{option} out to go on as before."
            )
    stored_path = Path(notes.data.path) if notes.data.path else None
    dataset = _read(field_task(request.task), request.data or stored_path, notes.data)
    if dataset.provenance.fingerprint != notes.data.fingerprint:
        raise EdgedeckError(
            f"{checkpoint.path}: was started on other data, or the data has changed since. "
            "Give the same data, or delete the checkpoint to start anew."
        )
    notes.data = dataset.provenance
    note(f"Resuming {checkpoint.path.name} after {len(notes.history)} epochs.")
    return dataset, checkpoint


def _read(field: FieldTask, path: Path | None, earlier: Provenance | None) -> Dataset:
    if path is None and earlier and (path := earlier.path_here):
        note(f"No --data: using {path}, as the run did.")
    if path is not None:
        return split(field.read(path), earlier)
    note("No --data: training on simulated data, which says nothing of real decks.")
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "simulated")
        field.simulate(path, None, 0)
        dataset = split(field.read(path), earlier)
    return Dataset(dataset.splits, dataset.provenance.model_copy(update={"path": None}))
