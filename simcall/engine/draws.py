"""Random lengths that depend only on the seed, the run and their place in the scenario."""

from random import Random

from simcall.scenario.spreads import Spread

BLOCK = 256  # runs that share one generator per place: seeding one costs about as much as a run


class Draws:
    """The draws for some runs of one block."""

    def __init__(self, seed: int, runs: range) -> None:
        self._seed = seed
        self._block, self._needed = runs[-1] // BLOCK, runs[-1] % BLOCK + 1
        self._firsts: dict[str, list[int]] = {}

    def first(self, place: str, spread: Spread, run: int) -> int:
        if place not in self._firsts:
            uniform = Random(f"{self._seed}/{place}/block {self._block}").random
            self._firsts[place] = spread.quantiles([uniform() for _ in range(self._needed)])
        return self._firsts[place][run % BLOCK]

    def later(self, place: str, run: int) -> Random:
        """The generator for a place that one run comes back to."""
        return Random(f"{self._seed}/{place}/run {run}")
