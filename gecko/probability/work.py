"""Long computations as generators, so that a caller can show progress and stop between steps."""

from collections.abc import Callable, Generator
from typing import TypeAlias, TypeVar

T = TypeVar("T")

# Yields the share done, from 0 to 1, every few tens of milliseconds, and returns the answer.
Work: TypeAlias = Generator[float, None, T]
Progress: TypeAlias = Callable[[float], object]


def finish(work: Work[T], progress: Progress | None = None) -> T:
    """Run `work` to its answer. An exception raised by `progress` cancels it."""
    while True:
        try:
            done = next(work)
        except StopIteration as stop:
            answer: T = stop.value
            return answer
        if progress:
            progress(done)


def portion(work: Work[T], start: float, end: float) -> Work[T]:
    """`work` as the stretch from `start` to `end` of a longer job."""
    while True:
        try:
            done = next(work)
        except StopIteration as stop:
            answer: T = stop.value
            return answer
        yield start + (end - start) * done
