"""Time and peak memory of `edgedeck scan` on 700,000 simulated traces, and on a tenth of them."""

import tempfile
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

from common import peak_memory

from edgedeck.sensors.simulate.survey import write_survey

LINES, TRACES_PER_M, SPACING_M = 25, 100, 0.6


def main() -> None:
    for traces in (70_000, 700_000):
        size = {"length_m": traces / LINES / TRACES_PER_M, "width_m": LINES * SPACING_M}
        with tempfile.TemporaryDirectory() as folder:
            with ProcessPoolExecutor(1) as apart:  # A child's peak starts from its parent's size.
                deck = Path(folder, "deck")
                apart.submit(
                    write_survey, deck, 0, traces_per_m=TRACES_PER_M, with_thermal=False, **size
                ).result()
            cost = peak_memory(["scan", "deck", "--mc", "20", "--threads", "2"], folder)
            print(f"{traces:,} traces, radar alone, T = 20: {cost}", flush=True)


if __name__ == "__main__":
    main()
