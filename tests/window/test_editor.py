# SPDX-License-Identifier: GPL-3.0-or-later
"""The position editor, by keyboard and by pointer."""

from game_files import click_labelled, paste, save_as, wait_for_clipboard
from harness import App, WindowTest

ENTRY = "Position as Text (FEN)"


class EditorTest(WindowTest):
    def start_editor(self, *arguments: str, **options: object) -> App:
        app = self.start(*arguments, **options)
        app.wait_for_focus()
        app.press("ctrl+e")
        app.wait_for_window("Edit Position")
        return app

    def wait_for_position(self, app: App, position: str) -> None:
        entry = app.find("text", ENTRY)
        app.wait_until(lambda: entry.text == position, lambda: f"{position}, not {entry.text}")

    def test_by_keyboard(self) -> None:
        self.overlook_leaks()
        app = self.start_editor("--position=W:W22:B10", size=(360, 600))
        self.wait_for_position(app, "W:W22:B10")

        app.key_move("23")
        app.wait_for_speech("23, white man")
        app.move_cursor("22")
        app.press("Delete", "Right", "Return")
        app.wait_for_speech("Pieces can only stand on the dark squares.")
        self.wait_for_position(app, "W:W23:B10")

        app.key_move("2")
        app.wait_for_speech("The man on 2 has reached the far row")
        self.assertNotIn("sensitive", app.find("button", "Play From Here").states)
        app.press("2")
        self.wait_for_position(app, "W:WK2,23:B10")
        app.press("ctrl+z", "ctrl+z", "ctrl+c")
        wait_for_clipboard(app, "W:W23:B10")

        app.press("Tab")
        app.wait_for_focus("button", "Play From Here")
        app.press("Return")
        app.wait_for_focus("button", "Play")
        app.press("Return")
        app.wait_for_window("Italian Draughts")
        self.assertEqual((app.pieces("white"), app.pieces("black")), (["23"], ["10"]))

    def test_by_pointer(self) -> None:
        app = self.start_editor()
        app.click_move("a1")
        self.wait_for_position(app, "8/8/8/4n3/8/8/8/Q7 w - - 0 1")
        app.drag_move("e5", "h7")
        self.wait_for_position(app, "8/7n/8/8/8/8/8/Q7 w - - 0 1")

        app.click(app.find("radio button", "Italian Draughts"))
        app.wait_for_square("21", "white man")
        app.click("Clear the Board")
        app.find("label", "There are no pieces on the board.")
        self.assertNotIn("sensitive", app.find("button", "Study").states)

        for tool, squares in ("black king", "9 10"), ("white man", "30"), ("Eraser", "9"):
            app.click(app.find("radio button", tool))
            app.click_move(*squares.split())
        app.click(app.find("radio button", "Black to move"))
        self.wait_for_position(app, "B:W30:BK10")

        app.click("Study")
        app.wait_for_window("Italian Draughts")
        app.type_move("10-5")
        app.wait_for_square("5", "black king")
        app.press("alt+Left")
        click_labelled(app, "Discard")
        self.wait_for_position(app, "B:W30:BK10")
        app.click("Start Position")
        app.wait_for_square("21", "white man")

    def test_as_text(self) -> None:
        self.overlook_leaks()
        app = self.start_editor()
        paste(app, "W:W21-23:BK1")
        self.wait_for_position(app, "W:W21,22,23:BK1")

        app.click(app.find("text", ENTRY))
        app.press("ctrl+a")
        app.type("B:W40:B1")
        app.press("Return")
        app.wait_for_speech("40")
        self.wait_for_position(app, "B:W40:B1")
        app.press("ctrl+a")
        app.type("B:W14:B1")
        app.press("Return")
        app.wait_for_square("14", "white man")

        app.press("ctrl+s")
        path, _ = save_as(app, "problem.pdn")
        self.assertIn('[FEN "B:W14:B1"]', path.read_text())
