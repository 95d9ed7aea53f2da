"""This module finds out which runtimes can be imported on this machine."""

from contextlib import suppress
from functools import cache
from importlib import import_module, metadata
from typing import Final

from edgedeck.core.console import note
from edgedeck.core.errors import EdgedeckError
from edgedeck.core.offline import switch_off_telemetry
from edgedeck.store.records import Runtime

PACKAGES: Final[dict[Runtime, str]] = {"onnx": "onnxruntime", "openvino": "openvino"}
RUNTIME_NAMES: Final[dict[Runtime, str]] = {"onnx": "ONNX Runtime", "openvino": "OpenVINO"}


@cache
def import_error(runtime: Runtime) -> str | None:
    """Import a runtime, and return the reason if that fails, or None if it succeeds."""
    switch_off_telemetry()
    try:
        import_module(PACKAGES[runtime])
    except Exception as error:  # A native library that is broken can raise anything.
        return f"{RUNTIME_NAMES[runtime]} can't be loaded here: {last_line(error)}."
    return None


def usable_runtime(preferred: Runtime) -> Runtime:
    """Return the preferred runtime if it can be imported, and otherwise the other one.

    Raises:
        EdgedeckError: If neither can be imported.
    """
    if not (fault := import_error(preferred)):
        return preferred
    (other,) = PACKAGES.keys() - {preferred}
    if import_error(other):
        raise EdgedeckError(f"{fault} {import_error(other)} Install one of them again.")
    note(f"{fault} Using {RUNTIME_NAMES[other]} in its place.")
    return other


def runtime_versions() -> dict[str, str]:
    """Return the version of each installed runtime."""
    versions: dict[str, str] = {}
    for runtime, package in PACKAGES.items():
        with suppress(metadata.PackageNotFoundError):
            versions[runtime] = metadata.version(package)
    return versions


def last_line(error: BaseException) -> str:
    """Extract the cause from a runtime's error message, which starts with source locations."""
    lines = str(error).strip().splitlines() or [type(error).__name__]
    unconverted = (line.lstrip("- ") for line in lines if "No conversion rule" in line)
    return next(unconverted, lines[-1]).rstrip(".")
