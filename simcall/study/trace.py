"""One run, replayed with its log."""

from functools import cached_property

from simcall.engine.log import Entry
from simcall.engine.plan import Plan
from simcall.engine.session import Session
from simcall.study.events import Event, events_of
from simcall.study.experiment import Experiment


class Trace:
    def __init__(
        self, experiment: Experiment, cell: int = 0, run: int = 0, plan: Plan | None = None
    ) -> None:
        self.experiment, self.run = experiment, experiment.first_run + run
        self.plan = plan or experiment.plan(cell)
        self.scenario = self.plan.scenario
        self.entries: list[Entry] = []
        self.session = Session.alone(self.plan, self.run, self.entries)
        self.attempts, self.calls = self.session.attempts, self.session.calls

    @cached_property
    def events(self) -> list[Event]:
        return events_of(self.session, self.entries)

    @cached_property
    def _entries_by_call(self) -> dict[int, list[Entry]]:
        by_call: dict[int, list[Entry]] = {}
        for entry in self.entries:
            if entry.call:
                by_call.setdefault(entry.call.script.index, []).append(entry)
        return by_call

    def entries_of(self, index: int) -> list[Entry]:
        """The entries of one call, over all of its attempts."""
        return self._entries_by_call.get(index, [])
