# SPDX-License-Identifier: GPL-3.0-or-later
"""Entering, correcting and annotating a game, by keyboard and by pointer."""

import re

from game_files import format_game, write
from harness import WindowTest, screen

GAME = format_game("1. 22-18 11-15 (1... 12-16) 2. 21-17 *", GameType="22", White="Ana")


def save(app, path, *parts):
    app.press("ctrl+s")
    app.wait_until(
        lambda: all(part in " ".join(path.read_text().split()) for part in parts),
        lambda: f"{parts} in {path.read_text()}",
    )


def choose(app, button, item):
    app.click(button)
    app.click(app.find("menu item", item))
    app.wait_for_absence("menu item", item)


def bottom(place):
    return place.y + place.height


class AnnotatingTest(WindowTest):
    def open_game(self, **options):
        app = self.start(**options)
        path = write(app.home.path / "game.pdn", GAME)
        app.run_again(str(path))
        app.wait_for_focus("cell")
        app.wait_for_square("22", "white man")
        return app, path

    def test_scoresheet(self):
        app = self.start("--game=italian")
        app.wait_for_focus("cell")
        app.press("ctrl+g")
        app.find(None, "Comment on the Game")
        app.press("slash")
        app.type("21-17\r12-16\r25-21\r8-11\r8-12\r21-18\r")
        app.wait_for_square("18", "white man")
        app.press("ctrl+z")
        app.wait_for_square("18", "empty")

        # The keys that step through the game belong to the field only while it has text.
        app.press("ctrl+Home")
        app.wait_for_square("21", "white man")
        app.type("9")
        app.press("ctrl+End", "BackSpace", "ctrl+Right")
        app.wait_for_square("17", "white man")
        app.wait_for_square("16", "empty")

        app.press("ctrl+End", "Escape", "ctrl+Left", "ctrl+Left", "F2")
        app.wait_for_speech("Make the right move in place of 12-16.")
        app.type_move("12-15")
        app.wait_for_speech("2 later moves were kept.")

        app.press("Escape", "Delete")
        app.wait_for_speech("The move and those after it were deleted.")

    def test_keyboard(self):
        app, path = self.open_game()
        app.press("ctrl+Right", "exclam", "question", "ctrl+m")
        app.wait_for_focus(None, "Comment on the Move")
        app.type("a gap, eh? Go!")
        app.press("Escape")
        app.move_cursor("11")
        app.press("shift+g", "g")
        app.move_cursor("15")
        app.press("g")
        app.wait_for_speech("Red arrow from 11 to 15.")
        app.press("ctrl+Right", "ctrl+Down", "ctrl+shift+Up")
        app.wait_for_speech("This is now the main line.")

        app.press("ctrl+i")
        app.wait_for_focus(None, "White")
        dialog, apply = app.wait_for_window("Game Details"), app.find("button", "Apply")
        app.wait_until(
            lambda: 0 < bottom(screen.locate(dialog, 1)) - bottom(screen.locate(apply, 1)) < 90,
            "the dialog to end soon after its buttons",
        )
        app.type("Bruno\t\t\t\t\t31/4/26\r")
        app.wait_for_speech("That month has no day 31.")
        app.type("14/3/26\r")
        app.wait_for_focus("cell")
        moves = "1. 22-18!? {[%cal R1115] a gap, eh? Go!} 1... 12-16 (1... 11-15"
        save(app, path, '[White "Bruno"]', '[Date "2026.03.14"]', moves)

        app.press(*["ctrl+z"] * 4)
        app.wait_for_speech("Undone: Comment.")
        save(app, path, '[White "Ana"]', "1. 22-18!? 11-15 (1... 12-16)")

    def test_pointer(self):
        app, path = self.open_game()
        app.click("Next Move")
        app.click(app.square("18"), button=3)
        app.wait_for_speech("Green ring on 18.")
        choose(app, "Drawing Options", "Blue, Double")
        drawing = app.find("check box", "Arrows and Rings")
        app.click(drawing)
        app.drag_move("12", "16")
        app.wait_for_speech("Blue arrow from 12 to 16.")
        app.click(drawing)

        app.click("Next Move")
        choose(app, "Edit the Game", "Replace Move")
        app.drag_move("10", "13")
        app.wait_for_speech("1 later move was kept.")
        save(app, path, "1. 22-18 {[%csl G18] [%cal B1216]} 1... 10-13 (1... 12-16) 2. 21-17")
        app.click("Undo")
        app.wait_for_speech("Undone: Replace Move.")

    def test_menu_of_a_move(self):
        app, path = self.open_game(size=(1000, 700))
        moves = app.find(None, "Move List")
        app.wait_until(lambda: moves.extents.height > 0, "the list to be laid out")

        def choose_at(x, y, item):
            place = screen.locate(moves, 1)
            app.desktop.run("xdotool", "mousemove", place.x + x, place.y + y, "click", 3)
            app.click(app.find("menu item", item))
            app.wait_for_absence("menu item", item)

        choose_at(60, 42, "Promote Variation")
        app.wait_for_focus(None, "Move List")
        choose_at(60, 19, re.compile(r" \?!$"))
        save(app, path, "1. 22-18?! 12-16 (1... 11-15")
        choose_at(60, 19, "Replace Move")
        app.wait_for_speech("Make the right move in place of 22-18")
        app.wait_for_focus("cell")

    def test_a_narrow_window_shows_the_field_in_use(self):
        app = self.start("--game=italian", size=(360, 600))
        app.wait_for_focus("cell")
        app.press("ctrl+g")
        app.find(None, "Comment on the Game")
        edge = bottom(screen.locate(app.wait_for_window(), 1))

        def type_in_view(name, text):
            field = app.wait_for_focus(None, name)
            app.type(text)
            app.wait_until(lambda: field.text.endswith(text), "the text")
            app.wait_until(lambda: bottom(screen.locate(field, 1)) <= edge, f"{name} in view")

        app.press("slash")
        app.type("21-13\r")
        type_in_view("Type a Move", "22-14")
        app.press("Return", "ctrl+m")
        type_in_view("Comment on the Game", "A quiet game")
