# SPDX-License-Identifier: GPL-3.0-or-later
"""The board under keys and pointer, and as a screen reader finds it."""

import re

from harness import WindowTest
from harness.app import get_square
from playing import start_two_people

CONTROLS = {"button", "cell", "text", "entry", "combo box", "image", "menu item"}
# Leaves one pixel for each square, with the share of the square that has the cursor's colour.
FIND_CURSOR = "-fill black +opaque #1c51c8 -fill white -opaque #1c51c8 -scale 8x8! -compress none"


class BoardTest(WindowTest):
    def assert_cursor_follows(self, app, *steps):
        for key, name in steps:
            app.press(key)
            app.wait_for_focus("cell", re.compile(f"^{name}"))

    def test_cursor_keys_follow_the_screen(self):
        app = self.start("--game=queen-knight")
        self.assert_cursor_follows(
            app, ("Up", "d2"), ("Right", "e2"), ("End", "h2"), ("Right", "h2"), ("Prior", "h8")
        )
        self.assert_cursor_follows(app, ("Home", "a8"), ("Next", "a1"), ("Up", "a2"))
        app.press("f")
        app.wait_for_speech("Row 8 is at the bottom.")
        self.assert_cursor_follows(app, ("Up", "a1"), ("Left", "b1"), ("Next", "b8"))

    def wait_for_frame(self, app, *squares):
        """Waits until the cursor's frame is drawn on these squares, and on no other."""
        picture, grid, cells = app.home.path / "board.png", app.find("grid"), app.cells()
        names = [get_square(cell) for cell in cells]

        def list_framed():
            app.screenshot(picture, grid)
            size = 8 * cells[0].extents.width
            crop = "-gravity", "center", "-crop", f"{size}x{size}+0+0", "+repage"
            pixels = app.desktop.run("convert", picture, *crop, *FIND_CURSOR.split(), "pgm:-")
            white, *shares = map(int, pixels.split()[3:])
            return [name for name, share in zip(names, shares) if share > white / 16]

        app.wait_until(lambda: list_framed() == [*squares], lambda: f"{squares}: {list_framed()}")

    def test_the_frame_shows_only_while_keys_are_used(self):
        app = self.start("--game=italian", size=(600, 600))
        app.wait_for_focus("cell")
        self.wait_for_frame(app)
        app.move_cursor("18")
        self.wait_for_frame(app, "18")
        app.click_move("22")
        app.wait_for_square("22", "white man, picked up")
        self.wait_for_frame(app)
        app.press("n")
        self.wait_for_frame(app, get_square(app.wait_for_focus("cell", re.compile("^1[89]"))))

    def test_a_game_has_a_frame_only_if_a_key_opened_it(self):
        app = self.start(size=(600, 600))
        app.wait_for_focus("button", "Play")
        app.press("Return")
        self.wait_for_frame(app, get_square(app.wait_for_focus("cell")))
        app.press("alt+Left")
        app.click(app.wait_for_focus("button"))
        app.wait_for_focus("cell")
        self.wait_for_frame(app)

    def test_the_board_never_mirrors(self):
        app = self.start("--game=queen-knight", language="he")
        self.assertLess(app.square("a1").extents.x, app.square("h1").extents.x)
        self.assert_cursor_follows(app, ("Right", "e1"))
        app.click_move("d1", "a4")
        app.wait_for_square("a4", "white queen")

    def test_tab_goes_round_and_every_control_has_a_name(self):
        app = self.start("--game=italian")
        for view in "game", "home":
            stops = [app.wait_for_focus()]
            while len(stops) == 1 or stops[-1] != stops[0]:
                app.press("Tab")
                stops.append(app.wait_until(lambda: app.focus != stops[-1] and app.focus))
                self.assertLess(len(stops), 30, stops)

            self.assertEqual(sum(stop.role == "cell" for stop in stops[1:]), view == "game")
            controls = [node for node in app.find_all() if node.role in CONTROLS - {"image"}]
            for node in stops + controls:
                self.assertNotRegex(node.name, "^$|^(Gtk|Adw|Boards[A-Z])", (view, node.role))

            if view == "game":
                app.press("alt+Left")
                app.wait_for_focus("button", "Play")
        self.assertEqual(list(app.root.search("cell", hidden=True)), [])

    def test_mistakes_change_nothing_and_say_so(self):
        app = self.start("--game=queen-knight")
        before = app.squares()
        for typed, words in ("hello", "not a move"), ("Qe3", "straight"), ("Nd3", "other side"):
            app.type_move(typed)
            app.wait_for_speech(app.find("label", re.compile(words)).name)
            app.wait_for_focus("cell")
        app.drag(app.square("d1"), app.find("button", "Undo"))
        app.wait_for_square("d1", "white queen, picked up")
        app.press("Escape")
        app.wait_until(lambda: app.squares() == before, "the board as it was")

    def test_reading_keys_on_a_cyrillic_layout(self):
        app = self.start("--position=W:W22,K30:B1,9")
        app.desktop.set_keyboard_layout("ru")
        self.addCleanup(app.desktop.set_keyboard_layout, "us")

        # The key codes of P, M, R and N
        app.press("33")
        app.wait_for_speech("white man: 22. white king: 30. black man: 1, 9. White to move.")
        app.move_cursor("22")
        app.press("58")
        app.wait_for_speech(re.compile("^2 moves: 22-1[89], 22-1[89]"))
        app.press("27")
        app.wait_for_speech("The start of the game.")
        self.assert_cursor_follows(app, ("57", "30"), ("57", "22"), ("shift+57", "30"))

    def test_each_move_is_spoken_once_and_again_on_request(self):
        app = self.start("--position=W:W5,29:B12,4")
        app.type_move("5-1")
        app.wait_for_speech("Black")
        app.wait_for_text("Your turn")
        heard = " ".join(app.spoken)
        self.assertEqual(len(re.findall("from 5 to 1", heard)), 1, heard)
        self.assertRegex(heard, "king")

        app.spoken.clear()
        for count in 1, 2:
            app.press("r")
            app.wait_until(lambda count=count: len(app.spoken) == count, "the move again")
        self.assertEqual(app.spoken[0].strip(), app.spoken[1].strip())

    def test_input_during_animations_is_never_dropped(self):
        app = start_two_people(self, "Italian Draughts")
        keys = {"/": "slash", "-": "minus", " ": "Return"}
        app.press(*(keys.get(key, key) for key in "/22-18 /10-14 /23-20 /12-16 "))
        app.wait_for_square("16", "black man")
        app.press("ctrl+z", "ctrl+z", "ctrl+shift+z")
        app.wait_until(
            lambda: (app.squares()["20"], app.squares()["16"]) == ("white man", "empty"),
            "three moves on the board",
        )

    def test_looking_back_and_returning(self):
        app = start_two_people(self, "Italian Draughts")
        app.type_move("22-18")
        app.wait_for_square("18", "white man")
        app.press("ctrl+Left")
        app.wait_for_text("An earlier position")
        app.wait_for_square("22", "white man")
        app.press("Return")
        app.wait_for_square("18", "white man")

    def test_help_is_offered_once(self):
        app = self.start("--game=italian")
        app.wait_for_text("New to this game?")
        app.restart("--game=italian")
        app.cells()
        self.assertEqual(app.find_all("label", "New to this game?"), [])

    def test_the_smallest_window_with_large_text(self):
        app = self.start("--game=queen-knight", size=(360, 600), text_scale=1.25, language="eu")
        app.click_move("d1", "d3")
        button = app.wait_for_focus("button")
        app.wait_until(lambda: sum(button.extents[1::2]) <= 600, "the button to be in view")
        self.assertLess(sum(app.square("a1").extents[1::2]), button.extents.y)
