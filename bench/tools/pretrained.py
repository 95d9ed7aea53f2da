"""Installs a training run as a built-in model, and exports the built-in bundle from it.

docs/reference/development.md gives the commands that train the built-in models.
"""

import argparse
import tempfile
from functools import partial
from pathlib import Path

import numpy as np
import safetensors.numpy

from edgedeck.export.exporter import export
from edgedeck.export.probing import Samples
from edgedeck.export.ranges import measure_ranges
from edgedeck.export.request import Request
from edgedeck.export.source import Source
from edgedeck.export.standalone import standalone_members
from edgedeck.models.fusion.architecture import SILENCED
from edgedeck.models.self_test import SELF_TEST
from edgedeck.models.unet.network import UNet
from edgedeck.report.gate.page import render_page
from edgedeck.runtime.weights import without_weights
from edgedeck.store.bundle import Bundle, Part
from edgedeck.store.recipe import default_recipe
from edgedeck.store.run import Run
from edgedeck.tasks.dataset import split
from edgedeck.tasks.registry import task_for
from tests.helpers.models import members_of

HOME = Path(__file__).parents[2] / "edgedeck" / "pretrained"
NAMES = {"anet": "crack", "unet": "crack-large", "fusion": "delam"}
# The training data that the model cards declare. DeepCrack's terms are non-commercial, so no
# shipped model may be trained on it.
ORIGINS = {
    "crack": {"decks-and-surfaces", "decks"},
    "crack-large": {"decks-and-surfaces"},
    "delam": {"delam"},
}
COMPACT = {"crack-large"}
"""The models that ship float weights in half precision, and only one copy of their INT8 weights."""
WEIGHTS = "unpruned.safetensors"
AROUND = {
    "crack-large": [
        (n, n.replace("bn1", "conv1"), n.replace("bn1", "conv2")) for n in UNet.silenced
    ],
    "delam": [(f"{n}.norm", f"{n}.conv", f"{n[:-1]}{int(n[-1]) + 1}.conv") for n in SILENCED],
}
"""Each batch norm whose channels can be silenced, with the convolutions before and after it."""


def install(folder: Run | Bundle, members: dict[str, bytes], **changes: object) -> None:
    """Write a run or a bundle into the package, without paths that are local to one machine.

    These are the paths of its data, of the run that it started from, and of its teacher.
    """
    record = folder.record
    changes["data"] = record.data.model_copy(update={"path": None})
    if isinstance(folder, Run):
        changes["settings"] = record.settings.model_copy(update={"init": None, "teacher": None})
    folder.write(
        HOME / NAMES[record.network] / folder.kind, record.model_copy(update=changes), members
    )


def renew_standalone(name: str) -> None:
    """Regenerate a built-in bundle's standalone files, and change nothing else."""
    bundle = Bundle.open(name)
    members = members_of(bundle) | standalone_members(bundle.record, bundle.read)
    Bundle.write(bundle.path, bundle.record, members)


def compressible(run: Run, out: Path) -> Run:
    """Copy a run in a form that compresses well.

    The filters of silenced channels, and the weights that read those channels, are set to zero. A
    model in `COMPACT` is also converted to half precision.
    """
    name, weights = NAMES[run.record.network], safetensors.numpy.load(run.read(WEIGHTS))
    for norm, writer, reader in AROUND.get(name, ()):
        dead = weights[f"{norm}.weight"] == 0
        weights[f"{writer}.weight"][dead] = weights[f"{reader}.weight"][:, dead] = 0
    if name in COMPACT:
        weights = {
            k: v.astype(np.float16) if v.dtype.kind == "f" else v for k, v in weights.items()
        }
    return Run.write(out, run.record, members_of(run) | {WEIGHTS: safetensors.numpy.save(weights)})


def install_compact(bundle: Bundle) -> None:
    """Install only a bundle's deployed graph, with one weights file for all its parts."""
    deployed, shared, parts = bundle.record.graphs["deployed"], {}, {}
    members = {SELF_TEST: bundle.read(SELF_TEST)}
    for name, part in deployed.parts.items():
        members[part.onnx], weights = without_weights(bundle.read(part.onnx))
        shared |= weights
        parts[name] = Part(onnx=part.onnx, weights="deployed.safetensors")
    members["deployed.safetensors"] = safetensors.numpy.save(shared)
    install(bundle, members, graphs={"deployed": deployed.model_copy(update={"parts": parts})})


def variants_of(run: Run, bundle: Bundle, data: Path) -> dict:
    """Return the run's variants, with the ranges and thresholds calibrated on this data.

    Storing them lets an export without data reproduce the same ranges and thresholds.
    """
    source, task = Source.of(run), task_for(run.record.spec)
    calibrate, variants = split(task.read(data), run.record.data).splits["calibrate"], {}
    inputs = partial(task.calibration_inputs, calibrate, default_recipe(source.spec).ranges)
    for prune in source.prunings:
        network = source.network(prune)
        ranges = measure_ranges(network.graphs, Samples(network.lowering, inputs))
        graph = bundle.record.graphs["pruned" if prune == bundle.record.prune else "unpruned"]
        changes = {"ranges": ranges, "decision": graph.decision, "parameters": network.parameters}
        stored = run.record.variants.get(prune, run.record.variants["none"])
        variants[prune] = stored.model_copy(update=changes)
    return variants


def ship(run: Run, data: Path, recipe: str | None) -> None:
    name = NAMES[run.record.network]
    if {origin.name for origin in run.record.origins} != ORIGINS[name]:
        raise SystemExit(f"{name} must be trained on {' and '.join(ORIGINS[name])}, and no more.")
    # Export to a temporary folder: the gate's page shows samples of the data, so it isn't kept.
    with tempfile.TemporaryDirectory() as folder:
        run = compressible(run, Path(folder, "run"))
        prune = "trunk" if run.record.silencing else None  # The gate checks the accuracy lost.
        out = Path(folder, name)
        request = Request("openvino", prune=prune, recipe=recipe, data=data, out=out, repair=False)
        bundle = export(run, request, render_page)
        if bundle.record.verdict != "pass":
            raise SystemExit(f"The bundle's verdict is {bundle.record.verdict}.")
        install_compact(bundle) if name in COMPACT else install(bundle, members_of(bundle))
        variants = variants_of(run, bundle, data)
        install(run, members_of(run), variants=variants, prune=bundle.record.prune)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("run")
    parser.add_argument("--data", type=Path, help="to calibrate and gate on; else the run's")
    parser.add_argument("--recipe")
    parser.add_argument("--standalone", action="store_true", help="only renew that model's files")
    arguments = parser.parse_args()
    if arguments.standalone:
        return renew_standalone(arguments.run)
    run = Run.open(arguments.run)
    ship(run, arguments.data or Path(run.record.data.path), arguments.recipe)


if __name__ == "__main__":
    main()
