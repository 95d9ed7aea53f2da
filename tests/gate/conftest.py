import csv
import shutil
from pathlib import Path

import pytest

from edgedeck.tasks.registry import simulate


def rewrite(manifest, change):
    """`change` takes the manifest's rows, and gives those to keep."""
    with manifest.open(newline="") as file:
        rows = change(list(csv.DictReader(file)))
    with manifest.open("w", newline="", encoding="utf-8") as file:
        writer = csv.DictWriter(file, rows[0])
        writer.writeheader()
        writer.writerows(rows)


@pytest.fixture(scope="session")
def photos(tmp_path_factory):
    """Simulated photos: 16 to test, and others to select and calibrate on."""
    folder = tmp_path_factory.mktemp("gate") / "photos"
    simulate("crack", folder, 33, 5)
    splits = ["test"] * 16 + ["select"] * 8 + ["calibrate"] * 8 + ["train"]
    rewrite(
        folder / "manifest.csv",
        lambda rows: [row | {"split": split} for row, split in zip(rows, splits, strict=True)],
    )
    return folder


@pytest.fixture
def edited(photos):
    """Makes a copy of the photos with other rows in its manifest."""

    def make(change):
        folder = shutil.copytree(photos, Path("edited"), dirs_exist_ok=True)
        rewrite(folder / "manifest.csv", change)
        return folder

    return make


@pytest.fixture(scope="session")
def lines(tmp_path_factory):
    folder = tmp_path_factory.mktemp("gate") / "lines"
    simulate("delam", folder, 10, 5)
    return folder


@pytest.fixture(scope="session")
def failed():
    """Gives the names of the checks that failed against pruned float, or on their own."""
    return lambda shown: {
        check["name"]
        for check in shown["checks"]
        if check["verdict"] == "fail" and check["reference"] != "unpruned"
    }
