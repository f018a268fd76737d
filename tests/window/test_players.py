# SPDX-License-Identifier: GPL-3.0-or-later
"""Children who share a computer."""

from harness import App, WindowTest

QUESTION = "Who Is Playing?"


class PlayersTest(WindowTest):
    def add_player(self, app: App, name: str, picture: str) -> None:
        app.click("Add a Player")
        app.wait_for_window("New Player")
        app.type(name)
        app.click(app.find("radio button", picture))
        app.click("Done")
        self.assertEqual(app.wait_for_focus("button", name).description, picture)

    def test_each_child_finds_their_own_game(self) -> None:
        app = self.start("--game=italian")
        app.wait_for_focus("cell")
        app.type_move("22-18")
        app.wait_for_square("22", "empty")
        app.press("ctrl+u")
        app.wait_for_focus("button", "First Player")
        self.add_player(app, "<b>Ion", "Owl")

        app.press("Return")
        app.wait_for_window("Boards")
        app.find("label", "<b>Ion")
        app.run_again("--game=italian")
        app.wait_for_square("22", "white man")

        app.restart()
        app.wait_for_window(QUESTION)
        app.wait_for_focus("button", "<b>Ion")
        app.click("First Player")
        app.wait_for_window("Boards")
        app.run_again("--game=italian")
        app.wait_for_square("22", "empty")

    def test_rename_remove_and_bring_back(self) -> None:
        app = self.start("--player=Ana")
        app.click(QUESTION)
        self.add_player(app, "Ion", "Fox")
        app.click(app.find(name="Change or Remove a Player"))
        app.click("Ion")
        app.wait_for_window("Name and Picture")
        app.press("ctrl+a")
        app.type("ana")
        app.press("Return")
        app.wait_for_speech("Another player has that name.")
        app.press("ctrl+a")
        app.type("Ioana")
        app.press("Return")
        app.wait_for_focus("button", "Ioana")

        app.press("Return")
        app.click("Remove This Player")
        app.wait_for_speech("Ioana is no longer on the list.")
        app.wait_for_focus("button", "Ana")
        app.press("ctrl+z")
        app.wait_for_focus("button", "Ioana")
