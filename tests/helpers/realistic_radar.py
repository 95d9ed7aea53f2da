"""Provides the most realistic radar data available, none of it used in training, and scores it.

The data are full-wave simulations passed through an antenna model, real lines without labels, and
real lines with simulated defects added.
"""

from collections.abc import Iterable, Iterator
from typing import Any

import numpy as np
from numpy.typing import NDArray
from sklearn.metrics import f1_score

from edgedeck.sensors.radar.direct_wave import first_peak
from edgedeck.sensors.radar.reader import open_radar
from edgedeck.sensors.simulate.antenna import Antenna
from tests.helpers.planting import plant
from tests.helpers.real_data import ARLINGTON, FDTD, arlington_line, fdtd_deck, shared_data

DRAWS = 10
Line = tuple[NDArray[Any], float, NDArray[Any]]
"""A line's traces, their time window in ns, and their labels."""


def solved() -> Iterator[Line]:
    for deck in map(fdtd_deck, FDTD["test"]):
        yield deck["ascan"] - deck["ascan"].mean(), float(deck["window_ns"]), deck["label"]


def through_drawn_antennas() -> Iterator[Line]:
    """Yield full-wave test decks through random antennas, as in training but with new seeds."""
    rng = np.random.default_rng(900)
    for traces, window_ns, labels in DRAWS * list(solved()):
        yield Antenna.draw(rng).record(traces, window_ns, rng), window_ns, labels


def through_arlingtons_antenna() -> Iterator[Line]:
    """Yield full-wave test decks, filtered to resemble a real Arlington line.

    They get the spectrum of its direct wave, its ringing, and 2 to 6 dB/ns of attenuation. This
    shares no code with the antenna model that training uses.
    """
    rng, (real, real_ns, _) = np.random.default_rng(901), arlington_line(ARLINGTON["test"][0])
    real_since, real_typical = aligned(real, real_ns)
    for traces, window_ns, labels in DRAWS * list(solved()):
        since, typical = aligned(traces, window_ns)
        wanted, size = np.interp(since, real_since, real_typical, 0, 0), 2 * len(since)
        early = np.interp(since, (0.6, 1), (1, 0))
        source, target = (np.abs(np.fft.rfft(wave * early, size)) for wave in (typical, wanted))
        band = target * source / (source**2 + (0.1 * source.max()) ** 2)
        late = rng.normal(0, 0.01, (len(traces), 1)) * np.fft.rfftfreq(size, since[1] - since[0])
        heard = np.fft.irfft(np.fft.rfft(traces, size) * band * np.exp(2j * np.pi * late))
        heard = heard[:, : len(since)] * 10 ** (-rng.uniform(2, 6) * since.clip(0) / 20)
        heard = heard / np.abs(np.median(heard, axis=0)).max() + wanted * (1 - early)
        yield heard + rng.normal(0, 0.005, heard.shape), window_ns, labels


def aligned(traces: NDArray[Any], window_ns: float) -> tuple[NDArray[Any], NDArray[Any]]:
    """Return each sample's time after the direct wave in ns, and the normalized median trace.

    The trace is scaled so that the direct wave has a height of 1.
    """
    typical, step = np.median(traces, axis=0), window_ns / traces.shape[1]
    start_ns, height = first_peak(typical, step)
    return np.arange(len(typical)) * step - start_ns, typical / height


def planted() -> Iterator[Line]:
    rng = np.random.default_rng(902)
    for traces, window_ns, spacing_m in DRAWS * list(map(arlington_line, ARLINGTON["test"])):
        changed, labels = plant(traces, window_ns, spacing_m, 2, rng)
        yield changed, window_ns, labels


def unlabelled() -> dict[str, list[tuple[NDArray[Any], float]]]:
    def read(name: str) -> list[tuple[NDArray[Any], float]]:
        line = open_radar(shared_data("gpr") / name)
        return [(line.read(), min(line.window_ns, 12))]

    lines = [arlington_line(number)[:2] for number in ARLINGTON["test"]]
    shape, rng = lines[0][0].shape, np.random.default_rng(903)
    return {
        "Arlington, kept back": lines,
        "Arlington, by its spalls": [arlington_line(number)[:2] for number in range(5, 9)],
        "The laboratory slab": read("lab-slab/Lab_specimen_data.DZT"),
        "Noise": [(rng.normal(size=shape), 10)],
        "A dead line": [(np.zeros(shape), 10)],
        # `predict` would refuse this file's true time window, so `read` caps it at 12 ns.
        "Soil": read("impdar/test_gssi.DZT"),
    }


def scores(model: Any, lines: Iterable[Line]) -> dict[str, float]:
    pairs = [(labels, model.predict(traces, ns).label) for traces, ns, labels in lines]
    labels, answers = map(np.concatenate, zip(*pairs, strict=True))
    return {
        "macro-F1": f1_score(labels, answers, average="macro"),
        "F1 at any depth": f1_score(labels > 0, answers > 0),
        "intact called delaminated": np.mean(answers[labels == 0] > 0),
    }


def shares(model: Any, lines: Iterable[tuple[NDArray[Any], float]]) -> dict[str, float]:
    results = [model.predict(*line) for line in lines]
    return {
        "delaminated": np.mean(np.concatenate([each.label for each in results]) > 0),
        "out of distribution": np.mean(np.concatenate([each.novel for each in results])),
    }
