import numpy as np
import pytest

import edgedeck
from edgedeck.runtime.run import Run
from edgedeck.tasks.delam.simulator.survey import survey
from edgedeck.tasks.registry import field_task
from edgedeck.train.weights import load_network


@pytest.fixture(scope="session")
def deck():
    """A simulated deck's arrays, which a test must not change."""
    return survey(np.random.default_rng(7))


@pytest.fixture(scope="session")
def decks(tmp_path_factory):
    folder = tmp_path_factory.mktemp("data") / "decks"
    field_task("delam").simulate(folder, 6, 0)
    return folder


@pytest.fixture
def rows():
    """Preprocessed readings: the first has no patch, and the second no trace."""
    example = field_task("delam").example(0, small=True)
    example["present"][[0, 1], [1, 0]] = False
    return example


@pytest.fixture
def network():
    return load_network(Run.open("delam"), "none")


@pytest.fixture(scope="session", params=["onnx", "openvino"])
def model(request):
    return edgedeck.load("delam", runtime=request.param)
