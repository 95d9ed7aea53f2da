"""Chooses the built-in crack model that fits a device's budget."""

from typing import Final

from edgedeck.store.bundle import Bundle
from edgedeck.store.profile import Profile

LARGE, FAST = "crack-large", "crack"

_MULTIPLY_ADDS: Final = 30_000
"""The large model's multiply-adds per pixel, including the margins of its tiles."""
_PEAK_MB: Final = 900
_LATENCY_PIXELS: Final = 512**2
# INT8 multiply-adds per second and thread, by architecture and by whether the CPU has integer dot
# product instructions. These are cautious assumptions, not measurements, so that one profile gives
# the same model on every machine.
_MULTIPLY_ADDS_PER_S: Final = {
    ("x86_64", True): 100e9,
    ("x86_64", False): 50e9,
    ("aarch64", True): 12e9,
    ("aarch64", False): 4e9,
}


def crack_model(profile: Profile | None) -> Bundle:
    """Return the large model, or the fast one if the large would exceed the profile's budget."""
    large = Bundle.open(LARGE)
    if profile is None:
        return large
    budget, rate = profile.budget, _MULTIPLY_ADDS_PER_S[profile.architecture, profile.integer_dot]
    pixel_seconds = _MULTIPLY_ADDS / (rate * profile.threads)
    needs = (
        (pixel_seconds * 1e6 * budget.photo_megapixels, 60 / budget.photos_per_minute),
        (pixel_seconds * 1e3 * _LATENCY_PIXELS, budget.max_latency_ms),
        (_PEAK_MB, budget.max_memory_mb),
        (large.deployed_bytes / 1e6, budget.max_size_mb),
    )
    return Bundle.open(FAST) if any(limit and need > limit for need, limit in needs) else large
