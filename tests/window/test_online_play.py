# SPDX-License-Identifier: GPL-3.0-or-later
"""Two real windows play each other."""

import gettext
import re

from harness import BUILD_DIR
from online import OnlineTest, choosing

CHASE = "d1d4 e5c6 d4d5 c6b8 d5b7 b8a6 b7a6".split()


class OnlinePlayTest(OnlineTest):
    def play_round(self, white, black, moves):
        for ply, move in enumerate(moves):
            (black if ply % 2 else white).play(move)

    def test_both_rounds_of_the_chase_on_a_window_that_hosts(self):
        self.overlook_leaks()
        ana = self.start_player("Ana", **choosing("queen-knight"))
        address = ana.host()
        ana.wait_for_speech(f"1 player connected. Others join with this address. {address}")
        ana.ask_for_quick_match()
        self.assertIn("Waiting for an opponent", ana.wait_for_focus("button", "Cancel").description)

        ion = self.start_player("Ion")
        ion.join(address)
        ion.wait_for_text("2 players connected")
        ion.click("Join: Ana, Queen vs Knight")
        ion.wait_for_speech("Opponent: Ana. Round 1 of 2. You have the knight.")
        ion.wait_for_text("Ana is thinking…")
        ion.type_move("e5c6")
        ion.wait_for_speech("Wait for your opponent’s move.")

        self.play_round(ana, ion, CHASE)
        self.assertIn("You win!", ana.read_result("Next Round"))
        self.assertRegex(ion.read_result("Next Round"), "a6.*Ana wins")
        # Ion's window keeps the keyboard, so that he hears the news.
        ana.find("button", "Next Round").activate()
        ana.wait_for_text("Waiting for Ion…")
        ion.wait_for_text("Ana is ready for the next round.")
        self.assertNotIn("wins", ion.wait_for_speech("Ana is ready for the next round."))
        ion.go_on("Next Round")

        self.play_round(ion, ana, CHASE)
        result = ion.wait_for_focus("button", "Play Again").description
        self.assertIn("Round 1: Ana won in 4 moves.\nRound 2: Ion won in 4 moves.", result)

        ion.press("ctrl+h")
        ion.find(name=re.compile(r"Ana.*Round 1: Your opponent won.*Round 2: You won", re.S))
        self.assertEqual(ion.get_setting("server"), repr(address))
        self.assertEqual(ana.get_setting("best-stars"), "@a{su} {}")

    def test_draughts_by_code_with_clocks_a_draw_and_a_rematch(self):
        self.overlook_leaks()
        server = self.start_server()
        ana = self.start_player("Ana", **choosing("italian", "600+5"))
        ana.join(server.address)
        ana.click("Private Game")
        spelled = ana.wait_for_focus("button", "Cancel").description.partition(". ")[2]
        ana.find("label", spelled.replace(" ", ""))

        ion = self.start_player("Ion")
        ion.join(server.address)
        ion.wait_for_text("Nobody is waiting for an opponent.")
        ion.press("Tab", "Tab")
        ion.fill_in("Code", "AAAAAA")
        ion.wait_for_speech("No game has that code.")
        ion.fill_in("Code", spelled.lower())
        ion.wait_for_focus("cell")
        ion.press("c")
        ion.wait_for_speech("Black: 10 minutes, 0 seconds")
        self.assertGreater(ion.square("1").extents.y, ion.square("32").extents.y)

        self.play_round(ana, ion, ["22-18", "10-14", "23-19", "14x23", "28x19"])
        ana.click("Offer a Draw")
        ion.wait_for_text("Ana offers a draw.")
        ion.turn_to().click("Play On")
        ana.wait_for_text("No draw. The game goes on.")
        ana.turn_to().click("Offer a Draw")
        ana.wait_for_text("Make a move before you offer a draw again.")

        ion.turn_to().click("Offer a Draw")
        ana.turn_to().wait_for_text("Ion offers a draw.")
        ana.press("y")
        self.assertIn("agreed", ion.read_result("Play Again"))
        self.assertIn("agreed", ana.go_on("Play Again"))
        ion.go_on("Play Again")

        ion.play("21-17")
        ana.turn_to().wait_for_square("17", "white man")
        ana.click("Resign")
        ana.wait_for_focus("button", "Play On")
        ana.press("alt+r")
        self.assertIn("Ion wins", ana.wait_for_focus("button", "Play Again").description)

        for player in ana, ion:
            player.wait_for_history("3. 28x19", "1/2-1/2")
            player.wait_for_history("1. 21-17", "1-0")

        ana.press("alt+Left")
        ana.wait_for_focus("button", "Quick Match")
        ion.wait_for_text("Ana has left.")
        ion.go_on("Play Again")
        ion.wait_for_focus("button", "Quick Match")

    def test_every_page_fits_a_narrow_window_in_every_language(self):
        for language in "ro", "eu", "it":
            words = gettext.translation("boards", BUILD_DIR / "po", [language]).gettext
            ana = self.start_player("Ana", language=language, size=(360, 600))
            widths = [ana.wait_for_window().extents.width]

            def measure(role, name):
                ana.wait_for_focus(role, name)
                ana.screenshot(ana.home.path / "still.png")
                widths.append(ana.wait_for_window().extents.width)

            ana.press("ctrl+l")
            measure("button", words("Host"))
            ana.press("Return")
            measure("button", words("Quick Match"))
            address = ana.find("label", re.compile("^127")).name
            peer = self.connect_peer(f"ws://{address}", "W" * 20)
            peer.enter("quick", game="italian", clock={"seconds": 1800, "increment": 30})
            ana.find("button", re.compile(words("Join") + ": WWW")).activate()
            peer.wait_for_start()
            peer.ask("offer-draw")
            ana.find("button", words("Accept"))
            measure("cell", re.compile(""))
            ana.press("y")
            measure("button", words("Play Again"))
            peer.wait_for_result()
            peer.ask("ready")
            ana.press("Return")
            measure("cell", re.compile(""))
            ana.quit()

            self.assertEqual(set(widths), {widths[0]}, language)

    def test_a_host_that_is_killed_comes_back_to_its_game(self):
        self.overlook_leaks()
        ana = self.start_player("Ana", **choosing("italian"))
        address = ana.host()
        ana.ask_for_quick_match()
        ana.wait_for_focus("button", "Cancel")
        ion = self.start_player("Ion", **choosing("italian"))
        ion.join(address)
        ion.ask_for_quick_match()
        ana.play("22-18")

        ana.kill()
        ion.turn_to().wait_for_text("The connection to the server was lost.")
        ion.wait_for_focus("cell")
        ion.type_move("10-14")
        ana.restart()
        ana.wait_for_square("14", "black man")
        ana.play("23-19")
        ion.wait_for_square("19", "white man")

        ana.click("Back")
        ana.wait_for_focus("button", "Stay")
        ana.press("alt+l")
        ana.wait_for_focus("button", "Quick Match")
        ion.wait_for_text("You win!")
        ana.wait_for_history("2. 23-19", "0-1")
        ana.press("alt+Left")
        ana.wait_for_text("Stop Hosting?")
        ana.wait_for_focus("button", "Keep Hosting")
        ana.press("alt+t")
        ana.wait_for_window("Boards")
        ion.wait_for_text("Trying to connect again…")
