"""Real servers on loopback, for the tests of probe and serve."""

import asyncio
import re
import signal
import socket
import subprocess
import sys
import threading
import time
from contextlib import contextmanager
from pathlib import Path

from aiohttp import web

from simcall.scenario.source import dump_yaml

SDK_SERVER = [sys.executable, str(Path(__file__).with_name("sdk_server.py"))]
SIMCALL = [sys.executable, "-m", "simcall"]


def free_port():
    with socket.socket() as listener:
        listener.bind(("127.0.0.1", 0))
        return listener.getsockname()[1]


def eventually(condition):
    deadline = time.monotonic() + 30
    while not (found := condition()):
        assert time.monotonic() < deadline
        time.sleep(0.05)
    return found


def is_listening(port):
    with socket.socket() as knock:
        return knock.connect_ex(("127.0.0.1", port)) == 0


@contextmanager
def sdk_server(kind, home):
    port = free_port()
    with subprocess.Popen([*SDK_SERVER, kind, str(port)], env={"HOME": str(home)}) as process:
        try:
            eventually(lambda: is_listening(port))
            yield f"http://127.0.0.1:{port}/{'sse' if kind == 'sse' else 'mcp'}"
        finally:
            process.kill()


class Serving:
    """`simcall serve` on a scenario, in a process of its own."""

    def __init__(self, folder, scenario, *flags):
        self.recording, self._log = folder / "seen.yaml", folder / "serve.log"
        (folder / "served.yaml").write_text(dump_yaml([scenario]))
        command = [
            *SIMCALL,
            "serve",
            folder / "served.yaml",
            "--port=0",
            "--out",
            self.recording,
            *flags,
        ]
        with self._log.open("w") as log:
            self._process = subprocess.Popen(
                command, env={"HOME": str(folder)}, stdout=log, stderr=log
            )
        self.url = eventually(lambda: re.search(r" at (\S+)\. Ctrl", self.words))[1]

    @property
    def words(self):
        return " ".join(self._log.read_text().split())

    def told(self, call=1):
        """All that it has printed, once that includes the comparison for a call."""
        eventually(lambda: f"Call {call} Observed" in self.words)
        return self.words

    def stop(self):
        self._process.send_signal(signal.SIGINT)
        assert self._process.wait(10) == 0
        assert "Traceback" not in self.words


@contextmanager
def web_page(handler):
    """Any other web server, with one handler for every request."""
    loop = asyncio.new_event_loop()
    runner = web.ServerRunner(web.Server(handler, loop=loop), shutdown_timeout=0.1)
    loop.run_until_complete(runner.setup())
    loop.run_until_complete(web.TCPSite(runner, "127.0.0.1", 0).start())
    thread = threading.Thread(target=loop.run_forever)
    thread.start()
    try:
        yield f"http://127.0.0.1:{runner.addresses[0][1]}"
    finally:
        asyncio.run_coroutine_threadsafe(runner.cleanup(), loop).result()
        loop.call_soon_threadsafe(loop.stop)
        thread.join()
        loop.close()
