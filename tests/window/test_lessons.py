# SPDX-License-Identifier: GPL-3.0-or-later
"""The map of lessons and their steps, by pointer, by keyboard and by ear."""

import re

from harness import WindowTest
from reading_aloud import READING_ALOUD


class LessonsTest(WindowTest):
    def open_lesson(self, game, title, **options):
        """Goes there by the help's link."""
        app = self.start(f"--game={game}", **options)
        app.press("F1")
        app.wait_for_window("How to Play")
        app.find("button", f"Lesson: {title}").activate()
        app.wait_for_window(title)
        app.wait_until(lambda: len(app.root.children) == 1, "the help to close")
        app.wait_for_focus("cell")
        return app

    def go_on(self, app, stars, button="Next Step"):
        self.assertIn(f"{stars} of 3 stars.", app.wait_for_focus("button", button).description)
        app.press("Return")
        app.wait_for_focus("cell")

    def test_a_lesson_by_pointer_leads_to_the_next(self):
        app = self.open_lesson("queen-knight", "Captures")
        app.wait_for_speech("Now you try!")
        app.wait_for_square("f6", "black knight, marked")
        app.drag_move("c3", "f6")
        self.go_on(app, 3)

        # The wrong move is played, and the step then begins again by itself.
        app.click_move("g2", "g3")
        app.wait_for_speech("there is a better one. Try again. white queen: g2.")
        app.wait_for_square("g2", "white queen")
        app.click_move("g2", "b2")
        self.go_on(app, 2)

        for square in ("b8", "f6"):
            app.click_move(square)
            self.go_on(app, 3)
        app.click_move("b5")
        button = app.wait_for_focus("button", "Next Lesson")
        self.assertIn("Lesson complete!", button.description)
        self.assertEqual(app.find("button", "Step 2").description, "2 of 3 stars")
        app.click(button)
        app.wait_for_window("A Careful Queen")

        app.press("alt+Left")
        app.wait_for_focus("button", "Next Lesson · A Careful Queen")
        self.assertEqual(
            app.find("button", "Captures").description, "Steps done: 5 of 5. 14 of 15 stars."
        )
        app.wait_until(
            lambda: re.search(
                r"'queen-knight-captures-2': (uint32 )?2", app.get_setting("lesson-stars")
            ),
            "the stars to be stored",
        )

    def test_stars_by_ear_in_a_small_window(self):
        app = self.open_lesson("italian", "How a Man Moves", size=(360, 600))
        app.wait_for_speech("Now you try! Collect every star. white man: 22.")
        app.type_move("22-19")
        self.go_on(app, 3)

        app.wait_for_speech("Stars to collect: 14, 19.")
        app.wait_for_square("14", "empty, star")
        app.key_move("23", "19")
        app.wait_for_speech("Stars to collect: 14.")
        app.press("t")
        app.wait_for_speech("Moves: 1 of 2.")
        app.key_move("19", "15")
        app.wait_for_speech("From there you cannot reach every star.")

        # A quick player need not wait for the step to begin again.
        app.type_move("23-19")
        app.wait_for_square("19", "white man")
        app.type_move("19-14")
        self.go_on(app, 2)

    def test_a_refusal_is_the_mistake_and_nothing_is_locked(self):
        app = self.open_lesson("italian", "Rule 1: The Most Pieces")
        app.click(app.find("button", "Step 2"))
        app.wait_for_square("17", "white man")
        self.assertEqual(app.squares()["17"], "white man")

        app.click_move("23", "14")
        app.wait_for_speech("You must choose the capture that takes the most pieces.")
        app.type_move("17x1")
        self.go_on(app, 2)

    def test_the_map_leads_in_with_one_key(self):
        app = self.open_lesson("queen-knight", "How the Queen Moves")
        app.press("alt+Left")
        app.wait_for_focus("button", "Start Here · How the Queen Moves")
        self.assertEqual(app.find_all("cell"), [])
        app.press("Tab", "Right")
        app.wait_for_focus("button", "The Queen’s Star Hunt")
        app.press("Return")
        app.wait_for_square("c6", "empty, star")

    def test_the_task_and_the_feedback_are_read_aloud(self):
        app = self.open_lesson("queen-knight", "A Careful Knight", **READING_ALOUD)
        app.wait_for_reading("Keep the knight safe.")
        app.click_move("f7", "e5")
        app.wait_for_reading("Your piece can be captured on")
        app.click_move("h6")
        app.wait_for_reading("Well done!")

    def test_the_help_is_read_aloud(self):
        app = self.start("--game=queen-knight", **READING_ALOUD)
        app.press("F1")
        app.wait_for_window("How to Play")
        app.click(app.find("label", re.compile("^This game is a chase")))
        app.wait_for_reading("This game is a chase")
