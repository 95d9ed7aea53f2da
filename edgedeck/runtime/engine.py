"""An engine runs a graph in ONNX Runtime or OpenVINO. Each runtime is imported on first use."""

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
    """An engine is a graph that has been loaded in a runtime."""

    def run(self, *inputs: NDArray[Any]) -> list[NDArray[Any]]:
        """Run the graph and return its outputs in order. The next run may overwrite them."""

    def integer_layers(self, layers: Iterable[str]) -> set[str]:
        """Return those of the named layers that ran on integer kernels for the last input."""

    def clone(self, threads: int) -> "Engine":
        """Load an independent copy of the graph, which can run concurrently with this one."""


def open_engine(
    runtime: Runtime, graph: bytes, weights: bytes = b"", threads: int | None = None
) -> Engine:
    """Load a graph in a runtime.

    Args:
        runtime: The runtime to use.
        graph: A serialized ONNX model or, for OpenVINO only, the XML of an IR model.
        weights: The content of the IR model's weights file. It is empty for ONNX.
        threads: The number of threads, or None for the default of `thread_count`.

    Raises:
        EdgedeckError: If the runtime can't be imported or can't load the graph.
    """
    _require(runtime)
    with _as_refusal(runtime):
        if runtime == "onnx":
            return _OnnxRuntime(graph, thread_count(threads))
        return _OpenVino(graph, weights, thread_count(threads))


def to_openvino_ir(graph: bytes) -> tuple[bytes, bytes]:
    """Convert an ONNX graph to OpenVINO IR: its XML, and its weights without FP16 compression."""
    _require("openvino")
    import openvino

    with tempfile.TemporaryDirectory() as folder, _as_refusal("openvino"):
        xml = Path(folder, "graph.xml")
        openvino.save_model(openvino_core().read_model(graph), xml, compress_to_fp16=False)
        return xml.read_bytes(), xml.with_suffix(".bin").read_bytes()


def read_openvino_model(graph: bytes, weights: bytes) -> Any:
    _require("openvino")
    with _as_refusal("openvino"):
        return openvino_core().read_model(graph, weights)


def fold_constants(graph: bytes) -> bytes:
    """Fold the constants and batch norms of an ONNX graph, using only standard operators."""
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
def openvino_core() -> Any:
    """Return the process's shared OpenVINO Core.

    It is never freed, because a freed Core leaves its signal stack registered, and Ctrl-C then
    crashes the process.
    """
    import openvino

    # The binding initializes NumPy on its first array, and two threads that do so at once deadlock.
    openvino.Tensor(np.zeros(1, np.uint8))
    return openvino.Core()


def _require(runtime: Runtime) -> None:
    if fault := import_error(runtime):
        raise EdgedeckError(f"{fault} Install it again, or use the other runtime.")


@contextmanager
def _as_refusal(runtime: Runtime) -> Iterator[None]:
    try:
        yield
    except (MemoryError, EdgedeckError):
        raise
    except Exception as error:  # Neither runtime has a base class for its errors.
        name = RUNTIME_NAMES[runtime]
        raise EdgedeckError(f"{name} can't run this graph here: {last_line(error)}.") from error


class _OnnxRuntime:
    def __init__(self, graph: bytes, threads: int) -> None:
        self._graph, self._threads = graph, threads
        self._session = self._open()
        self._inputs = [tensor.name for tensor in self._session.get_inputs()]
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
        # At the default of zero, ONNX Runtime would pin its threads to cores.
        options.intra_op_num_threads = self._threads
        options.log_severity_level = 4  # Errors are raised as exceptions, so the log isn't needed.
        # Otherwise idle threads would spin on the cores that the head needs after the graph has
        # run.
        options.add_session_config_entry("session.force_spinning_stop", "1")
        if profile:
            options.enable_profiling, options.profile_file_prefix = True, str(profile)
        # In released bundles, this optimizer would quantize a float layer between two integer
        # layers.
        disabled = ["WeightBiasQuantization"]
        return onnxruntime.InferenceSession(
            self._graph, options, ["CPUExecutionProvider"], disabled_optimizers=disabled
        )


class _OpenVino:
    def __init__(self, graph: bytes, weights: bytes, threads: int) -> None:
        self._source = graph, weights
        model = read_openvino_model(graph, weights)
        settings = {
            # By default, float layers run in bf16 on recent x86 and in f16 on recent ARM.
            "INFERENCE_PRECISION_HINT": "f32",
            "INFERENCE_NUM_THREADS": threads,
            # With pinning, two concurrent scans would compete for the first core.
            "ENABLE_CPU_PINNING": False,
        }
        if cpu.architecture() == "aarch64":
            # OpenVINO's integer convolutions for ARM give wrong results when the two strides
            # differ, and fail to compile after pooling. This setting computes on the same quantized
            # values in float instead.
            settings["LP_TRANSFORMS_MODE"] = False
        # A graph compiled for a static shape runs about a third faster than a dynamic one. The
        # cache wraps a function because a bound method would create a reference cycle, and a
        # discarded engine would then keep its activations in memory.
        self._request_for = lru_cache(_SHAPES_KEPT)(partial(_compile, model, settings))
        self._request: Any = None

    def run(self, *inputs: NDArray[Any]) -> list[NDArray[Any]]:
        self._request = self._request_for(*(array.shape for array in inputs))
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
        compiled = openvino_core().compile_model(model, "CPU", settings)
    precision = compiled.get_property("INFERENCE_PRECISION_HINT").get_type_name()
    if precision != "f32":
        raise CheckFailed(f"OpenVINO computes in {precision}, not f32. Use --runtime onnx.")
    return compiled.create_infer_request()


def _named(layers: Iterable[str], kernels: list[str]) -> set[str]:
    """Return the layers that the kernels implement, ignoring the suffixes that fusion adds."""
    return set(layers) & {re.split(r"[/_]", kernel)[0] for kernel in kernels}
