"""The training pipeline trains, silences, prunes, fine-tunes and calibrates a network."""

import math
import os
from collections.abc import Iterator, Mapping
from contextlib import ExitStack, contextmanager
from dataclasses import replace
from functools import partial

import torch

from edgedeck.core.arrays import npz_bytes
from edgedeck.core.claims import claimed
from edgedeck.core.console import note
from edgedeck.core.errors import EdgedeckError
from edgedeck.export.probing import Samples
from edgedeck.export.ranges import measure_ranges
from edgedeck.export.source import stored_graphs
from edgedeck.models.catalogue import build_network
from edgedeck.models.loading import load_predictor
from edgedeck.models.network import Network
from edgedeck.models.registry import LOWERINGS
from edgedeck.models.self_test import SELF_TEST
from edgedeck.runtime.pool import ModelPool, at_most
from edgedeck.store.bundle import Bundle
from edgedeck.store.recipe import RangeRecipe, default_recipe
from edgedeck.store.records import Prune
from edgedeck.store.run import Run, RunRecord, Settings, Variant, variant_member
from edgedeck.tasks.dataset import Dataset, size
from edgedeck.tasks.registry import trainable_task
from edgedeck.tasks.task import Guides, TrainableTask
from edgedeck.train.checkpoint import Checkpoint, CheckpointRecord
from edgedeck.train.curves import draw_curves
from edgedeck.train.loop import Loop, Phase, mixed_precision
from edgedeck.train.silencing import zero_faded
from edgedeck.train.start import Request, resume, start
from edgedeck.train.to_onnx import network_to_onnx
from edgedeck.train.weights import to_safetensors

_FINE_TUNE_LENGTH = 0.25
_RECOVERY_RATE, _RECOVERY_STEPS = 0.1, 1000  # Enough to recover from pruning.


@contextmanager
def _without_denormals() -> Iterator[None]:
    """Flush denormals to zero. Fading channels produce many, and x86 handles them slowly."""
    torch.set_flush_denormal(True)
    try:
        yield
    finally:
        torch.set_flush_denormal(False)


@_without_denormals()
def train(request: Request) -> Run:
    """Train a network and write the run. Until training ends, only a checkpoint is written.

    Raises:
        EdgedeckError: If the options, the data or the checkpoint are invalid, or training diverges.
    """
    with at_most(request.threads), ExitStack() as stack:
        stack.callback(torch.set_num_threads, torch.get_num_threads())
        torch.set_num_threads(request.threads or torch.get_num_threads())
        device = _device(request.device)
        if request.resume:
            dataset, checkpoint = resume(request)
            stack.enter_context(claimed(checkpoint.path.with_suffix("")))
        else:
            out = stack.enter_context(Run.destination(request.out, request.task))
            dataset, checkpoint = start(request, out)
        return _train(request, device, dataset, checkpoint)


