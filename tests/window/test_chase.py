# SPDX-License-Identifier: GPL-3.0-or-later
"""Queen vs Knight, played in the window."""

import re

from harness import WindowTest
from harness.play import KNIGHT, QUEEN, ChasePlayer
from playing import start_two_people, wait_for_turn

ONE_MOVE_TO_WIN = "--position=8/8/8/4n3/8/8/8/4Q3 w - - 0 1"


class ChaseTest(WindowTest):
    def test_perfect_match_by_keyboard_sets_a_lasting_record(self):
        app = self.start("--game=queen-knight")
        app.wait_for_focus("cell", "d1, white queen")
        app.wait_for_text("Queen’s moves: 0 of 15")

        player = ChasePlayer(app, app.key_move)
        player.play_round(QUEEN)
        button = app.wait_for_focus("button", "Next Round")
        for text in "captures the knight", "You win!", "3 of 3 stars":
            self.assertIn(text, button.description)
        app.wait_for_text("Queen’s moves: 4 of 15")

        app.press("Return")
        app.wait_for_focus("cell", re.compile("^e5, black knight"))
        player.play_round(KNIGHT)
        button = app.wait_for_focus("button", "Play Again")
        for text in "Well played!", "3 of 3 stars", "Total: 6 of 6 stars", "A new record!":
            self.assertIn(text, button.description)

        app.restart()
        app.find("image", "Perfect Robot: 6 of 6 stars")
        app.find("image", "Gentle Robot: 0 of 6 stars")
        self.assertEqual(app.get_setting("best-stars"), "{'queen-knight-perfect': uint32 6}")

    def test_a_hint_costs_the_record(self):
        app = self.start("--game=queen-knight")
        player = ChasePlayer(app, app.click_move)
        app.press("h")
        app.wait_for_speech("The knight can escape here: f7, c6, g6, c4.")
        app.type_move("Qd3")
        self.assertIn("0 of 3 stars", app.wait_for_focus("button", "Next Round").description)

        app.press("Return")
        player.play_round(KNIGHT)
        button = app.wait_for_focus("button", "Play Again")
        self.assertIn("Total: 3 of 6 stars", button.description)
        self.assertIn("no record if you undo a move or take a hint", button.description)
        self.assertEqual(app.get_setting("best-stars"), "@a{su} {}")

    def test_another_position_costs_the_record(self):
        app = self.start("--game=queen-knight", ONE_MOVE_TO_WIN)
        app.drag_move("e1", "e5")
        app.wait_for_focus("button", "Next Round")
        app.press("Return")

        description = app.wait_for_focus("button", "Play Again").description
        self.assertIn("Total: 4 of 6 stars", description)
        self.assertIn("another position sets no record", description)
        self.assertEqual(app.get_setting("best-stars"), "@a{su} {}")

        app.press("Return")
        app.wait_for_focus("cell", "d1, white queen")

    def test_the_fifteenth_move(self):
        app = self.start("--position=8/8/8/4n3/8/8/8/3Q4 w - - 0 15")
        app.wait_for_text("Queen’s moves: 14 of 15")
        app.type_move("d2")
        description = app.wait_for_focus("button", "Next Round").description
        self.assertIn("The Robot wins", description)
        self.assertIn("15 moves", description)

    def test_a_new_player_meets_the_gentle_robot(self):
        app = self.start()
        app.wait_for_focus("button", "Play")
        app.press("Return")
        app.wait_for_text("Round 1 of 2 · Gentle Robot")
        app.type_move("d2")
        self.assertTrue(wait_for_turn(app, lambda: "e5" not in app.pieces("black")))

    def test_two_people(self):
        app = start_two_people(self, "Queen vs Knight")
        for move in "d4", "c4", "c4":
            app.type_move(move)
        app.wait_for_focus("button", "Next Round")
        app.press("Return")
        app.wait_for_text("Player 2")
        for move in "d3", "d3":
            app.type_move(move)

        description = app.wait_for_focus("button", "Play Again").description
        self.assertIn("Round 1: Player 1 won in 2 moves.", description)
        self.assertIn("Round 2: Player 1 won in 1 move.", description)
        self.assertIn("Player 1 wins the match.", description)
        self.assertNotIn("star", description)

    def test_show_danger(self):
        app = self.start("--game=queen-knight")
        app.press("d")
        app.wait_for_square("d3", "empty, danger")
        marked = [square for square, text in app.squares().items() if "danger" in text]
        self.assertCountEqual(marked, "c4 c6 d3 d7 f3 f7 g4 g6".split())
        app.quit()
        self.assertIn("BoardsHelped", "".join(p.read_text() for p in app.home.path.rglob("*.pgn")))
