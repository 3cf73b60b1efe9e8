"""The official SDKs as clients. Each runs a short program that prints what it sees as JSON."""

import asyncio
import json
import shutil
import sys
import time
from pathlib import Path

from case import tool_name
from driver import Driver

HERE = Path(__file__).parent


class SdkClient(Driver):
    async def start(self, entry):
        server = self.case.server
        options = (
            self.case.client.options
            | server.options
            | ({"timeout": server.timeout} if server.timeout else {})
        )
        orders = entry | {
            "tool": tool_name(0),
            "options": options,
            "version": self.case.client.version,
            "type": server.transport,
        }
        process = await self.launch(
            *self.program(), json.dumps(orders), env={}, stdout=asyncio.subprocess.PIPE
        )
        self.alongside(self._listen(process.stdout))

    async def _listen(self, lines):
        async for line in lines:
            self.endings[0] = {"ended_at": time.time(), "said": json.loads(line)}


class PythonSdk(SdkClient):
    """The release that is installed beside the rig."""

    def program(self):
        return sys.executable, "-I", HERE / "calls_with_python.py"


class TypeScriptSdk(SdkClient):
    def program(self):
        beside_its_modules = shutil.copy(
            HERE / "calls_with_typescript.mjs", self.programs["modules"]
        )
        return self.programs["node"], beside_its_modules
