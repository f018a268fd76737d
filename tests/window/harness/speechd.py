# SPDX-License-Identifier: GPL-3.0-or-later
"""A stand-in for Speech Dispatcher, which keeps what a program asks it to say."""

import contextlib
import socket
import threading
from pathlib import Path
from typing import NamedTuple


class Reading(NamedTuple):
    language: str
    text: str


class MockSpeechd:
    """Listens at `path` until close()."""

    def __init__(self, path: Path) -> None:
        # The languages that it has a voice for. They may be changed.
        self.voices = ["en-GB", "eu", "it", "ro"]
        self.connections = 0
        # All that it was asked to say. It may be cleared.
        self.readings: list[Reading] = []
        # The last reading, until that is cancelled. It never ends by itself.
        self.speaking: Reading | None = None

        self._path = path
        self._listener = socket.socket(socket.AF_UNIX)
        self._listener.bind(str(path))
        self._listener.listen()
        threading.Thread(target=self._accept, daemon=True).start()

    def close(self) -> None:
        """Takes no more connections, like a computer without Speech Dispatcher."""
        self._path.unlink(missing_ok=True)
        with self._listener, contextlib.suppress(OSError):
            self._listener.shutdown(socket.SHUT_RDWR)

    def _accept(self) -> None:
        # One at a time, so that the end of an old connection comes before the start of the next.
        with contextlib.suppress(OSError):
            while True:
                connection, _ = self._listener.accept()
                self.connections += 1
                with connection, contextlib.suppress(ConnectionError):
                    self._serve(connection)

    def _serve(self, connection: socket.socket) -> None:
        language = "C"
        with connection.makefile(encoding="utf-8") as file:
            lines = (line.removesuffix("\n") for line in file)
            for line in lines:
                items = []
                if line.startswith("SET self LANGUAGE "):
                    language = line.split()[-1]
                elif line == "LIST SYNTHESIS_VOICES":
                    items = [f"249-Voice\t{voice}\tnone\r\n" for voice in self.voices]
                elif line == "CANCEL self":
                    self.speaking = None
                elif line == "SPEAK":
                    connection.sendall(b"230 OK RECEIVING DATA\r\n")
                    text = "\n".join(iter(lambda: next(lines, "."), "."))
                    self.speaking = Reading(language, text.removeprefix("."))
                    self.readings.append(self.speaking)
                connection.sendall("".join([*items, "200 OK\r\n"]).encode())
