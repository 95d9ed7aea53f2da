"""Wraps a model file in a temporary bundle, so that the gate and bench can run it unchanged."""

import tempfile
import tomllib
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path

from edgedeck.export.general import GeneralLowering
from edgedeck.export.passes.dropout import dropout_rates, without_dropout
from edgedeck.export.pipeline import lower
from edgedeck.export.probing import Samples
from edgedeck.export.user.description import ModelToml, starter
from edgedeck.export.user.file import ModelFile
from edgedeck.export.user.model import UserModel, naming
from edgedeck.models.general import GeneralHead
from edgedeck.models.graphs import serialize
from edgedeck.models.layers import parameter_count
from edgedeck.store.bundle import Bundle, BundleRecord, Graph, Part
from edgedeck.store.profile import SAFE_BITS
from edgedeck.store.recipe import WeightRecipe, default_recipe
from edgedeck.store.records import Origin, Provenance, SeenData

_NO_DATA = Provenance(
    origin=Origin(name="none", simulated=False, samples=0),
    path=None,
    fingerprint="",
    groups={},
    seen=SeenData(),
)


@contextmanager
def as_bundle(model: UserModel) -> Iterator[Bundle]:
    """Yield a temporary bundle of the file, with nothing folded, quantized or fitted.

    The only change is that its Dropout nodes become products with mask inputs.
    """
    graph, head, parameters = model.file.graph, GeneralHead(dropout=[]).model_dump(mode="json"), 0
    if isinstance(graph, tuple):
        members = dict(zip(("whole.xml", "whole.bin"), graph, strict=True))
        parts = {"whole": Part(onnx=None, openvino=("whole.xml", "whole.bin"))}
    else:
        models, parameters = {"whole": without_dropout(graph)}, parameter_count(graph)
        with naming(model.file.path):
            if any(dropout_rates(graph).values()):
                lowering = GeneralLowering(model.spec)
                lowered = lower({"whole": lowering.with_masks(graph.clone())}, Samples(lowering))
                models, head = lowered.parts, lowered.head
        members = {f"{name}.onnx": serialize(part) for name, part in models.items()}
        parts = {name: Part(onnx=f"{name}.onnx") for name in models}
    recipe = default_recipe(model.spec)
    if model.file.largest_weight > 2 ** (SAFE_BITS - 1):
        recipe = recipe.model_copy(update={"weights": WeightRecipe(bits=8)})
    record = BundleRecord(
        format_version=Bundle.format_version,
        **dict(model.spec),
        lowering=GeneralLowering.name,
        runtime=model.runtime,
        precision="int8" if model.file.is_quantized else "fp32",
        prune="none",
        architecture={},
        parameters=parameters,
        origins=[],
        data=_NO_DATA,
        recipe=recipe,
        graphs={"deployed": Graph(parts=parts, head=head, decision=model.plain_decision)},
        layers={},
        fitting=None,
        comparison=None,
        verdict="inconclusive",
    )
    with tempfile.TemporaryDirectory() as folder:
        yield replace(Bundle.write(Path(folder, "bundle"), record, members), file=model.file.path)


def for_timing(file: ModelFile) -> ModelToml:
    """Return a description with placeholder names and normalization, which don't affect timing."""
    toml = tomllib.loads(starter(file))
    if "input" in toml:
        toml["input"] |= {"mean": 0.5, "std": 0.25}
    return ModelToml.model_validate(toml | {"output_name": file.outputs[0].name})
