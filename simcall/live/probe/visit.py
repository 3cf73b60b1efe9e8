"""A whole probe: find a way to the server, list its tools, and make at most one call."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import AsyncExitStack, suppress
from dataclasses import dataclass, field
from time import monotonic
from typing import Any

from simcall.errors import InputError, argument
from simcall.live.probe.call import ProbeCall
from simcall.live.probe.channel import Channel
from simcall.live.probe.client import ProbeClient
from simcall.live.probe.losses import Loss, Lost, told_loss
from simcall.live.probe.target import Target
from simcall.live.probe.trace import Greeting, Trace
from simcall.scenario.durations import MINUTE, SECOND, span
from simcall.scenario.model import MODERN, OLDER, Protocol
from simcall.scenario.outcome import Outcome
from simcall.scenario.source import Data
from simcall.text import clipped, discreet, suggestion

_LEAST_PATIENCE, _MOST_PATIENCE = 10 * SECOND, MINUTE  # for the handshake
_TICK_SECONDS = 0.1
_QUIET_SECONDS = 12  # so that a handshake that fails has its one line to itself
_FINAL_LOSSES = (
    Loss.REFUSED,
    Loss.NO_SUCH_HOST,
    Loss.UNREACHABLE,
    Loss.TLS,
    Loss.REDIRECT,
    Loss.JUNK,
)


@dataclass
class Visit:
    """Its `greeting` and `trace` fill in as it goes."""

    target: Target
    tool: str | None
    arguments: Data = field(repr=False)
    max_time: int
    protocol: Protocol | None = None
    takes_tasks: bool = False
    trace: Trace | None = None
    _is_interrupted: bool = False

    def make(self, on_wait: Callable[[Trace | None], object]) -> Greeting:
        """In a thread, so that it works inside a notebook's event loop, and can end in order."""
        quiet_until = monotonic() + _QUIET_SECONDS
        with ThreadPoolExecutor(1) as thread:
            visiting = thread.submit(asyncio.run, self._until_stopped())
            try:
                while not wait([visiting], _TICK_SECONDS).done:
                    if self.trace or monotonic() > quiet_until:
                        on_wait(self.trace)
            except KeyboardInterrupt:
                if not self.trace:
                    raise
            finally:
                self._is_interrupted = True
            return visiting.result()

    async def _until_stopped(self) -> Greeting:
        async with AsyncExitStack() as channels:
            patience = min(max(self.max_time, _LEAST_PATIENCE), _MOST_PATIENCE)
            greeting = asyncio.create_task(self._greet(channels))
            if not await self._finishes(greeting, patience):
                raise InputError(f"the server did not finish its handshake in {span(patience)}")
            client = greeting.result()
            if self.tool is not None:
                await self._call(client, self.tool)
            return client.greeting

    async def _finishes(self, task: asyncio.Task[Any], within: int) -> bool:
        deadline = monotonic() + within / SECOND
        while not (task.done() or self._is_interrupted) and (left := deadline - monotonic()) > 0:
            await asyncio.wait([task], timeout=min(left, _TICK_SECONDS))
        if is_unfinished := task.cancel():
            await asyncio.wait([task])
        return not is_unfinished

    async def _greet(self, channels: AsyncExitStack) -> ProbeClient:
        """Of several failures, the one that the older handshake met says the most."""
        losses: list[Lost] = []
        for n, channel in enumerate(self.target.channels()):
            client, began = ProbeClient(channel, takes_tasks=self.takes_tasks), monotonic()
            try:
                async with AsyncExitStack() as attempt:
                    await self._open(channel, attempt)
                    await self._shake_hands(client, tries_newer=n == 0 and self.protocol != OLDER)
                    client.greeting.startup = round((monotonic() - began) * SECOND)
                    await client.list_tools()
                    channels.push_async_exit(attempt.pop_all())
                    return client
            except Lost as lost:
                losses.append(lost)
                if lost.loss in _FINAL_LOSSES or lost.code in (401, 403):
                    losses = [lost]
                    break
        raise InputError(told_loss(losses[:2][-1]))

    @staticmethod
    async def _open(channel: Channel, stack: AsyncExitStack) -> None:
        stack.push_async_callback(channel.close)
        await channel.open()

    async def _shake_hands(self, client: ProbeClient, *, tries_newer: bool) -> None:
        if tries_newer and await client.discover():
            return
        if self.protocol == MODERN:
            raise InputError(
                f"the server does not speak {MODERN}; leave out {argument('protocol')}"
            )
        if not await client.initialize():
            raise InputError(f"the server refused the handshake of {OLDER}")
        client.channel.listen()

    async def _try_older(self, greeting: Greeting) -> None:
        """Most clients speak only that, and its handshake shows whether the server can stream."""
        other = ProbeClient(next(self.target.channels()))
        with suppress(Lost):
            async with AsyncExitStack() as stack:
                await self._open(other.channel, stack)
                greeting.refuses_older = not await other.initialize()
                greeting.older = None if greeting.refuses_older else other.greeting

    async def _call(self, client: ProbeClient, tool: str) -> None:
        if tool not in client.tools:
            advice = (
                suggestion(tool, map(clipped, list(client.tools)[:50]))
                if client.tools
                else "it has none"
            )
            raise InputError(
                f"{argument('tool')}: the server has no tool {discreet(tool)}; {advice}"
            )
        if client.is_modern and client.channel.transport == "http":
            await self._finishes(
                asyncio.create_task(self._try_older(client.greeting)), _LEAST_PATIENCE
            )
        if self._is_interrupted:
            return
        call = ProbeCall(client, tool, self.arguments)
        self.trace, following = call.trace, asyncio.create_task(call.follow())
        if await self._finishes(following, self.max_time):
            following.result()
        if call.trace.watch.outcome is not Outcome.COMPLETED:
            call.trace.was_interrupted = self._is_interrupted
            await call.cancel()
