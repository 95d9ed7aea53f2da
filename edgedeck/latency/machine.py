"""What a timing was taken on."""

import os
import platform
from importlib.metadata import version
from pathlib import Path

from pydantic import BaseModel

from edgedeck.core.offline import switch_off_telemetry


class Machine(BaseModel):
    cpu: str
    architecture: str
    system: str
    cores: int | None
    threads: int
    versions: dict[str, str]


def describe_machine(threads: int) -> Machine:
    switch_off_telemetry()
    import openvino

    return Machine(
        cpu=openvino.Core().get_property("CPU", "FULL_DEVICE_NAME").strip(),
        architecture=platform.machine(),
        system=platform.system(),
        cores=os.cpu_count(),
        threads=threads,
        versions={name: version(name) for name in ("edgedeck", "onnxruntime", "openvino")},
    )


def is_emulated() -> bool:
    """Whether a Linux kernel of another architecture is running this process."""
    kernel = Path("/proc/sys/kernel/arch")
    return kernel.is_file() and kernel.read_text().strip() != platform.machine()
