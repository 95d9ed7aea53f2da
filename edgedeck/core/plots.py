"""These helpers give all plots the same style and encode them as files."""

import io
from typing import Any

from matplotlib.axes import Axes
from matplotlib.figure import Figure

_MARGIN_IN = 0.08


def style_axes(axes: Axes) -> None:
    """Add a faint grid, and hide the top and right spines."""
    axes.grid(alpha=0.3)
    axes.spines[["top", "right"]].set_visible(False)


def encode_figure(figure: Figure, kind: str = "png", **options: Any) -> bytes:
    """Encode a figure as a file. PNG metadata names edgedeck, so `check_ours` recognizes it.

    A figure without a layout engine is cropped or extended to fit its content. That takes about
    half the time, since an engine measures every label several times.
    """
    if not figure.get_layout_engine():
        options["bbox_inches"] = figure.get_tightbbox().padded(_MARGIN_IN)
    file = io.BytesIO()
    metadata = {
        "png": {"Software": "edgedeck"},
        "svg": dict.fromkeys(("Creator", "Date", "Format", "Type")),
    }
    figure.savefig(file, format=kind, metadata=metadata.get(kind), **options)
    return file.getvalue()
