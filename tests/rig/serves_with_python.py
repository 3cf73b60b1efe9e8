"""A server on the real Python SDK, release 1 or 2. It prints when each tool has done its work."""

import asyncio
import json
import sys
import time
from importlib.metadata import version

import uvicorn

if version("mcp").startswith("1."):
    from mcp.server.fastmcp import Context
    from mcp.server.fastmcp import FastMCP as Server
else:
    from mcp.server.mcpserver import Context
    from mcp.server.mcpserver import MCPServer as Server

ORDERS = json.loads(sys.argv[1])
server = Server("srv", log_level="CRITICAL")


def add_tool(name, handler, seconds, period, is_read_only):
    def done():
        print(json.dumps([name, time.time()]), flush=True)
        return "The scenario's steps are done."

    def plain() -> str:
        time.sleep(seconds)
        return done()

    async def blocking() -> str:
        return plain()

    async def awaiting(context: Context) -> str:
        until = time.time() + seconds
        while period and time.time() + period < until:
            await asyncio.sleep(period)
            await context.report_progress(time.time())
        await asyncio.sleep(until - time.time())
        return done()

    tool = {"sync": plain, "blocking": blocking, "async": awaiting}[handler]
    server.tool(name=name, annotations={"readOnlyHint": is_read_only})(tool)


for each in ORDERS["tools"]:
    add_tool(*each)
uvicorn.run(server.streamable_http_app(), port=ORDERS["port"], log_level="critical")
