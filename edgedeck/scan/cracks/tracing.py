"""Joins the pixels of centre lines into cracks, each a list of branches."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

import numpy as np
import scipy  # Its subpackages load on first use, so only a scan that measures cracks waits.
from numpy.typing import NDArray

from edgedeck.scan.cracks.centre_lines import CONTEXT, CentreLines

_Graph = dict[int, list[int]]

_MIN_POINTS = 8
_SPUR = 12  # A side branch must extend this many pixels beyond its crack's mask.
_LONGEST_STUB = CONTEXT // 2 + _SPUR
_STRIDE = 2**32  # A pixel's sort key is y * _STRIDE + x.


class Branch(NamedTuple):
    """A branch is the part of a crack between two neighbouring ends or forks."""

    points: NDArray[Any]
    loose: tuple[bool, bool]
    """Whether the first point, and whether the last, is a free end rather than a fork."""


def trace(parts: Sequence[CentreLines]) -> Iterator[list[Branch]]:
    """Trace the connected cracks, including those that cross from one window into another.

    Args:
        parts: The centre lines of each window of one image.

    Yields:
        The branches of one connected crack.
    """
    points = np.concatenate([part.points for part in parts])
    points = points[np.lexsort((points["x"], points["y"]))]
    if not len(points):
        return
    keys = points["y"].astype(np.int64) * _STRIDE + points["x"]
    edges = _touching(keys)
    gaps = np.concatenate([part.gaps for part in parts])
    edges = np.vstack([edges, _bridges(keys, gaps, _pieces(len(keys), edges))])
    owners = _pieces(len(keys), edges)[edges[:, 0]]
    order = np.argsort(owners, kind="stable")
    for crack_edges in np.split(edges[order], np.flatnonzero(np.diff(owners[order])) + 1):
        if len(crack_edges) < _MIN_POINTS:
            continue
        graph: _Graph = defaultdict(list)
        for first, second in crack_edges.tolist():
            graph[first].append(second)
            graph[second].append(first)
        while _prune(graph, points["radius"]):
            pass
        yield [
            Branch(points[path], (len(graph[path[0]]) == 1, len(graph[path[-1]]) == 1))
            for path in _paths(graph)
        ]


def _find(keys: NDArray[np.int64], wanted: NDArray[Any]) -> NDArray[np.intp]:
    """Return the index of each wanted value in the sorted keys, or -1 if it is absent."""
    places = np.searchsorted(keys, wanted).clip(max=len(keys) - 1)
    return np.where(keys[places] == wanted, places, -1)


def _touching(keys: NDArray[np.int64]) -> NDArray[np.intp]:
    """Return the index pairs (N, 2) of neighbouring pixels.

    Diagonal neighbours are paired only if no corner pixel already connects them.
    """
    left, right, below = (_find(keys, keys + step) for step in (-1, 1, _STRIDE))
    slanted = [
        np.where((below < 0) & (beside < 0), _find(keys, keys + _STRIDE + step), -1)
        for beside, step in ((left, -1), (right, 1))
    ]
    others = np.column_stack([right, below, *slanted])
    return np.column_stack([np.nonzero(others >= 0)[0], others[others >= 0]])


def _pieces(count: int, edges: NDArray[np.intp]) -> NDArray[np.int32]:
    links = scipy.sparse.coo_array((np.ones(len(edges), np.bool_), tuple(edges.T)), (count, count))
    return np.asarray(scipy.sparse.csgraph.connected_components(links, directed=False)[1], np.int32)


def _bridges(
    keys: NDArray[np.int64], gaps: NDArray[Any], pieces: NDArray[np.int32]
) -> NDArray[np.intp]:
    """Choose the shortest gaps that join separate pieces, using each end at most once."""
    pairs = _find(keys, gaps @ np.array([1, _STRIDE], np.int64))
    pairs = pairs[np.lexsort((*pairs.T, np.hypot(*(gaps[:, 0] - gaps[:, 1]).T)))]
    pairs = pairs[(pairs >= 0).all(axis=1)]
    joined = scipy.cluster.hierarchy.DisjointSet(np.unique(pieces[pairs]))
    bridges, used = [], set[int]()
    for pair in pairs.tolist():
        if used.isdisjoint(pair) and joined.merge(*pieces[pair]):
            used.update(pair)
            bridges.append(pair)
    return np.array(bridges, np.intp).reshape(-1, 2)


def _paths(graph: _Graph) -> Iterator[list[int]]:
    """Yield the paths between ends and forks, or the closed loop if there are neither."""
    stops = dict.fromkeys([node for node, near in graph.items() if len(near) != 2] or [min(graph)])
    walked = set()
    for start in stops:
        for second in graph[start]:
            if (start, second) not in walked:
                path = [start, second]
                while path[-1] not in stops:
                    one, other = graph[path[-1]]
                    path.append(other if one == path[-2] else one)
                walked.add((path[-1], path[-2]))
                yield path


def _prune(graph: _Graph, radii: NDArray[np.float32]) -> bool:
    """Remove the spurs that thinning grows from bumps in a mask. Return whether any were found."""
    stubs = defaultdict(list)
    for tip in [node for node, near in graph.items() if len(near) == 1]:
        stub = [tip, graph[tip][0]]
        while len(graph[stub[-1]]) == 2 and len(stub) < _LONGEST_STUB:
            one, other = graph[stub[-1]]
            stub.append(other if one == stub[-2] else one)
        if len(graph[fork := stub[-1]]) > 2 and len(stub) < radii[fork] + _SPUR:
            stubs[fork].append(stub[::-1])
    for fork, fork_stubs in stubs.items():
        # Always keep two branches, so that a crack that ends in a fork keeps its length.
        for stub in sorted(fork_stubs, key=len)[: len(graph[fork]) - 2]:
            graph[fork].remove(stub[1])
            for node in stub[1:]:
                del graph[node]
    return bool(stubs)
