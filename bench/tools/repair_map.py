"""Draws the README's picture: the repair map of a simulated deck."""

import tempfile
from pathlib import Path

from bench.common import command
from bench.tools.tables import CHECKOUT
from edgedeck.core.units import SYSTEMS
from edgedeck.report.deck.plots import repair_map
from edgedeck.scan.issuing import open_scan
from edgedeck.sensors.simulate.survey import write_survey


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        deck, scan = Path(folder, "deck"), Path(folder, "scan")
        write_survey(deck, 1, width_m=3, line_spacing_m=0.3)
        command(["scan", str(deck), "--no-fusion", "--out", str(scan)])
        picture = repair_map(open_scan(scan)[1].deck, SYSTEMS["si"])
    (CHECKOUT / "docs/images/repair-map.png").write_bytes(picture)


if __name__ == "__main__":
    main()