def _train(request: Request, device: torch.device, dataset: Dataset, checkpoint: Checkpoint) -> Run:
    saved, splits = checkpoint.record, dataset.splits
    sizes = ", ".join(f"{name} {size(samples)}" for name, samples in splits.items())
    note(f"Training on {saved.data.origin}, on {device}: {sizes}.")

    task, network = trainable_task(saved.spec), build_network(saved.spec, saved.architecture)
    network.load_state_dict(checkpoint.tensors["start"])
    guides = _guides(task, network.to(device), saved)
    with mixed_precision(network):
        batches = task.batches(splits["train"], network.schedule.batch, guides)
    loop = Loop(task, batches, splits["select"], checkpoint)
    main, fine_tune = _phases(saved.settings, network)
    loop.run(network, main)

    networks: dict[Prune, Network] = {"none": network}
    silencing = zero_faded(network) if main.sparse else []
    if pruner := network.pruner:
        inputs = task.calibration_inputs(splits["calibrate"], RangeRecipe())
        silencing = pruner.silence(network, inputs) if main.sparse else []
        networks["side"] = pruner.prune(network, silencing, "side")
        networks["trunk"] = pruner.prune(network, silencing, "trunk")
    any_silenced = pruner and any(stage.silenced for stage in silencing)
    if any_silenced:
        loop.run(networks["trunk"], fine_tune)

    note("Fitting ranges, temperature and thresholds.")
    members = _members(task, networks)
    variants = {
        prune: _fit(task, prune, variant_network, members, dataset)
        for prune, variant_network in networks.items()
    }
    chosen: Prune = "side" if pruner else "none"
    if pruner and any_silenced:
        acceptable = pruner.is_acceptable(variants["trunk"].select, variants["side"].select)
        # A fine-tuned model keeps its parent's trunk pruning, because it replaces the parent on the
        # same device and has too few photos for a reliable comparison.
        chosen = "trunk" if acceptable or saved.parent_prune == "trunk" else "side"
    record = RunRecord(
        format_version=Run.format_version,
        **dict(saved.spec),
        settings=saved.settings,
        data=saved.data,
        parents=saved.parents,
        history=saved.history,
        statistics=task.statistics(dataset),
        silencing=silencing,
        variants=variants,
        prune=chosen,
        parent_select=saved.parent_select,
    )
    members["curves.png"] = draw_curves(record)
    out = checkpoint.path.with_suffix("")
    run = Run.write(request.out or out.relative_to(out.parents[1]), record, members)
    checkpoint.path.unlink()
    return run


def _guides(task: TrainableTask, network: Network, saved: CheckpointRecord) -> Guides:
    teacher = saved.settings.teacher
    return Guides(
        parent=task.predictor(ModelPool(network), saved.decision) if saved.decision else None,
        teacher=load_predictor(Bundle.open(teacher), threads=1) if teacher else None,
    )


def _phases(settings: Settings, network: Network) -> tuple[Phase, Phase]:
    """Plan the main phase and the fine-tuning after trunk pruning. `--minutes` covers both."""
    epochs = settings.epochs or math.inf
    seconds = 60 * (settings.minutes or math.inf)
    if settings.silencing and network.pruner:
        seconds /= 1 + _FINE_TUNE_LENGTH
    rate = network.schedule.learning_rate
    gentle = rate * network.schedule.init_rate
    short = (epochs * _FINE_TUNE_LENGTH, seconds * _FINE_TUNE_LENGTH)
    return (
        Phase("train", epochs, seconds, gentle if settings.init else rate, settings.silencing),
        Phase("fine-tune", *short, rate * _RECOVERY_RATE, sparse=False, max_steps=_RECOVERY_STEPS),
    )


def _fit(
    task: TrainableTask,
    prune: Prune,
    network: Network,
    members: Mapping[str, bytes],
    dataset: Dataset,
) -> Variant:
    recipe, calibrate = default_recipe(task.spec), dataset.splits["calibrate"]
    predictor = task.predictor(ModelPool(network))
    decision = recipe.decision.applied_to(task.fit(predictor, calibrate, recipe.decision.rule))
    architecture = network.architecture.model_dump(mode="json")
    lowering, graphs = stored_graphs(task.spec, architecture, prune, members.__getitem__)
    samples = Samples(lowering, partial(task.calibration_inputs, calibrate, recipe.ranges))
    return Variant(
        architecture=architecture,
        parameters=sum(parameter.numel() for parameter in network.parameters()),
        ranges=measure_ranges(graphs, samples),
        decision=decision,
        select=task.score(replace(predictor, decision=decision), dataset.splits["select"]),
    )


def _members(task: TrainableTask, networks: Mapping[Prune, Network]) -> dict[str, bytes]:
    """Build the files that let export work without torch: weights, graphs and test logits."""
    members, arrays = {}, {"inputs": task.self_test_inputs()}
    for prune, network in networks.items():
        members[variant_member(prune, "safetensors")] = to_safetensors(network)
        if task.spec.network not in LOWERINGS:
            members[variant_member(prune, "onnx")] = network_to_onnx(network)
        arrays[prune] = task.predictor(ModelPool(network)).logits(arrays["inputs"])
    return members | {SELF_TEST: npz_bytes(arrays, compressed=True)}


def _device(name: str) -> torch.device:
    """Return the named device, configured so that the same seed gives the same result."""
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
