"""Playing a plan with one random length once for each range of lengths that give the same run.

The engine still decides everything: it plays one run on a `Linear` length, which finds the range.
"""

from bisect import bisect_right
from collections.abc import Callable, Iterator
from typing import Any, NamedTuple, cast

from simcall.engine.draws import BLOCK, Draws
from simcall.rules.plan import Plan
from simcall.scenario.spreads import Spread
from simcall.study.linear import Linear, Range

Rows = list[tuple[Any, ...]]
# Finding a range costs several plain runs, so it is done only as often as it pays.
_FIRST_TRIES, _RUNS_FOR_A_TRY, _HITS_FOR_A_TRY = 4, 40, 3


class Piece(NamedTuple):
    """The rows for a range of lengths. Each is its values, and how some grow with the length."""

    least: float
    most: float
    rows: list[tuple[list[Any], list[tuple[int, int, int]]]] | None  # None if more is drawn


class _OneLinear(Draws):
    """It gives one draw as a `Linear`, and notes whether the run needs any other."""

    def __init__(self, place: str, length: int) -> None:
        super().__init__(seed="", count=BLOCK)
        self._place, self._length = place, length
        self.range, self.drew_more = Range(), False

    def length(self, place: str, visit: int, spread: Spread, index: int) -> int:
        if (place, visit) == (self._place, 0):
            return cast(int, Linear(self._length, 1, self.range))
        self.drew_more = True
        return super().length(place, visit, spread, 0)


class Pieces:
    """The ranges that have been found so far, for one plan."""

    def __init__(self, plan: Plan, play: Callable[[Plan, int, Draws], Rows]) -> None:
        self._plan, self._play = plan, play
        [(self._place, self._spread)] = plan.spreads.items()
        self._starts: list[float] = []
        self._pieces: list[Piece] = []
        self._tries = float(_FIRST_TRIES)

    def rows(self, runs: range, draws: Draws) -> Rows:
        rows = Rows()
        for run in runs:
            length = draws.length(self._place, 0, self._spread, run)
            at = bisect_right(self._starts, length)
            piece = self._pieces[at - 1] if at and length <= self._pieces[at - 1].most else None
            if not piece and self._tries >= 1:
                piece = self._find(run, length, at)
            if not (piece and piece.rows):
                self._tries += 1 / _RUNS_FOR_A_TRY
                rows += self._play(self._plan, run, draws)
                continue
            self._tries += 1 / _HITS_FOR_A_TRY
            for values, growing in piece.rows:
                for column, constant, slope in growing:
                    values[column] = constant + slope * length
                rows.append(tuple(values))
        return rows

    def _find(self, run: int, length: int, at: int) -> Piece:
        draws = _OneLinear(self._place, length)
        rows = [
            (list(row), list(_growing(row, length))) for row in self._play(self._plan, run, draws)
        ]
        found = draws.range
        piece = Piece(length + found.below, length + found.above, None if draws.drew_more else rows)
        self._starts.insert(at, piece.least)
        self._pieces.insert(at, piece)
        self._tries -= 1
        return piece


def _growing(row: tuple[Any, ...], length: int) -> Iterator[tuple[int, int, int]]:
    for column, value in enumerate(row):
        if isinstance(value, Linear):
            yield column, value.value - value.slope * length, value.slope
