# SPDX-License-Identifier: GPL-3.0-or-later
"""Hints with reasons, the review of a game, and analysis."""

import re
import time
from pathlib import Path

from game_files import click_labelled, write
from harness import WindowTest, screen
from playing import TWO_PEOPLE

GRAPH = "Who Stood Better"
GENTLE = {"opponents": "{'queen-knight': 'gentle'}"}


def play(app, piece, *squares):
    """Moves the queen and the knight in turn, beginning with `piece`."""
    for square in squares:
        app.type_move(square)
        app.wait_for_square(square, piece)
        piece = "black knight" if piece == "white queen" else "white queen"


def thread_ticks(app):
    """Returns the processor time of each of the application's threads but the first."""
    ticks = {}
    for task in Path(f"/proc/{app.pid}/task").iterdir():
        try:
            ticks[task.name] = int((task / "stat").read_text().rpartition(")")[2].split()[11])
        except OSError:
            continue
    del ticks[str(app.pid)]
    return ticks


def is_thinking(app):
    before = thread_ticks(app)
    time.sleep(1)
    return any(now - before.get(name, 0) > 2 for name, now in thread_ticks(app).items())


class CoachTest(WindowTest):
    def start_two_people(self, game):
        app = self.start(settings=TWO_PEOPLE)
        next(app.find(None, game).search("button", "Play")).activate()
        app.wait_for_focus("cell")
        return app

    def test_hint_gives_its_reason(self):
        app = self.start("--game=italian", "--position=W:W21,22,27,31:B1,4,13,14")
        app.press("h")
        app.wait_for_speech("Look at this piece: 22, white man.")
        app.press("h")
        app.wait_for_speech("Try this move: 22-18. This move wins two men for one.")
        self.assertEqual(app.find_all(None, "Analysis"), [])

    def test_review_of_both_rounds(self):
        app = self.start_two_people("Queen vs Knight")
        play(app, "white queen", "d5", "d7", "d7")
        app.wait_for_focus("button", "Next Round")
        app.press("Return")
        app.wait_for_square("d1", "white queen")
        play(app, "white queen", "d3", "d3")
        app.click("Find Mistakes")

        app.wait_for_speech("1 mistake. Move 1. Qd3 was a big mistake.")
        self.assertIn("The knight is ahead.", app.find("image", GRAPH).description)

        app.find(None, "Round 1").activate()
        self.assertRegex(
            app.wait_for_speech("2 mistakes."),
            r"By way of d5 the queen needs 5 moves\. By way of d[246] she needs only 4\.",
        )
        self.assertRegex(app.find(None, "Moves").text, r"(?s)1\.\tQd5\?\n.*\tNd7\?\n")

        app.press("x")
        app.wait_for_speech("Nd7 was a mistake. On d7 the knight lasts 1 move.")
        app.wait_for_square("d5", "white queen")
        app.click("Next Mistake")
        app.wait_for_square("d1", "white queen")
        app.press("shift+x")
        app.wait_for_square("d5", "white queen")

        app.press("ctrl+End")
        app.wait_for_square("d7", "white queen")
        app.click(app.find("image", GRAPH))
        app.wait_for_square("d5", "white queen")

    def test_retry_is_against_the_same_robot(self):
        app = self.start("--game=queen-knight", settings=GENTLE, size=(360, 600))
        app.type_move("d3")
        app.click("Find Mistakes")
        app.wait_for_text("Qd3 was a big mistake")
        verdict = screen.locate(app.find("label", "The game was lost on move 1, with Qd3."), 1)
        window = screen.locate(app.wait_for_window(), 1)
        self.assertLessEqual(verdict.y + verdict.height, window.y + window.height)
        app.set_setting("opponents", "{'queen-knight': 'perfect'}")

        app.click("Retry")
        app.wait_for_text("Your turn")
        app.wait_for_text("Round 1 of 2 · Gentle Robot")
        app.wait_for_square("d1", "white queen")

    def test_review_says_where_the_game_was_lost_and_looks_deeper(self):
        app = self.start("--game=italian", "--position=W:W18,29,30,31,32:B1,2,3,4,9")
        app.type_move("18-13")
        app.wait_for_square("18", "black man")
        app.click("Resign")
        app.press("alt+r")
        app.click("Find Mistakes")
        app.find("label", "The game was lost on move 1, with 18-13.")

        app.spoken.clear()
        app.click("Look Deeper")
        app.wait_for_speech("The game was lost on move 1, with 18-13.")
        app.wait_for_absence("button", "Look Deeper")
        self.assertEqual(app.find(None, "Moves").text.count("The better line:"), 1)

        for line in "The better line:", "What the mistake leads to:":
            app.click("Other Move")
            app.wait_for_speech(line)

    def test_a_line_of_analysis_is_tried_and_added(self):
        app = self.start()
        app.run_again(write(app.home.path / "game.pdn", '[FEN "B:WK22,K23:BK1"] *'))
        app.wait_for_square("1", "black king")
        app.press("a")
        app.wait_for_text("White wins in 5 moves.")

        app.press("1")
        app.wait_for_square("5", "black king")
        app.press("ctrl+End")
        app.wait_for_text("Black has no pieces left.")
        app.press("Escape")
        app.wait_for_square("1", "black king")
        app.wait_for_text("White wins in 5 moves.")

        app.click("Try Line 1")
        app.wait_for_square("5", "black king")
        app.press("s")
        app.wait_for_speech("The line was added to the game.")
        app.press("a")
        app.wait_for_speech("Analysis is off.")
        self.assertIn("White wins in 5 moves.", app.find("text", "Moves").text)

    def test_draughts_review_variations_and_analysis(self):
        app = self.start("--game=italian", "--position=W:W22,23,24,31,32:B1,2,3,4,13")
        app.type_move("22-18")
        app.wait_for_square("22", "black man")
        app.click("Resign")
        app.press("alt+r")
        app.click("Find Mistakes")
        app.wait_for_speech("This move loses 1 piece. The other side then plays 13x22. A better")
        self.assertIn("Black wins", app.find(None, re.compile("^Player – .* Robot$")).description)

        app.press("ctrl+z")
        app.wait_for_speech("Undone: Find Mistakes.")
        app.type_move("23-19")
        app.wait_for_square("19", "white man")
        app.click("Main Line")
        app.wait_for_square("18", "white man")
        app.click("Other Move")
        app.wait_for_square("19", "white man")

        app.press("a")
        app.wait_for_text(re.compile("Depth [1-9]"))
        self.assertFalse(any("Line 1" in sentence for sentence in app.spoken))
        app.press("l")
        self.assertIn("Line 3", app.wait_for_speech("Line 1"))
        app.wait_until(lambda: is_thinking(app), "the engine to think")

        app.press("alt+Left")
        click_labelled(app, "Discard")
        app.find("button", "Play Again")
        app.wait_until(lambda: not is_thinking(app), "the engine to stop")
