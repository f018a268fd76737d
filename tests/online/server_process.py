# SPDX-License-Identifier: GPL-3.0-or-later
"""The real boards-server, on loopback, with a data folder of its own."""

import http.client
import json
import os
import re
import select
import signal
import ssl
import subprocess
import tempfile
from pathlib import Path
from typing import Any

TIMEOUT = float(os.environ.get("BOARDS_TEST_TIMEOUT", "60"))
BUILD_DIR = Path(os.environ.get("BOARDS_BUILD_DIR", Path(__file__).parents[2] / "_build"))
SERVER = BUILD_DIR / "src" / "server" / "boards-server"

FAULT = re.compile(r"WARNING|CRITICAL|ERROR|Sanitizer|runtime error")


def english_environment(**more: str) -> dict[str, str]:
    # Clang 14's leak check misreads the thread-local storage of GIO's TLS module, and crashes.
    sanitizer = f"intercept_tls_get_addr=0:{os.environ.get('ASAN_OPTIONS', '')}"
    settings = {"LC_ALL": "C.UTF-8", "LANGUAGE": "", "GIO_USE_VFS": "local"}
    return os.environ | settings | {"ASAN_OPTIONS": sanitizer} | more


class Server:
    """Listens once it is made. Use it in a `with`, or call close().

    A Peer sends no pings, so a silent connection is kept for an hour unless `flags` say otherwise.
    """

    def __init__(self, *flags: str, data: Path | None = None) -> None:
        self._folder = tempfile.TemporaryDirectory(prefix="boards-server-")
        self._log = Path(self._folder.name) / "log"
        self.data = data or Path(self._folder.name) / "data"
        self.flags = flags
        self.url = ""
        self.port = 0
        self.process = self._start()

    def __enter__(self) -> "Server":
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def _start(self) -> "subprocess.Popen[bytes]":
        command = [str(SERVER), f"--port={self.port}", f"--data={self.data}", "--silence-time=3600"]
        with self._log.open("ab") as log:
            process = subprocess.Popen(
                [*command, *self.flags], stdout=subprocess.PIPE, stderr=log,
                env=english_environment(),
            )

        assert process.stdout is not None
        with process.stdout as output:
            line = output.readline() if select.select([output], [], [], TIMEOUT)[0] else b""

        match = re.fullmatch(r"listening on (wss?://\S+:(\d+))\n", line.decode())
        if match is None:
            process.kill()
            process.wait()
            raise AssertionError(f"The server did not start: {line!r}\n{self.log}")

        self.url, self.port = match[1], int(match[2])
        return process

    @property
    def address(self) -> str:
        """What a player types."""
        return self.url.removeprefix("ws://")

    @property
    def log(self) -> str:
        """All that it has written to standard error, over all its starts."""
        return self._log.read_text(errors="replace")

    def connect_http(self) -> http.client.HTTPConnection:
        host = self.url.partition("://")[2]
        if self.url.startswith("ws://"):
            return http.client.HTTPConnection(host, timeout=TIMEOUT)
        return http.client.HTTPSConnection(
            host, timeout=TIMEOUT, context=ssl._create_unverified_context()
        )

    def get(self, path: str) -> str:
        connection = self.connect_http()
        try:
            connection.request("GET", path)
            return connection.getresponse().read().decode()
        finally:
            connection.close()

    def status(self) -> Any:
        return json.loads(self.get("/status"))

    def standings(self) -> Any:
        return json.loads(self.get("/standings"))

    def _end(self, number: signal.Signals, expected: int) -> None:
        self.process.send_signal(number)
        try:
            status = self.process.wait(TIMEOUT)
        finally:
            self.process.kill()

        assert status == expected, f"The server ended with status {status}:\n{self.log}"
        assert not FAULT.search(self.log), f"The server logged a fault:\n{self.log}"

    def kill(self) -> None:
        self._end(signal.SIGKILL, -signal.SIGKILL)

    def stop(self, number: signal.Signals = signal.SIGTERM) -> None:
        """Fails unless it ends cleanly, which under a sanitizer means with no leak."""
        self._end(number, 0)

    def restart(self) -> None:
        """On the same port and folder, after killing it if it still runs."""
        if self.process.returncode is None:
            self.kill()
        self.process = self._start()

    def close(self) -> None:
        with self._folder:
            if self.process.returncode is None:
                self.stop()
