"""The link between one attempt and the server's job. Neither knows of the other but through it.

    UNSENT -> IN_REQUEST <-> BETWEEN_REQUESTS    the client is listening
                  |-> POLLED                     the server answered with a task
                  |-> CUT                        the way between them is gone, and not resumed
    any but CUT -> CLOSED -> CUT                 the call is over; later the connection is, too

The link keeps what the client has heard, which is all that the timers go by.
"""

from enum import StrEnum, auto
from typing import Protocol

from simcall.engine.connection import Connection
from simcall.engine.dialog import Dialog
from simcall.engine.heartbeats import Heartbeats
from simcall.engine.log import Ending, Log
from simcall.engine.moments import Signal
from simcall.engine.world import World
from simcall.record.events import Answer, BeatsEvent, Kind, ResumedEvent, Stop
from simcall.rules.limits import Counts, Limit, Timer
from simcall.rules.plan import PlannedCall
from simcall.rules.rule_sets import RECONNECT_DELAY, Notice
from simcall.scenario.durations import NEVER, next_tick
from simcall.scenario.outcome import Outcome
from simcall.scenario.steps import Question, Work


class Flow(StrEnum):
    """What can pass along a link."""

    UNSENT = auto()
    IN_REQUEST = auto()
    BETWEEN_REQUESTS = auto()  # on the newer protocol, a question ends the request
    POLLED = auto()
    CUT = auto()
    CLOSED = auto()


UNSENT, IN_REQUEST, BETWEEN_REQUESTS, POLLED, CUT, CLOSED = Flow  # a hot path reads these faster
Beats = tuple[Kind, int, int, int]  # what is sent, first when, how often and until when
LISTENING = frozenset({IN_REQUEST, BETWEEN_REQUESTS})


class ClientEnd(Protocol):
    """What a link tells the client."""

    @property
    def is_open(self) -> bool: ...

    def on_news(self) -> None:
        """Something came that may bring a deadline forward."""

    def on_status_call(self, *, is_under_way: bool) -> None: ...

    def on_task(self, task: "ServerTask") -> None: ...

    def on_loss(self, notice: Notice) -> None: ...

    def end(self, outcome: Outcome) -> None: ...


class ServerEnd(Protocol):
    """What a link tells the server."""

    is_working: bool

    def stop(self, why: Stop) -> None: ...


class ServerTask(Signal):
    """What a poll would find. It fires when that changes, or when the job asks a question."""

    result: Outcome | None = None
    is_forgotten = False


