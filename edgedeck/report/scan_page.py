"""A scan's `report.html`."""

import numpy as np
from numpy.typing import NDArray

from edgedeck.report import pictures
from edgedeck.report.pages import render
from edgedeck.report.summary import PhotoResult, Summary

_PICTURED = 40


class Gallery:
    """Previews of the most cracked photos. There is a limit, so that the page can be mailed."""

    def __init__(self) -> None:
        self.entries: list[tuple[PhotoResult, dict[str, bytes]]] = []

    def offer(
        self,
        result: PhotoResult,
        rgb: NDArray[np.uint8],
        mask: NDArray[np.bool_],
        epistemic: NDArray[np.float32] | None,
    ) -> None:
        if len(self.entries) < _PICTURED or result.crack_share > self.entries[-1][0].crack_share:
            self.entries.append((result, pictures.previews(rgb, mask, epistemic)))
            self.entries.sort(key=lambda entry: -entry[0].crack_share)
            del self.entries[_PICTURED:]


def render_page(summary: Summary, gallery: Gallery) -> bytes:
    return render(
        "scan.html",
        scan=summary,
        gallery=gallery.entries,
        ramp=", ".join(f"#{colour.tobytes().hex()}" for colour in pictures.RAMP[::51]),
        uncertain=pictures.UNCERTAIN,
        full_scale=pictures.FULL_SCALE,
    )
