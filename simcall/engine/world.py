"""What happens around the calls: pushes, restarts, and the effects already made."""

from bisect import bisect_right
from collections.abc import Hashable, Iterator
from itertools import accumulate, count
from typing import TYPE_CHECKING

from simcall.engine.clock import Actor, Moment
from simcall.rules.limits import Rank
from simcall.scenario.durations import NEVER
from simcall.scenario.model import Every

if TYPE_CHECKING:
    from simcall.engine.session import Session


class World:
    def __init__(self, session: "Session") -> None:
        self._session = session
        self._coming_pushes = self._times("pushes", session.plan.scenario.world.pushes)
        self._pushes: list[int] = []
        self._effect_keys: set[Hashable] = set()

    def pushes(self, until: int) -> list[int]:
        return self._pushes[: self.revision(until)]

    def revision(self, at: int | None = None) -> int:
        """The number of pushes so far. They wake nobody, so they are drawn only when asked for."""
        at = self._session.clock.now if at is None else at
        while not self._pushes or self._pushes[-1] <= at:
            self._pushes.append(next(self._coming_pushes, NEVER))
        return bisect_right(self._pushes, at)

    def is_repeat(self, key: Hashable | None) -> bool:
        """Whether an effect with this idempotency key was made before. Now it has been."""
        is_repeat = key in self._effect_keys
        if key is not None:
            self._effect_keys.add(key)
        return is_repeat

    def restart_servers(self) -> Actor:
        session = self._session
        for at in self._times("restarts", session.plan.scenario.world.restarts):
            yield Moment(session.clock, at, Rank.MESSAGE)
            session.note("restart")
            for name in session.plan.servers:
                for call in session.connections[name].live_calls():
                    if not (call.task and call.task.spec.store == "durable"):
                        call.lose_server("restarted")
                        call.lose_connection()

    def _times(self, name: str, times: list[int] | Every) -> Iterator[int]:
        if isinstance(times, Every):
            return accumulate(self._session.draw(f"world.{name}", times.every) for _ in count())
        return iter(sorted(times))
