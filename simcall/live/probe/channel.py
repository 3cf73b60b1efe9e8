"""The way to a server, whatever the transport."""

import asyncio
from abc import ABC, abstractmethod
from collections.abc import Coroutine, Mapping
from enum import StrEnum, auto
from typing import Any

from simcall.live.messages import Message, parse_message
from simcall.live.probe.losses import Lost
from simcall.live.probe.trace import Headers
from simcall.scenario.model import Transport


class Sign(StrEnum):
    """What can arrive that is no message."""

    KEEPALIVE = auto()
    EVENT_ID = auto()
    ENDPOINT = auto()  # on SSE, the address to post to
    JUNK = auto()


Arrival = Message | Headers | Sign | Lost


class Channel(ABC):
    """It sends messages, and puts all that arrives in its inbox as it comes."""

    transport: Transport

    def __init__(self) -> None:
        self.inbox = asyncio.Queue[Arrival]()
        self.headers: dict[str, str] = {}  # that the protocol adds to each HTTP request
        self._readers: set[asyncio.Task[None]] = set()

    @abstractmethod
    async def open(self) -> None: ...

    @abstractmethod
    async def send(self, message: Message, headers: Mapping[str, str] | None = None) -> None:
        """It does not wait for the answer to a request. It raises Lost if the way is gone."""

    def listen(self) -> None:
        """Open the stream for messages that belong to no request, if that takes one of its own."""
        return

    async def stop_reading(self) -> None:
        for reader in self._readers:
            reader.cancel()
        await asyncio.gather(*self._readers, return_exceptions=True)

    async def close(self) -> None:
        await self.stop_reading()

    def _read(self, reading: Coroutine[Any, Any, None]) -> None:
        async def until_lost() -> None:
            try:
                await reading
            except Lost as lost:
                self.inbox.put_nowait(lost)

        reader = asyncio.create_task(until_lost())
        reader.add_done_callback(lambda _: reading.close())  # it may be cancelled before it starts
        self._readers = {reader, *(each for each in self._readers if not each.done())}

    def _take(self, text: bytes | str) -> Message | None:
        message = parse_message(text)
        self.inbox.put_nowait(message or Sign.JUNK)
        return message
