"""A device profile: what it runs best, and the pace that it must keep."""

from typing import Literal, Self

from pydantic import Field, model_validator

from edgedeck.core.errors import schema_errors
from edgedeck.core.limits import MAX_THREADS
from edgedeck.store.records import Precision, Runtime
from edgedeck.store.settings import StrictTable, built_in, read_settings

FORMAT_VERSION = 1
SAFE_BITS = 7
"""Without VNNI, x86 sums pairs of products in 16 bits, and eight-bit weights would saturate."""

_FOLDER = "profiles"


class Budget(StrictTable):
    photo_megapixels: float = Field(default=12, ge=0.01, le=250)
    photos_per_minute: float = Field(default=20, gt=0)
    traces_per_metre: float = Field(default=100, gt=0)
    metres_per_second: float = Field(default=1.5, gt=0)
    max_latency_ms: float | None = Field(default=None, gt=0)
    max_memory_mb: float | None = Field(default=None, gt=0)
    max_size_mb: float | None = Field(default=None, gt=0)


class Profile(StrictTable):
    """The keys of a profile's TOML file, which profiles/x86-vnni.toml explains, and its name."""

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
    """A built-in name, or the path of a user's own file."""
    path, fields = read_settings("profile", _FOLDER, name, FORMAT_VERSION)
    with schema_errors(f"{path}: this profile can't be used."):
        return Profile.model_validate({"name": path.stem, **fields})


def built_in_profiles() -> list[Profile]:
    return [read_profile(name) for name in built_in(_FOLDER)]
