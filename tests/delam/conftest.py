import numpy as np
import pytest

import edgedeck
from edgedeck.sensors.simulate.labelled_decks import simulate_deck
from edgedeck.store.run import Run
from edgedeck.tasks.registry import simulate
from edgedeck.train.weights import load_network
from tests.helpers.models import built_in_task


@pytest.fixture(scope="session")
def deck():
    """A simulated deck's arrays, which a test must not change."""
    return simulate_deck(np.random.default_rng(7))


@pytest.fixture(scope="session")
def decks(tmp_path_factory):
    folder = tmp_path_factory.mktemp("data") / "decks"
    simulate("delam", folder, 6, 0)
    return folder


@pytest.fixture
def rows():
    """Preprocessed readings: the first has no patch, and the second no trace."""
    example = built_in_task("delam").self_test_inputs()
    example["present"][[0, 1], [1, 0]] = False
    return example


@pytest.fixture
def network():
    return load_network(Run.open("delam"), "none")


@pytest.fixture(scope="session", params=["onnx", "openvino"])
def model(request):
    return edgedeck.load("delam", runtime=request.param)
