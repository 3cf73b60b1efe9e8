"""SimPy's environment, with ranked ties and cheap reuse from run to run."""

from collections.abc import Generator
from heapq import heappush
from types import GeneratorType
from typing import Any, TypeVar, cast

from simpy import Environment, Event, Process

T = TypeVar("T")
Waiting = Generator[Event, Any, T]
Actor = Waiting[None]


class Moment(Event):
    """An instant. Moments that fall together come in the order of their ranks."""

    _ok, _value = True, None

    def __init__(self, clock: "Clock", at: int, rank: int) -> None:
        # `Event.__init__` and `Environment.schedule`, inlined as SimPy's own Timeout does.
        self.env = clock
        self.callbacks = []
        heappush(clock._queue, (at, rank, next(clock._eid), self))  # type: ignore[misc]


class Clock(Environment):
    now: int  # in milliseconds
    busy = 0  # the actors that the run still waits for

    def start(self, actor: Actor) -> Actor:
        Process(self, actor)
        return actor

    def play(self, horizon: int) -> None:
        """Run until nobody is busy, then rewind: deadlines that never came are dropped."""
        queue, step = self._queue, self.step
        while self.busy and queue and queue[0][0] <= horizon:
            step()
        queue.clear()
        self._now = self.busy = 0


def is_running(actor: Actor) -> bool:
    return cast("GeneratorType[Event, Any, None]", actor).gi_running


def stop(actor: Actor | None) -> None:
    """End an actor where it waits, at a fraction of the cost of a SimPy interrupt."""
    if actor and not is_running(actor):
        actor.close()


class Observable:
    """Something whose changes other actors can wait for. Unobserved, it costs no event."""

    clock: Clock
    _next_change: Event | None = None

    def change(self) -> Event:
        self._next_change = self._next_change or Event(self.clock)
        return self._next_change

    def announce(self) -> None:
        if self._next_change:
            self._next_change.succeed()
            self._next_change = None


def last_tick(at: int, origin: int, every: int) -> int:
    """The last of origin, origin + every, ... that is not after `at`."""
    return at - (at - origin) % every


def next_tick(at: int, origin: int, every: int) -> int:
    """The first of origin, origin + every, ... that is not before `at`."""
    return at + (origin - at) % every if at > origin else origin
