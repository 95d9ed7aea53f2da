"""Derives the float graphs that a slim built-in bundle leaves out, from its built-in run."""

import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path

from edgedeck.export.builder import Builder, Plan
from edgedeck.export.source import Source
from edgedeck.store.bundle import Bundle, Role
from edgedeck.store.records import Prune
from edgedeck.store.run import Run


@contextmanager
def with_float_graphs(bundle: Bundle) -> Iterator[Bundle]:
    """Yield a bundle that has its float reference graphs.

    A slim built-in bundle lacks them, so they are rebuilt in a temporary copy. Any other bundle is
    yielded as it is.
    """
    record = bundle.record
    if not bundle.is_built_in or "pruned" in record.graphs:
        yield bundle
        return
    builder = Builder(Source.of(Run.open(bundle.argument)), record.runtime, "fp32", None)
    members, graphs = {name: bundle.read(name) for name in record.checksums}, dict(record.graphs)
    prunes: dict[Role, Prune] = {"unpruned": "none", "pruned": record.prune}
    for role, prune in prunes.items():
        built = builder.draft(role, Plan(prune, record.recipe), "fp32")
        members, graphs[role] = members | built.members, built.graph
    with tempfile.TemporaryDirectory() as folder:
        whole = record.model_copy(update={"graphs": graphs})
        yield replace(Bundle.write(Path(folder, "bundle"), whole, members), copy_of=bundle.path)
