"""What a measurement was taken on."""

import os
import platform

from pydantic import BaseModel

from edgedeck.core.version import VERSION
from edgedeck.latency.emulation import is_emulated
from edgedeck.runtime import cpu
from edgedeck.runtime.installed import PACKAGES, import_error, runtime_versions


class Machine(BaseModel):
    cpu: str
    architecture: str
    instruction_sets: list[str]
    emulated: bool
    system: str
    cores: int | None
    threads: int | None
    versions: dict[str, str]


def describe_machine(threads: int | None = None) -> Machine:
    runtimes = runtime_versions()
    return Machine(
        cpu=_cpu_name(),
        architecture=cpu.architecture(),
        instruction_sets=cpu.instruction_sets(),
        emulated=is_emulated(),
        system=platform.system(),
        cores=os.cpu_count(),
        threads=threads,
        versions={"edgedeck": VERSION, "python": platform.python_version()}
        | {package: runtimes[name] for name, package in PACKAGES.items() if name in runtimes},
    )


def _cpu_name() -> str:
    if import_error("openvino"):
        return platform.processor() or platform.machine()
    import openvino

    return str(openvino.Core().get_property("CPU", "FULL_DEVICE_NAME")).strip()
