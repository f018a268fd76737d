# SPDX-License-Identifier: GPL-3.0-or-later
"""The ending trainer."""

import re

from harness import WindowTest, screen


def open_list(app):
    app.find("button", "Endings").activate()
    app.wait_for_focus("button", "Play to Win · Two Kings Against One")


class EndgamesTest(WindowTest):
    def test_the_keyboard_plays_a_hinted_move(self):
        app = self.start()
        open_list(app)
        app.press("Tab", "Return")
        app.wait_for_speech("You can draw. Do not let the Robot win. Moves: 0 of 15")

        app.press("h", "h")
        hint = re.compile(r"Try this move: (\d+)-(\d+)\.")
        app.key_move(*hint.search(app.wait_for_speech(hint)).groups())
        app.wait_for_speech("You can still draw.")
        app.press("ctrl+z")
        app.wait_for_speech("The move was taken back.")
        app.press("ctrl+z")
        app.wait_for_speech("There is no move to undo.")

        app.press("alt+Left")
        app.wait_for_focus("button", "Hold the Draw · Two Kings Against One")

    def test_an_ending_without_tables_leads_to_preferences(self):
        app = self.start()
        open_list(app)
        app.press("Tab", "Tab")
        button = app.wait_for_focus("button", "Get Tables for 5 Pieces… · Three Kings Against Two")
        self.assertIn("needs “Larger endgame tables”", button.description)
        app.press("Return")
        dialog = screen.locate(app.wait_for_window("Preferences"), 1)
        button = app.wait_for_focus("button", "Make Tables")
        self.assertNotIn("six pieces", button.description)
        app.wait_until(
            lambda: dialog.y < screen.locate(button, 1).center[1] < dialog.y + dialog.height,
            "the button to come into view",
        )
