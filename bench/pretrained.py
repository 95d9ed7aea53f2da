"""Makes a run its task's built-in one, and exports the built-in bundle from it.

docs/development.md gives the commands that train them.
"""

import argparse
import tempfile
from dataclasses import replace
from pathlib import Path

from edgedeck.export.exporter import export
from edgedeck.export.request import Request
from edgedeck.export.source import open_lowering
from edgedeck.export.standalone import standalone_members
from edgedeck.models.lowering import measure_ranges
from edgedeck.report.gate.page import render_page
from edgedeck.store.bundle import Bundle
from edgedeck.store.recipe import default_recipe
from edgedeck.store.run import Run
from edgedeck.tasks.dataset import split
from edgedeck.tasks.registry import task_for

HOME = Path(__file__).parents[1] / "edgedeck" / "pretrained"
# What the cards declare. DeepCrack's terms are non-commercial, so no shipped weight may see it.
ORIGINS = {"crack": ["decks"], "delam": ["simulator-and-fdtd", "simulator"]}


def install(folder: Run | Bundle) -> None:
    """Without the paths of its data and parent, which mean nothing on another machine."""
    record = folder.record
    changes = {"data": record.data.model_copy(update={"path": None})}
    if isinstance(folder, Run):
        changes["settings"] = record.settings.model_copy(update={"init": None})
    members = {name: folder.read(name) for name in record.checksums}
    folder.write(HOME / record.task / folder.kind, record.model_copy(update=changes), members)


def renew_standalone(task: str) -> None:
    """Writes a built-in bundle's standalone files again, and changes nothing else."""
    bundle = Bundle.open(task)
    members = {name: bundle.read(name) for name in bundle.record.checksums}
    Bundle.write(
        bundle.path, bundle.record, members | standalone_members(bundle.record, bundle.read)
    )


def with_ranges(run: Run, data: Path) -> Run:
    """Measured by the built-in recipe, so that an export without data gives the built-in graph."""
    record, task = run.record, task_for(run.record.spec)
    calibrate, variants = split(task.read(data), record.data).splits["calibrate"], {}
    for prune, variant in record.variants.items():
        recipe = default_recipe(record).ranges
        ranges = measure_ranges(open_lowering(run, prune), task, calibrate, recipe)
        variants[prune] = variant.model_copy(update={"ranges": ranges})
    return replace(run, record=record.model_copy(update={"variants": variants}))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("run")
    parser.add_argument("--data", type=Path, help="where the run's data lies now")
    parser.add_argument("--standalone", action="store_true", help="only renew that task's files")
    arguments = parser.parse_args()
    if arguments.standalone:
        return renew_standalone(arguments.run)
    run = Run.open(arguments.run)
    task, data = run.record.task, arguments.data or Path(run.record.data.path)
    if [origin.name for origin in run.record.origins] != ORIGINS[task]:
        parser.error(f"the built-in run must be trained on {', after '.join(ORIGINS[task])}")
    with (
        tempfile.TemporaryDirectory() as folder
    ):  # The gate's page shows the data, so it stays here.
        bundle = export(
            run, Request("openvino", data=data, out=Path(folder, task), repair=False), render_page
        )
        if bundle.record.verdict != "pass":
            parser.error(f"the bundle's verdict is {bundle.record.verdict}")
        install(bundle)
    install(with_ranges(run, data))


if __name__ == "__main__":
    main()
