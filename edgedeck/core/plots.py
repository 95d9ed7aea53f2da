"""The style that all plots share, and their encoding."""

import io
from typing import Any

from matplotlib.axes import Axes
from matplotlib.figure import Figure


def style_axes(axes: Axes) -> None:
    """Adds a faint grid, and removes the frame's top and right."""
    axes.grid(alpha=0.3)
    axes.spines[["top", "right"]].set_visible(False)


def encode_figure(figure: Figure, kind: str = "png", **options: Any) -> bytes:
    """The figure as a file. A PNG names edgedeck, so that `check_ours` lets it be replaced."""
    file = io.BytesIO()
    metadata = {
        "png": {"Software": "edgedeck"},
        "svg": dict.fromkeys(("Creator", "Date", "Format", "Type")),
    }
    figure.savefig(file, format=kind, metadata=metadata.get(kind), **options)
    return file.getvalue()
