import csv
import json
import shutil
import tomllib
from contextlib import chdir
from pathlib import Path
from threading import Thread

import numpy as np
import pytest
from PIL import Image

from edgedeck.review.server import ReviewServer
from edgedeck.review.session import Session
from edgedeck.review.steps import STEP
from edgedeck.sensors.simulate.photos import draw_photo
from edgedeck.sensors.simulate.survey import write_survey

PHOTOS = """
[[photo]]
file = "photos/0.png"
corners = [[0.2, 1.8], [0.584, 1.8], [0.584, 2.184], [0.2, 2.184]]

[[photo]]
file = "photos"
mm_per_px = 0.2
"""


@pytest.fixture(scope="session")
def scanned(tmp_path_factory, cli):
    """A simulated deck with radar, infrared and three photos, and its scan."""
    folder = tmp_path_factory.mktemp("scanned")
    write_survey(folder / "deck", 1, length_m=6, width_m=2.4, traces_per_m=50)
    (folder / "deck/photos").mkdir()
    for seed in range(3):
        rgb = draw_photo(np.random.default_rng(seed), 384, 384)[0]
        Image.fromarray(rgb).save(folder / f"deck/photos/{seed}.png")
    with (folder / "deck/survey.toml").open("a") as file:
        file.write(PHOTOS)
    with chdir(folder):
        cli("scan", "deck", "--model", "crack", "--no-fusion", "--out", "scan")
    return folder


class Scan:
    """A copy of the scan's folder that a test may change."""

    def __init__(self, source, cli):
        self.path, self.deck, self.cli = Path("scan"), source / "deck", cli
        shutil.copytree(source / "scan", self.path)
        self.session = None

    @property
    def summary(self):
        return json.loads((self.path / "summary.json").read_text())

    def rows(self, name):
        return list(csv.DictReader((self.path / name).read_text("utf-8-sig").splitlines()))

    def contents(self):
        return {path: path.read_bytes() for path in self.path.rglob("*") if path.is_file()}

    def report(self, review, status=0):
        (self.path / "review.toml").write_text(review, "utf-8")
        return self.cli("report", self.path, status=status)

    @property
    def review(self):
        return tomllib.loads((self.path / "review.toml").read_text("utf-8"))

    def take(self, *steps):
        """Take steps as the page does, and return the snapshot that they lead to."""
        self.session = self.session or Session(self.path)
        for step in steps:
            now = self.session.computed()
            self.session.take(STEP.validate_python(step), now.version, now.revision)
        return self.session.computed()

    def again(self, *options, model="crack", status=0):
        fixed = ("--model", model, "--no-fusion", "--out", self.path)
        return self.cli("scan", *(options or [self.deck]), *fixed, status=status)


@pytest.fixture
def scan(scanned, cli):
    return Scan(scanned, cli)


@pytest.fixture
def server(scan):
    with ReviewServer(Session(scan.path), 0) as server:
        Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        yield server
        server.shutdown()
