import gc
import json
import os
import shutil
import signal
from pathlib import Path

import numpy as np
import pytest
from hypothesis import settings
from typer.testing import CliRunner

import edgedeck
from edgedeck.cli.app import app
from edgedeck.models.anet.architecture import Architecture
from edgedeck.store.bundle import Bundle
from edgedeck.tasks.registry import simulate
from edgedeck.tasks.segmentation.predictor import Segmenter
from tests.helpers import cores
from tests.helpers.models import as_predictor, built_in_task

ALL_CORES = cores.allowed()
if worker := os.environ.get("PYTEST_XDIST_WORKER"):
    cores.keep_to_one(int(worker.removeprefix("gw")))

# Started in the background, pytest ignores Ctrl-C, and so would the commands that tests send it to.
signal.signal(signal.SIGINT, signal.default_int_handler)

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=40)
settings.load_profile("seeded")


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    """Gives each folder or top-level file to one worker, which then builds its fixtures once.

    The folders start first and the quick tests last, so that the workers finish together.
    """
    root = Path(__file__).parent
    for item in items:
        item.add_marker(pytest.mark.xdist_group(item.path.relative_to(root).parts[0]))
    items.sort(key=lambda item: (item.path.parent == root, bool(item.get_closest_marker("quick"))))


def pytest_collection_finish():
    # Otherwise every garbage collection would walk through torch and the other libraries.
    gc.freeze()
    gc.set_threshold(20_000)


@pytest.fixture(scope="session", autouse=True)
def shared_work():
    from tests.helpers import caches

    with pytest.MonkeyPatch.context() as patch:
        caches.share_compiled_graphs(patch)
        caches.share_deck_pictures(patch)
        yield


@pytest.fixture(autouse=True)
def in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.fixture(scope="module")
def all_cores():
    """Gives a module every core, so that it tests the work that is done in parallel by default."""
    before = cores.allowed()
    cores.allow(ALL_CORES)
    yield
    cores.allow(before)


@pytest.fixture(scope="module")
def brief_timing():
    """Makes `bench` time each call only once, for tests that don't depend on precise times."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr("edgedeck.latency.timing._ROUNDS", 1)
        patch.setattr("edgedeck.latency.timing._BURST", 1)
        yield


@pytest.fixture(scope="session")
def cli():
    """Runs a command with --json, checks its exit status, and gives what it printed."""

    def run(*arguments, status=0):
        result = CliRunner().invoke(app, [*map(str, arguments), "--json"], catch_exceptions=False)
        assert result.exit_code == status, result.output
        return json.loads(result.stdout)

    return run


@pytest.fixture(scope="session")
def photo():
    return built_in_task("crack").example(3)[0][:200, :330].copy()


@pytest.fixture(scope="session")
def simulated(tmp_path_factory):
    folder = tmp_path_factory.mktemp("data") / "simulated"
    simulate("crack", folder, 12, 0)
    return folder


@pytest.fixture
def data(simulated):
    """A copy of the simulated data that a test may change."""
    return shutil.copytree(simulated, Path("data"))


@pytest.fixture
def bundle():
    """A copy of the built-in bundle that a test may change."""
    return shutil.copytree(Bundle.open("crack").path, Path("copied"))


@pytest.fixture(scope="session", params=["onnx", "openvino"])
def model(request):
    return edgedeck.load("crack", threads=2, runtime=request.param)


@pytest.fixture(scope="session")
def random_network():
    """Makes a network whose batch norms, like trained ones, aren't the identity."""
    import torch  # A worker must limit its threads before it imports torch.

    from edgedeck.models.anet.network import ANet

    def make(architecture=None):
        torch.manual_seed(0)
        network = ANet(architecture or Architecture())
        for stage in [*network.encoder, *network.decoder]:
            stage.norm.weight.data.uniform_(0.5, 1.5)
            stage.norm.bias.data.normal_(0, 0.2)
            stage.norm.running_mean.normal_(0, 0.1)
            stage.norm.running_var.uniform_(0.05, 0.3)
        return network.eval()

    return make


@pytest.fixture(scope="session")
def on_logits():
    """Makes a segmenter whose "photos" are their own logits, to test fitting and scoring alone."""

    class OnLogits(Segmenter):
        def logits(self, values):
            return values

    def make(decision=None):
        pool = as_predictor(built_in_task("crack"), np.asarray).pool
        return OnLogits(pool, decision) if decision else OnLogits(pool)

    return make


@pytest.fixture(scope="session")
def real_data():
    if "EDGEDECK_DATA" not in os.environ:
        pytest.skip("EDGEDECK_DATA doesn't name the folder of real data")
    return Path(os.environ["EDGEDECK_DATA"])


@pytest.fixture(scope="session")
def real_cracks(real_data):
    return real_data / "cracks"
