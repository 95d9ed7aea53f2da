"""This module defines the `edgedeck review` command."""

import gc
import sys
import webbrowser
from contextlib import suppress
from threading import Thread
from typing import Annotated

import typer

from edgedeck.cli.options import JsonFlag, ScanArgument
from edgedeck.cli.output import show


def review(
    scan: ScanArgument,
    port: Annotated[int, typer.Option(min=0, max=65535, help="Default: any free port.")] = 0,
    browser: Annotated[bool, typer.Option(help="Open the page in your browser.")] = True,
    as_json: JsonFlag = False,
) -> None:
    """Accept, reject and draw findings on a local web page."""
    from edgedeck.core.console import note
    from edgedeck.review.server import ReviewServer
    from edgedeck.review.session import Session

    with ReviewServer(Session(scan), port) as server, suppress(KeyboardInterrupt):
        gc.freeze()  # Garbage collection over a large scan's findings would stall the page.
        lines = [f"Open {server.url}", "Each step is saved at once. Stop with Ctrl-C."]
        show({"url": server.url}, lambda _: lines, as_json)
        sys.stdout.flush()
        if browser and sys.stdout.isatty():
            Thread(target=webbrowser.open, args=[server.url], daemon=True).start()
        server.serve_forever()
    note(f"To issue the reports with your corrections: edgedeck report {scan}")
