import shutil
from pathlib import Path

import pytest

from edgedeck.sensors.simulate.survey import write_survey

SMALL = {"length_m": 6, "width_m": 2.4, "traces_per_m": 50}


@pytest.fixture(scope="session")
def simulated_survey(tmp_path_factory):
    """Four lines in alternating directions, and their truth. A test must not change them."""
    folder = tmp_path_factory.mktemp("survey") / "deck"
    return folder, write_survey(folder, 1, **SMALL)


@pytest.fixture
def survey(simulated_survey):
    """The survey.toml of a copy that a test may change."""
    return shutil.copytree(simulated_survey[0], Path("deck")) / "survey.toml"


@pytest.fixture
def retype(survey):
    """Replaces pieces of that file's text."""

    def change(*pairs):
        text = survey.read_text()
        for old, new in zip(pairs[::2], pairs[1::2], strict=True):
            assert old in text
            text = text.replace(old, new, 1)
        survey.write_text(text, encoding="utf-8")
        return survey

    return change
