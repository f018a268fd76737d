# SPDX-License-Identifier: GPL-3.0-or-later
"""Toasts may come faster than they slide in."""

from game_files import QUEEN_KNIGHT_START, wait_for_clipboard
from harness import WindowTest

COPIED = "The position was copied."


class ToastsTest(WindowTest):
    def test_a_held_key_leaves_one_toast_that_can_be_closed(self) -> None:
        self.overlook_leaks()
        app = self.start("--game=queen-knight", window_controls=False)
        app.wait_for_focus("cell")
        app.hold("ctrl+c", 60)
        wait_for_clipboard(app, QUEEN_KNIGHT_START)
        app.wait_until(lambda: len(app.find_all("label", COPIED)) == 1, "one toast")

        app.find("button", "Close").activate()
        app.wait_for_absence("label", COPIED)
        app.type_move("d2")
        app.wait_for_square("d2", "white queen")
