# SPDX-License-Identifier: GPL-3.0-or-later
"""The moves played from a position, in the study page."""

import re

from game_files import format_game, write
from harness import App, WindowTest

CLUB = (
    format_game("1. 22-18 10-14 2. 23-20 1-0", White="Ana", Black="Ion")
    + format_game("1. 23-20 10-14 2. 22-18 5-10 1/2-1/2", White="Eva", Black="Ana")
    + format_game("1. 22-18 11-15 0-1", White="Ion", Black="Eva")
)


class ExplorerTest(WindowTest):
    def open_first_game(self) -> App:
        app = self.prepare("club.pdn", size=(1366, 700))
        write(app.home.path / "club.pdn", CLUB)
        app.start()
        app.wait_for_focus("list item", re.compile(r"1\. "))
        app.press("Return")
        app.wait_for_focus("cell")
        return app

    def test_the_keyboard_follows_a_line_and_lists_its_games(self) -> None:
        app = self.open_first_game()
        app.press("e")
        app.wait_for_speech(re.compile(r"3 games in the file\. 22-18: 2 games\. 23-20: 1 game\."))

        first = "22-18: 2 games. White wins: 1. Black wins: 1."
        while (before := app.wait_for_focus()).name != first:
            app.press("shift+Tab")
            app.wait_until(lambda: app.focus not in (None, before), "the focus to move")
        app.press("Return")
        app.wait_for_focus("button", re.compile("10-14: 1 game"))
        app.press("Return")
        app.wait_for_focus("button", re.compile("23-20: 1 game"))
        app.press("Return")
        app.wait_for_focus("button", "5-10: 1 game. Draw: 1.")

        app.press("e")
        app.wait_for_focus("cell")
        app.press("ctrl+shift+f")
        app.find("list item", re.compile(r"2\. Eva"))
        app.wait_for_absence("list item", re.compile(r"3\. "))

    def test_the_pointer_plays_a_move_and_changes_the_source(self) -> None:
        app = self.open_first_game()
        app.click(app.find("check box", "Moves Played"))
        app.click(app.find("button", re.compile("23-20: 1 game")))
        app.wait_for_square("20", "white man")
        app.find("label", "1 game in the file")

        app.click(app.find("radio button", "History"))
        app.find("label", "0 games in the history")
        app.wait_for_absence("button", re.compile("10-14"))
