"""A scenario's server on the real SDK that it names, in place of `simcall serve`."""

import asyncio
import json
from pathlib import Path

from case import tool_name
from hops import until_listening

from simcall.scenario.durations import SECOND

PORT = 8000


class RealServer:
    """It sees no request, only when each tool finishes."""

    def __init__(self, case, programs):
        self._case, self._python = case, programs["python"]
        self.finished_at = {}  # by tool

    async def start(self):
        tools = [
            [tool_name(n), call.handler, call.work / SECOND, call.progress / SECOND, call.read_only]
            for n, call in enumerate(self._case.calls)
        ]
        program, orders = (
            Path(__file__).with_name("serves_with_python.py"),
            {"port": PORT, "tools": tools},
        )
        process = await asyncio.create_subprocess_exec(
            self._python, "-I", program, json.dumps(orders), stdout=asyncio.subprocess.PIPE
        )
        self._listening = asyncio.create_task(self._listen(process.stdout))
        await until_listening(PORT)
        return PORT

    async def _listen(self, lines):
        async for line in lines:
            self.finished_at.update([json.loads(line)])
