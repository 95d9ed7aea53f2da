"""Damages the built-in bundles on purpose, and shows which gate checks catch each fault."""

import argparse
import tempfile
from pathlib import Path

from edgedeck.store.bundle import Bundle
from edgedeck.tasks.dataset import Dataset, split
from edgedeck.validate.bundles import Request, validate
from edgedeck.validate.messages import statement
from tests.helpers.broken_bundles import breaks, write
from tests.helpers.models import built_in_task
from tests.helpers.real_data import crack_data


def own_data(task: str, path: Path) -> Dataset:
    return split(built_in_task(task).read(path), Bundle.open(task).record.data)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("delam_data", type=Path, help="as bench/tools/delam_data.py wrote it")
    decks = parser.parse_args().delam_data
    for task, path, test in (
        ("crack", *2 * [crack_data("decks")]),
        ("delam", decks, decks / "test"),
    ):
        for name, broken in breaks(task, own_data(task, path).splits["calibrate"]).items():
            with tempfile.TemporaryDirectory() as folder:
                gate = validate(write(task, broken(), Path(folder, "b")), Request(test)).gate
            changed = gate.unjudged["pruned"]["both"]["decisions_changed"]
            print(f"{task}, {name}: {gate.verdict}; {changed:.3%} of decisions changed", flush=True)
            for check in gate.checks:
                if check.reference != "unpruned":
                    print(f"  {check.verdict:12} {statement(check, gate.passes)}")


if __name__ == "__main__":
    main()
