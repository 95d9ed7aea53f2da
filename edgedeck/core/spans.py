"""Working through a long axis in parts."""

from collections.abc import Iterator


def spans(count: int, length: int) -> Iterator[slice]:
    for start in range(0, count, length):
        yield slice(start, min(start + length, count))
