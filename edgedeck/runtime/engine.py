"""ONNX Runtime and OpenVINO behind one interface. Each is imported only when it is used."""

import json
import re
import tempfile
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from functools import cache, lru_cache, partial
from pathlib import Path
from typing import Any, Protocol

import numpy as np
from numpy.typing import NDArray

from edgedeck.core.errors import CheckFailed, EdgedeckError
from edgedeck.runtime import cpu
from edgedeck.runtime.installed import RUNTIME_NAMES, import_error, last_line
from edgedeck.runtime.pool import thread_count
from edgedeck.store.records import Runtime

Feed = list[NDArray[Any]]
"""One array for each input of a graph."""

_SHAPES_KEPT = 2
_OPENVINO_LAYERS = ("Convolution", "Deconvolution", "FullyConnected", "MatMul")
_INTEGER_KINDS = ("QLinear", "QGemm", "MatMulInteger")


class Engine(Protocol):
    """A graph loaded in a runtime."""

    def run(self, *inputs: NDArray[Any]) -> list[NDArray[Any]]:
        """The outputs, in order. They may be overwritten by the next run."""

    def integer_layers(self, layers: Iterable[str]) -> set[str]:
        """Those of the named layers that ran on integer kernels, for the last input."""

    def clone(self, threads: int) -> "Engine":
        """The same graph loaded again, to run beside this one."""


def open_engine(
    runtime: Runtime, graph: bytes, weights: bytes = b"", threads: int | None = None
) -> Engine:
    """Loads ONNX or, for OpenVINO only, IR with its `weights`. No `threads` is every core."""
    _require(runtime)
    with _as_refusal(runtime):
        if runtime == "onnx":
            return _OnnxRuntime(graph, thread_count(threads))
        return _OpenVino(graph, weights, thread_count(threads))


def to_openvino_ir(graph: bytes) -> tuple[bytes, bytes]:
    """An ONNX graph as IR: the XML, and the weights, still in 32 bits."""
    _require("openvino")
    import openvino

    with tempfile.TemporaryDirectory() as folder, _as_refusal("openvino"):
        xml = Path(folder, "graph.xml")
        openvino.save_model(_core().read_model(graph), xml, compress_to_fp16=False)
        return xml.read_bytes(), xml.with_suffix(".bin").read_bytes()


def read_openvino_model(graph: bytes, weights: bytes) -> Any:
    _require("openvino")
    with _as_refusal("openvino"):
        return _core().read_model(graph, weights)


def fold_constants(graph: bytes) -> bytes:
    """An ONNX graph with its constants and batch norms folded, still in standard operators."""
    _require("onnx")
    import onnxruntime

    options = onnxruntime.SessionOptions()
    options.graph_optimization_level = onnxruntime.GraphOptimizationLevel.ORT_ENABLE_BASIC
    options.log_severity_level, options.intra_op_num_threads = 4, 1
    with tempfile.TemporaryDirectory() as folder, _as_refusal("onnx"):
        options.optimized_model_filepath = str(folded := Path(folder, "folded.onnx"))
        # This fusion would wrap a transformer's layers in Reshape nodes, which hide the channels.
        disabled = ["MatMulAddFusion"]
        onnxruntime.InferenceSession(
            graph, options, ["CPUExecutionProvider"], disabled_optimizers=disabled
        )
        return folded.read_bytes()


@cache
def _core() -> Any:
    """The one Core. A freed one leaves its signal stack behind, and Ctrl-C then crashes on it."""
    import openvino

    # The binding sets up NumPy at its first array. Two threads that do so at once deadlock.
    openvino.Tensor(np.zeros(1, np.uint8))
    return openvino.Core()


def _require(runtime: Runtime) -> None:
    if fault := import_error(runtime):
        raise EdgedeckError(f"{fault} Install it again, or use the other runtime.")


@contextmanager
def _as_refusal(runtime: Runtime) -> Iterator[None]:
    try:
        yield
    except MemoryError:
        raise
    except Exception as error:  # Neither runtime has a base class for its errors.
        name = RUNTIME_NAMES[runtime]
        raise EdgedeckError(f"{name} can't run this graph here: {last_line(error)}.") from error


