# SPDX-License-Identifier: GPL-3.0-or-later
"""The layout of the study page, the wheel, and the projector view."""

import re

from game_files import format_game, open_menu_item, write
from harness import WindowTest, screen

GAME = format_game(
    "1. 21-17 12-15 2. 23-19! {A <b>quiet</b> move [%clk 0:09:58]} 11-14 *",
    White="Ana",
    Black="Ion",
)
LEAVE = "Leave Projector View"


def locate(app, role, name):
    return screen.locate(app.find(role, name), 1)


def wait_for_width(app, condition):
    app.wait_until(lambda: condition(app.wait_for_window().extents.width), "the window's width")


class StudyViewTest(WindowTest):
    def study(self, size):
        app = self.prepare(size=size)
        app.start()
        app.run_again(write(app.home.path / "game.pdn", GAME))
        app.wait_for_focus("cell")
        return app

    def test_a_laptop_shows_everything_and_the_wheel_steps(self):
        app = self.study((1366, 700))
        tools = ("button", "Find Mistakes"), ("check box", "Analysis")
        app.click(app.find(*tools[1]))
        app.wait_for_text(re.compile("Depth|Best Lines"))
        app.find("label", "Opening 28")
        before = [locate(app, *tool) for tool in tools]
        app.click(app.find(*tools[0]))
        app.find("image", "Who Stood Better")
        app.press("e")
        play = app.find("button", "Play From Here")
        app.wait_for_absence("label", re.compile("^Moves Played shows"))
        self.assertLess(screen.locate(play, 1).center[1], 700 - 30)
        app.press("a")
        app.wait_for_speech("Analysis is off.")
        self.assertEqual([locate(app, *tool) for tool in tools], before)

        moves, review = locate(app, None, "Move List"), locate(app, None, "Game Review")
        self.assertGreater(moves.height, 250)
        self.assertGreater(review.x, moves.x + moves.width)
        self.assertGreater(review.x + review.width, 1366 - 60)
        self.assertLess(screen.locate(app.cells()[0], 1).x, 60)

        app.press("ctrl+Home")
        app.wait_for_square("21", "white man")
        app.scroll(app.square("14"), 3)
        app.wait_for_square("19", "white man")
        app.scroll(app.square("14"), -2)
        app.wait_for_square("12", "black man")
        app.wait_for_square("17", "white man")

    def test_enter_on_a_button_that_leaves_the_page_gives_no_warning(self):
        app = self.prepare("games.pdn", size=(1366, 700))
        write(app.home.path / "games.pdn", f"{GAME}\n\n{GAME}")
        app.start()
        app.click("Open Game")
        app.wait_for_focus("cell")
        app.press("e")
        button = app.find("button", "Games With This Position")
        while (focus := app.wait_for_focus()) != button:
            app.press("Tab")
            app.wait_until(lambda: app.focus != focus, "the focus to move")
        app.press("Return")
        app.find("button", "Open Game")
        app.check_log()

    def test_the_projector_view(self):
        app = self.study((960, 680))
        app.press("F11")
        app.wait_for_speech("The projector view is on.")
        wait_for_width(app, lambda width: width > 960)
        app.wait_for_absence(None, "Move List")
        app.wait_for_absence("button", "Main Menu")
        app.find("label", "Ana – Ion")

        app.press("ctrl+Right", "ctrl+Right", "ctrl+Right")
        app.find("label", "2. 23-19!")
        app.find("label", "A <b>quiet</b> move")

        # Escape leaves the entry first, and puts a piece back.
        app.press("slash")
        app.wait_for_focus(name="Type a Move")
        app.press("Escape")
        app.wait_for_focus("cell")
        app.key_move("11")
        app.press("Escape", "ctrl+Right")
        app.find("label", "2… 11-14")

        app.press("Escape")
        app.wait_for_speech("The projector view is off.")
        wait_for_width(app, lambda width: width <= 960)
        app.find(None, "Move List")

    def test_the_projector_view_by_pointer_and_until_the_board_goes(self):
        app = self.start("--game=queen-knight", size=(960, 680))
        open_menu_item(app, "Projector View").activate()
        wait_for_width(app, lambda width: width > 960)
        app.click(LEAVE)
        wait_for_width(app, lambda width: width <= 960)

        app.press("F11")
        wait_for_width(app, lambda width: width > 960)
        app.press("ctrl+e")
        app.wait_for_window("Edit Position")
        app.find("button", LEAVE)
        app.press("ctrl+h")
        app.find("button", "Main Menu")
        wait_for_width(app, lambda width: width <= 960)
