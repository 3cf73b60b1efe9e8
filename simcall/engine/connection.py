"""The client's tie to one server: connecting, and what the calls on it share."""

from typing import TYPE_CHECKING

from simcall.engine.clock import Actor, Moment, Observable
from simcall.rules.limits import Limit, Rank
from simcall.scenario.durations import NEVER

if TYPE_CHECKING:
    from simcall.engine.call import Call
    from simcall.engine.session import Session


class Connection(Observable):
    is_up = True
    is_trying = is_first_attempt = False
    failure: Limit | None = None
    # A dialog holds back the timers of every call on its server, not only of the one that asked.
    dialogs = 0
    answered_at = -NEVER
    _held_back: dict["Call", None] | None = None
    _calls: list["Call"] | None = None

    def connect(self, session: "Session", name: str) -> None:
        rules, startup = session.plan.servers[name], session.plan.scenario.servers[name].startup
        self.clock = session.clock
        if rules.skipped:
            self.is_up, self.failure = False, rules.skipped
        elif takes := session.draw(f"servers.{name}.startup", startup):
            self.is_up, self.is_trying, self.is_first_attempt = False, True, True
            self.clock.start(self._attempt(session, name, takes))

    def _attempt(self, session: "Session", name: str, takes: int) -> Actor:
        clock, rules = self.clock, session.plan.servers[name]
        limit = rules.attempt.length if rules.attempt else NEVER
        yield Moment(clock, min(takes, limit), Rank.WORK)
        self.is_up, self.is_first_attempt = takes <= limit, False
        session.note("connected" if self.is_up else "not_connected", name)
        if not self.is_up:
            self.failure = rules.attempt
            if rules.retry_after < NEVER:
                self.announce()
                yield Moment(clock, clock.now + rules.retry_after + limit, Rank.WALL_CLOCK)
        self.is_trying = False
        self.announce()

    def track(self, call: "Call") -> None:
        self._calls = self._calls or []
        self._calls.append(call)

    def live_calls(self) -> list["Call"]:
        """Those that the client still waits for, or the server still works on."""
        self._calls = [c for c in self._calls or () if c.is_open or (c.job and c.job.is_working)]
        return self._calls

    def rearm_after_dialogs(self, call: "Call") -> None:
        self._held_back = self._held_back or {}
        self._held_back[call] = None

    def close_dialog(self, now: int) -> None:
        self.dialogs -= 1
        self.answered_at = now
        if not self.dialogs:
            held_back, self._held_back = self._held_back, None
            for call in held_back or ():
                call.rearm()
