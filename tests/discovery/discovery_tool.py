# SPDX-License-Identifier: GPL-3.0-or-later
"""Runs discovery-tool, which announces with three arguments and browses with none."""

import ast
import os
import select
import subprocess
from collections.abc import Callable, Iterable
from pathlib import Path

SOURCE_DIR = Path(__file__).resolve().parents[2]
BUILD_DIR = Path(os.environ.get("BOARDS_BUILD_DIR", SOURCE_DIR / "_build")).resolve()
TIMEOUT = float(os.environ.get("BOARDS_TEST_TIMEOUT", 60))

# The addresses of each host, or None without Avahi
Hosts = dict[str, list[str]] | None


def as_sets(hosts: Hosts) -> dict[str, set[str]] | None:
    return None if hosts is None else {name: set(each) for name, each in hosts.items()}


class Tool:
    def __init__(self, prefix: list[str], env: dict[str, str], arguments: Iterable[object]) -> None:
        self._process = subprocess.Popen(
            [*prefix, str(BUILD_DIR / "tests/discovery/discovery-tool"), *map(str, arguments)],
            env=os.environ | env | {"G_DEBUG": "fatal-warnings"},
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            bufsize=0,
        )
        assert self._process.stdin and self._process.stdout
        self._input, self._output = self._process.stdin, self._process.stdout
        self._line: str | None = None

    def wait_for_line(self, is_wanted: Callable[[str], bool]) -> str:
        while self._line is None or not is_wanted(self._line):
            ready = select.select([self._output], [], [], TIMEOUT)[0]
            line = self._output.readline().decode() if ready else ""
            if not line:
                raise AssertionError(f"Nothing came after: {self._line}")
            self._line = line.removesuffix("\n")
        return self._line

    def wait_for_name(self) -> str:
        return self.wait_for_line(bool)

    def wait_for_hosts(self, hosts: Hosts) -> Hosts:
        """The order of a host's addresses is left open. Returns them in their order."""
        line = self.wait_for_line(lambda line: as_sets(ast.literal_eval(line)) == as_sets(hosts))
        found: Hosts = ast.literal_eval(line)
        return found

    def leave(self) -> None:
        self._input.write(b"\n")

    def finish(self) -> None:
        with self._process:
            self._input.close()
            if self._process.wait(TIMEOUT) != 0:
                raise AssertionError(f"The tool ended with {self._process.returncode}")
