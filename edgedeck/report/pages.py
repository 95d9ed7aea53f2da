"""Renders HTML templates. Pages have no scripts, fetch nothing, and escape the user's text."""

import base64
import os
from functools import cache
from typing import Any
from urllib.parse import quote

import jinja2

from edgedeck.core.version import VERSION


def render(template: str, **context: Any) -> bytes:
    """Render one of this package's Jinja templates.

    Args:
        template: The template's file name, such as "scan.html".
        **context: The template's variables. `version` is added to them.

    Returns:
        The page in UTF-8.
    """
    page = _templates().get_template(template).render(version=VERSION, **context)
    return page.encode(errors="replace")


@cache
def _templates() -> jinja2.Environment:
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
    return templates


def _percent(share: float) -> str:
    """Format a fraction as a percentage, without rounding a small positive value to zero."""
    return "under 0.01 %" if 0 < share < 1e-4 else f"{100 * share:.2f} %"
