"""The smallest changes that make the calls complete, each proved by simulation."""

from bisect import bisect_left
from collections import Counter
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from heapq import nlargest
from math import floor
from typing import NamedTuple

from simcall.advice.changes import (
    KEEPALIVE,
    TASK,
    Change,
    applied,
    levers_against,
    round_values,
)
from simcall.engine.call import Call
from simcall.engine.clock import Clock
from simcall.engine.draws import BLOCK, Draws
from simcall.engine.plan import Plan
from simcall.engine.session import Session
from simcall.rules.limits import Lever, Party
from simcall.scenario.outcome import Outcome
from simcall.scenario.source import KeyPath
from simcall.study.experiment import Experiment
from simcall.study.rows import OUTCOME_CODES, Row, row_of
from simcall.study.runner import simulate
from simcall.study.table import Table

_MOST_ROUNDS = 8
_CELLS_PER_ROUND = 4
_COMPLETED = OUTCOME_CODES[Outcome.COMPLETED]


# Each ranks the levers, lowest first, and so leads the search to another kind of fix.
Preference = Callable[[Lever], tuple[bool, ...]]
PREFERENCES: dict[str, Preference] = {
    "setting": lambda lever: (lever.party is Party.AUTHOR, lever.name == TASK),
    "progress": lambda lever: (lever.party is not Party.AUTHOR, lever.name in (TASK, KEEPALIVE)),
    "global setting": lambda lever: (lever.path[0] != "client", lever.party is Party.AUTHOR),
    "switch": lambda lever: (lever.party is Party.AUTHOR, not lever.choice),
    "keep-alives": lambda lever: (
        lever.name != KEEPALIVE,
        lever.party is not Party.AUTHOR,
        lever.name == TASK,
    ),
    "task": lambda lever: (lever.name != TASK, lever.party is Party.AUTHOR),
}


class Score(NamedTuple):
    """The completed share of the worst cell and call, and that share if censored runs may count."""

    low: float
    high: float


@dataclass(frozen=True)
class Fix:
    changes: list[Change]
    after: Table

    @property
    def cost(self) -> tuple[int, ...]:
        """Fewest edits, then one server before a global setting, then the user's own change."""
        edits = sum(len(list(change.edits())) for change in self.changes)
        parties = [list(Party).index(change.lever.party) for change in self.changes]
        is_task = any(change.lever.name == TASK for change in self.changes)
        return edits, sum(change.is_global for change in self.changes), is_task, max(parties)


def score(table: Table) -> Score:
    experiment, low, high = table.experiment, 1.0, 1.0
    for cell in range(experiment.cells):
        missed = [
            (call, row.undecided) for _, call, row in table.rows(cell) if row.outcome != _COMPLETED
        ]
        failures = Counter(call for call, _ in missed)
        certain = Counter(call for call, undecided in missed if not undecided)
        low = min(low, 1 - max(failures.values(), default=0) / experiment.runs)
        high = min(high, 1 - max(certain.values(), default=0) / experiment.runs)
    return Score(low, high)


