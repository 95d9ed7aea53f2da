"""A device profile describes a target CPU, its export settings and its performance budget."""

from typing import Literal, Self

from pydantic import Field, model_validator

from edgedeck.core.errors import schema_errors
from edgedeck.core.limits import MAX_THREADS
from edgedeck.store.records import Precision, Runtime
from edgedeck.store.settings import StrictTable, built_in, read_settings

FORMAT_VERSION = 1
SAFE_BITS = 7
"""The weight width that is safe on every CPU.

Without VNNI, x86 sums pairs of products in 16 bits, and 8-bit weights would saturate.
"""

_FOLDER = "profiles"


class Budget(StrictTable):
    """A budget sets the throughput that a device must sustain, and optional limits on one pass."""

    photo_megapixels: float = Field(default=12, ge=0.01, le=250)
    photos_per_minute: float = Field(default=20, gt=0)
    traces_per_metre: float = Field(default=100, gt=0)
    metres_per_second: float = Field(default=1.5, gt=0)
    max_latency_ms: float | None = Field(default=None, gt=0)
    max_memory_mb: float | None = Field(default=None, gt=0)
    max_size_mb: float | None = Field(default=None, gt=0)


class Profile(StrictTable):
    """A profile holds a name and the keys of a TOML file. profiles/x86-vnni.toml explains them."""

    name: str
    format_version: int = Field(default=FORMAT_VERSION, ge=1)
    architecture: Literal["x86_64", "aarch64"]
    integer_dot: bool = False
    threads: int = Field(default=1, ge=1, le=MAX_THREADS)
    runtime: Runtime = "onnx"
    precision: Precision = "int8"
    weight_bits: int = Field(default=SAFE_BITS, ge=2, le=8)
    budget: Budget = Budget()

    @model_validator(mode="after")
    def _does_not_saturate(self) -> Self:
        if self.weight_bits > SAFE_BITS and self.architecture == "x86_64" and not self.integer_dot:
            raise ValueError(f"weight_bits must be at most {SAFE_BITS} on x86 without integer_dot")
        return self


def read_profile(name: str) -> Profile:
    """Read a profile, given a built-in name or the path of a TOML file."""
    path, fields = read_settings("profile", _FOLDER, name, FORMAT_VERSION)
    with schema_errors(f"{path}: this profile can't be used."):
        return Profile.model_validate({"name": path.stem, **fields})


def built_in_profiles() -> list[Profile]:
    return [read_profile(name) for name in built_in(_FOLDER)]
