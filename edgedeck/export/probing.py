"""Runs a graph during export, to see the values that its tensors take."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import islice
from typing import Any

import numpy as np
import onnx_ir as ir
from numpy.typing import NDArray

from edgedeck.export.passes.dropout import dropout_layers
from edgedeck.models.graphs import all_inputs, constant_of, declare, extract, name_of, serialize
from edgedeck.models.lowering import Lowering
from edgedeck.runtime.engine import Engine, Feed, open_engine
from edgedeck.runtime.installed import usable_runtime

Tensors = dict[str, NDArray[Any]]

_KEPT_BYTES = 256 * 2**20
_LARGE_WEIGHTS = 2**16


@dataclass(frozen=True)
class Samples:
    """The raw inputs that passes may run a graph on. Without data there is only an example."""

    lowering: Lowering
    inputs: Callable[[], Iterable[Any]] | None = None

    def feeds(self, model: ir.Model, rng: np.random.Generator | None = None) -> Iterator[Feed]:
        """Yield the graph's inputs. Dropout masks are drawn from `rng`, or else hold ones."""
        for inputs in self.inputs() if self.inputs else [self.lowering.example()]:
            for feed in self.lowering.feeds(model, inputs):
                yield [*feed, *(layer.draw(1, rng) for layer in dropout_layers(model))]

    def example(self, model: ir.Model) -> Feed | None:
        """Return small inputs, or None for a graph that only reads other graphs' outputs."""
        return next(Samples(self.lowering).feeds(model), None)

    def shapes(self, model: ir.Model) -> Tensors:
        """Return a placeholder array for each tensor, with its shape and type on the example."""
        made = (value for node in model.graph for value in node.outputs if value.name)
        names = [name_of(value) for value in (*model.graph.inputs, *made)]
        probe = extract(model, [name_of(value) for value in model.graph.inputs], names)
        weights = _weights_to_inputs(probe.graph)
        values = open_probe(probe).run(*self.example(model) or (), *weights)
        return {
            name: np.broadcast_to(np.zeros((), value.dtype), value.shape)
            for name, value in zip(names, values, strict=True)
            if isinstance(value, np.ndarray)
        }


def open_probe(model: ir.Model, outputs: Sequence[str] = ()) -> Engine:
    """Open a graph in a runtime, with its own outputs or with these tensors in their place."""
    if outputs:
        model = extract(model, [name_of(value) for value in model.graph.inputs], outputs)
    return open_engine(usable_runtime("onnx"), serialize(model))


def _weights_to_inputs(graph: ir.Graph) -> Feed:
    """Turn a graph's large weights into further inputs, and return their values.

    For a single run this is much faster than having the runtime copy and pack them.
    """
    weights = []
    for name, value in list(graph.initializers.items()):
        array = constant_of(value)
        if array is not None and array.dtype == np.float32 and array.size > _LARGE_WEIGHTS:
            del graph.initializers[name]
            graph.inputs.append(declare(value, array.dtype, array.shape))
            weights.append(array)
    return weights


class Walker:
    """Runs a graph a few nodes at a time on many samples, so that its layers can be refitted.

    It keeps the tensors that later nodes read. One that doesn't fit, such as a U-Net's skip
    connection, is computed again when it is needed.
    """

    def __init__(
        self,
        model: ir.Model,
        samples: Samples,
        prepare: Callable[[ir.Model], object] = lambda segment: None,
    ) -> None:
        """`prepare` may change each segment of the graph before it runs."""
        self._model, self._samples, self._prepare = model, samples, prepare
        self.shapes, self._held = samples.shapes(model), list[Tensors]()
        self.position = {name_of(value): -1 for value in model.graph.inputs}
        self.position |= {name_of(v): i for i, node in enumerate(model.graph) for v in node.outputs}
        self._siblings = {name_of(value): set[str]() for value in model.graph.inputs}
        for node in model.graph:
            outputs = {name_of(value) for value in node.outputs if value.uses()}
            self._siblings |= dict.fromkeys(map(name_of, node.outputs), outputs)
        self._last_read: dict[str, int] = {}
        for index, node in reversed(list(enumerate(model.graph))):
            # A sequence can't be kept, so it is computed again from the tensors before it.
            others = (name for name in map(name_of, node.outputs) if name not in self.shapes)
            until = max([index, *(self._last_read.get(name, index) for name in others)])
            for name in map(name_of, all_inputs(node)):
                self._last_read[name] = max(self._last_read.get(name, 0), until)
        self._cursor, example = -1, self.shapes[name_of(model.graph.inputs[0])].size
        self.sample_size = max((feed[0].size / example for feed in samples.feeds(model)), default=1)
        """The size of the largest sample, as a multiple of the example's."""

    def fetch(self, names: Sequence[str], count: int) -> list[Tensors]:
        """Run the graph as far as these tensors, and return them for up to `count` samples."""
        cursor = max(self.position[name] for name in names)
        if self._held and all(n in self._held[0] or self.position[n] > self._cursor for n in names):
            cursor = max(cursor, self._cursor)
        else:
            self._held = []
        inputs = [name_of(value) for value in self._model.graph.inputs]
        wanted = list(dict.fromkeys([*inputs, *names, *self._worth_keeping(cursor, count)]))
        del self._held[count:]
        self._advance(iter(self._held), wanted)
        feeds = islice(self._samples.feeds(self._model), len(self._held), count)
        if len(self._held) < count:
            self._held += self._advance((dict(zip(inputs, f, strict=True)) for f in feeds), wanted)
        self._cursor = cursor
        return self._held

    def _worth_keeping(self, cursor: int, count: int) -> list[str]:
        """Return the tensors that later nodes read, soonest first, as far as there is room."""
        live = [
            name
            for name, position in self.position.items()
            if 0 <= position <= cursor < self._last_read.get(name, -1) and name in self.shapes
        ]
        live.sort(key=self._last_read.__getitem__)
        sizes = np.cumsum([self.shapes[name].nbytes for name in live]) * self.sample_size * count
        return live[: sizes.searchsorted(_KEPT_BYTES, "right")]

    def _advance(self, states: Iterator[Tensors], wanted: list[str]) -> list[Tensors]:
        """Replace each sample's tensors by those wanted."""
        engine, done = None, []
        for state in states:
            if missing := [name for name in wanted if name not in state]:
                # A node that runs again for one of its outputs can't be given another as input.
                given = {
                    name: state[name] for name in state if self._siblings[name] <= state.keys()
                }
                engine = engine or self._segment(given, missing)
                results = engine.run(*given.values())
                state.update(zip(missing, map(np.array, results), strict=True))
            kept = {name: state[name] for name in wanted}
            state.clear()
            state.update(kept)
            done.append(state)
        return done

    def _segment(self, given: Tensors, outputs: list[str]) -> Engine:
        segment = extract(self._model, list(given), outputs)
        for value, array in zip(segment.graph.inputs, given.values(), strict=True):
            declare(value, array.dtype, [None] * array.ndim)
        self._prepare(segment)
        return open_probe(segment)