class Search:
    """Tries changes on the hardest runs only, then proves the result on all of them.

    Runs that the proof finds wanting join the hard ones, and the search starts over.
    """

    def __init__(self, before: Table, target: float, jobs: int | None = 1) -> None:
        self.experiment, self._jobs = before.experiment, jobs
        runs = self.experiment.runs
        self._allowed = floor((1 - target) * runs + 1e-9)
        # With too many lengths unknown, the most that a change can do is to outlast their bounds.
        self.lacks_data = any(
            count > self._allowed
            for cell in range(self.experiment.cells)
            for count in Counter(
                call for _, call, row in before.rows(cell) if row.censored
            ).values()
        )
        self._hard: dict[int, dict[int, set[int]]] = {}  # the runs, by cell and call
        self._draws: dict[tuple[int, int], Draws] = {}
        self._isolates = False
        self._proofs: dict[frozenset[Change], Table] = {}
        self.is_needed = self._learn_from(before)

    def fixes(self, kinds: Iterable[str] = PREFERENCES) -> list[Fix]:
        """Cheapest first."""
        preferences = [PREFERENCES[kind] for kind in kinds if self.is_needed]
        found = filter(None, map(self._proved, preferences))
        distinct = {frozenset(fix.changes): fix for fix in found}
        return sorted(distinct.values(), key=lambda fix: fix.cost)

    def _proved(self, preference: Preference) -> Fix | None:
        for round_ in range(_MOST_ROUNDS):
            # Servers rarely affect each other, so at first a change is tried on its own one only.
            self._isolates = round_ == 0
            changes = self._generous(preference)
            if not changes:
                return None
            changes = self._tightened(self._pruned(changes))
            key = frozenset(changes)
            if key not in self._proofs:
                self._proofs[key] = simulate(self._with(changes), self._jobs)
            if not self._learn_from(self._proofs[key]):
                return Fix(changes, self._proofs[key])
        return None

    def _generous(self, preference: Preference) -> list[Change]:
        """Lift whichever limits fire, one after the other, until none is in the way."""
        chosen: dict[object, dict[KeyPath, Lever]] = {}
        changes: list[Change] = []
        while failed := self._failures(changes):
            taken = {path for levers in chosen.values() for path in levers}
            options = {
                call: [lever for lever in levers_against(call) if self._is_free(lever, taken)]
                for call in {(each.script, each.deciding_limit): each for each in failed}.values()
            }
            if not any(options.values()):
                return []
            for call in filter(options.get, options):
                lever = min(options[call], key=preference)
                # The same change to several calls of one server is one change.
                group = (
                    (lever.name, call.script.server_name)
                    if lever.path[0] == "calls"
                    else lever.path
                )
                chosen.setdefault(group, {}).update({e.path: e for e in (lever, *lever.along_with)})
            changes = [
                Change(first._replace(along_with=tuple(others)), round_values(first)[-1])
                for first, *others in map(dict.values, chosen.values())
            ]
        return changes

    def _is_free(self, lever: Lever, taken: set[KeyPath]) -> bool:
        is_swept = any(lever.path[: len(axis.path)] == axis.path for axis in self.experiment.axes)
        return lever.path not in taken and not is_swept

    def _pruned(self, changes: list[Change]) -> list[Change]:
        for change in list(changes):
            others = [each for each in changes if each is not change]
            if not self._failures(others, about=change):
                changes = others
        return changes

    def _tightened(self, changes: list[Change]) -> list[Change]:
        for n, (lever, _) in enumerate(changes):

            def suffices(length: int, n: int = n, lever: Lever = lever) -> bool:
                trial = Change(lever, length).without_margin()
                return not self._failures([*changes[:n], trial, *changes[n + 1 :]], about=trial)

            values = round_values(lever)
            changes[n] = Change(
                lever, values[bisect_left(values, True, hi=len(values) - 1, key=suffices)]
            )
        return changes

    def _with(self, changes: list[Change]) -> Experiment:
        return self.experiment.changed(applied(self.experiment.data, changes))

    def _failures(self, changes: list[Change], about: Change | None = None) -> list[Call]:
        """The failed attempts among the hard runs, for the calls that miss the target."""
        experiment, clock = self._with(changes), Clock()
        for cell, runs in self._hard.items():
            scenario, failed = experiment.scenario(cell), dict[int, list[Call]]()
            server = about.server(scenario) if about and self._isolates else None
            plan = Plan(scenario, only_server=server)
            for run in sorted({run for each in plan.scripts for run in runs.get(each.index, ())}):
                block = run // BLOCK
                whole = range(block * BLOCK, min(block * BLOCK + BLOCK, experiment.runs))
                draws = self._draws.setdefault((cell, block), Draws(plan.scenario.seed, whole))
                for attempts in Session(plan, clock, draws, run).attempts:
                    if self._is_failure(row_of(attempts)):
                        failed.setdefault(attempts[-1].script.index, []).append(attempts[-1])
            if missing := [
                c for calls in failed.values() if len(calls) > self._allowed for c in calls
            ]:
                return missing
        return []

    def _is_failure(self, row: Row) -> bool:
        return row.outcome != _COMPLETED and not (self.lacks_data and row.undecided)

    def _learn_from(self, table: Table) -> bool:
        """Add the hardest runs of the cells that miss the target. False if none does."""
        missing = {
            c: found for c in range(self.experiment.cells) if (found := self._hardest(table, c))
        }
        for cell in nlargest(_CELLS_PER_ROUND, missing, key=lambda cell: max(missing[cell])):
            for _, run, call in missing[cell]:
                self._hard.setdefault(cell, {}).setdefault(call, set()).add(run)
        return bool(missing)

    def _hardest(self, table: Table, cell: int) -> list[tuple[int, int, int]]:
        """The work, run and call of the longest failures of each call that misses the target."""
        failed: dict[tuple[int, bool], list[tuple[int, int, int]]] = {}
        counts = Counter[int]()
        for run, call, row in table.rows(cell):
            if self._is_failure(row):
                counts[call] += 1
                # Censored work is endless, and must not crowd out the lengths that are known.
                failed.setdefault((call, row.censored), []).append((row.work, run, call))
        return [
            hard
            for (call, _), found in failed.items()
            if counts[call] > self._allowed
            for hard in nlargest(2 * self._allowed + 5, found)
        ]
