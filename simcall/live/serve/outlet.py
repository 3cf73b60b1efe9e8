"""Where a server's messages go, whatever the transport."""

import asyncio
from collections.abc import Callable
from enum import StrEnum, auto
from time import monotonic

from simcall.live.messages import Message
from simcall.scenario.durations import LONGEST, NEVER, SECOND


class Cue(StrEnum):
    """What a transport can be told besides a message. Each does what it can."""

    HEADERS = auto()  # answer with a stream, and open it now
    KEEPALIVE = auto()
    DROP = auto()
    DONE = auto()  # nothing more will come for this request


Outlet = Callable[[Message | Cue], None]
Outbox = asyncio.Queue[Message | Cue]


async def repeat(action: Callable[[], None], first: int, period: int, until: int = NEVER) -> None:
    """Times count from now, so that the beats do not drift."""
    began = monotonic()
    for at in range(first, min(until + 1, LONGEST), period):
        await asyncio.sleep(began + at / SECOND - monotonic())
        action()


async def pause(length: int) -> None:
    await asyncio.sleep(min(length, LONGEST) / SECOND)
