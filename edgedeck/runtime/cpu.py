"""This module detects the CPU features that affect INT8 inference."""

import platform

import cv2

from edgedeck.store.profile import Profile

# This maps OpenCV's feature names to edgedeck's. OpenCV queries the CPU itself, whereas
# /proc/cpuinfo may describe the host of an emulator.
_NAMES = {
    "AVX2": "avx2",
    "AVX_VNNI": "avx_vnni",
    "AVX512F": "avx512f",
    "AVX512VNNI": "avx512_vnni",
    "NEON": "neon",
    "NEON_DOTPROD": "dotprod",
    "SVE": "sve",
}
_ARCHITECTURES = {"amd64": "x86_64", "arm64": "aarch64"}  # Windows and macOS use these names.
_FEATURE_NUMBERS = range(512)  # CV_HARDWARE_MAX_FEATURE, which the Python bindings omit.


def instruction_sets() -> list[str]:
    """Return the available instruction set extensions that affect INT8 inference."""
    present = {
        cv2.getHardwareFeatureName(number)
        for number in _FEATURE_NUMBERS
        if cv2.checkHardwareSupport(number)
    }
    return [name for opencv_name, name in _NAMES.items() if opencv_name in present]


def architecture() -> str:
    name = platform.machine().lower()
    return _ARCHITECTURES.get(name, name)


def has_integer_dot() -> bool:
    return bool({"avx_vnni", "avx512_vnni", "dotprod"} & set(instruction_sets()))


def matches(profile: Profile) -> bool:
    """Return whether this CPU has the profile's architecture and integer dot product support."""
    return (profile.architecture, profile.integer_dot) == (architecture(), has_integer_dot())


def saturates() -> bool:
    """Return whether 8-bit weights can saturate on this CPU, as they do on x86 without VNNI."""
    return architecture() == "x86_64" and not has_integer_dot()
