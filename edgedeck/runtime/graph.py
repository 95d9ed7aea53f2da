"""This module loads a bundle's graphs in a runtime."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass

from edgedeck.core.errors import EdgedeckError
from edgedeck.runtime import cpu
from edgedeck.runtime.engine import Engine, open_engine
from edgedeck.store.bundle import Bundle, Graph
from edgedeck.store.records import Runtime
from edgedeck.store.spec import ModelSpec

_Read = Callable[[str], bytes]


@dataclass(frozen=True)
class LoadedGraph:
    """A loaded graph has one engine for each of its parts."""

    spec: ModelSpec
    graph: Graph
    engines: Mapping[str, Engine]

    def clone(self, threads: int) -> "LoadedGraph":
        """Load an independent copy of the graph, which can run concurrently with this one."""
        engines = {name: engine.clone(threads) for name, engine in self.engines.items()}
        return LoadedGraph(self.spec, self.graph, engines)


def open_graph(
    spec: ModelSpec, graph: Graph, read: _Read, runtime: Runtime, threads: int | None = None
) -> LoadedGraph:
    """Load every part of a graph in a runtime.

    Args:
        spec: The model's spec.
        graph: The graph's record, which names the files of each part.
        read: A function that returns the content of a file, given its name.
        runtime: The runtime to use.
        threads: The number of threads, or None for the default of `thread_count`.

    Raises:
        EdgedeckError: If the runtime can't load a part.
    """
    engines = {}
    for name, part in graph.parts.items():
        if runtime == "openvino" and part.openvino:
            xml, weights = map(read, part.openvino)
            engines[name] = open_engine(runtime, xml, weights, threads)
        elif part.onnx:
            engines[name] = open_engine(
                runtime, _onnx(part.onnx, part.weights, read), threads=threads
            )
        else:
            raise EdgedeckError("ONNX Runtime can't run OpenVINO's IR.")
    return LoadedGraph(spec, graph, engines)


def _onnx(member: str, weights: str | None, read: _Read) -> bytes:
    if weights is None:
        return read(member)
    import safetensors.numpy

    from edgedeck.runtime.weights import with_weights

    return with_weights(read(member), safetensors.numpy.load(read(weights)))


def preferred_runtime(bundle: Bundle) -> Runtime:
    """Return the runtime that the bundle was exported for, or ONNX Runtime for INT8 on ARM.

    On ARM, only ONNX Runtime runs INT8 graphs with integer kernels.
    """
    on_arm = cpu.architecture() == "aarch64" and bundle.record.precision == "int8"
    return "onnx" if on_arm else bundle.record.runtime
