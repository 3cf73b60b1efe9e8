"""One call with the Python SDK. It stays connected afterwards, so that its exit stops no work."""

import asyncio
import json
import sys
from importlib.metadata import version

from mcp import Client, StdioServerParameters
from mcp.client.sse import sse_client

ORDERS = json.loads(sys.argv[1])


async def on_progress(*_):
    pass


async def main():
    assert ORDERS["version"] == version("mcp"), f"client.version must be {version('mcp')}"
    server = ORDERS.get("url") or StdioServerParameters(
        command=ORDERS["command"], args=ORDERS["args"]
    )
    options = ORDERS["options"]
    async with Client(sse_client(server) if ORDERS["type"] == "sse" else server) as client:
        try:
            result = await client.call_tool(
                ORDERS["tool"],
                {},
                read_timeout_seconds=options.get("read_timeout_seconds"),
                progress_callback=on_progress if options.get("progress_callback") else None,
            )
            said = result.content[0].text
        except Exception as error:
            said = f"{type(error).__name__}: {error}"
        print(json.dumps(said), flush=True)
        await asyncio.Future()


asyncio.run(main())
