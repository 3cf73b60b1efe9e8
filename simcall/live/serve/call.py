"""One real call, as its server lives it: the requests that carry it, and what the client does."""

import asyncio
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from itertools import count
from typing import cast
from uuid import uuid4

from simcall.live.messages import (
    LOG_LEVEL_KEY,
    RELATED_TASK_KEY,
    Message,
    notification,
    part,
    request,
)
from simcall.live.serve.job import LiveJob
from simcall.live.serve.outlet import Cue, Outlet, repeat
from simcall.live.serve.stage import Peer, serving
from simcall.live.watch import Watch, rounded
from simcall.record.events import Answer, Kind, Stop
from simcall.scenario.durations import LONGEST, NEVER, SECOND
from simcall.scenario.model import MODERN
from simcall.scenario.outcome import Outcome
from simcall.scenario.source import Data
from simcall.scenario.steps import Approval, Question
from simcall.study.experiment import Experiment

_FORM = {"type": "object", "properties": {}}
_ANSWERS = {"accept": Answer.ACCEPTED, "decline": Answer.DECLINED, "cancel": Answer.DISMISSED}


class ServedCall:
    """Its job works whether or not a request is there to carry what it sends."""

    def __init__(
        self, scene: Experiment, peer: Peer, params: Data, crash: Callable[[], None]
    ) -> None:
        """`scene` is a scenario of just this call. `crash` ends all the calls of the server."""
        self.id, self.scene, self.peer, self._crash = uuid4().hex, scene, peer, crash
        self.plan = scene.plan(0)
        [self.planned] = self.plan.calls
        self.is_modern = self.planned.server.protocol == MODERN
        self.serves = serving(self.planned, self.planned.server.protocol)
        self.has_token = "progressToken" in part(params, "_meta")
        self.watch, self.closed_at = Watch(), NEVER
        self.job = LiveJob(self.planned, self.serves, self.watch, self)
        self.question: Data | None = None  # while one waits for its answer
        self._answer: asyncio.Future[Answer] | None = None
        self._outlet: Outlet | None = None
        self._meta: Data = {}  # of the request that carries it
        self._news, self._beats = asyncio.Event(), count(1)
        self._working: asyncio.Task[None] | None = None
        self._keeping_alive: asyncio.Task[None] | None = None
        self._is_stream_open = self._is_cut_off = False

    @property
    def is_task(self) -> bool:
        return self.watch.task_at < NEVER

    @property
    def is_over(self) -> bool:
        return not (self.watch.is_open or self.job.is_working)

    @property
    def result(self) -> Data:
        text = "Not approved." if self.job.is_declined else "The scenario's steps are done."
        found = {"content": [{"type": "text", "text": text}], "isError": False}
        if self.job.stopped:
            found = {"content": [{"type": "text", "text": "Stopped."}], "isError": True}
        return found | ({"resultType": "complete"} if self.is_modern else {})

    def start(self) -> None:
        self._working = asyncio.create_task(self.job.run())
        self._working.add_done_callback(lambda _: self._tell())

    async def until(self, has_come: Callable[[], object]) -> None:
        while not has_come():
            await self._news.wait()

    def _tell(self) -> None:
        self._news.set()
        self._news = asyncio.Event()

    # The request that carries it.

    @contextmanager
    def carried_by(self, message: Message, outlet: Outlet) -> Iterator[None]:
        """Cancelling what runs in here stands for the client closing that request."""
        self._outlet, self._meta = outlet, part(message, "params", "_meta")
        self._is_stream_open = False
        is_sse = self.peer.transport == "sse"
        if self.serves.reply != "json" and (self.serves.headers_at_once or is_sse):
            self._open_stream()
        if not self.serves.keepalive_waits:
            self._keep_alive()
        try:
            yield
            if self.serves.reply != "json":
                outlet(Cue.HEADERS)
        except asyncio.CancelledError:
            self._on_close()
            raise
        finally:
            if self._keeping_alive:
                self._keeping_alive.cancel()
            self._outlet = self._keeping_alive = None

    async def next_result(self) -> Data | None:
        """What to answer the request with. None if it is to get no answer."""
        shown: Data | None = None
        while self.job.is_working:
            if self.question and self.is_modern:
                asking = {"inputRequests": self.question, "requestState": self.id}
                return {"resultType": "input_required"} | asking
            if self.question and self.question is not shown:
                [(key, question)] = (shown := self.question).items()
                self._send(request(key, **question))
            await self._news.wait()
        if self.job.stopped and not self.watch.is_open:
            return None
        self.deliver()
        return self.result

    def deliver(self) -> None:
        """The result is on its way to the client."""
        self.watch.end(
            Outcome.DECLINED if self.job.is_declined or self.job.stopped else Outcome.COMPLETED
        )
        self._tell()

    def _open_stream(self) -> None:
        if self._outlet and not self._is_stream_open:
            self._is_stream_open = True
            self._outlet(Cue.HEADERS)
            self._keep_alive()

    def _keep_alive(self) -> None:
        if (period := self.serves.keepalive) and not self._keeping_alive:
            self._keeping_alive = asyncio.create_task(
                repeat(partial(self.beat, Kind.KEEPALIVE), period, period)
            )

    def _send(self, item: Message | Cue) -> bool:
        """Whether it had a way out."""
        is_held = self.serves.reply == "json" and self.peer.transport == "http"
        if (
            not self._outlet
            or is_held
            or (item is Cue.KEEPALIVE and self.peer.transport == "stdio")
        ):
            return False
        if self.peer.transport == "http":
            self._open_stream()
        self._outlet(item)
        return True

    # What the client does.

    def on_cancel(self) -> None:
        self.watch.cancel()
        is_lost = (
            not self.is_task and self.peer.transport == "http" and self.serves.why_cancel_is_lost
        )
        if not (is_lost or self.serves.why_deaf):
            self.stop(Stop.CANCELLED)
        self._tell()

    def on_answers(self, answers: Data) -> None:
        for key in answers.keys() & (self.question or {}).keys():
            if self._answer and not self._answer.done():
                self.question = None
                self._answer.set_result(
                    _ANSWERS.get(str(part(answers, key).get("action")), Answer.UNSUPPORTED)
                )

    def _on_close(self) -> None:
        if self._outlet and not self.is_task and not self.is_over:
            self.closed_at = rounded(self.watch.now)
            self._lose_request()

    def _lose_request(self) -> None:
        self._outlet, self._is_cut_off = None, True
        self.watch.cut()
        is_missed = self.peer.transport != "http" or self.serves.why_close_is_missed
        if self.question or not (is_missed or self.serves.why_deaf):
            self.stop(Stop.CLOSED)
        self._tell()

    def stop(self, why: Stop) -> None:
        self.job.end(why)
        self.question = None
        if self._working:
            self._working.cancel()
        self._tell()

    # What its job does.

    def beat(self, kind: Kind) -> None:
        number, item = next(self._beats), cast(Message | Cue, Cue.KEEPALIVE)
        if kind is Kind.PROGRESS:
            if "progressToken" not in self._meta:
                return
            params = {"progressToken": self._meta["progressToken"], "progress": number}
            item = notification("notifications/progress", params)
        # The newer protocol has no pings, and logs only if asked to: a comment stands in for them.
        elif kind is Kind.LOG and (not self.is_modern or LOG_LEVEL_KEY in self._meta):
            item = notification("notifications/message", {"level": "info", "data": "working"})
        elif kind is Kind.PING and not self.is_modern:
            item = request(f"{self.id}-ping-{number}", "ping")
        if self._send(item):
            self.watch.beat(kind)

    async def ask(self, number: int, question: Question) -> Answer:
        if "elicitation" not in self.peer.capabilities:
            return Answer.UNSUPPORTED
        words = "Approve this?" if isinstance(question, Approval) else "Go on?"
        params: Data = {"message": words, "requestedSchema": _FORM}
        if self.is_task and not self.is_modern:
            params["_meta"] = {RELATED_TASK_KEY: {"taskId": self.id}}
        if self._is_cut_off:
            self.stop(Stop.CLOSED)  # no answer can come
        self.question = {f"{self.id}-{number}": {"method": "elicitation/create", "params": params}}
        self._answer = asyncio.get_running_loop().create_future()
        self._tell()
        patience = min((timer.length for timer in self.serves.timers("")), default=LONGEST)
        giving_up = asyncio.get_running_loop().call_later(
            patience / SECOND, self.stop, Stop.GAVE_UP
        )
        try:
            return await self._answer
        finally:
            giving_up.cancel()

    def break_down(self, fault: str) -> None:
        if fault == "crash":
            self._crash()
        elif not self.is_task:
            self.drop()

    def drop(self) -> None:
        if self._outlet:
            self._outlet(Cue.DROP)
        if self.peer.transport == "stdio":
            self.stop(Stop.DROPPED)
        self._lose_request()
