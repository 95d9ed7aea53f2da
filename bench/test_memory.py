"""Measures the peak memory of the largest jobs, on two threads. It runs only on Linux."""

import pytest

from bench import inputs
from bench.common import command

THREADS = ("--threads", "2")


@pytest.fixture
def measure(benchmark):
    def run(*arguments):
        benchmark.extra_info |= benchmark.pedantic(command, ([*arguments, *THREADS],))
        assert benchmark.extra_info["mb"] > 50

    return run


@pytest.mark.parametrize("model", ["crack", "crack-large"])
def test_huge_photo(measure, sized, model):
    photos = inputs.write_field_photos(1, *sized((9200, 12288), (300, 400)))
    measure("scan", photos, "--model", model, "--mm-per-px", "0.2", "--mc", "20")


def test_fine_tune(measure, sized):
    data = inputs.write_labelled_photos(*sized((60, 3, 5), (4, 1, 1)))
    # Keep these splits small, because scoring them would take most of the time.
    few = ("--select-share", "0.02", "--calibrate-share", "0.02")
    briefly = ("--minutes", sized("0.5", "0.01"))
    measure("train", "crack", "--init", "crack", "--data", data, *few, *briefly)


def test_train_fusion(measure, sized):
    """Train on data the size of SDNET2021, which has five decks and 663,102 traces.

    This needs 14 GB of temporary disk space.
    """
    data = inputs.write_labelled_decks(*sized((5, 140_000), (2, 200)))
    measure("train", "delam", "--data", data, "--minutes", sized("0.2", "0.01"))
