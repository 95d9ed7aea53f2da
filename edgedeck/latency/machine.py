"""This module describes the machine, real or emulated, on which a measurement is taken."""

import ctypes
import os
import platform
import sys
from collections.abc import Callable
from pathlib import Path

from pydantic import BaseModel

from edgedeck.core.version import VERSION
from edgedeck.runtime import cpu
from edgedeck.runtime.engine import openvino_core
from edgedeck.runtime.installed import PACKAGES, import_error, runtime_versions

_COUNTER_FD = -0xED6E  # The QEMU plugin .ci/icount.c intercepts reads of this descriptor.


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
    return str(openvino_core().get_property("CPU", "FULL_DEVICE_NAME")).strip()


def is_emulated() -> bool:
    """Return whether this process runs under qemu-user, with any CPU model or launcher.

    Full-system emulation, which has its own kernel, isn't detected.
    """
    # QEMU intercepts /proc/self/exe and returns the guest program. It passes /proc/thread-self/exe
    # to the kernel, which returns QEMU itself.
    try:
        return Path("/proc/self/exe").readlink() != Path("/proc/thread-self/exe").readlink()
    except OSError:
        return False


def instruction_counter() -> Callable[[], int] | None:
    """Return a function that counts the instructions executed so far by all threads.

    The result is None unless QEMU has loaded the counting plugin, which `.ci/emulate` does for the
    ARM CPUs.
    """
    if sys.platform != "linux" or not is_emulated():
        return None
    read = ctypes.CDLL(None).read

    def executed() -> int:
        total = ctypes.c_uint64()
        read(_COUNTER_FD, ctypes.byref(total), ctypes.c_size_t(ctypes.sizeof(total)))
        return total.value

    return executed if executed() else None
