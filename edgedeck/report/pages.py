"""What every page shares: no script, nothing fetched, and users' text escaped."""

import base64
import os
from typing import Any
from urllib.parse import quote

import jinja2

from edgedeck.core.version import VERSION


def render(template: str, **context: Any) -> bytes:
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
    page = templates.get_template(template).render(version=VERSION, **context)
    return page.encode(errors="replace")


def _percent(share: float) -> str:
    """A share as a percentage, never rounded down to nothing."""
    return "under 0.01 %" if 0 < share < 1e-4 else f"{100 * share:.2f} %"
