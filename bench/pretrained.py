"""Makes a run its task's built-in one, and exports the built-in bundle from it.

docs/development.md gives the commands that train them.
"""

import argparse
from pathlib import Path

from edgedeck.export.exporter import Request, export
from edgedeck.runtime.bundle import Bundle
from edgedeck.runtime.run import Run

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


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("run")
    run = Run.open(parser.parse_args().run)
    task = run.record.task
    if [origin.name for origin in run.record.origins] != ORIGINS[task]:
        parser.error(f"the built-in run must be trained on {', after '.join(ORIGINS[task])}")
    request = Request("openvino", data=Path(run.record.data.path), out=HOME / task / "bundle")
    install(export(run, request))
    install(run)


if __name__ == "__main__":
    main()
