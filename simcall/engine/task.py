"""An MCP task, and the client's process that polls it."""

from typing import TYPE_CHECKING

from simcall.engine.clock import Actor, Moment, Observable, next_tick, stop
from simcall.rules.limits import Rank
from simcall.scenario.durations import NEVER
from simcall.scenario.outcome import Outcome

if TYPE_CHECKING:
    from simcall.engine.call import Call


class Task(Observable):
    is_forgotten = False

    def __init__(self, call: "Call") -> None:
        assert call.job and call.script.rules.task and call.script.spec.task
        self.call, self.clock, self.job = call, call.clock, call.job
        self.rules, self.spec = call.script.rules.task, call.script.spec.task
        call.note("task")
        if self.spec.forget_after < NEVER:
            self.clock.start(self._forget_in_time())
        self.start_polling()

    def start_polling(self) -> None:
        self._poller = self.clock.start(self._poll())

    def stop_polling(self) -> None:
        stop(self._poller)
        if self.job.dialog:
            self.job.dialog.withdraw()

    def forget(self) -> None:
        if not self.is_forgotten:
            self.is_forgotten = True
            self.call.note("task_forgotten")
            self.announce()

    def _forget_in_time(self) -> Actor:
        yield Moment(self.clock, self.clock.now + self.spec.forget_after, Rank.MESSAGE)
        self.forget()

    def _poll(self) -> Actor:
        call, clock, job, rules = self.call, self.clock, self.job, self.rules
        first = clock.now
        while call.is_open:
            # Polls that change nothing are one segment. Each answer comes just after its poll.
            call.note("polls", (first, rules.poll_every))
            call.progress.fall_silent(clock.now)
            call.progress.hear_beats(first + 1, rules.poll_every, NEVER, clock.now)
            if not rules.detached:
                call.rearm()
            while not (self.is_forgotten or job.result or job.dialog):
                yield self.change()
            yield Moment(clock, next_tick(clock.now, first, rules.poll_every), Rank.POLL)
            if self.is_forgotten:
                call.note("poll_refused")
                last = next_tick(clock.now + rules.unknown_after, first, rules.poll_every)
                yield Moment(clock, last, Rank.POLL)
                call.end(Outcome.OUTCOME_UNKNOWN)
            elif job.result:
                call.end(job.result)
            elif job.dialog and rules.shows_questions:
                job.dialog.open()
                yield job.dialog.answered
                first = clock.now + rules.poll_after_answer
            else:
                call.note("question_refused")
                call.end(Outcome.CANCELLED, cancel=True)
