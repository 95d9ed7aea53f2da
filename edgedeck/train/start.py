"""This module prepares the data and the checkpoint for a new or resumed training."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path

import torch

from edgedeck.core.console import note
from edgedeck.core.errors import EdgedeckError
from edgedeck.core.files import next_numbered
from edgedeck.models.catalogue import build_network, network_class
from edgedeck.runtime.pool import ModelPool
from edgedeck.store.bundle import Bundle, BundleRecord
from edgedeck.store.records import Provenance, Scores, SeenData, Split
from edgedeck.store.run import Run, RunRecord, Settings, variant_member
from edgedeck.store.spec import ModelSpec
from edgedeck.tasks.dataset import Dataset, split
from edgedeck.tasks.registry import simulated_data, trainable_task
from edgedeck.tasks.task import Task
from edgedeck.train.checkpoint import SUFFIX, Checkpoint, CheckpointRecord
from edgedeck.train.weights import load_network
from edgedeck.validate.rules import MIN_GROUPS


@dataclass(frozen=True)
class Request:
    """These are the options of `edgedeck train`. None means that an option wasn't given."""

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
    teacher: str | None = None
    shares: Mapping[Split, float] = field(default_factory=dict)
    threads: int | None = None


def start(request: Request, out: Path) -> tuple[Dataset, Checkpoint]:
    """Read and split the data, initialize the network, and write the first checkpoint.

    Args:
        request: The training options.
        out: The run's folder. The checkpoint is written beside it.

    Returns:
        The data set, and a checkpoint with the initial weights in the tensor group "start".

    Raises:
        EdgedeckError: If the data is invalid, or an option doesn't suit the network.
    """
    kind = network_class(request.task)
    spec, parent = kind.spec, Run.open(request.init) if request.init else None
    if parent:
        if request.task != parent.record.task and spec.network != parent.record.network:
            kind_of_run = f"{parent.record.task} run of the {parent.record.network} network"
            raise EdgedeckError(f"{parent.name}: is a {kind_of_run}, not {request.task}.")
        spec, kind = parent.record.spec, network_class(parent.record.network)
    if request.silencing and not (kind.pruner or kind.silenced):
        raise EdgedeckError(f"--silencing: the {spec.network} network has no channels to silence.")
    task = trainable_task(spec)
    teacher = _teacher(request.teacher, spec) if request.teacher else None
    sources: list[RunRecord | BundleRecord] = [
        stored.record for stored in (parent, teacher) if stored
    ]
    dataset = _read(
        task, request.data, _merged([source.data for source in sources]), request.shares
    )
    task.check(dataset)
    _warn_of_small_splits(dataset)
    settings = Settings(
        seed=request.seed or 0,
        epochs=request.epochs or (None if request.minutes else kind.schedule.epochs),
        minutes=request.minutes,
        silencing=bool(kind.pruner or kind.silenced) and request.silencing is not False,
        init=parent.name if parent else None,
        teacher=teacher.argument if teacher else None,
    )
    parents = parent.record.origins if parent else []
    parents += teacher.record.origins if teacher else []
    torch.manual_seed(settings.seed)
    network = load_network(parent, "none") if parent else build_network(spec)
    if not parent:
        network.load_pretrained()
    record = CheckpointRecord(
        spec=spec,
        settings=settings,
        data=dataset.provenance,
        parents=parents,
        decision=parent.record.variants["none"].decision if parent else None,
        parent_prune=parent.record.prune if parent else None,
        parent_select=_select_scores(parent, task, dataset) if parent else None,
        architecture=network.architecture.model_dump(mode="json"),
    )
    checkpoint = Checkpoint(Checkpoint.beside(out), record)
    checkpoint.keep("start", network.state_dict())
    if checkpoint.path.exists():
        aside = next_numbered(checkpoint.path.parent, f"{checkpoint.path.stem}-unfinished")
        checkpoint.path.rename(Checkpoint.beside(aside))
        note(f"An unfinished training was here. To go on with it: --resume --out {aside}")
    checkpoint.write()
    return dataset, checkpoint


