"""The link of a call under `poll`: one status call after another, to a job that runs apart.

The first status call runs under all the timers. If it returns in time, so would each one like it,
so the link then only counts them. It takes up the one under way when something happens to it.
"""

from collections.abc import Callable
from functools import partial

from simcall.engine.dialog import Dialog
from simcall.engine.heartbeats import Heartbeats
from simcall.engine.link import IN_REQUEST, LISTENING, POLLED, Link, ServerEnd
from simcall.engine.log import Ending
from simcall.engine.moments import Moment
from simcall.record.events import BeatsEvent, Kind
from simcall.rules.limits import Limit, Rank, Timer
from simcall.scenario.durations import NEVER
from simcall.scenario.outcome import Outcome
from simcall.scenario.steps import Question, Work


class PolledLink(Link):
    """Its state is POLLED while it only counts."""

    _alarm: Moment | None = None
    _end_segment: Ending | None = None

    def send(self, server: ServerEnd, now: int) -> None:
        assert self.call.spec.poll
        self._wait, self._pause = self.call.spec.poll.wait, self.call.spec.poll.pause
        self._made, self._counted_from = 1, NEVER
        super().send(server, now)
        self._begin_segment(now)
        self._at(now + self._wait, self._return)

    @property
    def polls(self) -> int:  # type: ignore[override]
        return self._made + self._counted(self.world.env.now) if self.server else 0

    def _counted(self, now: int) -> int:
        """Those begun since it took to counting. One that ends now has not been followed yet."""
        since = now - self._counted_from - (not self._pause and now > self._counted_from)
        return since // (self._wait + self._pause) + 1 if since >= 0 else 0

    def _return(self) -> None:
        """The wait is up, and the status is: still at work."""
        if (
            self.state is not IN_REQUEST
            or self.dialog
            or self.is_stalled
            or self.call.wire.is_blocked
        ):
            return
        now = self.world.env.now
        self.state, self._counted_from = POLLED, now + self._pause
        self._stop_hearing()
        self.client.on_status_call(is_under_way=False)
        if now > self.sent_at + self._wait:
            self._begin_segment(self._counted_from)

    def _take_up(self) -> bool:
        """Whether a status call is under way. If so, it runs under the timers again."""
        if self.state is not POLLED:
            return self.state in LISTENING
        now, period = self.world.env.now, self._wait + self._pause
        counted = self._counted(now)
        start = self._counted_from + (counted - 1) * period
        self._made += counted
        if not counted or now > start + self._wait:
            self._counted_from = start + period
            return False
        self._counted_from, self.sent_at, self.time_in_dialog, self.resumptions = NEVER, start, 0, 0
        self.progress = self.request = Heartbeats(start)
        self._open_request(start)
        self.client.on_status_call(is_under_way=True)
        self._at(start + self._wait, self._return)
        return True

    def _on_a_status_call(self, action: Callable[[], None]) -> None:
        """On the one under way, or else on the next."""
        if self._take_up():
            action()
        elif self.state is POLLED:
            self._at(self._counted_from, partial(self._on_a_status_call, action))

    def _at(self, at: int, action: Callable[[], None]) -> None:
        if self._alarm:
            self._alarm.cancel()
        self._alarm = Moment(self.world.env, at, Rank.MESSAGE, lambda _: action())

    def _begin_segment(self, first: int) -> None:
        if self._end_segment:
            self._end_segment()
        if self.log:
            period = self._wait + self._pause
            self._end_segment = self.log.begin(
                BeatsEvent, Kind.STATUS_CALLS, first, NEVER, period=period
            )

    def close(self, limit: Limit | None, *, cancel: bool) -> None:
        if self.server:
            self._made, self._counted_from = self.polls, NEVER
        if self._end_segment:
            self._end_segment()
        super().close(limit, cancel=cancel)

    # What the server sends.

    def send_heartbeats(self, step: Work, now: int, until: int) -> None:
        """The job has no request of its own to send them on."""

    def next_chance_to_ask(self) -> int:
        is_in_a_pause = not self._take_up() and self.state is POLLED
        return self._counted_from if is_in_a_pause else self.world.env.now

    def ask(self, question: Question, number: int, wait: int) -> Dialog:
        self._take_up()
        return super().ask(question, number, wait)

    def _answered(self, time_in_dialog: int) -> None:
        super()._answered(time_in_dialog)
        self._return_when_due()

    def _return_when_due(self) -> None:
        if self.state is IN_REQUEST:
            self._at(max(self.world.env.now, self.sent_at + self._wait), self._return)

    def send_result(self, result: Outcome) -> None:
        self._on_a_status_call(partial(super().send_result, result))

    # What happens to it.

    def cut(self, timer: Timer | None = None, *, is_crash: bool = False) -> None:
        if self._take_up() or self.state is not POLLED:
            super().cut(timer, is_crash=is_crash)

    def forget_task(self) -> None:
        """The job's id went with the server's process."""
        if not self._take_up():
            self.send_result(Outcome.OUTCOME_UNKNOWN)

    def stall(self) -> None:
        self.is_stalled = True
        if self._take_up():
            super().stall()
        elif self.state is POLLED and not (self._alarm and self._alarm.callbacks):
            self._at(self._counted_from, self._meet_a_held_loop)

    def _meet_a_held_loop(self) -> None:
        if self.is_stalled and self._take_up():
            self.leave_unread()

    def revive(self) -> None:
        super().revive()
        self._return_when_due()
