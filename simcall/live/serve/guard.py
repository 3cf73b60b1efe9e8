"""Keeping web pages away from a local server, as the protocol requires."""

from collections.abc import Callable, Collection
from urllib.parse import urlsplit

from aiohttp import web
from aiohttp.typedefs import Handler, Middleware

LOOPBACK = ("localhost", "127.0.0.1", "::1")


def guard(allowed: Collection[str], on_refusal: Callable[[str, str], None]) -> Middleware:
    """A page that has rebound its own name to this machine sends that name as Host and Origin.

    `on_refusal` is told which header it was, and the name in it.
    """
    names = {*LOOPBACK, *(_host_in(each) for each in allowed)} - {""}

    @web.middleware
    async def check(request: web.Request, handler: Handler) -> web.StreamResponse:
        for header in ("Host", "Origin"):
            for name in map(_host_in, request.headers.getall(header, ())):
                if name not in names and not (header == "Host" and _is_own_address(name, request)):
                    on_refusal(header, name)
                    raise web.HTTPForbidden(text=f"This {header} is not allowed")
        return await handler(request)

    return check


def _host_in(text: str) -> str:
    try:
        return urlsplit(text if "://" in text else f"//{text}").hostname or ""
    except ValueError:
        return ""


def _is_own_address(name: str, request: web.Request) -> bool:
    return bool(request.transport and name == request.transport.get_extra_info("sockname")[0])
