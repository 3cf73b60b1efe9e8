"""The times of pushes or of restarts. They wake nobody, so they are drawn only when asked for."""

from bisect import bisect_right
from collections.abc import Callable, Iterator
from itertools import count

from simcall.scenario.durations import NEVER
from simcall.scenario.model import Every
from simcall.scenario.spreads import Spread


class Timeline:
    """Its times count from `origin`. Sessions on the same servers share one."""

    def __init__(self, times: list[int] | Every, draw: Callable[[int | Spread], int], origin: int):
        self._draw, self._origin = draw, origin
        if isinstance(times, list):
            self._every: int | Spread = NEVER
            self._times = sorted([origin + at for at in times])
        else:
            self._every, self._times = times.every, []

    def count_by(self, at: int) -> int:
        times = self._times
        while not times or times[-1] <= at:
            self._draw_another()
        return bisect_right(times, at)

    def since(self, start: int) -> Iterator[tuple[int, int]]:
        """Each with its number, from 1."""
        for index in count(self.count_by(start - 1)):
            if index == len(self._times):
                self._draw_another()
            if self._times[index] >= NEVER:
                return
            yield index + 1, self._times[index]

    def _draw_another(self) -> None:
        times = self._times
        times.append((times[-1] if times else self._origin) + self._draw(self._every))
