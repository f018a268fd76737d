# SPDX-License-Identifier: GPL-3.0-or-later
"""A teacher makes homework, a pupil solves it, and the table shows that, all by keyboard."""

import re

from game_files import format_game, save_as, write
from harness import WindowTest
from tabbing import push

BLOCK = format_game("1. 15-11 3-6 2. 11x2 {The secret} 1-0", GameType="22", FEN="W:W15:B3")
CAPTURE = format_game("*", GameType="22", FEN="B:W22:B18")


class HomeworkTest(WindowTest):
    def test_a_file_of_positions_is_solved(self):
        app = self.prepare("forks.pdn", size=(360, 600))
        write(app.home.path / "forks.pdn", BLOCK + CAPTURE + BLOCK)
        app.start()
        push(app, "Solve as Puzzles")
        first = app.wait_for_focus("button", "Puzzle 1")
        self.assertEqual(first.description, "White to move, 0 of 3 stars")
        app.wait_for_text("Number 3: It repeats an earlier one.")

        app.press("Return")
        app.wait_for_focus("cell")
        self.assertNotRegex(app.dump(), "15-11|The secret")
        app.type_move("15-11")
        app.wait_for_square("6", "black man")
        app.press("ctrl+z")
        app.wait_for_speech("A move cannot be undone here.")
        app.type_move("11x2")
        self.assertIn("The secret", app.wait_for_focus("button", "Next Puzzle").description)

        app.restart()
        app.press("ctrl+j")
        app.wait_for_focus("button", "forks")
        app.press("Return")
        app.wait_for_focus("button", "Puzzle 2")
        push(app, "Results")
        app.wait_for_focus("cell", "First Player, Solved: 1 of 2, 3 of 6 stars")
        app.press("Right")
        app.wait_for_focus("cell", "First Player, Puzzle 1, 3 of 3 stars")
        app.press("End")
        app.wait_for_focus("cell", "First Player, Puzzle 2, not solved")

    def test_a_name_may_be_narrower_than_an_ellipsis(self):
        app = self.prepare("i.pdn")
        write(app.home.path / "i.pdn", format_game("*", BoardsHomework="i", FEN="B:W22:B18"))
        app.start()
        app.wait_for_window("i")
        app.wait_for_focus("button", "Puzzle 1")
        app.press("ctrl+j")
        app.wait_for_focus("button", "i")
        push(app, "Results")
        app.wait_for_focus("cell")
        app.check_log()

    def test_an_opened_grade_comes_into_view(self):
        app = self.start(size=(360, 600))
        app.click(app.find_all("button", re.compile("Puzzles"))[-1])
        first = app.wait_for_focus("button", "Puzzle 1")
        self.assertTrue(first.description.endswith("White to move"))
        app.press("Tab")
        grade = app.wait_until(lambda: app.focus != first and app.focus, "the next grade")
        before = grade.extents.y
        app.press("space")
        app.wait_until(lambda: 0 < grade.extents.y < before - 150, "it to scroll up")

    def test_lessons_are_chosen_with_the_arrow_keys(self):
        app = self.start(size=(360, 600))
        app.press("ctrl+j")
        push(app, "New Homework")
        app.wait_for_focus(name="Name of the Homework")
        app.press("Return")
        app.wait_for_focus("button", "Add Lessons or Puzzles")
        app.press("Return")
        app.wait_for_focus("menu item", "A Position of Your Own")
        app.press("Down", "Return")
        app.wait_for_focus("check box", "How the Queen Moves")
        done = app.find("button", "Done")
        self.assertLess(done.extents.y + done.extents.height, 600)

        app.press("End")
        app.wait_for_focus("check box", "Two Kings Against One")
        app.press("Home", *["Down"] * 12)
        app.wait_for_focus("check box", "How a Man Moves")
        app.press("space", "Up")
        app.wait_for_focus("check box", "The Great Escape")
        app.press("End", "Tab")
        app.wait_for_focus("button", "Done")
        app.press("Return")
        app.wait_for_focus("button", "How a Man Moves")
        app.press("Return")
        app.wait_for_focus("cell")
        app.press("ctrl+z")
        app.wait_for_speech("A move cannot be undone here.")

    def test_a_teacher_makes_a_file_for_a_pupil(self):
        self.overlook_leaks()
        app = self.start("--player=Teacher")
        app.press("ctrl+j")
        app.wait_for_focus("button", "New Homework")
        app.press("Return")
        app.wait_for_focus(name="Name of the Homework")
        app.type("Week 1")
        app.wait_for_window("Week 1")

        app.press("ctrl+e")
        app.wait_for_window("Edit Position")
        app.desktop.set_clipboard("W:W15:B3")
        app.press("ctrl+v")
        app.wait_for_square("15", "white man")
        push(app, "Make a Puzzle")
        app.wait_for_window("Enter the Solution")
        app.key_move("15", "11")
        app.wait_for_square("11", "white man")
        push(app, "Add to Homework")
        row = app.wait_for_focus("button", "Puzzle 1")
        app.wait_until(lambda: row.description == "White to move · 15-11", "its solution")

        app.press("ctrl+s")
        path, suggestion = save_as(app, "week.pdn")
        self.assertEqual(suggestion, "Week 1.pdn")

        app.restart("--player=Ion", path)
        app.wait_for_focus("button", "Puzzle 1")
        self.assertNotIn("15-11", app.dump())
        self.assertEqual(app.find_all("button", re.compile("^Remove")), [])
