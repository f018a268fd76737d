# SPDX-License-Identifier: GPL-3.0-or-later
"""Italian draughts, played in the window."""

import re

from game_files import wait_for_clipboard
from harness import WindowTest
from playing import ask_cli, draughts_position, start_two_people, wait_for_turn

CHAMPION = {"opponents": "{'italian': '6'}"}
BEFORE_A_CAPTURE = "W:W29,31:B1,12,20,28"
SLEEPY = {"opponents": "{'italian': '1'}"}


class DraughtsTest(WindowTest):
    def test_a_whole_game_by_keyboard(self):
        app = self.start("--game=italian", settings=SLEEPY)
        n_moves = 0
        going = wait_for_turn(app)
        while going:
            before = draughts_position(app, "W")
            move = ask_cli("best", "--time=0.02", before).split()[0]
            if n_moves % 4 == 0:
                app.key_move(*re.split("[-x]", move))
            else:
                app.type_move(move)
            n_moves += 1
            going = wait_for_turn(app, lambda before=before: draughts_position(app, "W") != before)

        self.assertGreater(n_moves, 10)
        description = app.wait_for_focus("button", "Play Again").description
        self.assertRegex(description, "You win!|Draw")
        self.assertNotIn("star", description)

        app.press("Return")
        app.wait_for_focus("cell")
        self.assertEqual(len(app.pieces("white man") + app.pieces("black man")), 24)

    def test_playing_black_turns_the_board(self):
        app = self.start(settings=SLEEPY | {"sides": "{'italian': 'black'}"})
        app.find_all("button", "Play")[1].activate()
        app.wait_for_text("Black to move")
        self.assertEqual(app.cells()[0].name, "32, white man")

    def test_captures_by_jump_by_last_square_and_by_drag(self):
        position = "--position=W:W31,29:B12,20,28,1"
        app = self.start(position)
        app.wait_for_square("31", "white man, must capture")
        app.click_move("31", "24")
        app.wait_for_square("28", "black man, jumped over")
        app.wait_for_square("24", "white man, picked up")
        app.press("Escape")
        app.wait_for_square("31", "white man, must capture")

        for enter in (
            lambda: app.click_move("31", "24", "15", "8"),
            lambda: app.key_move("31", "8"),
            lambda: app.drag_move("31", "8"),
        ):
            enter()
            app.wait_for_square("8", "white man")
            self.assertEqual(len(app.pieces("black")), 1)
            app.press("ctrl+z")
            app.wait_for_square("31", "white man")

    def start_halfway_through_a_capture(self):
        app = self.start(f"--position={BEFORE_A_CAPTURE}")
        app.click_move("31", "24")
        app.wait_for_square("28", "black man, jumped over")
        return app

    def test_copying_halfway_through_a_capture_takes_the_position_before_it(self):
        self.overlook_leaks()
        app = self.start_halfway_through_a_capture()
        app.press("ctrl+c")
        wait_for_clipboard(app, BEFORE_A_CAPTURE)

    def test_editing_halfway_through_a_capture_takes_the_position_before_it(self):
        app = self.start_halfway_through_a_capture()
        app.press("ctrl+e")
        self.assertEqual(app.find("text", "Position as Text (FEN)").text, BEFORE_A_CAPTURE)

    def test_the_player_chooses_between_two_captures(self):
        app = self.start("--position=W:W31:B19,20,27,28")
        app.type_move("31x15")
        app.wait_for_speech("More than one capture fits")
        app.click_move("31", "15")
        app.wait_for_speech("More than one capture ends there")
        self.assertEqual(len(app.pieces("black")), 4)

        app.click_move("24", "15")
        app.wait_for_square("15", "white man")
        self.assertEqual([app.squares()[square] for square in ("20", "28")], ["empty", "empty"])

    def test_a_refusal_names_the_rule_and_the_required_move(self):
        app = self.start("--position=W:WK21,31:B10,18,27")
        before = draughts_position(app, "W")
        app.type_move("21x5")
        sentence = app.wait_for_speech("most pieces")
        self.assertRegex(sentence, "1 move: 31.*6")
        app.wait_for_text("most pieces")
        self.assertEqual(draughts_position(app, "W"), before)

    def test_undo_new_game_and_quit_while_the_robot_thinks(self):
        app = self.start("--position=W:W21-28:B5-12", settings=CHAMPION)
        start = draughts_position(app, "W")

        app.type_move("22-18")
        app.wait_for_speech("from 22 to 18")
        app.press("ctrl+z")
        app.wait_for_text("Your turn")
        self.assertEqual(draughts_position(app, "W"), start)

        # The one reply that comes is to this move, and a late one would be a second.
        app.type_move("24-20")
        wait_for_turn(app, lambda: "20" in app.pieces("white"))
        self.assertEqual(len(set(app.pieces("black")) - set(map(str, range(5, 13)))), 1)

        app.press("ctrl+z")
        app.type_move("21-17")
        app.wait_for_speech("from 21 to 17")
        app.press("ctrl+n")
        app.wait_for_square("32", "white man")
        self.assertEqual(app.pieces("black"), [str(square) for square in range(1, 13)])

        app.type_move("23-19")
        app.wait_for_speech("from 23 to 19")
        app.quit()

    def test_resigning(self):
        app = self.start("--game=italian")
        app.click("Resign")
        app.wait_for_text("Resign This Game?")
        app.wait_for_focus("button", "Play On")
        app.press("alt+r")
        self.assertIn("White resigned.", app.wait_for_focus("button", "Play Again").description)

    def test_the_robot_answers_a_draw_offer(self):
        app = self.start("--position=W:W32:BK1,K2,K3")
        app.click("Offer a Draw")
        app.wait_for_speech("The Robot wants to play on.")

        app.restart("--position=W:WK30,K31,K32:BK1")
        app.click("Offer a Draw")
        self.assertIn("agreed", app.wait_for_focus("button", "Play Again").description)

    def test_two_people_agree_a_draw_with_clocks(self):
        clocks = {"clocks": "{'italian': '600+5'}"}
        app = start_two_people(self, "Italian Draughts", settings=clocks)
        app.press("c")
        app.wait_for_speech("White: 10 minutes, 0 seconds. Black: 10 minutes, 0 seconds.")
        app.key_move("22", "18")
        app.wait_for_text("Black to move")

        app.click("Offer a Draw")
        app.wait_for_text("Black Offers a Draw")
        app.wait_for_focus("button", "Play On")
        app.press("alt+a")
        self.assertIn("agreed", app.wait_for_focus("button", "Play Again").description)

    def test_move_now_ends_a_long_think(self):
        champion = {"opponents": "{'italian': '6'}", "thinking-time": "'60'"}
        app = self.start("--game=italian", "--position=W:W21-31:B2-12", settings=champion)
        app.press("g")
        app.wait_for_speech("No Robot is thinking now.")

        app.type_move("21-17")
        button = app.find("button", "Move Now")
        app.wait_until(lambda: "sensitive" in button.states, "the Robot to think")
        app.press("g")
        app.wait_for_text("Your turn")
