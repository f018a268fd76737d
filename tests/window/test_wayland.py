# SPDX-License-Identifier: GPL-3.0-or-later
"""The application under a Wayland compositor. The other window tests use X11."""

from harness import Desktop, WindowTest, wait_until
from harness.program import Program

SOCKET = "wayland-test"


class WaylandTest(WindowTest):
    def test_draws_a_game(self):
        desktop = Desktop.get()
        options = f"--backend=headless-backend.so --socket={SOCKET} --no-config --use-pixman"
        desktop.spawn("weston", "--shell=kiosk-shell.so", *options.split())
        wait_until((desktop.folder / SOCKET).exists, "the compositor")

        env = {"GDK_BACKEND": "wayland", "WAYLAND_DISPLAY": SOCKET, "DISPLAY": ""}
        app = self.prepare("--game=italian", env=env | {"G_MESSAGES_DEBUG": "Boards-frames"})
        # There is no keyboard, so no window ever becomes active.
        Program.start(app)
        app.wait_for_square("22", "white man")
        app.wait_until(lambda: "frame " in app.log, "the board to be drawn")
