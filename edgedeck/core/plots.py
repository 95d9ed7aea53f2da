"""These helpers give all plots the same style and encode them as files."""

import io
from typing import Any

from matplotlib.axes import Axes
from matplotlib.figure import Figure


def style_axes(axes: Axes) -> None:
    """Add a faint grid, and hide the top and right spines."""
    axes.grid(alpha=0.3)
    axes.spines[["top", "right"]].set_visible(False)


def encode_figure(figure: Figure, kind: str = "png", **options: Any) -> bytes:
    """Encode a figure as a file. PNG metadata names edgedeck, so `check_ours` recognizes it."""
    file = io.BytesIO()
    metadata = {
        "png": {"Software": "edgedeck"},
        "svg": dict.fromkeys(("Creator", "Date", "Format", "Type")),
    }
    figure.savefig(file, format=kind, metadata=metadata.get(kind), **options)
    return file.getvalue()
