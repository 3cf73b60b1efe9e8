"""Running a server until it is told to stop."""

import asyncio
import signal
from collections.abc import Callable, Sequence
from typing import NamedTuple

from simcall.live.serve.connection import until_either_ends
from simcall.live.serve.guard import guard
from simcall.live.serve.server import LiveServer
from simcall.live.serve.stdio import serve_lines, standard_input, to_standard_output
from simcall.live.serve.web import WebServer


class Address(NamedTuple):
    """Where to listen, and under which names besides the local ones."""

    host: str
    port: int
    names: Sequence[str] = ()


def serve_on_stdio(server: LiveServer) -> None:
    async def serve() -> None:
        await until_either_ends(
            serve_lines(server, standard_input(), to_standard_output), _signalled()
        )
        server.shut_down()

    asyncio.run(serve())


def serve_on_http(
    server: LiveServer,
    address: Address,
    on_ready: Callable[[int], None],
    on_refusal: Callable[[str, str], None],
) -> None:
    """`on_ready` is told the port."""

    async def serve() -> None:
        site = WebServer(server, guard([address.host, *address.names], on_refusal))
        stopping = asyncio.create_task(_signalled())
        on_ready(await site.start(address.host, address.port))
        await stopping
        server.shut_down()
        await site.stop()

    asyncio.run(serve())


async def _signalled() -> None:
    has_come, loop = asyncio.Event(), asyncio.get_running_loop()
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(
            number, lambda *_: loop.is_closed() or loop.call_soon_threadsafe(has_come.set)
        )
    await has_come.wait()
