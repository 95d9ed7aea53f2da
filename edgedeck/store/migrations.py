"""This module migrates the records of runs and bundles from earlier formats to the current one."""

from contextlib import suppress
from typing import Any

# Early records don't name their network, because each task had only one. These values describe
# those records, so they must not be updated when the networks change.
_IMPLIED: dict[str, dict[str, Any]] = {
    "crack": {"network": "anet", "tiling": {"stride": 32, "margin": 224}},
    "delam": {"network": "fusion"},
}
_SIGNED_LAYERS = ("query", "key")
# This factor perturbs the scale. Otherwise half of all averages of two quantized values would be
# rounding ties, which each CPU and runtime breaks differently.
_TIE_BREAKER = 1 - 2**-11


def migrate(fields: dict[str, Any]) -> dict[str, Any]:
    """Convert the JSON fields of a record in any earlier format to the current format."""
    if "network" not in fields and (implied := _IMPLIED.get(str(fields.get("task")))):
        fields = fields | implied | {"lowering": implied["network"]}
    if fields["format_version"] < 3 and "variants" in fields:
        # A damaged record is left for schema validation to report.
        with suppress(AttributeError, KeyError, TypeError, ValueError):
            variants = {
                prune: variant | {"ranges": _as_extremes(fields["network"], variant["ranges"])}
                for prune, variant in fields["variants"].items()
            }
            fields = fields | {"variants": variants}
    return fields


def _as_extremes(network: str, ranges: dict[str, list[float]]) -> dict[str, Any]:
    """Convert the activation ranges of formats 1 and 2 to minimum and maximum values.

    ANet and the fusion network stored each channel's largest magnitude. Other networks stored the
    largest negative and positive magnitudes of the whole tensor.
    """
    if network not in ("anet", "fusion"):
        return {name: ([-below], [above]) for name, (below, above) in ranges.items()}
    if "radar3" in ranges:  # These formats stored no range for the pooled feature maps.
        ranges = ranges | {"steps": [peak * _TIE_BREAKER for peak in ranges["radar3"]]}
    return {
        name: ([-peak * (name in _SIGNED_LAYERS) for peak in peaks], peaks)
        for name, peaks in ranges.items()
    }
