"""Cuts a long axis into chunks."""

from collections.abc import Iterator


def chunks(count: int, length: int) -> Iterator[slice]:
    """Slices of at most `length` that cover `count` items."""
    for start in range(0, count, length):
        yield slice(start, min(start + length, count))
