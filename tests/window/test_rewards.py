# SPDX-License-Identifier: GPL-3.0-or-later
"""The home page's pictures, the players beside the board, and what a win leads to."""

import re

from game_files import format_draughts, get_store, write
from harness import App, Node, WindowTest
from harness.words import in_any_language
from playing import start_two_people

DRAUGHTS = "Italian Draughts"


def find_on_card(app: App, role: str, name: str) -> Node:
    return app.wait_until(lambda: next(app.find(name=DRAUGHTS).search(role, name), None), name)


class RewardsTest(WindowTest):
    def test_both_games_fit_a_small_window(self) -> None:
        for language in "en", "eu", "it", "ro":
            with self.subTest(language):
                app = self.prepare(language=language, size=(360, 600))
                write(get_store(app) / "italian.pdn", format_draughts("1. 21-17 *"))
                app.start()
                app.find("button", in_any_language("Continue"))
                pane = app.find("scroll pane").extents
                controls = app.find_all("radio button") + app.find_all("button")
                self.assertEqual(len(app.find_all("button", in_any_language("Learn"))), 2)
                for control in controls:
                    x, y, width, height = control.extents
                    self.assertLessEqual(x + width, pane.x + pane.width, control)
                    self.assertLessEqual(y + height, pane.y + pane.height, control)
                app.quit()

    def test_a_robot_is_chosen_by_its_face(self) -> None:
        app = self.start(settings={"wins": "{'italian-3': 2}"})
        face = app.find("radio button", "Careful Robot")
        self.assertEqual(face.description, "Looks a few moves ahead. 2 medals.")
        app.click(face)
        app.wait_until(lambda: "checked" in face.states, "the face to be chosen")
        app.click(find_on_card(app, "button", "Play"))
        app.wait_for_speech("Opponent: Careful Robot.")

    def test_a_win_offers_the_next_robot(self) -> None:
        app = self.start("--position=W:W22:B18")
        app.type_move("22x13")
        app.wait_for_focus("button", "Play Again")
        app.find("image", "1 piece captured")
        app.press("Tab", "Tab")
        app.wait_for_focus("button", "Next: Careful Robot")
        app.press("Return")
        app.wait_for_focus("cell")
        app.wait_for_speech("Opponent: Careful Robot.")

    def test_the_clocks_follow_a_flip(self) -> None:
        app = start_two_people(self, DRAUGHTS, settings={"clocks": "{'italian': '300+3'}"})

        def is_below(side: str, other: str) -> bool:
            clocks = [app.find("timer", re.compile(f"^{name}")) for name in (side, other)]
            return clocks[0].extents.y > clocks[1].extents.y

        app.wait_until(lambda: is_below("White", "Black"), "White's clock at the bottom")
        app.press("f")
        app.wait_until(lambda: is_below("Black", "White"), "Black's clock at the bottom")

    def test_a_replaced_game_comes_back(self) -> None:
        app = start_two_people(self, DRAUGHTS)
        app.type_move("22-18")
        app.wait_for_square("18", "white man")

        def by_toast() -> None:
            app.find("label", "Your last game is in the History.")
            app.click(app.find_all("button", "Undo")[-1])

        def by_history() -> None:
            app.press("ctrl+h")
            app.wait_for_window("History")
            app.click("Continue")

        for bring_back in by_toast, lambda: app.press("ctrl+z"), by_history:
            app.press("ctrl+n")
            app.wait_for_square("18", "empty")
            bring_back()
            app.wait_for_square("18", "white man")
