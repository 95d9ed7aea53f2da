"""Makes a run the built-in one, and exports the built-in bundle from it.

Train it first, on one thread: OMP_NUM_THREADS=1 edgedeck train crack --data .../cracks/decks
"""

import argparse
from pathlib import Path

from common import crack_data

from edgedeck.export.exporter import Request, export
from edgedeck.runtime.bundle import Bundle
from edgedeck.runtime.run import Run

HOME = Path(__file__).parents[1] / "edgedeck" / "pretrained" / "crack"


def install(folder: Run | Bundle) -> None:
    """Without the data's path, which means nothing on another machine."""
    data = folder.record.data.model_copy(update={"path": None})
    members = {name: folder.read(name) for name in folder.record.checksums}
    folder.write(HOME / folder.kind, folder.record.model_copy(update={"data": data}), members)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("run")
    run = Run.open(parser.parse_args().run)
    # DeepCrack's terms are non-commercial, and simulated data would have to be declared.
    if [origin.name for origin in run.record.origins] != ["decks"]:
        parser.error("the built-in run must be trained on cracks/decks alone")
    install(run)
    install(export(run, Request("openvino", data=crack_data("decks"), out=HOME / "bundle")))


if __name__ == "__main__":
    main()
