"""From labelled data to a run: train, silence, prune, fine-tune, fit."""

import math
import os
from collections.abc import Iterator
from contextlib import contextmanager

import torch
from torch import nn

from edgedeck.core.console import note
from edgedeck.core.errors import EdgedeckError
from edgedeck.report.curves import draw_curves
from edgedeck.runtime.recipe import read_recipe
from edgedeck.runtime.records import Prune
from edgedeck.runtime.run import Run, RunRecord, Settings, Variant
from edgedeck.tasks.dataset import Dataset, size
from edgedeck.tasks.registry import field_task, train_task
from edgedeck.train import weights
from edgedeck.train.loop import Loop, Phase
from edgedeck.train.start import Request, resume, start

_FINE_TUNE_LENGTH = 0.25
_FINE_TUNE_RATE = 0.3
_MENDING_RATE, _MENDING_STEPS = 0.1, 1000  # Enough to mend a pruning.


@contextmanager
def _without_denormals() -> Iterator[None]:
    """Fading maps are full of them, and x86 is slow with them."""
    torch.set_flush_denormal(True)
    try:
        yield
    finally:
        torch.set_flush_denormal(False)


@_without_denormals()
def train(request: Request) -> Run:
    """Trains, and writes the run only once it is whole."""
    field, task = field_task(request.task), train_task(request.task)
    device = _device(request.device)
    dataset, checkpoint = resume(request) if request.resume else start(request)
    notes, splits = checkpoint.notes, dataset.splits
    sizes = ", ".join(f"{name} {size(samples)}" for name, samples in splits.items())
    note(f"Training on {notes.data.origin}, on {device}: {sizes}.")

    loop = Loop(task, field, task.batches(splits["train"]), splits["select"], checkpoint)
    main, fine_tune = _phases(notes.settings, task.learning_rate)
    network = task.build(notes.architecture)
    network.load_state_dict(checkpoint.tensors["start"])
    loop.run(network.to(device), main)

    networks: dict[Prune, nn.Module] = {"none": network}
    silencing = []
    if pruner := task.pruner:
        silencing = pruner.silence(network, splits["calibrate"]) if main.sparse else []
        networks["side"] = pruner.prune(network, silencing, "side")
        networks["trunk"] = pruner.prune(network, silencing, "trunk")
    any_silenced = any(stage.silenced for stage in silencing)
    if any_silenced:
        loop.run(networks["trunk"], fine_tune)

    note("Fitting ranges, temperature and thresholds.")
    variants = {prune: _fit(request.task, each, dataset) for prune, each in networks.items()}
    chosen: Prune = "side" if pruner else "none"
    if (
        pruner
        and any_silenced
        and pruner.holds_up(variants["trunk"].select, variants["side"].select)
    ):
        chosen = "trunk"
    record = RunRecord(
        format_version=Run.format_version,
        task=notes.task,
        settings=notes.settings,
        data=notes.data,
        parents=notes.parents,
        history=notes.history,
        classes=field.classes,
        preprocessing=field.preprocessing,
        statistics=field.statistics(dataset),
        silencing=silencing,
        variants=variants,
        prune=chosen,
    )
    members = {weights.member(prune): weights.to_bytes(each) for prune, each in networks.items()}
    members["curves.png"] = draw_curves(record)
    out = checkpoint.path.with_suffix("")
    run = Run.write(request.out or out.relative_to(out.parents[1]), record, members)
    checkpoint.path.unlink()
    return run


def _phases(settings: Settings, rate: float) -> tuple[Phase, Phase]:
    """The main phase, and the trunk's fine-tune. `--minutes` covers the two together."""
    epochs = settings.epochs or math.inf
    seconds = 60 * (settings.minutes or math.inf)
    if settings.silencing:
        seconds /= 1 + _FINE_TUNE_LENGTH
    gentle = rate * _FINE_TUNE_RATE
    short = (epochs * _FINE_TUNE_LENGTH, seconds * _FINE_TUNE_LENGTH)
    return (
        Phase("train", epochs, seconds, gentle if settings.init else rate, settings.silencing),
        Phase("fine-tune", *short, rate * _MENDING_RATE, sparse=False, most_steps=_MENDING_STEPS),
    )


def _fit(task_name: str, network: nn.Module, dataset: Dataset) -> Variant:
    field, task, recipe = field_task(task_name), train_task(task_name), read_recipe(task_name)
    logits, calibrate = task.logits(network), dataset.splits["calibrate"]
    decision = field.fit(logits, calibrate, recipe.decision.rule)
    return Variant(
        architecture=task.architecture(network),
        parameters=sum(parameter.numel() for parameter in network.parameters()),
        ranges=task.ranges(network, calibrate, recipe.ranges),
        decision=decision,
        select=field.score(logits, dataset.splits["select"], decision),
    )


def _device(name: str) -> torch.device:
    """The device, set up so that a seed repeats."""
    os.environ.setdefault("CUBLAS_WORKSPACE_CONFIG", ":4096:8")
    if name == "auto":
        name = "cuda" if torch.cuda.is_available() else "cpu"
    try:
        device = torch.device(name)
        torch.ones(1, device=device).item()
    except (RuntimeError, AssertionError, ImportError) as error:
        raise EdgedeckError(f"--device {name}: not usable here. Try cpu or cuda.") from error
    if device.type != "cpu":
        torch.use_deterministic_algorithms(True, warn_only=True)
    return device
