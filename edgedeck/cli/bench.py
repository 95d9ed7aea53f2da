"""`edgedeck bench`."""

from edgedeck.cli.options import BundleArgument, JsonFlag, PassesOption, ThreadsOption
from edgedeck.cli.output import show
from edgedeck.cli.views import bench_view


def bench(
    bundle: BundleArgument = None,
    mc: PassesOption = 20,
    threads: ThreadsOption = 1,
    as_json: JsonFlag = False,
) -> None:
    """Time one pass against T dropout passes on this machine."""
    from edgedeck.latency.timing import bench
    from edgedeck.runtime.bundle import Bundle

    show(bench(Bundle.choose(bundle), mc, threads or 1).model_dump(), bench_view, as_json)
