# SPDX-License-Identifier: GPL-3.0-or-later
"""The life of a program under test: starting, ending, its settings and its log."""

import dataclasses
import re
import subprocess
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar

import pyatspi

from .desktop import Desktop
from .home import BUILD_DIR, UNINSTALLED_ENV, Home
from .node import Node
from .options import Options
from .speech import SpeechRecorder
from .speechd import MockSpeechd
from .waiting import POLL_INTERVAL, TIMEOUT, wait_until

COMPLAINT = re.compile(r"(WARNING|CRITICAL|ERROR) \*\*|Sanitizer|: runtime error: ")

# GLib abandons its table of quarks each time a program outgrows it, by 2,048 quarks, and GTK never
# frees the module of its media backend (96 bytes, and its path). They keep no frame pointers, so no
# suppression can single those out. This is a whole report with nothing else in it. A stale pointer
# may hide either table from it.
QUARK_TABLES = [16384], [32768], [16384, 32768]
MEDIA_MODULE = [96]
FROM_GLIB = r".*\n.* in malloc .*\n.* in g_malloc .*\n\n"


def match_leak(sizes: list[int]) -> str:
    return rf"Direct leak of {sum(sizes)} byte\(s\) in {len(sizes)} {FROM_GLIB}"


WITHOUT_MEDIA = "|".join(map(match_leak, QUARK_TABLES))
WITH_MEDIA = "|".join(
    map(match_leak, [MEDIA_MODULE] + [tables + MEDIA_MODULE for tables in QUARK_TABLES])
)
LIBRARY_LEAKS = re.compile(
    r"ERROR: LeakSanitizer: .*\n\n"
    rf"({WITHOUT_MEDIA}|({WITH_MEDIA})Indirect leak of \d\d byte\(s\) in 1 {FROM_GLIB})"
    r"SUMMARY: AddressSanitizer: "
)

# GTK 4.8 says this whenever the real Orca 43 asks where a widget is on the screen.
ORCA_WARNING = re.compile(r".*WARNING.*: Screen coordinates not supported.*")

T = TypeVar("T")


def list_applications() -> set[Node]:
    return set(Node(pyatspi.Registry.getDesktop(0)).children)


class Program:
    """Keyword arguments are the fields of Options. The home folder lasts until close()."""

    root: Node

    def __init__(self, *arguments: str | Path, **options: Any) -> None:
        self.desktop = Desktop.get()
        self.home = Home()
        self.arguments = arguments
        self.options = Options(**options)
        self.env = self.home.prepare(self.options)
        self.speechd = MockSpeechd(self.home.speechd_socket)
        self._speech = SpeechRecorder(self.options.orca, self.options.screen_reader)
        self._log_path = self.home.path / "log"
        self._log_path.touch()
        self._process: subprocess.Popen[bytes] | None = None

    @property
    def log(self) -> str:
        """All that the program has printed, in every run."""
        return self._log_path.read_text(errors="replace")

    @property
    def pid(self) -> int:
        if self._process is None:
            raise AssertionError("The program is not running")
        return self._process.pid

    def launch(self) -> None:
        """Starts the process and returns at once."""
        for key, value in self.options.settings.items():
            self.set_setting(key, value)
        self._process = self._spawn(*self.arguments)

    def start(self) -> None:
        """Returns when the program is on the accessibility bus."""
        self._speech.focus = self._speech.application = None
        others = list_applications()
        self.launch()
        self.root = self.wait_until(lambda: list_applications() - others, "the application").pop()
        self._speech.application = self.root

    def restart(self, *arguments: str | Path, **options: Any) -> None:
        """Quits if need be, and starts with these arguments and the same home folder.

        Options stay as they were unless given, but settings are not stored a second time.
        """
        self.quit()
        self.arguments = arguments
        self.options = dataclasses.replace(self.options, **{"settings": {}, **options})
        self.env = self.home.prepare(self.options)
        self.start()

    def run_again(self, *arguments: str | Path) -> int:
        """Runs a second process, which hands its arguments to the first. Returns its status."""
        with self._spawn(*arguments) as process:
            try:
                return process.wait(TIMEOUT)
            finally:
                process.kill()

    def quit(self) -> None:
        """Asks through the “quit” action, and fails unless the program ends well."""
        if self._process is not None:
            if self._process.poll() is None:
                command = ["gapplication", "action", self.options.app_id, "quit"]
                subprocess.run(command, env=self.env, capture_output=True, timeout=TIMEOUT)
            self.wait_for_exit()

    def wait_for_exit(self, status: int = 0) -> None:
        if self._process is not None:
            actual = self._process.wait(TIMEOUT)
            self._process = None
            if actual != status:
                raise AssertionError(f"The program ended with {actual}:\n{self.log}")

    def kill(self) -> None:
        """Like kill -9."""
        if self._process is not None:
            self._process.kill()
            self._process.wait()
            self._process = None

    def check_log(self) -> None:
        """Fails if the program ever warned or a sanitizer spoke."""
        if COMPLAINT.search(ORCA_WARNING.sub("", LIBRARY_LEAKS.sub("", self.log))):
            raise AssertionError(f"The program complained:\n{self.log}")

    def close(self) -> None:
        """Ends everything, and checks the log."""
        try:
            self.quit()
            self.check_log()
        finally:
            self.kill()
            self._speech.stop()
            self.speechd.close()
            self.home.remove()

    def wait_until(
        self,
        condition: Callable[[], T | None],
        what: str | Callable[[], str] = "a condition",
        interval: float = POLL_INTERVAL,
    ) -> T:
        """Like wait_until(), but fails at once if the program has died."""

        def check() -> T | None:
            if self._process is not None and self._process.poll() is not None:
                status, self._process = self._process.returncode, None
                raise AssertionError(f"The program ended early, with {status}:\n{self.log}")
            return condition()

        return wait_until(check, what, interval=interval)

    def get_setting(self, key: str) -> str:
        """Returns GVariant text, such as "{'queen-knight-perfect': 6}"."""
        return self._gsettings("get", key).strip()

    def set_setting(self, key: str, value: str) -> None:
        self._gsettings("set", key, value)

    def _gsettings(self, verb: str, *arguments: str) -> str:
        command = ["gsettings", verb, self.options.app_id, *arguments]
        return subprocess.check_output(command, env=UNINSTALLED_ENV | self.env, text=True)

    def _spawn(self, *arguments: str | Path) -> "subprocess.Popen[bytes]":
        command = self.options.command or [str(BUILD_DIR / "src" / "ui" / "boards")]
        with self._log_path.open("a") as log:
            return subprocess.Popen(
                [*command, *map(str, arguments)],
                env=self.env,
                cwd=self.home.path,
                stdin=subprocess.DEVNULL,
                stdout=log,
                stderr=log,
            )
