"""`edgedeck bench`."""

from pathlib import Path
from typing import Annotated

import typer

from edgedeck.cli.bench_view import bench_view
from edgedeck.cli.options import (
    BundleArgument,
    JsonFlag,
    PassesOption,
    ProfileOption,
    ThreadsOption,
)
from edgedeck.cli.output import show


def bench(
    bundle: BundleArgument = None,
    mc: PassesOption = 20,
    profile: ProfileOption = None,
    threads: ThreadsOption = None,
    plot: Annotated[Path | None, typer.Option(help="The PNG; else under benches/.")] = None,
    quick: Annotated[bool, typer.Option("--quick", help="Only the table, and briefly.")] = False,
    as_json: JsonFlag = False,
) -> None:
    """Time one pass against T MC dropout passes, on one thread or the profile's."""
    from edgedeck.core.files import check_ours, next_numbered, write_file
    from edgedeck.latency.bench import bench
    from edgedeck.store.bundle import Bundle
    from edgedeck.store.profile import read_profile

    plot = plot or next_numbered(Path("benches"), "bench").with_suffix(".png")
    check_ours(plot)
    device = read_profile(profile) if profile else None
    fields = bench(Bundle.choose(bundle), mc, threads, device, quick).model_dump()
    fields["plot"] = None
    if fields["sweeps"]:
        from edgedeck.report.latency_plot import draw_sweeps

        write_file(plot, draw_sweeps(fields["sweeps"], fields["machine"]))
        fields["plot"] = str(plot)
    show(fields, bench_view, as_json)