class _OnnxRuntime:
    def __init__(self, graph: bytes, threads: int) -> None:
        self._graph, self._threads = graph, threads
        self._session = self._open()
        self._inputs = [each.name for each in self._session.get_inputs()]
        self._feed: dict[str, NDArray[Any]] = {}

    def run(self, *inputs: NDArray[Any]) -> list[NDArray[Any]]:
        self._feed = dict(zip(self._inputs, inputs, strict=True))
        with _as_refusal("onnx"):
            return list(self._session.run(None, self._feed))

    def integer_layers(self, layers: Iterable[str]) -> set[str]:
        with tempfile.TemporaryDirectory() as folder:
            session = self._open(profile=Path(folder, "profile"))
            session.run(None, self._feed)
            events = json.loads(Path(session.end_profiling()).read_bytes())
        kinds = {e["name"]: e["args"]["op_name"] for e in events if e["cat"] == "Node"}
        return _named(
            layers, [name for name, kind in kinds.items() if kind.startswith(_INTEGER_KINDS)]
        )

    def clone(self, threads: int) -> Engine:
        return _OnnxRuntime(self._graph, threads)

    def _open(self, profile: Path | None = None) -> Any:
        import onnxruntime

        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = self._threads  # Left at zero, it pins its workers.
        options.log_severity_level = 4  # Errors reach us as exceptions.
        # Idle workers would spin while the head runs, on the cores that it needs.
        options.add_session_config_entry("session.force_spinning_stop", "1")
        if profile:
            options.enable_profiling, options.profile_file_prefix = True, str(profile)
        # Left on, this quantizes a float layer between two integer ones in released bundles.
        disabled = ["WeightBiasQuantization"]
        return onnxruntime.InferenceSession(
            self._graph, options, ["CPUExecutionProvider"], disabled_optimizers=disabled
        )


class _OpenVino:
    def __init__(self, graph: bytes, weights: bytes, threads: int) -> None:
        self._source = graph, weights
        model = _core().read_model(graph, weights)
        settings = {
            # Left alone, "float" is bf16 on recent x86 and f16 on recent ARM.
            "INFERENCE_PRECISION_HINT": "f32",
            "INFERENCE_NUM_THREADS": threads,
            # Pinned, two scans at once would fight over the first core.
            "ENABLE_CPU_PINNING": False,
        }
        if cpu.architecture() == "aarch64":
            # OpenVINO's integer convolutions for ARM give wrong answers where the two strides
            # differ, and won't compile behind pooling. This runs the same levels through float.
            settings["LP_TRANSFORMS_MODE"] = False
        # A graph compiled for one shape runs about a third faster than one that takes any.
        # Caching a method would make a cycle, and a dropped engine would keep its activations.
        self._request_for = lru_cache(_SHAPES_KEPT)(partial(_compile, model, settings))
        self._request: Any = None

    def run(self, *inputs: NDArray[Any]) -> list[NDArray[Any]]:
        self._request = self._request_for(*(each.shape for each in inputs))
        with _as_refusal("openvino"):
            outputs = self._request.infer(inputs, share_inputs=True, share_outputs=True)
        return list(outputs.to_tuple())

    def integer_layers(self, layers: Iterable[str]) -> set[str]:
        nodes = self._request.get_compiled_model().get_runtime_model().get_ordered_ops()
        facts = [{key: fact.astype(str) for key, fact in n.get_rt_info().items()} for n in nodes]
        kernels = [f for f in facts if f["layerType"] in _OPENVINO_LAYERS]
        integer = [f for f in kernels if f["runtimePrecision"].lower() in ("u8", "i8")]
        names = [name for f in integer for name in f["originalLayersNames"].split(",")]
        return _named(layers, names)

    def clone(self, threads: int) -> Engine:
        return _OpenVino(*self._source, threads)


def _compile(model: Any, settings: dict[str, object], *shapes: tuple[int, ...]) -> Any:
    model = model.clone()
    with _as_refusal("openvino"):
        model.reshape(dict(enumerate(map(list, shapes))))
        compiled = _core().compile_model(model, "CPU", settings)
    precision = compiled.get_property("INFERENCE_PRECISION_HINT").get_type_name()
    if precision != "f32":
        raise CheckFailed(f"OpenVINO computes in {precision}, not f32. Use --runtime onnx.")
    return compiled.create_infer_request()


def _named(layers: Iterable[str], kernels: list[str]) -> set[str]:
    """The layers that the kernels stand for. Runtimes add endings to a name as they fuse."""
    return set(layers) & {re.split(r"[/_]", kernel)[0] for kernel in kernels}
