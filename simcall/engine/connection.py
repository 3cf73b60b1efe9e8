"""The client's tie to one server: connecting, and the dialogs that all its calls feel."""

from collections.abc import Callable
from enum import StrEnum, auto

from simpy import Process

from simcall.engine.moments import Moment, Signal, Steps
from simcall.engine.world import World
from simcall.record.events import ConnectionEvent, Kind
from simcall.rules.limits import Limit, Rank
from simcall.scenario.durations import NEVER


class Reach(StrEnum):
    """How far the client has got with a server."""

    CONNECTING = auto()
    RETRYING = auto()
    UP = auto()
    DOWN = auto()


CONNECTING, RETRYING, UP, DOWN = Reach  # a hot path reads these faster


class Connection:
    """It is up from the start, unless `connect` is called."""

    def __init__(self) -> None:
        self.state = UP
        self.failure: Limit | None = None
        # A dialog holds back the timers of all calls on its server, not only of the one that asked.
        self.dialogs, self.answered_at = 0, -NEVER
        self._after_dialogs: dict[Callable[[], None], None] | None = None

    def connect(self, world: World, name: str) -> None:
        rules, startup = world.plan.servers[name], world.plan.scenario.servers[name].startup
        self.changed = Signal()
        if rules.skipped:
            self.state, self.failure = DOWN, rules.skipped
        elif takes := world.draw(f"servers.{name}.startup", startup):
            self.state = CONNECTING
            Process(world.env, self._try(world, name, rules.wasted_on_negotiation + takes))

    def _try(self, world: World, name: str, takes: int) -> Steps:
        env, rules = world.env, world.plan.servers[name]
        limit = rules.attempt.length if rules.attempt else NEVER
        yield Moment(env, env.now + min(takes, limit), Rank.WORK)
        if world.log:
            kind = Kind.CONNECTED if takes <= limit else Kind.NOT_CONNECTED
            world.log.add(kind, ConnectionEvent, server=name)
        if takes > limit:
            self.failure = rules.attempt
            if rules.retry_after < NEVER:
                self._become(RETRYING)
                yield Moment(env, env.now + rules.retry_after + limit, Rank.WALL_CLOCK)
        self._become(DOWN if self.failure else UP)

    def _become(self, state: Reach) -> None:
        self.state = state
        self.changed.fire()

    def after_dialogs(self, action: Callable[[], None]) -> None:
        self._after_dialogs = self._after_dialogs or {}
        self._after_dialogs[action] = None

    def close_dialog(self, now: int) -> None:
        self.dialogs -= 1
        self.answered_at = now
        if not self.dialogs:
            actions, self._after_dialogs = self._after_dialogs, None
            for action in actions or ():
                action()
