"""`report.html`: one page with no script, that fetches nothing."""

import base64
import os
from urllib.parse import quote

import jinja2
import numpy as np
from numpy.typing import NDArray

from edgedeck.core.version import VERSION
from edgedeck.report import pictures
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
    templates = jinja2.Environment(
        loader=jinja2.PackageLoader("edgedeck.report", "."),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    templates.filters["base64"] = lambda content: base64.b64encode(content).decode()
    templates.filters["link"] = lambda name: "./" + quote(os.fsencode(name))
    templates.filters["percent"] = _percent
    page = templates.get_template("scan.html").render(
        scan=summary,
        gallery=gallery.entries,
        version=VERSION,
        ramp=", ".join(f"#{colour.tobytes().hex()}" for colour in pictures.RAMP[::51]),
        uncertain=pictures.UNCERTAIN,
        full_scale=pictures.FULL_SCALE,
    )
    return page.encode(errors="replace")


def _percent(share: float) -> str:
    """Never rounds a found crack down to nothing."""
    return "under 0.01 %" if 0 < share < 1e-4 else f"{100 * share:.2f} %"
