"""Whether an emulator runs this process, and what can be measured there in place of time."""

import ctypes
import sys
from collections.abc import Callable
from pathlib import Path

_COUNTER_FD = -0xED6E  # The descriptor that .ci/icount.c answers on.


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
