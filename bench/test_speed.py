"""Times each built-in model against its peers, on one thread, through the public interface."""

from functools import partial
from pathlib import Path

import numpy as np
import pytest

import edgedeck
from bench import inputs
from bench.common import command
from bench.peers.routes import EAGER, PRUNED, crack_peers, delam_peers, ours
from tests.helpers.models import built_in_task

# A peer that is quick because it is broken would make its ratio meaningless.
LEAST_AGREEMENT = {"float": 0.99, "INT8": 0.9}


def check_agreement(benchmark, decisions, measure):
    """Check that every route's decisions agree with those of float PyTorch.

    edgedeck and the pruned routes are compared with the pruned network, where PyTorch runs one.
    """
    scores = benchmark.extra_info["agreement"] = {}
    for name, decided in decisions.items():
        is_pruned = name.endswith(PRUNED) or name.startswith("edgedeck")
        reference = decisions.get(EAGER + PRUNED * is_pruned, decisions[EAGER])
        scores[name] = round(float(measure(decided, reference)), 4)
        assert scores[name] >= LEAST_AGREEMENT["float" if "float" in name else "INT8"], scores


@pytest.mark.parametrize("name", ["crack", "crack-large"])
def test_photo(benchmark, race, name):
    photos = inputs.deck_photos()
    peers = crack_peers(name, photos, False) | crack_peers(name, photos, True)
    results = race(ours(name, photos[:1]) | peers, rounds=11)
    # The peers have no hysteresis, so the comparison is of the pixels that reach the threshold.
    threshold = edgedeck.load(name).threshold
    masks = {route: result >= threshold for route, result in results.items()}
    check_agreement(benchmark, masks, lambda a, b: 2 * np.sum(a & b) / (a.sum() + b.sum()))


def test_fusion(benchmark, race):
    examples = [built_in_task("delam").example(seed) for seed in range(24)]
    peers = delam_peers(examples, False) | delam_peers(examples, True)
    race(ours("delam", examples[0]) | ours("delam", examples[0][:2], ", radar alone") | peers, 31)
    labels = {k: np.concatenate([peer(i) for i in range(9, 24)]) for k, peer in peers.items()}
    model = edgedeck.load("delam", threads=1)
    labels["edgedeck, OpenVINO"] = np.concatenate([model.predict(*e).label for e in examples[9:]])
    check_agreement(benchmark, labels, lambda a, b: np.mean(a == b))


def test_field_photo(benchmark, race, sized):
    large = inputs.field_photo(*sized((4000, 6000), (1400, 2100)))
    small = inputs.field_photo(512, 512)
    fast, slow = (edgedeck.load(name, threads=1).predict for name in ("crack", "crack-large"))
    calls = {
        "crack, 512 x 512, twenty times": lambda: sum(fast(small).mask.size for _ in range(20)),
        "crack": partial(fast, large),
        "crack-large": partial(slow, large),
    }
    assert race(calls, rounds=5, warm=False)["crack"].mask.any()
    benchmark.extra_info["pixels"] = large[..., 0].size / (20 * small[..., 0].size)


def test_scan(race, sized):
    count, *size = sized((6, 3000, 4000), (1, 400, 500))
    scan = ["scan", inputs.write_field_photos(count, *size), "--mm-per-px", "0.2", "--threads", "1"]
    models = ("crack", "crack-large")
    race({name: partial(command, [*scan, "--model", name]) for name in models}, 1, warm=False)
    assert len(list(Path("scans").glob("*/cracks.csv"))) == len(models)
