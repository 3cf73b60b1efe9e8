"""Cline and Qwen Code, without an account: each takes a stand-in for an OpenAI-style API."""

import asyncio
import json
import time

from case import tool_name
from driver import DUMMY_KEY, Driver
from models import openai_reply, start_model

from simcall.scenario.paths import edited


class Agent(Driver):
    """The call ends when the model is told of it."""

    async def start(self, entry):
        model = await start_model("/v1/chat/completions", self._answer) + "/v1"
        timeout = self.case.server.timeout
        await self.run(entry | ({"timeout": timeout} if timeout else {}), model)

    async def _answer(self, request):
        asked = await request.json()
        for message in asked["messages"]:
            if message.get("tool_call_id") == "call_0":
                self.endings[0] = {"ended_at": time.time(), "said": _text(message["content"])}
                await asyncio.Future()  # so that the client stays, and its exit stops no work
        names = (each["function"]["name"] for each in asked.get("tools", ()))
        tool = next((name for name in names if name.endswith(tool_name(0))), None)
        self.asked_at = self.asked_at or (tool and time.time())
        return openai_reply(asked, tool)

    def save(self, path, settings):
        (self.home / path).parent.mkdir(parents=True, exist_ok=True)
        (self.home / path).write_text(json.dumps(settings))


def _text(content):
    """Cline wraps an error in JSON."""
    text = content if isinstance(content, str) else " ".join(part["text"] for part in content)
    return json.loads(text)["error"] if text.startswith('{"error"') else text


class Cline(Agent):
    async def run(self, entry, model):
        kind = {"http": "streamableHttp"}.get(
            self.case.server.transport, self.case.server.transport
        )
        self.save(
            ".cline/data/settings/cline_mcp_settings.json",
            {"mcpServers": {"srv": entry | {"type": kind}}},
        )
        login = (
            "--provider",
            "openai-compatible",
            "--apikey",
            DUMMY_KEY,
            "--modelid",
            "any",
            "--baseurl",
            model,
        )
        await (await self.launch(self.programs["cline"], "auth", *login, env={})).wait()
        await asyncio.sleep(0.1)
        await self.launch(self.programs["cline"], "Do the job.", env={})


class QwenCode(Agent):
    async def run(self, entry, model):
        if self.case.server.transport == "http":
            entry["httpUrl"] = entry.pop("url")
        settings = {
            "mcpServers": {"srv": entry | {"alwaysLoadTools": True}},
            "privacy": {"usageStatisticsEnabled": False},
        }
        for option, value in self.case.client.options.items():
            settings = edited(settings, tuple(option.split(".")), value)
        self.save(".qwen/settings.json", settings)
        env = {"OPENAI_API_KEY": DUMMY_KEY, "OPENAI_BASE_URL": model, "OPENAI_MODEL": "any"}
        await self.launch(
            self.programs["qwen"],
            "--auth-type",
            "openai",
            "--yolo",
            "--prompt",
            "Do the job.",
            env=env,
        )
