"""What the rig needs of each real client."""

import asyncio
import time
from pathlib import Path

DUMMY_KEY = "not-a-key-only-for-a-loopback-model"


class Driver:
    """A black box, with an empty environment and a scratch home."""

    def __init__(self, case, programs, take):
        self.case, self.programs, self.take = case, programs, take
        self.home, self.project = Path("home").resolve(), Path("project").resolve()
        self.home.mkdir()
        self.project.mkdir()
        self.asked_at = self.exited_at = None
        self.endings = {}  # by the call's index: when, and in which words
        self._running = set()

    async def start(self, entry):
        """`entry` has the server's URL, or its command."""
        raise NotImplementedError

    async def act(self):
        """Whatever the person does, from the scenario's 0s on."""

    def is_done(self):
        return len(self.endings) == len(self.case.calls) or self.exited_at

    def sightings(self):
        endings = [self.endings.get(n, {}) for n in range(len(self.case.calls))]
        return {"calls": endings, "exited_at": self.exited_at}

    async def launch(self, *command, env, **streams):
        folders = {str(Path(path).parent) for path in self.programs.values()}
        usual = {
            "HOME": str(self.home),
            "TMPDIR": str(self.home),
            "PATH": ":".join([*folders, "/usr/bin:/bin"]),
        }
        own = {name: value for name, value in self.case.client.env.items() if value is not None}
        streams = {"stdin": asyncio.subprocess.DEVNULL} | streams
        process = await asyncio.create_subprocess_exec(
            *command,
            env=usual | env | own,
            cwd=self.project,
            start_new_session=True,
            limit=2**24,
            **streams,
        )
        self.exited_at = None
        self.alongside(self._await_exit(process))
        return process

    def alongside(self, coroutine):
        self._running.add(asyncio.create_task(coroutine))

    async def _await_exit(self, process):
        await process.wait()
        self.exited_at = time.time()
