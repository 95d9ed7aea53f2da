"""Makes the manual's tables of speed and memory, and its plot, from results.json."""

import json
import re
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from pathlib import Path

from matplotlib.figure import Figure

from edgedeck.core.plots import encode_figure

CHECKOUT = Path(__file__).parents[2]
RESULTS, PLOT = CHECKOUT / "bench/results.json", CHECKOUT / "docs/images/speed.png"
PAGES = ("README.md", "docs/reference/speed.md")
NETWORKS = {
    "unet": "U-Net",
    "resnet18": "ResNet-18",
    "mobilenet": "MobileNetV3",
    "efficientnet": "EfficientNet-B0",
    "dinov2": "DINOv2-small",
}
ROUTES = {
    "float": "Float",
    "nncf": "NNCF",
    "int8": "edgedeck",
    "speedup": "edgedeck `--speedup`",
}
MODELS = {
    "crack": "test_photo[crack]",
    "crack-large": "test_photo[crack-large]",
    "delam": "test_fusion",
}
OURS, OTHER = "edgedeck, OpenVINO", "edgedeck, ONNX Runtime"
STOCK = (
    "Eager PyTorch",
    "ONNX Runtime, float",
    "ONNX Runtime, quantize_static",
    "OpenVINO, float",
    "OpenVINO, nncf.quantize",
)
JOBS = {
    "test_huge_photo[crack]": "`scan` of a 113 megapixel JPEG, with a scale and T = 20: `crack`",
    "test_huge_photo[crack-large]": "The same: `crack-large`",
    "test_report": "`scan` of 500 photos and 130 simulated lines",
    "test_radar": "`scan` of {:,} simulated traces, T = 20",
    "test_mosaic": "`scan` of a simulated mosaic of {} megapixels: `crack`",
    "test_gate[crack-100]": "`validate crack` on {:,} simulated photos",
    "test_gate[delam-30]": "`validate delam` on {:,} simulated decks",
    "test_fine_tune": "`train crack`, briefly, on 60 simulated photos of 15 megapixels",
    "test_train_fusion": "`train delam`, briefly, on 700,000 simulated traces with patches",
}
Rows = Iterator[list[str]]


def headline(results: dict) -> Rows:
    return _by_route(results, list(NETWORKS)[:3])


def user_speed(results: dict) -> Rows:
    return _by_route(results, list(NETWORKS))


def _by_route(results: dict, names: list[str]) -> Rows:
    yield ["Time (against NNCF), crack F1", *(NETWORKS[name] for name in names)]
    for route, title in ROUTES.items():
        yield [title, *_cells(results, names, partial(_time_and_f1, route))]


def _time_and_f1(route: str, own: dict) -> str:
    ms, f1 = own["speed"][route], own["accuracy"][route]["f1"]
    gain = f" ({own['speed']['nncf'] / ms:.2f}x)" if route in own["export"] else ""
    failed = own["export"].get(route, {}).get("verdict") == "fail"
    return f"{ms:.1f} ms{gain}, {f1:.3f}{', fails the gate' * failed}"


def _cells(results: dict, names: Iterable[str], cell: Callable[[dict], str]) -> Iterator[str]:
    for name in names:
        try:
            yield cell(results["user_models"][name])
        except KeyError:
            yield "not measured"


def user_details(results: dict) -> Rows:
    def error(own: dict, route: str) -> float:
        return own["accuracy"][route]["rms"]

    def cost(own: dict, kind: str) -> str:
        return f"{own['export'][kind]['cpu_s']:.0f} s, {own['export'][kind]['mb'] / 1000:.1f} GB"

    def ratio(own: dict, slower: str, faster: str) -> str:
        return f"{own['speed'][slower] / own['speed'][faster]:.2f}"

    rows = {
        "Test samples": lambda own: str(own["accuracy"]["samples"]),
        "RMS error of the logits: NNCF": lambda own: f"{error(own, 'nncf'):.3f}",
        "RMS error of the logits: edgedeck": lambda own: f"{error(own, 'int8'):.3f}",
        "Its share of NNCF's": lambda own: f"**{error(own, 'int8') / error(own, 'nncf'):.2f}**",
        "Verdict": lambda own: own["export"]["int8"]["verdict"],
        "Verdict with `--speedup`": lambda own: own["export"]["speedup"]["verdict"],
        "Gain from `--speedup` in OpenVINO": lambda own: ratio(own, "int8", "speedup"),
        "The same graphs in ONNX Runtime": lambda own: ratio(
            own, "int8, ONNX Runtime", "speedup, ONNX Runtime"
        ),
        "Cost of T = 20, in passes": lambda own: ratio(own, "int8, T = 20", "int8"),
        "Export, on one thread": lambda own: cost(own, "int8"),
        "Export with `--speedup`": lambda own: cost(own, "speedup"),
    }
    yield ["", *NETWORKS.values()]
    for title, cell in rows.items():
        yield [title, *_cells(results, NETWORKS, cell)]


