# SPDX-License-Identifier: GPL-3.0-or-later
"""The list of puzzles, and solving them."""

import re

from draughts_puzzles import list_draughts_puzzles
from harness import WindowTest

# The five puzzles of the first grade
SOLVED = ", ".join(f"'queen-knight-{name}': 3" for name in ("e5e3", "d4g4", "e6h6", "a4d1", "a3g3"))


def find_puzzles_button(app, game):
    return next(app.find(None, game).search("button", "Puzzles"))


class PuzzlesTest(WindowTest):
    def test_stars_are_kept(self):
        app = self.start()
        find_puzzles_button(app, "Queen vs Knight").activate()
        app.wait_for_focus("button", "Puzzle 1")
        self.assertEqual(app.find_all("cell"), [])
        app.press("Return")
        app.wait_for_speech("Puzzle 1. The queen’s turn. Catch the knight in 1 move.")

        app.key_move("e5", "e3")
        button = app.wait_for_focus("button", "Next Puzzle")
        self.assertIn("Puzzle solved! 3 of 3 stars.", button.description)
        app.press("Return")
        app.wait_for_speech("Puzzle 2.")

        app.press("h")
        app.wait_for_speech("Look at this piece: g4, black knight.")
        app.click_move("d4", "g4")
        self.assertIn("2 of 3 stars.", app.wait_for_focus("button", "Next Puzzle").description)

        app.press("alt+Left")
        app.wait_for_focus("button", "Puzzle 3")
        tile = app.find("button", "Puzzle 2")
        self.assertEqual(tile.description, "2 of 3 stars, The queen’s turn")
        app.press("alt+Left")
        self.assertIn("5 of 120 stars", find_puzzles_button(app, "Queen vs Knight").description)
        app.wait_until(
            lambda: re.search(r"'queen-knight-d4g4': (uint32 )?2", app.get_setting("puzzle-stars")),
            "the stars to be stored",
        )

    def test_wrong_move_is_explained_and_taken_back(self):
        app = self.start(settings={"puzzle-stars": f"{{{SOLVED}}}"}, size=(360, 600))
        find_puzzles_button(app, "Queen vs Knight").activate()
        app.wait_for_focus("button", "Puzzle 6")
        app.press("End")
        app.wait_for_focus("button", "Puzzle 10")
        app.press("Home", "Return")
        app.wait_for_square("a2", "white queen")

        app.drag_move("a2", "b2")
        app.wait_for_speech("Qb2 is not the solution. The knight can capture the queen there.")
        app.wait_for_square("a2", "white queen")

        app.type_move("d2")
        app.wait_for_speech("The knight jumps from d1 to b2.")
        app.wait_for_text("Moves: 1 of 2")
        app.type_move("b2")
        self.assertIn("2 of 3 stars.", app.wait_for_focus("button", "Next Puzzle").description)

        app.click("Start Again")
        app.wait_for_square("a2", "white queen")
        app.wait_for_focus("cell")

    def test_long_list_opens_a_grade_at_a_time(self):
        app = self.start()
        find_puzzles_button(app, "Italian Draughts").activate()
        app.wait_for_focus("button", "Puzzle 1")
        app.press("Tab")
        easy = app.wait_for_focus(None, "Very Easy")
        self.assertEqual(list(easy.search("button", re.compile("^Puzzle"))), [])

        app.press("space")
        app.wait_until(lambda: any(easy.search("button", re.compile("^Puzzle"))), "its puzzles")
        app.press("Tab", "Return")
        app.wait_for_speech("Find the winning moves.")
        app.press("h", "h")
        move = re.search(r"Try this move: (\S+)\.", app.wait_for_speech("Try this move"))[1]
        app.type_move(move)
        app.wait_for_speech("Good move! Keep going.")

    def test_the_keyboard_goes_on_from_a_grade_that_was_clicked(self):
        app = self.start()
        find_puzzles_button(app, "Italian Draughts").activate()
        app.wait_for_focus("button", "Puzzle 1")
        app.click("Easy")
        app.wait_for_focus(None, "Easy")
        app.press("Tab")
        app.wait_for_focus("button", "Puzzle 235")

    def test_pages_turn_and_a_solved_puzzle_opens_in_analysis(self):
        solved = str({f"italian-first-{number}": 3 for number in range(1, 25)})
        app = self.start(settings={"puzzle-stars": solved}, size=(360, 600))
        find_puzzles_button(app, "Italian Draughts").activate()
        app.wait_for_focus("button", "Puzzle 25")
        app.press("Page_Down")
        app.wait_for_focus("button", "Puzzle 55")
        app.wait_for_speech("Page 2 of 7: puzzles 55–84")
        self.assertEqual(len(app.find_all("button", re.compile(r"^Puzzle \d"))), 30)

        app.press("Tab")
        app.wait_for_focus("button", "Previous Puzzles")
        app.press("Return")
        app.wait_for_speech("Page 1 of 7: puzzles 25–54")
        app.press("shift+Tab")
        app.wait_for_focus("button", "Puzzle 25")
        app.press("Return")
        app.wait_for_focus("cell")

        app.press("a")
        app.wait_for_speech("First solve the puzzle.")
        for count, move in enumerate(list_draughts_puzzles()[0].solution.split()[::2]):
            app.wait_for_text(f"Moves: {count} of")
            app.type_move(move)
        app.wait_for_focus("button", "Next Puzzle")
        app.find("button", "Open in Analysis")
        app.press("a")
        app.wait_for_speech("Analysis is on.")
        app.press("alt+Left")
        app.wait_for_window("Puzzle 25")

    def test_a_mistake_comes_back_until_it_is_solved(self):
        app = self.start("--game=queen-knight")
        app.type_move("d3")
        app.wait_for_focus("button", "Next Round")
        app.press("alt+Left")
        find_puzzles_button(app, "Queen vs Knight").activate()
        app.click("Your Mistakes")
        app.wait_for_speech("In your game you played Qd3.")

        app.press("h")
        app.wait_for_speech("The knight can escape here: f7, c6, g6, c4.")
        app.type_move("d4")
        app.wait_for_focus("button", "Puzzles")
        app.press("Return")
        app.wait_for_focus("button", "Puzzle 1")
        self.assertEqual(app.find_all("button", "Your Mistakes"), [])
