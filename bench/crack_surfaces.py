"""Leaves each deck surface out in turn: trains on the other two, and scores on the third."""

import argparse
import csv
import subprocess
import sys
from pathlib import Path

from common import crack_data
from crack_robustness import CROP, f1_scores, false_alarms, marker, sound_crops

from edgedeck.sensors.photo import read_mask, read_photo

Row = dict[str, str]


def train(rows: list[Row], run: Path, options: list[str]) -> None:
    manifest = run.with_suffix(".csv")
    manifest.parent.mkdir(parents=True, exist_ok=True)
    with manifest.open("w", newline="", encoding="utf-8") as file:
        writer = csv.DictWriter(file, rows[0])
        writer.writeheader()
        writer.writerows(rows)
    command = ["train", "crack", "--data", manifest, "--out", run, *options]
    subprocess.run([sys.executable, "-m", "edgedeck", *command], check=True, stdout=sys.stderr)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, epilog="Other options go to `train`.")
    parser.add_argument("folder", type=Path, help="for the runs; those already there are kept")
    options, for_train = parser.parse_known_args()
    root = crack_data("decks").resolve()
    with (root / "manifest.csv").open(encoding="utf-8") as file:
        rows = [
            row | {key: str(root / row[key]) for key in ("image", "mask")}
            for row in csv.DictReader(file)
            if row["split"] != "test"
        ]
    for surface in sorted({row["surface"] for row in rows}):
        run = options.folder / f"without-{surface}"
        if not run.exists():
            train([row for row in rows if row["surface"] != surface], run, for_train)
        left_out = [
            (read_photo(Path(row["image"])), read_mask(Path(row["mask"])))
            for row in rows
            if row["surface"] == surface
        ]
        mark = marker(str(run))
        exact, tolerant = f1_scores(mark, left_out)
        alarms = false_alarms(mark, sound_crops(left_out, CROP["decks"]))
        print(f"{surface}: F1 {exact:.4f}, within 2 px {tolerant:.4f}, {alarms:.1%} false alarms")


if __name__ == "__main__":
    main()