def built_in(results: dict) -> Rows:
    times = [results[test]["ms"] for test in MODELS.values()]
    yield ["One thread", "`crack`, 512 x 512", "`crack-large`, 512 x 512", "`delam`, 32 samples"]
    yield ["`predict`, in INT8", *(f"{ms[OURS]:.1f} ms" for ms in times)]
    for title, ending in (
        ("Against the fastest stock export", ""),
        ("If that is pruned too", ", pruned"),
    ):
        best = [min(ms.get(name + ending, 1e9) for name in STOCK) / ms[OURS] for ms in times]
        yield [title, *(f"{ratio:.2f} times as fast" for ratio in best)]
    yield [
        "20 MC dropout passes",
        *(f"{ms[OURS + ', T = 20'] / ms[OURS]:.2f} passes" for ms in times),
    ]


def jobs(results: dict) -> Rows:
    field, scan, threads = (results[f"test_{k}"]["ms"] for k in ("field_photo", "scan", "threads"))
    rate = results["test_field_photo"]["pixels"] * next(iter(field.values())) / field["crack"]
    yield ["Real field photos", ""]
    yield ["`crack` on 24 megapixels", f"{field['crack'] / 1000:.2f} s"]
    yield ["Its pixels a second, against those on 512 x 512", f"{rate:.2f}"]
    yield [
        "`crack-large` on the same",
        f"{field['crack-large'] / field['crack']:.1f} times as long",
    ]
    yield [
        "`scan --model crack` of six 12 megapixel JPEGs with a scale",
        f"{scan['crack'] / 1000:.1f} s",
    ]
    yield ["The same with `crack-large`", f"{scan['crack-large'] / 1000:.1f} s"]
    yield [
        "Sixteen of them with `crack` on two threads, against one",
        f"{threads['1'] / threads['2']:.2f} times as fast",
    ]


def memory(results: dict) -> Rows:
    yield ["Job", "Peak memory", "Processor time"]
    for test, title in JOBS.items():
        for size, cost in results[test].get("sizes", {0: results[test]}).items():
            yield [title.format(int(size)), f"{cost['mb']:,} MB", f"{cost['cpu_s']:.0f} s"]


def review(results: dict) -> Rows:
    titles = {
        "scan": "`scan`",
        "report": "`report`, with the PDF",
        "start": "`review`, until it prints its address",
        "page": "The page, until it shows the first finding",
        "step": "A step, until it is saved",
    }
    yield ["500 photos and 130 lines", "Seconds"]
    yield from ([titles[k], f"{v:.1f}"] for k, v in results["test_report"]["seconds"].items())


def markdown(rows: Iterable[list[str]]) -> str:
    header, *body = (f"| {' | '.join(row)} |\n" for row in rows)
    return header + "|---" * (header.count(" | ") + 1) + "|\n" + "".join(body)


def with_tables(page: str, results: dict) -> str:
    """Return the page with each table between `<!-- NAME -->` and `<!-- end -->` made again."""
    for table in (headline, user_speed, user_details, built_in, jobs, review, memory):
        marks = rf"(?s)(<!-- {table.__name__} -->\n).*?(<!-- end -->)"
        page = re.sub(marks, lambda m, t=table: f"{m[1]}\n{markdown(t(results))}\n{m[2]}", page)
    return page


def plot(results: dict) -> bytes:
    figure, names = Figure(figsize=(10, 2.8), layout="constrained"), [OURS, OTHER, *STOCK[::-1]]
    for axes, (model, test) in zip(figure.subplots(1, 3, sharey=True), MODELS.items(), strict=True):
        times = [results[test]["ms"][name] for name in names]
        bars = axes.barh(names, times, color=2 * ["#0072b2"] + len(STOCK) * ["#b9c0c8"])
        axes.bar_label(bars, fmt=" %.0f")
        axes.set(
            title=model, xlabel="ms on one thread", xlim=(0, 1.2 * max(times)), ylim=(6.6, -0.6)
        )
        axes.spines[["top", "right"]].set_visible(False)
    return encode_figure(figure, dpi=100)


def write_tables() -> None:
    results = json.loads(RESULTS.read_text())
    for page in (CHECKOUT / name for name in PAGES):
        page.write_text(with_tables(page.read_text(), results))
    PLOT.write_bytes(plot(results))
