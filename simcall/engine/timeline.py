"""The times of pushes or of restarts. They wake nobody, so they are drawn only when asked for."""

from bisect import bisect_right
from collections.abc import Callable, Iterator
from itertools import accumulate, count

from simcall.scenario.durations import NEVER
from simcall.scenario.model import Every
from simcall.scenario.spreads import Spread


class Timeline:
    """Its times count from `origin`. Sessions on the same servers share one."""

    def __init__(self, times: list[int] | Every, draw: Callable[[int | Spread], int], origin: int):
        coming = (
            sorted(times)
            if isinstance(times, list)
            else accumulate(draw(times.every) for _ in count())
        )
        self._coming = (origin + at for at in coming)
        self._drawn: list[int] = []

    def count_by(self, at: int) -> int:
        drawn = self._drawn
        while not drawn or drawn[-1] <= at:
            drawn.append(next(self._coming, NEVER))
        return bisect_right(drawn, at)

    def since(self, start: int) -> Iterator[tuple[int, int]]:
        """Each with its number, from 1."""
        for number in count(self.count_by(start - 1) + 1):
            if number > len(self._drawn):
                self._drawn.append(next(self._coming, NEVER))
            if (at := self._drawn[number - 1]) >= NEVER:
                return
            yield number, at
