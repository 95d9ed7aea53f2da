"""What the CPU offers the runtimes."""

import platform

import cv2

from edgedeck.store.profile import Profile

# From OpenCV's names to ours. It asks the CPU, where /proc/cpuinfo can describe an emulator's host.
_NAMES = {
    "AVX2": "avx2",
    "AVX_VNNI": "avx_vnni",
    "AVX512F": "avx512f",
    "AVX512VNNI": "avx512_vnni",
    "NEON": "neon",
    "NEON_DOTPROD": "dotprod",
    "SVE": "sve",
}
_ARCHITECTURES = {"amd64": "x86_64", "arm64": "aarch64"}  # As Windows and macOS name them.
_FEATURE_NUMBERS = range(512)  # CV_HARDWARE_MAX_FEATURE, which the bindings leave out.


def instruction_sets() -> list[str]:
    """The extensions that decide how INT8 runs, of those that this process can use."""
    present = {
        cv2.getHardwareFeatureName(number)
        for number in _FEATURE_NUMBERS
        if cv2.checkHardwareSupport(number)
    }
    return [ours for theirs, ours in _NAMES.items() if theirs in present]


def architecture() -> str:
    name = platform.machine().lower()
    return _ARCHITECTURES.get(name, name)


def has_integer_dot() -> bool:
    return bool({"avx_vnni", "avx512_vnni", "dotprod"} & set(instruction_sets()))


def matches(profile: Profile) -> bool:
    """Whether this CPU runs INT8 as the profile's does."""
    return (profile.architecture, profile.integer_dot) == (architecture(), has_integer_dot())


def saturates() -> bool:
    """Whether sums of eight-bit weights can overflow here."""
    return architecture() == "x86_64" and not has_integer_dot()
