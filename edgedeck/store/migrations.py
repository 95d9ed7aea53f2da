"""Brings the record of a run or bundle from an earlier release up to today's format."""

from contextlib import suppress
from typing import Any

# Each task once had one network, so the records didn't name it. These values are those releases',
# and must not follow any change to the networks.
_IMPLIED: dict[str, dict[str, Any]] = {
    "crack": {"network": "anet", "tiling": {"stride": 32, "margin": 224}},
    "delam": {"network": "fusion"},
}
_SIGNED_LAYERS = ("query", "key")
# Half of the means of two levels would be ties, which each CPU and runtime rounds its own way.
_UNTIED = 1 - 2**-11


def migrate(fields: dict[str, Any]) -> dict[str, Any]:
    """Return the JSON of a record from any release, as this one reads it."""
    if "network" not in fields and (implied := _IMPLIED.get(str(fields.get("task")))):
        fields = fields | implied | {"lowering": implied["network"]}
    if fields["format_version"] < 3 and "variants" in fields:
        with suppress(AttributeError, KeyError, TypeError, ValueError):  # The schema names damage.
            variants = {
                prune: variant | {"ranges": _as_extremes(fields["network"], variant["ranges"])}
                for prune, variant in fields["variants"].items()
            }
            fields = fields | {"variants": variants}
    return fields


def _as_extremes(network: str, ranges: dict[str, list[float]]) -> dict[str, Any]:
    """Convert the ranges of formats 1 and 2 to lowest and highest values.

    ANet and the fusion network stored each channel's largest magnitude. Other networks stored how
    far a whole tensor reaches below zero and above it.
    """
    if network not in ("anet", "fusion"):
        return {name: ([-below], [above]) for name, (below, above) in ranges.items()}
    if "radar3" in ranges:  # The pooled maps had no range of their own.
        ranges = ranges | {"steps": [peak * _UNTIED for peak in ranges["radar3"]]}
    return {
        name: ([-peak * (name in _SIGNED_LAYERS) for peak in peaks], peaks)
        for name, peaks in ranges.items()
    }
