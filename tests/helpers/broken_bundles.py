"""Damages the built-in bundles on purpose, in ways that the gate must catch."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from functools import partial
from itertools import product
from pathlib import Path

import numpy as np
import onnx
from onnx import helper, numpy_helper
from scipy.special import expit, logit

from edgedeck.export.builder import Builder, Plan
from edgedeck.export.source import Source
from edgedeck.store.bundle import Bundle, Graph, Part
from edgedeck.store.recipe import read_recipe
from edgedeck.store.records import Decision
from edgedeck.store.run import Run
from edgedeck.tasks.dataset import Dataset, Sample

Broken = tuple[Graph, Mapping[str, bytes]]
"""A damaged deployed graph, and the bundle's files that change with it."""
SIDE = 96


def write(task: str, broken: Broken, out: Path) -> Bundle:
    bundle, (graph, changed) = Bundle.open(task), broken
    members = {name: bundle.read(name) for name in bundle.record.checksums}
    graphs = {"deployed": graph}
    for role, reference in bundle.record.graphs.items():
        decision = reference.decision.model_copy(update={"hysteresis": graph.decision.hysteresis})
        graphs.setdefault(role, reference.model_copy(update={"decision": decision}))
    return Bundle.write(out, bundle.record.model_copy(update={"graphs": graphs}), members | changed)


def deployed(task: str) -> Graph:
    return Bundle.open(task).record.graphs["deployed"]


def requantized(task: str, bits: int = 7, ranged_on: Sequence[Sample] = ()) -> Broken:
    """Quantize a built-in network again, with its stored ranges or those of `ranged_on`."""
    source, recipe = Source.of(Run.open(task)), read_recipe(task)
    recipe = recipe.model_copy(update={"weights": recipe.weights.model_copy(update={"bits": bits})})
    dataset = Dataset({"calibrate": ranged_on}, source.data) if ranged_on else None
    builder = Builder(source, "onnx", "int8", dataset)
    built = builder.draft("deployed", Plan(source.prune, recipe), "int8")
    return built.graph, built.members


def pieces(photos: Sequence[Sample], side: int = SIDE) -> list[Sample]:
    """Cut each photo into squares, most of which have no crack."""
    return [
        replace(photo, inputs=photo.inputs[window], labels=photo.labels[window])
        for photo in photos
        for top, left in product(*(range(0, size - side + 1, side) for size in photo.labels.shape))
        for window in [np.s_[top : top + side, left : left + side]]
    ]


def crack_free_ranges(calibrate: Sequence[Sample]) -> Broken:
    sound = [piece for piece in pieces(calibrate) if not piece.labels.any()]
    return requantized("crack", ranged_on=sound)


def wrong_temperature(task: str, times: float) -> Broken:
    """Multiply the temperature by `times`, and move the thresholds to match.

    With two classes, this leaves every decision unchanged. It turns hysteresis off, because that
    depends on the temperature.
    """

    def moved(decision: Decision) -> Decision:
        return Decision(
            temperature=decision.temperature * times,
            thresholds={k: expit(logit(v) / times) for k, v in decision.thresholds.items()},
            rule=decision.rule,
            without={sensor: moved(reduced) for sensor, reduced in decision.without.items()},
        )

    graph = deployed(task)
    return graph.model_copy(update={"decision": moved(graph.decision)}), {}


def crack_head(**changes: object) -> Broken:
    graph = deployed("crack")
    return graph.model_copy(update={"head": graph.head | changes}), {}


def crack_without_dropout() -> Broken:
    return crack_head(parts=[part | {"dropout": 0} for part in deployed("crack").head["parts"]])


def delam_part(name: str, change: Callable[[onnx.GraphProto], None]) -> Broken:
    graph = deployed("delam")
    member = graph.parts[name].onnx
    model = onnx.load_from_string(Bundle.open("delam").read(member))
    change(model.graph)
    parts = graph.parts | {name: Part(onnx=member)}
    return graph.model_copy(update={"parts": parts}), {member: model.SerializeToString()}


def on_output(kind: str, operand: object, graph: onnx.GraphProto) -> None:
    """Apply an ONNX operator with a constant operand to the graph's first output."""
    graph.initializer.append(numpy_helper.from_array(np.asarray(operand, np.float32), "operand"))
    graph.node.append(helper.make_node(kind, [graph.output[0].name, "operand"], ["broken"]))
    graph.output[0].name = "broken"


def without_dropout(graph: onnx.GraphProto) -> None:
    graph.initializer.append(numpy_helper.from_array(np.ones((), np.float32), "one"))
    for mask in ("first_mask", "second_mask"):
        for node in graph.node:
            node.input[:] = [f"dead_{mask}" if name == mask else name for name in node.input]
        graph.node.insert(0, helper.make_node("Clip", [mask, "one", "one"], [f"dead_{mask}"]))


def breaks(task: str, calibrate: Sequence[Sample]) -> dict[str, Callable[[], Broken]]:
    shared = {
        "3-bit weights": partial(requantized, task, bits=3),
        "temperature halved": partial(wrong_temperature, task, 0.5),
        "temperature doubled": partial(wrong_temperature, task, 2),
    }
    if task == "crack":
        return shared | {
            "ranges from crack-free tiles": partial(crack_free_ranges, calibrate),
            "dropout dead": crack_without_dropout,
            "majority-class answers": partial(crack_head, bias=-100),
        }
    return shared | {
        "dropout dead": partial(delam_part, "head", without_dropout),
        "radar erased": partial(delam_part, "radar", partial(on_output, "Mul", 0)),
        "thermal erased": partial(delam_part, "thermal", partial(on_output, "Mul", 0)),
        "majority-class answers": partial(
            delam_part, "head", partial(on_output, "Add", [40, 0, 0])
        ),
    }
