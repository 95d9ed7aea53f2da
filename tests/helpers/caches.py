"""Lets the tests share work that hundreds of them would repeat with the same input.

Nothing is faked: each distinct graph is compiled, and each distinct picture is drawn, by the real
code. Commands that run in a new process use no cache.
"""

import hashlib
import pickle
from functools import lru_cache

import numpy as np
import pytest

from edgedeck.report.deck import plots
from edgedeck.runtime import engine

_MAX_INPUT_SIZE = 2**21
"""A compiled graph keeps its activations, so those for larger inputs aren't shared."""


def share_compiled_graphs(patch: pytest.MonkeyPatch) -> None:
    """Compile a graph once for each input shape. Each engine still gets its own infer request."""
    compile_request = engine._compile

    @lru_cache(128)
    def compiled(model, settings, shapes):
        return compile_request(model, dict(settings), *shapes).get_compiled_model()

    def request(model, settings, *shapes):
        if np.prod(shapes[0]) > _MAX_INPUT_SIZE:
            return compile_request(model, settings, *shapes)
        return compiled(model, tuple(settings.items()), shapes).create_infer_request()

    patch.setattr(engine, "read_openvino_model", lru_cache(64)(engine.read_openvino_model))
    patch.setattr(engine, "_compile", request)


def share_deck_pictures(patch: pytest.MonkeyPatch) -> None:
    layer_maps = plots.layer_maps
    patch.setattr(plots, "layer_maps", _by_content(lambda *given: list(layer_maps(*given))))
    patch.setattr(plots, "radargram", _by_content(plots.radargram))
    patch.setattr(plots, "repair_map", _by_content(plots.repair_map))


def _by_content(function):
    results = {}

    def cached(*arguments):
        if (key := hashlib.sha256(pickle.dumps(arguments)).digest()) not in results:
            results[key] = function(*arguments)
        return results[key]

    return cached
