# SPDX-License-Identifier: GPL-3.0-or-later
"""What the real Orca 43 says and brailles."""

import subprocess
import sys
import unittest
from pathlib import Path

from harness import WindowTest
from orca.orca_platform import version


@unittest.skipUnless(version.startswith("43."), "the system's Orca is not version 43")
class OrcaTest(WindowTest):
    def start_orca(self, app):
        self.output = app.home.path / "orca-output"
        command = [sys.executable, Path(__file__).with_name("quiet_orca.py"), app.home.path]
        with self.output.open("w") as output:
            orca = subprocess.Popen(command, env=app.env, stdout=output)
        self.addCleanup(orca.wait)
        self.addCleanup(orca.kill)
        self.wait_for(app, "SPEECH Screen reader on.")

    def read(self, kind=""):
        return [line for line in self.output.read_text().splitlines() if line.startswith(kind)]

    def wait_for(self, app, line, count=1):
        app.wait_until(lambda: self.read().count(line) >= count, lambda: f"{line} in {self.read()}")

    def wait_for_braille(self, app, text):
        app.wait_until(
            lambda: self.read("BRAILLE")[-1] == f"BRAILLE {text}",
            lambda: f"{text} at the end of {self.read()}",
        )

    def test_squares_messages_and_a_question(self):
        # GTK 4.8 leaks the list of actions that Orca asks each widget for.
        self.overlook_leaks()
        app = self.prepare("--game=italian", orca=43)
        self.start_orca(app)
        app.start()
        app.wait_until(lambda: "White to move" in " ".join(self.read("SPEECH")), "a message")

        app.press("Up")
        self.wait_for_braille(app, "light square")
        app.press("Left")
        self.wait_for(app, "SPEECH 18, empty.")
        self.wait_for_braille(app, "18, empty")

        before = len(self.read("SPEECH"))
        for count in 1, 2:
            app.press("r")
            self.wait_for(app, "SPEECH The start of the game.", count)
        app.press("Right")
        self.wait_for_braille(app, "light square")
        self.assertEqual(
            self.read("SPEECH")[before:],
            ["SPEECH The start of the game."] * 2 + ["SPEECH light square."],
        )

        app.key_move("22", "18")
        app.wait_for_text("Your turn")
        app.wait_until(lambda: "from 22 to 18" in " ".join(self.read("SPEECH")), "a message")
        before = len(self.read("SPEECH"))
        app.find("button", "Resign").activate()
        self.wait_for(app, "SPEECH Black will win.")
        app.press("Tab")
        self.wait_for(app, "SPEECH Resign push button.")
        heard = " ".join(self.read("SPEECH")[before:])
        self.assertEqual(heard.count("Resign This Game?"), 1, heard)
        self.assertEqual(heard.count("Black will win."), 1, heard)
