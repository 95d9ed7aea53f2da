"""What the scripts here share."""

import os
import sys
from pathlib import Path

from edgedeck.runtime.records import Provenance
from edgedeck.tasks.dataset import Dataset, split
from edgedeck.tasks.registry import field_task


def crack_data(name: str) -> Path:
    """`cracks/<name>` under EDGEDECK_DATA."""
    if "EDGEDECK_DATA" not in os.environ:
        sys.exit(f"Set EDGEDECK_DATA to the folder that holds cracks/{name}.")
    return Path(os.environ["EDGEDECK_DATA"], "cracks", name)


def read_splits(name: str, earlier: Provenance) -> Dataset:
    """The data, split as it was for the run or bundle that `earlier` describes."""
    return split(field_task("crack").read(crack_data(name)), earlier)