class Link:
    """One attempt's requests and replies, through whatever hops lie between."""

    is_stalled = False  # another call holds the server's event loop
    polls = 0
    _step: tuple[Work, int, int] | None = None  # the latest, with its start and its end

    def __init__(
        self,
        world: World,
        call: PlannedCall,
        connection: Connection,
        client: ClientEnd,
        log: Log | None,
    ) -> None:
        self.world, self.call, self.connection = world, call, connection
        self.client, self.log = client, log
        self.server: ServerEnd | None = None
        self.progress: Heartbeats  # these two begin when it is sent
        self.request: Heartbeats  # every byte of the current request
        self.state, self.cut_at = UNSENT, NEVER
        self.started_at = self.sent_at = NEVER  # they differ only from a second status call on
        self.cut_by: Timer | None = None
        self.task: ServerTask | None = None
        self.dialog: Dialog | None = None  # the question that the job waits on
        self.time_in_dialog = self.resumptions = self.resumed_at = 0
        self._step_beats: tuple[Beats, ...] = ()  # for a resumed stream to go on with
        self._keepalive_waits = False
        self._stretches: list[Ending] = []  # of the heartbeats in the log

    # What the client does.

    def send(self, server: ServerEnd, now: int) -> None:
        self.server = server
        self.started_at = self.sent_at = now
        self.progress = self.request = Heartbeats(now)
        self._open_request(now)

    def close(self, limit: Limit | None, *, cancel: bool) -> None:
        """The call is over. `cancel`: the client asks the server to stop."""
        if self.state is not CUT:
            self.state = CLOSED
        if self._stretches:
            self._stop_hearing()
        if not (self.server and self.server.is_working):
            return
        if why := self._what_stops_the_work(limit if isinstance(limit, Timer) else None, cancel):
            self.server.stop(why)
        elif self.dialog and not self.task:
            self.dialog.close(Answer.CALL_OVER)

    def _what_stops_the_work(self, timer: Timer | None, cancel: bool) -> Stop | None:
        wire, closes = self.call.wire, self.cancels_by_closing
        if timer and timer.counts is Counts.QUESTION:
            return Stop.GAVE_UP
        if timer and timer.closes_request is not None and not self.task:
            closes = timer.closes_request
        if closes and not wire.outlives_request:
            return Stop.CLOSED
        if wire.outlives_cancel or self.cancels_by_closing:
            return None
        if timer and timer.ends_session:
            return Stop.SESSION_ENDED
        return Stop.CANCELLED if cancel else None

    @property
    def cancels_by_closing(self) -> bool:
        return self.call.wire.closing_cancels and not self.task

    def hang_up(self, *, closes_request: bool = False) -> None:
        """The connection goes after the call has ended, and with it any way to ask a question."""
        if self.client.is_open or self.task or not self.server:
            return
        self.state = CUT
        if closes_request and not self.call.wire.outlives_request:
            self.server.stop(Stop.CLOSED)
        elif self.dialog:
            self.dialog.close(Answer.CALL_OVER)

    def _open_request(self, now: int) -> None:
        self.state = IN_REQUEST
        call, wire = self.call, self.call.wire
        if call.bytes_matter:
            self.request = Heartbeats(now)
            if wire.headers_at_once:
                self.request.hear(now)
        if wire.keepalive_waits:
            self._keepalive_waits = True
        elif wire.keepalive:
            self._hear(Kind.KEEPALIVE, now + wire.keepalive, wire.keepalive, NEVER, now)

    # What the server sends.

    def send_heartbeats(self, step: Work, now: int, until: int) -> None:
        """Those of a whole step at once."""
        if self.state not in LISTENING:
            return
        wire, self._step_beats, self._step = self.call.wire, (), (step, now, until)
        if (period := step.progress) and wire.has_progress_token:
            lag, spacing = wire.progress_pace
            first, period = (
                (until, NEVER) if period is True else (now + period * lag, period * spacing)
            )
            if wire.delivers and not wire.progress_lost_by:
                self.progress.hear_beats(first, period, until, now)
            if self.call.bytes_matter or self.log:
                self._hear(Kind.PROGRESS, first, period, until, now)
        if self.call.sends_other_beats:
            self._send_other_beats(step, now, until)
        if self.call.bytes_start_a_timer:
            self.client.on_news()

    def _send_other_beats(self, step: Work, now: int, until: int) -> None:
        wire = self.call.wire
        if step.keepalive and wire.carries_keepalives:
            self._hear(Kind.KEEPALIVE, now + step.keepalive, step.keepalive, until, now)
        if step.log:
            lag, spacing = wire.progress_pace
            self._hear(Kind.LOG, now + step.log * lag, step.log * spacing, until, now)
        if step.ping and not wire.is_blocked:
            self._hear(Kind.PING, now + step.ping, step.ping, until, now)
        if self._keepalive_waits and wire.keepalive and self.request.first_at < NEVER:
            self._keepalive_waits, first = False, self.request.first_at + wire.keepalive
            self._hear(Kind.KEEPALIVE, first, wire.keepalive, NEVER, now)

    def send_task(self) -> None:
        if self.state in LISTENING:
            self.state, self.task = POLLED, ServerTask()
            self._stop_hearing()
            if self.log:
                self.log.add(Kind.TASK)
            self.client.on_task(self.task)

    def next_chance_to_ask(self) -> int:
        return self.world.env.now

    def ask(self, question: Question, number: int, wait: int) -> Dialog:
        rules, wire = self.call.rules, self.call.wire
        dialog = self.dialog = Dialog(
            self.world, question, number, wait, rules, self.connection, self.log, self._answered
        )
        if self.task:
            self.task.fire()
        elif self.state in LISTENING and (wire.delivers or wire.question_ends_request):
            self._deliver(dialog)
        elif wire.question_ends_request and self.server:
            self.server.stop(Stop.CLOSED)  # the client will not come back with an answer
        elif self.client.is_open:
            if self.log:
                self.log.add(Kind.QUESTION_LOST)  # the server waits until something ends the call
        elif wire.shared and self.state is CLOSED:
            dialog.open()  # the connection outlives the call, and so does the question
        else:
            dialog.close(Answer.CALL_OVER)
        if self.call.question_starts_a_timer:
            self.client.on_news()
        return dialog

    def send_result(self, result: Outcome) -> None:
        if self.task:
            self.task.result = result
            self.task.fire()
        elif self.state in LISTENING:
            self.client.end(result)

    def forget_task(self) -> None:
        if self.task and not self.task.is_forgotten:
            self.task.is_forgotten = True
            if self.log:
                self.log.add(Kind.TASK_FORGOTTEN)
            self.task.fire()

    def _deliver(self, dialog: Dialog) -> None:
        if self.call.wire.question_ends_request:
            self.state = BETWEEN_REQUESTS
            self._stop_hearing()
        elif self.call.bytes_matter:
            self.request.hear(self.world.env.now)
            self.client.on_news()  # the question may have brought the headers
        dialog.open()

    def _answered(self, time_in_dialog: int) -> None:
        self.time_in_dialog += time_in_dialog
        if self.state is BETWEEN_REQUESTS:
            self._open_request(self.world.env.now)
            self.client.on_news()

    def _hear(self, kind: Kind, first: int, period: int, until: int, now: int) -> None:
        """Hops beyond a buffer hear the bytes too, but the log has only what reaches the client."""
        if self.call.bytes_matter:
            self.request.hear_beats(first, period, until, now)
        wire = self.call.wire
        if wire.resumes and (kind, period) != (Kind.KEEPALIVE, wire.keepalive):
            self._step_beats += ((kind, first, period, until),)
        if self.log and wire.delivers and not (kind is Kind.PROGRESS and wire.progress_lost_by):
            self._stretches.append(self.log.begin(BeatsEvent, kind, first, until, period=period))

    def _stop_hearing(self) -> None:
        while self._stretches:
            self._stretches.pop()()

    # What happens to it.

    def cut(self, timer: Timer | None = None, *, is_crash: bool = False) -> None:
        """The connection is lost: by a timer on the way, or else by the server's doing."""
        if self.state not in LISTENING:
            self.hang_up()
            return
        now, wire = self.world.env.now, self.call.wire
        has_headers = self.state is IN_REQUEST and wire.delivers and self.request.first_at <= now
        if not has_headers or (timer and timer.counts is Counts.NO_HEADERS):
            notice = wire.notices.failure
        elif self.resumptions < wire.resumes and not (is_crash or (timer and timer.stops_work)):
            self._take_up_again(timer, now)
            return
        elif self.connection.dialogs:
            notice = wire.notices.cut_in_dialog
        else:
            notice = wire.notices.crash if is_crash else wire.notices.cut
        self.state, self.cut_at, self.cut_by = CUT, now, timer
        self.progress.fall_silent(now)
        self._stop_hearing()
        if self.log:
            self.log.add(Kind.CUT)
        if self.server and timer and timer.stops_work:
            self.server.stop(Stop.KILLED)
        elif self.server and timer and timer.ends_session and not wire.outlives_cancel:
            self.server.stop(Stop.SESSION_ENDED)
        elif self.server and not wire.outlives_request:
            self.server.stop(Stop.CLOSED)
        self.client.on_loss(notice)

    def _take_up_again(self, timer: Timer | None, now: int) -> None:
        """The server replays what was missed, so only the timers on the connection start afresh."""
        self.resumptions += 1
        self.resumed_at = at = now + RECONNECT_DELAY
        self._stop_hearing()
        if self.log:
            self.log.add(Kind.RESUMED, ResumedEvent, cut_by=timer)
        self.request.fall_silent(now)
        self.request.hear(at)
        under_way, self._step_beats = self._step_beats, ()
        for kind, first, period, until in under_way:
            self._hear(kind, next_tick(now + 1, first, period), period, until, now)
        if keepalive := self.call.wire.keepalive:
            self._hear(Kind.KEEPALIVE, at + keepalive, keepalive, NEVER, now)
        self.client.on_news()

    def stall(self) -> None:
        """Nothing more is sent until it is revived."""
        now, self.is_stalled = self.world.env.now, True
        if self.state not in LISTENING:
            return
        self.progress.fall_silent(now)
        self.request.fall_silent(now)
        self._stop_hearing()
        self.client.on_news()

    def leave_unread(self) -> None:
        """The request has come while the loop is held, so it gets no headers either."""
        self.request = Heartbeats(self.request.started_at)
        self.stall()

    def revive(self) -> None:
        """What was due meanwhile goes out now, and the heartbeats go on from here."""
        now, wire, self.is_stalled = self.world.env.now, self.call.wire, False
        if self.state is not IN_REQUEST:
            return
        has_opened = self.request.first_at <= now or wire.headers_at_once
        is_overdue = (
            wire.keepalive
            and now - max(self.request.latest(now), self.request.started_at) >= wire.keepalive
        )
        if (self.request.first_at > now and wire.headers_at_once) or (
            is_overdue and (has_opened or not wire.keepalive_waits)
        ):
            self.request.hear(now)
        if wire.keepalive and (has_opened or not wire.keepalive_waits):
            self._hear(Kind.KEEPALIVE, now + wire.keepalive, wire.keepalive, NEVER, now)
        if self._step and self._step[2] > now:
            step, began_at, until = self._step
            if (
                step.progress is not True
                and 0 < step.progress <= now - max(began_at, self.progress.latest(now))
                and wire.has_progress_token
                and wire.delivers
            ):
                self.progress.hear(now)
            self.send_heartbeats(step, now, until)
        self.client.on_news()

    def crash(self, why: Stop) -> None:
        """The server's process ends, and its connections with it."""
        self.lose_server(why)
        self.cut(is_crash=True)

    @property
    def survives_a_crash(self) -> bool:
        task = self.call.spec.task
        return self.call.server_name is None or bool(self.task and task and task.store == "durable")

    def lose_server(self, why: Stop) -> None:
        """The server's process ends, and takes with it whatever it kept in memory."""
        if self.server:
            self.server.stop(why)
        self.forget_task()
