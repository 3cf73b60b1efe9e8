"""A pseudo-terminal, with what a person would see on it."""

import asyncio
import os
import pty
import termios

import pyte

ROWS, COLUMNS = 50, 140
KEY_GAP_SECONDS = 0.25  # or the client takes the keys for a paste


class Terminal:
    def __init__(self):
        self._own_end, clients_end = pty.openpty()
        termios.tcsetwinsize(clients_end, (ROWS, COLUMNS))
        self.streams = dict.fromkeys(("stdin", "stdout", "stderr"), clients_end)
        self._screen = pyte.Screen(COLUMNS, ROWS)
        drawn = pyte.ByteStream(self._screen)
        asyncio.get_running_loop().add_reader(
            self._own_end, lambda: drawn.feed(os.read(self._own_end, 2**16))
        )

    @property
    def text(self):
        return "\n".join(line.rstrip() for line in self._screen.display)

    def shows(self, *words):
        return any(each in self.text for each in words)

    async def type(self, keys):
        for key in keys:
            os.write(self._own_end, key.encode())
            await asyncio.sleep(KEY_GAP_SECONDS)
