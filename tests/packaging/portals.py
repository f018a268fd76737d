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


@contextlib.contextmanager
def running_portals(app: App) -> Iterator[None]:
    """They share the application's home. Their print dialog looks for no printer."""
    settings = app.home.config_dir / "gtk-3.0" / "settings.ini"
    settings.parent.mkdir()
    settings.write_text("[Settings]\ngtk-print-backends=file\n")
    env = app.env | {"XDG_CURRENT_DESKTOP": "GNOME", "LANG": "C.UTF-8", "NO_AT_BRIDGE": "1"}

    with contextlib.ExitStack() as stack:
        for program, name in SERVICES.items():
            path = next(folder / program for folder in FOLDERS if (folder / program).exists())
            process = stack.enter_context(subprocess.Popen([path], env=env, cwd=app.home.path))
            stack.callback(process.terminate)
            Desktop.get().run("gdbus", "wait", "--session", f"--timeout={TIMEOUT:.0f}", name)
        yield


def wait_for_window(app: App, title: str) -> None:
    command = "xdotool", "getactivewindow", "getwindowname"
    app.wait_until(lambda: app.desktop.run(*command, check=False).strip() == title, title)


def choose_file(app: App, title: str, path: Path) -> None:
    wait_for_window(app, title)
    app.desktop.set_clipboard(str(path))
    app.desktop.run("xdotool", "key", "--delay", 200, "ctrl+l", "ctrl+a", "ctrl+v", "Return")
