"""One run: the client from its start until nothing more can happen."""

from functools import cached_property
from random import Random
from typing import Self

from simcall.engine.call import Call
from simcall.engine.clock import Clock
from simcall.engine.connection import Connection
from simcall.engine.conversation import Conversation
from simcall.engine.draws import Draws
from simcall.engine.log import Entry, Kind
from simcall.engine.plan import Plan
from simcall.engine.world import World
from simcall.scenario.spreads import Spread, quantile


class Session:
    first_turn_at = 0
    has_exited = False
    connections: dict[str | None, Connection]

    def __init__(
        self, plan: Plan, clock: Clock, draws: Draws, run: int, log: list[Entry] | None = None
    ) -> None:
        """Play the run. Afterwards, `attempts` holds what became of each call."""
        self.plan, self.clock, self.run, self.log = plan, clock, run, log
        self.horizon = plan.scenario.horizon
        self._draws = draws
        self._generators: dict[str, Random | None] = {}
        if plan.needs_conversation:
            self.attempts = Conversation(self).attempts
        else:
            call = Call(self, plan.scripts[0], Connection())
            self.attempts = [[call]]
            call.send()
        clock.play(self.horizon)

    @classmethod
    def alone(cls, plan: Plan, run: int = 0, log: list[Entry] | None = None) -> Self:
        return cls(plan, Clock(), Draws(plan.scenario.seed, range(run, run + 1)), run, log)

    @property
    def calls(self) -> list[Call]:
        """The last attempt at each call."""
        return [attempts[-1] for attempts in self.attempts]

    @cached_property
    def world(self) -> World:
        return World(self)

    def note(self, kind: Kind, detail: object = None) -> None:
        if self.log is not None:
            self.log.append(Entry(self.clock.now, kind, None, detail))

    def draw(self, place: str, length: int | Spread) -> int:
        if isinstance(length, int):
            return length
        if place not in self._generators:
            self._generators[place] = None
            return self._draws.first(place, length, self.run)
        generator = self._generators[place] or self._draws.later(place, self.run)
        self._generators[place] = generator
        return quantile(length, generator.random())
