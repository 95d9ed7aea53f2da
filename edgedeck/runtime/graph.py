"""Opens a bundle's graphs in a runtime."""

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
    """A graph with each of its parts open in a runtime."""

    spec: ModelSpec
    graph: Graph
    engines: Mapping[str, Engine]

    def clone(self, threads: int) -> "LoadedGraph":
        """The same graph opened again, to run beside this one."""
        engines = {name: engine.clone(threads) for name, engine in self.engines.items()}
        return LoadedGraph(self.spec, self.graph, engines)


def open_graph(
    spec: ModelSpec, graph: Graph, read: _Read, runtime: Runtime, threads: int | None = None
) -> LoadedGraph:
    """Opens each part, from the bytes that `read` gives for a member's name."""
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
    """The bundle's own runtime, except on ARM, where only ONNX Runtime runs INT8 as integers."""
    on_arm = cpu.architecture() == "aarch64" and bundle.record.precision == "int8"
    return "onnx" if on_arm else bundle.record.runtime
