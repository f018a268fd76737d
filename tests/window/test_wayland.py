# SPDX-License-Identifier: GPL-3.0-or-later
"""By touch, under a Wayland compositor with a screen of 360 by 600. The other tests use X11."""

import re

from harness import WindowTest
from harness.touch import KEY_E, KEY_LEFTCTRL, TouchApp
from playing import TWO_PEOPLE

HELP_OFFERED = {"help-offered": "['queen-knight', 'italian']"}
OPENING = "1. 23-19 11-14 2. 28-23 7-11 3. 22-18 12-15 4. 19x12 8x15 5. 23-20 4-7 *"


class TouchTest(WindowTest):
    def prepare(self, *arguments, settings={}, **options):
        app = TouchApp(*arguments, settings=HELP_OFFERED | settings, **options)
        self.addCleanup(app.close)
        return app

    def start_two_people(self, game):
        app = self.start(settings=TWO_PEOPLE)
        app.click(next(app.find(name=game).search("button", "Play")))
        return app

    def open_help(self, game):
        app = self.start(f"--game={game}")
        app.click("How to Play")
        return app, app.wait_for_window("How to Play")

    def test_draws_a_game(self):
        app = self.start("--game=italian", env={"G_MESSAGES_DEBUG": "Boards-frames"})
        app.wait_for_square("22", "white man")
        app.wait_until(lambda: "frame " in app.log, "the board to be drawn")

    def test_taps_drags_and_buttons(self):
        app = self.start_two_people("Italian Draughts")
        app.click_move("22", "18")
        app.wait_for_square("18", "white man")
        app.drag_move("10", "14")
        app.wait_for_square("14", "black man")
        app.click("Undo")
        app.wait_for_square("10", "black man")

    def test_a_second_finger_does_not_disturb_a_drag(self):
        app = self.start_two_people("Italian Draughts")
        app.drag(app.square("22"), app.square("19"), drop=False)
        app.wait_for_square("22", "white man, picked up")
        app.tap(app.locate(app.square("24")).center, finger=1)
        app.touch.move(app.locate(app.square("18")).center)
        app.drop()
        app.wait_for_square("18", "white man")
        app.click_move("10", "14")
        app.wait_for_square("14", "black man")

    def test_a_resting_finger_does_not_block_moves(self):
        app = self.start_two_people("Italian Draughts")
        corner = app.locate(app.square("1"))
        app.touch.press((corner.x - 3, corner.y + 20), finger=1)
        self.addCleanup(app.touch.release, 1)
        app.click_move("22", "18")
        app.wait_for_square("18", "white man")

    def test_the_editor(self):
        app = self.start("--position=W:W22:B10")
        app.wait_for_focus("cell")
        app.touch.press_keys(KEY_LEFTCTRL, KEY_E)
        app.find("button", "Clear the Board")
        app.click_move("23")
        app.wait_for_square("23", "white man")
        app.drag_move("10", "14")
        app.wait_for_square("14", "black man")
        app.click(app.find(name=re.compile("^[Bb]lack king")))
        app.click_move("1")
        app.wait_for_square("1", "black king")

    def test_the_help_scrolls_from_a_diagram_but_not_from_an_exercise(self):
        app, window = self.open_help("queen-knight")
        diagram = next(node for node in window.search("image") if "From e5" in node.description)
        app.scroll_to(diagram)
        x, y = app.locate(diagram).center
        app.swipe((x, y), (x, y - 60))
        app.wait_until(lambda: app.locate(diagram).center[1] < y, "the page to scroll")

        buttons = window.search("button", "Try It")
        app.click(next(node for node in buttons if node.extents.y > diagram.extents.y))
        grid = app.wait_until(lambda: next(window.search("grid"), None), "the exercise")
        knight, target = (next(grid.search("cell", re.compile(f"^{s}"))) for s in ("e5", "d3"))
        place = app.locate(grid)
        app.drag(knight, target)
        app.wait_for_text("7 more")
        self.assertEqual(app.locate(grid), place)

    def test_the_move_list_scrolls_and_is_tapped(self):
        app = self.prepare("game.pdn")
        (app.home.path / "game.pdn").write_text(OPENING)
        app.start()
        app.click("End")
        app.wait_for_square("20", "white man")
        moves = app.find(name="Move List")
        app.scroll_to(moves)
        x, y, _, height = moves.extents

        for _ in range(3):
            app.swipe((x + 200, y + 5), (x + 200, y + height - 5))
        self.assertEqual(moves.extents.y, y)
        app.wait_for_square("20", "white man")

        # The first move
        app.tap((x + 70, y + 20))
        app.wait_for_square("14", "empty")
        app.wait_for_square("19", "white man")

    def test_a_finger_slides_along_the_graph(self):
        app = self.start("--game=queen-knight")
        app.click_move("d1", "d3")
        app.click("Find Mistakes")
        graph = app.find("image", "Who Stood Better")
        app.wait_for_text("big mistake")
        app.scroll_to(graph)
        x, y, width, height = app.locate(graph)

        app.touch.slide((x + 40, y + height // 2), (x + width - 10, y + height // 2))
        app.wait_for_square("d3", "black knight")
        app.touch.move((x + 40, y + height // 2))
        app.wait_for_square("d1", "white queen")
        app.drop()
