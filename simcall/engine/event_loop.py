"""A server's event loop, which a blocking tool keeps from all other calls.

It goes in rounds. It takes in all the requests that are waiting, and starts their tools in order.
While any of those blocks it, it reads no request and sends nothing for any other call.
"""

from typing import Protocol

from simpy import Event, Resource
from simpy.resources.resource import Request

from simcall.engine.moments import Clock, Signal, Steps
from simcall.scenario.durations import NEVER


class Stallable(Protocol):
    """What a loop tells the link of a call."""

    def stall(self) -> None: ...

    def leave_unread(self) -> None: ...

    def revive(self) -> None: ...


class EventLoop:
    """Each job enters it, takes a turn, and leaves it."""

    def __init__(self, env: Clock) -> None:
        self._env, self._turns = env, Resource(env)
        self._round: dict[Stallable, Request] = {}  # whose turn it is, and who comes next
        self._others: dict[Stallable, None] = {}  # the calls whose tools do not block
        self._freed, self._held_since = Signal(), NEVER

    def enter(self, link: Stallable, *, blocks: bool) -> Steps:
        """Until the request has been read."""
        if self._held_since < self._env.now:
            link.leave_unread()
            yield self._freed.wait(self._env)
            link.revive()
        if not blocks:
            self._others[link] = None
            if self._held_since < NEVER:
                link.stall()

    def take_turn(self, link: Stallable) -> Steps:
        """A tool that blocks keeps the turn until it lets go."""
        turn = self._round[link] = self._turns.request()
        yield turn
        if link in self._others:
            self.let_go(link)
        else:
            self._held_since = min(self._held_since, self._env.now)
            for other in self._others:
                other.stall()

    def let_go(self, link: Stallable) -> None:
        if turn := self._round.pop(link, None):
            turn.cancel()
            self._turns.release(turn)
        if self._held_since < NEVER and not self._round:
            self._held_since = NEVER
            for other in self._others:
                other.revive()
            self._freed.fire()

    def leave(self, link: Stallable) -> None:
        self._others.pop(link, None)
        self.let_go(link)

    @property
    def is_held(self) -> bool:
        return self._held_since < NEVER

    def when_free(self) -> Event:
        """For one that is held."""
        return self._freed.wait(self._env)
