"""Server-sent events, with the comments that the usual libraries drop."""

from collections.abc import AsyncIterable, AsyncIterator
from typing import NamedTuple

from simcall.live.messages import MAX_MESSAGE_BYTES
from simcall.live.probe.losses import Loss, Lost


class StreamEvent(NamedTuple):
    """An event or, with no name, a comment."""

    name: str
    data: bytes = b""
    has_id: bool = False


async def stream_events(chunks: AsyncIterable[bytes]) -> AsyncIterator[StreamEvent]:
    fields: dict[bytes, list[bytes]] = {}
    size = 0
    async for line in _lines(chunks):
        name, _, value = line.partition(b":")
        if name:
            fields.setdefault(name, []).append(value.removeprefix(b" "))
            if (size := size + len(line)) > MAX_MESSAGE_BYTES:
                raise Lost(Loss.TOO_LARGE)
        elif line:
            yield StreamEvent("")
        elif fields:
            kind = fields.get(b"event", [b"message"])[-1].decode(errors="replace")
            yield StreamEvent(kind, b"\n".join(fields.get(b"data", ())), b"id" in fields)
            fields, size = {}, 0


async def _lines(chunks: AsyncIterable[bytes]) -> AsyncIterator[bytes]:
    unfinished = bytearray()
    async for chunk in chunks:
        *finished, rest = chunk.split(b"\n")
        for end in finished:
            yield bytes(unfinished + end).removesuffix(b"\r")
            unfinished.clear()
        unfinished += rest
        if len(unfinished) > MAX_MESSAGE_BYTES:
            raise Lost(Loss.TOO_LARGE)
