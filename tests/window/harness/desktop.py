# SPDX-License-Identifier: GPL-3.0-or-later
"""A private X server, window manager, session bus and accessibility bus."""

import atexit
import functools
import os
import shutil
import signal
import socket
import subprocess
import tempfile
from pathlib import Path

from gi.repository import Gio, GLib

from .processes import end_process
from .waiting import TIMEOUT, wait_until

SCREEN = "3840x2160x24"

# What would lead a program to the desktop of the person who runs the tests, or change its looks.
FOREIGN_PREFIXES = tuple(
    "ADW_ AT_SPI_ DBUS_ DESKTOP_ DISPLAY GDK_ GSETTINGS_ GTK_ G_DEBUG G_MESSAGES_ LANG LC_ "
    "NO_AT_BRIDGE PIPEWIRE_ PULSE_ SPEECHD_ WAYLAND_ XAUTHORITY XDG_CURRENT_ XDG_SESSION_ "
    "XMODIFIERS".split()
)

# The only service is the accessibility bus, so no portal or daemon of the host gets started.
BUS_CONFIG = """<busconfig>
  <type>session</type>
  <listen>unix:path={path}</listen>
  <servicedir>{folder}/services</servicedir>
  <policy context="default">
    <allow send_destination="*" eavesdrop="true"/>
    <allow eavesdrop="true"/>
    <allow own="*"/>
  </policy>
</busconfig>
"""


def find_free_port() -> int:
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return int(probe.getsockname()[1])


class Desktop:
    """There is one to a process, as libatspi connects only once. It ends with the process."""

    @staticmethod
    @functools.cache
    def get() -> "Desktop":
        return Desktop()

    def __init__(self) -> None:
        self.folder = Path(tempfile.mkdtemp(prefix="boards-desktop-"))
        self._log = (self.folder / "log").open("w")
        self._processes: list[subprocess.Popen[str]] = []
        self._clipboard_owner: subprocess.Popen[str] | None = None
        atexit.register(self._close)
        # unittest would take SystemExit for the failure of one case, and go on.
        signal.signal(signal.SIGTERM, signal.default_int_handler)

        for name in [name for name in os.environ if name.startswith(FOREIGN_PREFIXES)]:
            del os.environ[name]
        os.environ.update(
            LANG="C.UTF-8", XDG_RUNTIME_DIR=str(self.folder), GSETTINGS_BACKEND="memory"
        )
        # What a program runs to start Speech Dispatcher
        os.environ["SPEECHD_CMD"] = "false"
        # So that nothing is announced or sought on the real network
        os.environ["DBUS_SYSTEM_BUS_ADDRESS"] = f"unix:path={self.folder}/no-system-bus"

        # libatspi warns whenever it asks a program that is just starting or ending.
        GLib.log_set_handler("dbind", GLib.LogLevelFlags.LEVEL_WARNING, lambda *message: None)

        self._start_display()
        self._start_buses()

    def spawn(self, *command: str) -> "subprocess.Popen[str]":
        """Starts a server that lasts as long as the desktop. Its standard output is a pipe."""
        process = subprocess.Popen(
            command, stdin=subprocess.DEVNULL, stdout=subprocess.PIPE, stderr=self._log, text=True
        )
        self._processes.append(process)
        return process

    def run(self, *command: str | int, check: bool = True) -> str:
        """Runs a tool on this desktop and returns what it printed."""
        words = [str(word) for word in command]
        result = subprocess.run(words, capture_output=True, text=True, timeout=TIMEOUT)
        if check and result.returncode != 0:
            raise AssertionError(f"{' '.join(words)} failed: {result.stderr}")
        return result.stdout

    def get_clipboard(self) -> str:
        return self.run("xclip", "-selection", "clipboard", "-out", check=False)

    def set_clipboard(self, text: str) -> None:
        self.clear_clipboard()
        # With -quiet, xclip serves the text in the foreground until it is ended.
        command = ["xclip", "-quiet", "-selection", "clipboard", "-in"]
        owner = subprocess.Popen(
            command, stdin=subprocess.PIPE, stdout=self._log, stderr=self._log, text=True
        )
        self._clipboard_owner = owner
        if owner.stdin:
            with owner.stdin:
                owner.stdin.write(text)
        wait_until(lambda: self.get_clipboard() == text, "the clipboard")

    def clear_clipboard(self) -> None:
        if self._clipboard_owner:
            end_process(self._clipboard_owner)
        self._clipboard_owner = None

    def set_keyboard_layout(self, layout: str) -> None:
        self.run("setxkbmap", layout)

    def start_session(self) -> dict[str, str]:
        """Returns the variables for a second Boards, which would otherwise only raise the first."""
        return {
            "DBUS_SESSION_BUS_ADDRESS": self._start_session_bus(),
            "AT_SPI_BUS_ADDRESS": self._accessibility_address,
        }

    def _start_session_bus(self) -> str:
        """Returns the address of a new one."""
        path = self.folder / f"bus-{len(self._processes)}"
        config = path.with_suffix(".conf")
        config.write_text(BUS_CONFIG.format(folder=self.folder, path=path))
        return self._read_address("dbus-daemon", f"--config-file={config}", "--print-address")

    def _read_address(self, *command: str) -> str:
        output = self.spawn(*command).stdout
        address = output.readline().strip() if output else ""
        if not address:
            raise AssertionError(f"{command[0]} did not start: {(self.folder / 'log').read_text()}")
        return address

    def _start_display(self) -> None:
        # -r turns key repeat off: on a busy machine, a key could be down for long enough.
        options = f"-displayfd 1 -screen 0 {SCREEN} -dpi 96 -nolisten tcp -noreset -r"
        os.environ["DISPLAY"] = ":" + self._read_address("Xvfb", *options.split())

        # Without a window manager, a second window never gets the keyboard.
        ready = self.folder / "window-manager-ready"
        config = str(Path(__file__).with_name("openbox.xml"))
        self.spawn(
            *("env", f"XDG_CACHE_HOME={self.folder}", "openbox", "--sm-disable"),
            *("--config-file", config, "--startup", f"touch {ready}"),
        )
        wait_until(ready.exists, "the window manager")

    def _start_buses(self) -> None:
        (self.folder / "services").mkdir()
        shutil.copy("/usr/share/dbus-1/services/org.a11y.Bus.service", self.folder / "services")
        address = self._start_session_bus()
        os.environ["DBUS_SESSION_BUS_ADDRESS"] = address

        self.bus = Gio.DBusConnection.new_for_address_sync(
            address,
            Gio.DBusConnectionFlags.AUTHENTICATION_CLIENT
            | Gio.DBusConnectionFlags.MESSAGE_BUS_CONNECTION,
        )
        (self._accessibility_address,) = self.bus.call_sync(
            *("org.a11y.Bus", "/org/a11y/bus", "org.a11y.Bus", "GetAddress"),
            *(None, None, Gio.DBusCallFlags.NONE, int(TIMEOUT * 1000)),
        )

    def _close(self) -> None:
        for process in reversed(self._processes):
            end_process(process)
        self._log.close()
        shutil.rmtree(self.folder, ignore_errors=True)
