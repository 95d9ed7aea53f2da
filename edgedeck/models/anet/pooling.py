"""Max pooling and unpooling without indices, which would send a runtime to its slowest kernels."""

from edgedeck.models.anet.grids import Grid
from edgedeck.models.graph_builder import GraphBuilder, Value


def pool(graph: GraphBuilder, maps: Value, grid: Grid) -> tuple[Value, list[Value]]:
    """The 2 x 2 maximum, on `grid.pooled()`, and the three choices that say which element won."""
    if grid.rows == 1:
        maps = graph.op("SpaceToDepth", maps, blocksize=2)
    first, second, third, fourth = graph.split(maps, 4)
    upper, lower = graph.op("Max", first, second), graph.op("Max", third, fourth)
    # "Or equal": a tie goes to the earlier element, as in PyTorch. After ReLU, ties are common.
    pairs = ((upper, lower), (first, second), (third, fourth))
    return graph.op("Max", upper, lower), [graph.op("GreaterOrEqual", *pair) for pair in pairs]


def unpool(graph: GraphBuilder, maps: Value, choices: list[Value], grid: Grid) -> Value:
    """Back onto `grid`: each value goes where its window's winner was, and the rest are zero."""

    def route(value: Value, choice: Value) -> tuple[Value, Value]:
        # Arithmetic, because ONNX Runtime's Where takes many times as long.
        taken = graph.op("Mul", value, graph.op("Cast", choice, to=graph.element_type(value)))
        return taken, graph.op("Sub", value, taken)

    upper, lower = route(maps, choices[0])
    maps = graph.op("Concat", *route(upper, choices[1]), *route(lower, choices[2]), axis=1)
    return graph.op("DepthToSpace", maps, blocksize=2) if grid.rows == 1 else maps


def in_rows(graph: GraphBuilder, maps: Value, source: Grid, target: Grid, count: int) -> Value:
    """Moves `count` maps from a shifted grid to the one-row cells that unpooling takes."""
    if source.rows == 1:
        return maps
    if target.columns == 1:
        maps = graph.op("DepthToSpace", maps, blocksize=2)
    else:
        maps = graph.reshape(maps, 2, -1, 0, 0)
        maps = graph.op("Transpose", maps, perm=[1, 2, 0, 3])
        maps = graph.reshape(maps, 1, target.columns * count, -1, 0)
    return graph.op("Slice", maps, *map(graph.integers, (1, -1, 2)))  # The shift's spare rows.
