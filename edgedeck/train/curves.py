"""This module plots the training curves."""

import numpy as np
from matplotlib.figure import Figure

from edgedeck.core.plots import encode_figure, style_axes
from edgedeck.store.run import RunRecord
from edgedeck.train.progress import FLOOR


def draw_curves(run: RunRecord) -> bytes:
    """Return a PNG of the training loss and the select-split F1 at each epoch of each phase."""
    figure = Figure(figsize=(9, 3.6), layout="constrained")
    loss_axes, f1_axes = figure.subplots(1, 2)
    offset = 0
    for phase in dict.fromkeys(epoch.phase for epoch in run.history):
        epochs = [epoch for epoch in run.history if epoch.phase == phase]
        steps = offset + np.array([epoch.steps for epoch in epochs])
        loss_axes.plot(steps, [epoch.loss for epoch in epochs], ".-", label=phase)
        f1_axes.plot(steps, [epoch.select_f1 for epoch in epochs], ".-", label=phase)
        offset = steps[-1]
    if floor := run.history[-1].select.get(f"f1{FLOOR}"):
        f1_axes.axhline(floor, color="grey", linestyle="--", label="collapse floor")
        f1_axes.legend(frameon=False)
    for axes, title in ((loss_axes, "Training loss"), (f1_axes, "F1 on select, best thresholds")):
        axes.set(title=title, xlabel="step")
        axes.locator_params(axis="x", nbins=5)
        style_axes(axes)
    loss_axes.legend(frameon=False)
    # The name comes from a folder, and may have characters, such as CJK, that the font lacks.
    origin = str(run.data.origin).encode("latin-1", "replace").decode("latin-1")
    figure.suptitle(f"{run.task} on {origin}, seed {run.settings.seed}", parse_math=False)
    return encode_figure(figure, dpi=110)