def resume(request: Request) -> tuple[Dataset, Checkpoint]:
    """Load the checkpoint beside `--out`, or else the task's latest in runs/, and its data.

    Raises:
        EdgedeckError: If there is no checkpoint, or the options or the data differ from those that
            the training started with.
    """
    candidates = [Checkpoint.beside(request.out)] if request.out else []
    candidates = candidates or list(Path("runs").glob(f"{request.task}-[0-9]*{SUFFIX}"))
    if not any(path.is_file() for path in candidates):
        raise EdgedeckError(
            f"{request.out or 'runs'}: no unfinished training to resume. Give the --out that it "
            "was started with, or train a finished run further with --init."
        )
    checkpoint = Checkpoint.read(max(candidates, key=lambda path: path.stat().st_mtime))
    record = checkpoint.record
    for option in ("epochs", "minutes", "seed", "silencing", "teacher"):
        requested, stored = getattr(request, option), getattr(record.settings, option)
        if requested is not None and requested != stored:
            raise EdgedeckError(
                f"{checkpoint.path}: was started with {option} {stored}, not {requested}. "
                f"Leave --{option} out to go on as before."
            )
    if request.shares:
        raise EdgedeckError(f"{checkpoint.path}: has its splits already. Leave the shares out.")
    stored_path = Path(record.data.path) if record.data.path else None
    dataset = _read(trainable_task(record.spec), request.data or stored_path, record.data)
    if dataset.provenance.fingerprint != record.data.fingerprint:
        raise EdgedeckError(
            f"{checkpoint.path}: was started on other data, or the data has changed since. "
            "Give the same data, or delete the checkpoint to start anew."
        )
    record.data = dataset.provenance
    note(f"Resuming {checkpoint.path.name} after {len(record.history)} epochs.")
    return dataset, checkpoint


def _warn_of_small_splits(dataset: Dataset) -> None:
    if (groups := len({sample.group for sample in dataset.splits["test"]})) < MIN_GROUPS:
        note(
            f"Warning: the gate takes {MIN_GROUPS} groups, and the test split has {groups}, so "
            "this run can't pass it. Give more photos or decks, or a larger --test-share; or "
            "validate it later on other data."
        )


def _select_scores(parent: Run, task: Task, dataset: Dataset) -> Scores:
    """Score the parent run's default variant on this training's select split."""
    record = parent.record
    stored = variant_member(record.prune, "safetensors") in record.checksums
    network = load_network(parent, record.prune if stored else "none")
    predictor = task.predictor(ModelPool(network), record.variants[record.prune].decision)
    return task.score(predictor, dataset.splits["select"])


def _teacher(name: str, spec: ModelSpec) -> Bundle:
    teacher = Bundle.open(name)
    if not (spec.tiling and teacher.record.tiling and len(teacher.record.classes) == 2):
        raise EdgedeckError(
            f"--teacher {name}: the teacher and the student must both be crack segmenters."
        )
    return teacher


def _merged(earlier: list[Provenance]) -> Provenance | None:
    """Return the first provenance, extended with the data that any of them has seen.

    A student model must not be tested on data that its teacher learnt from.
    """
    seen = SeenData(
        groups=[group for source in earlier for group in source.seen.groups],
        samples=[sample for source in earlier for sample in source.seen.samples],
    )
    return earlier[0].model_copy(update={"seen": seen}) if earlier else None


def _read(
    task: Task,
    path: Path | None,
    earlier: Provenance | None,
    shares: Mapping[Split, float] | None = None,
) -> Dataset:
    if path is None and earlier and (path := earlier.path_here):
        note(f"No --data: using {path}, as the run did.")
    if path is not None:
        return split(task.read(path), earlier, shares)
    note("No --data: training on simulated data, which says nothing of real decks.")
    dataset = split(simulated_data(task, seed=0), earlier, shares)
    return Dataset(dataset.splits, dataset.provenance.model_copy(update={"path": None}))
