# SPDX-License-Identifier: GPL-3.0-or-later
"""The distribution's own desktop portals, on the test's private bus."""

import contextlib
import subprocess
from collections.abc import Iterator
from pathlib import Path

from harness import App, Desktop
from harness.waiting import TIMEOUT

# Each program, in the order in which they need each other, with its name on the bus
SERVICES = {
    "xdg-permission-store": "org.freedesktop.impl.portal.PermissionStore",
    "xdg-document-portal": "org.freedesktop.portal.Documents",
    "xdg-desktop-portal-gtk": "org.freedesktop.impl.portal.desktop.gtk",
    "xdg-desktop-portal": "org.freedesktop.portal.Desktop",
}
FOLDERS = Path("/usr/libexec"), Path("/usr/lib")
FIRST_PRINTER = 120, 150


@contextlib.contextmanager
def running_portals(app: App) -> Iterator[None]:
    """They share the application's home. Their print dialog looks for no printer."""
    settings = app.home.config_dir / "gtk-3.0" / "settings.ini"
    settings.parent.mkdir()
    settings.write_text("[Settings]\ngtk-print-backends=file\n")
    env = app.env | {"XDG_CURRENT_DESKTOP": "GNOME", "LANG": "C.UTF-8", "NO_AT_BRIDGE": "1"}
    # They would ask the computer's own services about power and scheduling.
    env["DBUS_SYSTEM_BUS_ADDRESS"] = env["DBUS_SESSION_BUS_ADDRESS"]

    with contextlib.ExitStack() as stack:
        for program, name in SERVICES.items():
            path = next(folder / program for folder in FOLDERS if (folder / program).exists())
            process = stack.enter_context(subprocess.Popen([path], env=env, cwd=app.home.path))
            stack.callback(process.terminate)
            Desktop.get().run("gdbus", "wait", "--session", f"--timeout={TIMEOUT:.0f}", name)
        yield


def get_title(app: App) -> str:
    return app.desktop.run("xdotool", "getactivewindow", "getwindowname", check=False).strip()


def wait_for_window(app: App, title: str) -> None:
    app.wait_until(lambda: get_title(app) == title, title)


def choose_file(app: App, title: str, path: Path) -> None:
    wait_for_window(app, title)
    app.desktop.set_clipboard(str(path))
    app.desktop.run("xdotool", "key", "--delay", 200, "ctrl+l", "ctrl+a", "ctrl+v", "Return")


def print_to_file(app: App) -> Path:
    """Chooses the only printer, and returns the PDF once it is whole."""
    wait_for_window(app, "Print")
    click = "mousemove", "--window", "%1", *FIRST_PRINTER, "click", 1

    def check() -> Path | None:
        # The list of printers fills after the dialog has appeared.
        if get_title(app) == "Print":
            app.desktop.run("xdotool", "getactivewindow", *click, check=False)
            app.press("alt+p")
        files = app.home.path.glob("*.pdf")
        return next((file for file in files if file.read_bytes().endswith(b"%%EOF\n")), None)

    return app.wait_until(check, "the printed file", interval=1)
