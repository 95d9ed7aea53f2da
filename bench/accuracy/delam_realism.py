"""Compares real Arlington lines with simulated ones in spectrum, ringing, decay and noise.

It prints how much of each real curve lies inside the simulated band, and writes the plot.
"""

import argparse
from typing import Any

import numpy as np
from matplotlib.figure import Figure
from numpy.typing import NDArray
from scipy.ndimage import uniform_filter1d

from bench.tools.delam_data import radar_only
from tests.helpers.real_data import ARLINGTON, arlington_line
from tests.helpers.realistic_radar import aligned

LINES, BAND = 400, (1, 99)
# Match the simulator's spacing. Closer traces differ less, which would look like less noise.
SPACING_M = 0.02
NS, GHZ = np.linspace(0.5, 7, 60), np.linspace(0.3, 4, 60)
PANELS = {
    "Spectrum, against its peak": (GHZ, "GHz"),
    "Ringing: the median trace": (NS, "ns"),
    "Decay: a trace less the median": (NS, "ns"),
    "Noise: less its neighbours": (NS, "ns"),
}


def curves(traces: NDArray[Any], window_ns: float) -> NDArray[Any]:
    """Compute a line's curve for each panel, in dB. Time curves are relative to the direct wave."""
    traces = traces - np.median(traces)
    since, typical = aligned(traces, window_ns)
    traces, step = traces * np.ptp(typical) / np.ptp(np.median(traces, axis=0)), since[1] - since[0]
    spectrum = np.mean(np.abs(np.fft.rfft(traces, 4 * len(since))) ** 2, axis=0)
    by_time = (typical**2, traces.var(axis=0), np.diff(traces, 2, axis=0).var(axis=0) / 6)
    powers = [np.interp(GHZ, np.fft.rfftfreq(4 * len(since), step), spectrum / spectrum.max())]
    powers += [np.interp(NS, since, uniform_filter1d(p, round(0.6 / step))) for p in by_time]
    return 10 * np.log10(np.maximum(powers, 1e-8))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--out", default="realism.png")
    lines = (radar_only("train", np.random.default_rng([904, index])) for index in range(LINES))
    ours = [curves(line["ascan"], line["window_ns"]) for line in lines]
    low, high = np.percentile(ours, BAND, axis=0)
    kept = map(arlington_line, ARLINGTON["train"])
    real = np.array([curves(traces[:: round(SPACING_M / m)], ns) for traces, ns, m in kept])
    figure = Figure((13, 3.2), layout="constrained")
    for index, (axes, title) in enumerate(zip(figure.subplots(1, 4), PANELS, strict=True)):
        along, unit = PANELS[title]
        axes.fill_between(along, low[index], high[index], color="#b9c0c8", label="Simulated")
        axes.plot(along, real[:, index].T, color="#c62828", lw=0.8)[0].set_label("Arlington")
        axes.set(title=title, xlabel=unit, ylabel="dB")
        print(f"{title}: {((low <= real) & (real <= high))[:, index].mean():.0%} inside")
    axes.legend()
    figure.savefig(parser.parse_args().out)


if __name__ == "__main__":
    main()
