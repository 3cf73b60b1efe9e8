"""A call that the server answers with a task, in the words of either protocol."""

import asyncio
from contextlib import suppress
from datetime import UTC, datetime

from simcall.live.messages import RELATED_TASK_KEY, TASKS_EXTENSION, Message, part
from simcall.live.serve.call import ServedCall
from simcall.live.serve.outlet import Outlet
from simcall.record.events import Kind, Stop
from simcall.scenario.durations import LONGEST, SECOND
from simcall.scenario.source import Data


def is_wanted_as_task(call: ServedCall, params: Data) -> bool:
    if not call.planned.spec.task or call.serves.is_blocked:
        return False
    if call.is_modern:
        return TASKS_EXTENSION in part(call.peer.capabilities, "extensions")
    return "task" in params


class ServedTask:
    """It answers the requests whose method starts with tasks/."""

    def __init__(self, call: ServedCall) -> None:
        assert call.planned.spec.task
        self.call, self.spec = call, call.planned.spec.task
        self.is_lost = False  # with the server's memory
        self._stamp = datetime.now(UTC).isoformat(timespec="seconds")

    @property
    def is_known(self) -> bool:
        watch = self.call.watch
        return not self.is_lost and watch.now - watch.task_at < self.spec.forget_after

    async def accept(self) -> Data | None:
        """The answer to tools/call. None if the client has given up first."""
        call = self.call
        with suppress(TimeoutError):
            async with asyncio.timeout(min(self.spec.accept_after, LONGEST) / SECOND):
                await call.until(lambda: not call.watch.is_open)
                call.stop(Stop.CANCELLED)
                return None
        call.watch.note_task()
        call.start()
        return self._view() | {"resultType": "task"} if call.is_modern else {"task": self._view()}

    async def answer(self, message: Message, outlet: Outlet) -> Data | None:
        call, method = self.call, message["method"]
        if method == "tasks/result":
            with call.carried_by(message, outlet):
                result = await call.next_result()
            return (result or call.result) | {"_meta": {RELATED_TASK_KEY: {"taskId": call.id}}}
        if method == "tasks/cancel":
            call.on_cancel()
        elif method == "tasks/update":
            call.on_answers(part(message, "params", "inputResponses"))
        else:
            call.watch.beat(Kind.POLLS)
        if not call.is_modern:
            return self._view()
        if method != "tasks/get":
            return {"resultType": "complete"}
        view = self._view() | {"resultType": "complete"}
        if view["status"] == "completed":
            call.deliver()
            return view | {"result": call.result}
        return view | ({"inputRequests": call.question} if call.question else {})

    def _view(self) -> Data:
        call, status = self.call, "input_required" if self.call.question else "working"
        if not call.job.is_working:
            status = "cancelled" if call.job.stopped else "completed"
        unit = "Ms" if call.is_modern else ""
        view: Data = {"taskId": call.id, "status": status, f"ttl{unit}": None}
        if self.spec.poll_interval:
            view[f"pollInterval{unit}"] = self.spec.poll_interval
        return view | {"createdAt": self._stamp, "lastUpdatedAt": self._stamp}
