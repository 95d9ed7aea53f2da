"""The self-test, which checks that this machine gives the answers that a bundle recorded."""

import io
from functools import partial
from typing import Any, Literal, get_args

import numpy as np
from numpy.typing import NDArray

from edgedeck.core.arrays import npz_bytes
from edgedeck.core.console import note
from edgedeck.core.errors import CheckFailed, EdgedeckError
from edgedeck.models.loading import load_predictor
from edgedeck.runtime import cpu
from edgedeck.runtime.graph import preferred_runtime
from edgedeck.runtime.installed import RUNTIME_NAMES, import_error, runtime_versions
from edgedeck.store.bundle import Bundle, Role
from edgedeck.store.profile import SAFE_BITS
from edgedeck.store.records import Precision, Record, Runtime
from edgedeck.tasks.model import Predictor
from edgedeck.tasks.registry import task_for

SELF_TEST = "selftest.npz"
# Runtimes round to the next integer at slightly different points, and a pooling tie can flip.
_TOLERANCE: dict[Precision, float] = {"fp32": 0.01, "int8": 0.02}


class Diagnosis(Record):
    """A self-test's result in one runtime. `error` is the logits' `relative_error`."""

    bundle: str
    task: str
    runtime: Runtime
    status: Literal["ok", "mismatch", "unavailable"]
    error: float | None = None
    tolerance: float
    cause: str | None = None


def self_test_member(example: NDArray[Any], deployed: Predictor, exact: Predictor) -> bytes:
    """Return the contents of the bundle file that `diagnose` reads.

    It holds the example and the logits of both graphs. The float graph's logits show whether INT8
    is the cause of a mismatch.
    """
    logits = {"logits": deployed.logits(example), "float_logits": exact.logits(example)}
    return npz_bytes({"inputs": example, **logits}, compressed=True)


def relative_error(logits: NDArray[Any], expected: NDArray[Any]) -> float:
    """Return the RMS difference, divided by the standard deviation of the expected logits."""
    return float(np.sqrt(np.mean((logits - expected) ** 2)) / max(expected.std(), 1e-3))


def diagnose(bundle: Bundle, runtime: Runtime, threads: int | None = None) -> Diagnosis:
    """Run a bundle's self-test in one runtime, and explain any failure."""
    record = bundle.record
    recorded, tolerance = _recorded(bundle), _TOLERANCE[record.precision]
    in_float = runtime == "openvino" and cpu.architecture() == "aarch64"
    if (record.lowering == "general" or in_float) and "float_logits" in recorded:
        # In a deep network, or one run in float, rounding differences compound until they are as
        # large as the quantization noise.
        quantization_noise = relative_error(recorded["logits"], recorded["float_logits"])
        tolerance = max(tolerance, 1.5 * quantization_noise)
    diagnosis = partial(
        Diagnosis, bundle=bundle.name, task=record.task, runtime=runtime, tolerance=tolerance
    )
    if fault := import_error(runtime):
        return diagnosis(status="unavailable", cause=fault)

    def error(role: Role, key: str) -> float:
        logits = load_predictor(bundle, runtime, threads, role).logits(recorded["inputs"])
        return relative_error(logits, recorded[key]) if key in recorded else 0

    try:
        deployed_error = error("deployed", "logits")
        if deployed_error <= tolerance:
            return diagnosis(status="ok", error=deployed_error)
        float_is_off = (
            "float_logits" in recorded
            and "pruned" in record.graphs
            and not error("pruned", "float_logits") <= _TOLERANCE["fp32"]
        )
    except EdgedeckError as refusal:
        return diagnosis(status="unavailable", cause=str(refusal))
    cause = _cause(bundle, runtime, deployed_error, float_is_off)
    finite_error = deployed_error if np.isfinite(deployed_error) else None
    return diagnosis(status="mismatch", error=finite_error, cause=cause)


def trusted_runtime(bundle: Bundle, asked: Runtime | None, threads: int | None) -> Runtime:
    """Return a runtime in which the bundle passes its self-test on this machine.

    Args:
        bundle: The bundle to test.
        asked: The only runtime to try. With None, all are tried, the preferred one first.
        threads: The number of threads, or None for every core.

    Raises:
        CheckFailed: If no runtime passes, and at least one gave different answers.
        EdgedeckError: If no runtime could run the bundle.
    """
    preferred = sorted(get_args(Runtime), key=lambda runtime: runtime != preferred_runtime(bundle))
    failures: list[Diagnosis] = []
    for runtime in [asked] if asked else preferred:
        if (diagnosis := diagnose(bundle, runtime, threads)).status == "ok":
            for failure in failures:
                note(f"{failure.cause} Using {RUNTIME_NAMES[runtime]} in its place.")
            return runtime
        failures.append(diagnosis)
    mismatch = any(failure.status == "mismatch" for failure in failures)
    causes = " ".join(dict.fromkeys(str(failure.cause) for failure in failures))
    error = CheckFailed if mismatch else EdgedeckError
    raise error(f"{bundle.name}: can't be used here. {causes}")


def _recorded(bundle: Bundle) -> dict[str, NDArray[Any]]:
    """Load the self-test's arrays. A bare model file has no recorded logits, and need only run."""
    if bundle.file:
        return {"inputs": task_for(bundle.record.spec).self_test_inputs()}
    return dict(np.load(io.BytesIO(bundle.read(SELF_TEST))))


def _cause(bundle: Bundle, runtime: Runtime, error: float, float_is_off: bool) -> str:
    record, name = bundle.record, RUNTIME_NAMES[runtime]
    advice = _version_advice(runtime, record.versions.get(runtime))
    if not np.isfinite(error):
        return f"The graph gives NaN or infinity in {name}. {advice}"
    if float_is_off or record.precision == "fp32":
        return f"The float graph differs too in {name}, so INT8 isn't the cause. {advice}"
    if record.recipe.weights.bits > SAFE_BITS and cpu.saturates():
        return (
            f"The bundle has {record.recipe.weights.bits}-bit weights, whose sums saturate on this "
            "CPU, an x86 without VNNI. Export it again with --profile x86-avx2, or with no profile."
        )
    return f"The integer kernels of {name} give other answers on this CPU. {advice}"


def _version_advice(runtime: Runtime, at_export: str | None) -> str:
    installed = runtime_versions().get(runtime)
    if at_export and at_export != installed:
        return f"It is version {installed} here, and was {at_export} at export: install that one."
    return "Use the other runtime, or export again on a machine like this one."
