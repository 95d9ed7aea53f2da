"""Fills in what earlier releases left unsaid in a run's or bundle's record."""

from typing import Any

# Each task once had one network, so the records didn't name it. These values are those releases',
# and must not follow any change to the networks.
_IMPLIED: dict[str, dict[str, Any]] = {
    "crack": {"network": "anet", "tiling": {"stride": 32, "margin": 224}},
    "delam": {"network": "fusion"},
}


def migrate(fields: dict[str, Any]) -> dict[str, Any]:
    """The JSON of a record from any release, as this one reads it."""
    if "network" in fields or not (implied := _IMPLIED.get(str(fields.get("task")))):
        return fields
    return fields | implied | {"lowering": implied["network"]}
