"""The machine that a measurement is taken on, real or emulated."""

import ctypes
import os
import platform
import sys
from collections.abc import Callable
from pathlib import Path

from pydantic import BaseModel

from edgedeck.core.version import VERSION
from edgedeck.runtime import cpu
from edgedeck.runtime.installed import PACKAGES, import_error, runtime_versions

_COUNTER_FD = -0xED6E  # The descriptor that .ci/icount.c answers on.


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


def is_emulated() -> bool:
    """Whether qemu-user runs this process, whatever CPU it plays and whoever started it.

    An emulated whole machine, with a kernel of its own, passes for a real one.
    """
    # qemu answers for the process with its guest's program. The question about the thread gets
    # through to the kernel, which names qemu.
    try:
        return Path("/proc/self/exe").readlink() != Path("/proc/thread-self/exe").readlink()
    except OSError:
        return False


def instruction_counter() -> Callable[[], int] | None:
    """A function that gives the instructions which all threads have executed so far.

    None unless qemu has loaded our plugin, as `.ci/emulate` has it do for the ARM CPUs.
    """
    if sys.platform != "linux" or not is_emulated():
        return None
    read = ctypes.CDLL(None).read

    def executed() -> int:
        total = ctypes.c_uint64()
        read(_COUNTER_FD, ctypes.byref(total), ctypes.c_size_t(ctypes.sizeof(total)))
        return total.value

    return executed if executed() else None
