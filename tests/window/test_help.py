# SPDX-License-Identifier: GPL-3.0-or-later
"""How to Play: reading it by keyboard, and its exercises."""

import re

from harness import App, Node, WindowTest, screen
from harness.words import translate

TITLE = "How to Play"


class HelpTest(WindowTest):
    def open_help(self, game: str, **options) -> App:
        app = self.start(f"--game={game}", **options)
        app.press("F1")
        self.window = app.wait_for_window(TITLE)
        return app

    def cells(self) -> list[Node]:
        return list(self.window.search("cell", hidden=True))

    def cell(self, app: App, start: str) -> Node:
        """Waits for a square of the exercise. The game behind the help has the same names."""
        name = re.compile(f"^{start}")
        return app.wait_until(lambda: next(self.grid.search("cell", name), None), start)

    def tab(self, app: App, focus: Node) -> Node:
        """Returns the widget that Tab goes to from `focus`."""
        app.press("Tab")
        return app.wait_until(lambda: (node := app.focus) != focus and node, "the focus to move")

    def try_exercise(self, app: App, description: str) -> None:
        """Goes with Tab to the diagram that is described so, and presses the button after it."""
        node = start = app.wait_for_focus()
        while description not in node.description:
            node = self.tab(app, node)
            self.assertNotEqual(node, start, f"Tab never came to {description!r}")

        self.assertEqual(self.tab(app, node).name, "Try It")
        app.press("Return")
        self.grid = next(n for n in app.wait_for_focus("cell").ancestry() if n.role == "grid")

    def wait_until_in_view(self, app: App, node: Node) -> None:
        height = self.window.extents.height
        app.wait_until(
            lambda: 0 < node.extents.y <= height - node.extents.height, f"{node} to be in view"
        )

    def test_tab_reads_the_whole_page_in_a_small_window(self):
        app = self.open_help("queen-knight")
        app.resize(360, 600)
        stops = [app.wait_for_focus("label", "Queen vs Knight")]
        self.assertEqual(self.cells(), [])

        while (node := self.tab(app, stops[-1])) not in stops:
            self.wait_until_in_view(app, node)
            stops.append(node)

        self.assertEqual(
            [node.name for node in stops[1:] if node.description == "Heading"],
            [
                "The Pieces",
                "How the Queen Moves",
                "How the Knight Jumps",
                "Captures and Turns",
                "What Each Side Wants",
                "Who Wins",
                "The Rounds",
                "The Stars",
                "A Tip",
                "Playing with the Keyboard",
                "Playing with a Screen Reader",
            ],
        )
        diagrams = [node for node in stops if node.role == "image"]
        self.assertEqual(len(diagrams), 10)
        self.assertTrue(all(node.description for node in diagrams))
        self.assertIn("Your knight is caught on move 3. 2 of 3 stars.", [n.name for n in stops])

    def test_it_fits_a_small_screen_in_every_language_with_large_text(self):
        for game, language in zip(("italian", "queen-knight") * 2, ("en", "eu", "it", "ro")):
            app = self.start(f"--game={game}", language=language, text_scale=1.5, size=(360, 600))
            app.press("F1")
            app.wait_until(lambda: app.window not in (None, app.root.children[0]), "the help")
            self.window = app.wait_for_window()
            self.assertLessEqual(screen.get_geometry().width, 360, language)
            self.assertLessEqual(screen.get_geometry().height, 600, language)

            width = self.window.extents.width
            for node in self.window.walk():
                if node.role in ("label", "image", "button") and node.shown:
                    self.assertLessEqual(node.extents.x + node.extents.width, width, node)

            try_it = translate("Try It", language, "exercise")
            next(self.window.search("button", try_it)).activate()
            grid = next(n for n in app.wait_for_focus("cell").ancestry() if n.role == "grid")
            self.wait_until_in_view(app, grid)
            app.quit()

    def test_page_keys_scroll(self):
        app = self.open_help("italian")
        title = app.wait_for_focus("label", "Italian Draughts")
        app.press("Page_Down")
        app.wait_until(lambda: title.extents.y < 0, "the page to scroll down")
        app.press("Page_Up")
        self.wait_until_in_view(app, title)

    def test_closing_leaves_the_game_as_it_was(self):
        app = self.open_help("italian")
        self.assertNotIn("modal", self.window.states)
        squares = app.squares()

        for key in ("Escape", "ctrl+w"):
            app.wait_for_window(TITLE)
            app.press(key)
            app.wait_until(lambda: len(app.root.children) == 1, "the help to close")
            app.wait_for_focus("cell")
            self.assertEqual(app.squares(), squares)
            app.press("F1")

        app.wait_for_window(TITLE)
        app.press("ctrl+q")
        app.wait_for_exit()

    def test_every_knight_jump_by_pointer(self):
        app = self.open_help("queen-knight")
        self.try_exercise(app, "From e5 the knight")
        app.wait_for_speech("Jump to every square")
        knight = self.cell(app, "e5")

        app.drag(knight, self.cell(app, "e4"))
        app.wait_for_speech("The knight jumps in an L")

        for square, speech in (("c4", "to c4. Good! 7 more"), ("c4", "found that one already")):
            app.drag(knight, self.cell(app, square))
            app.wait_for_speech(speech)

        for square in ("c6", "d3", "d7", "f3", "f7", "g4", "g6"):
            app.click(knight)
            app.click(self.cell(app, square))

        app.wait_for_speech("Well done!")
        app.wait_for_focus("button", "Try It")
        app.wait_until(lambda: not self.cells(), "the cells to go")
        app.find("label", "Well done!")

    def test_compulsory_capture_by_keyboard(self):
        app = self.open_help("italian", text_scale=1.25)
        app.resize(360, 600)
        self.try_exercise(app, "must jump over the black man")
        app.wait_for_focus("cell", re.compile("^22, white man"))

        app.press("Return", "Up", "Left", "Return")
        app.wait_for_speech("you must")
        app.press("Up", "Right", "Right", "Right", "Return")
        app.wait_for_speech("Well done!")
        app.wait_until(lambda: not self.cells(), "the cells to go")
        self.wait_until_in_view(app, app.wait_for_focus("button", "Try It"))

    def test_a_weak_move_is_taken_back(self):
        app = self.open_help("queen-knight")
        self.try_exercise(app, "captures the knight on g7")

        app.press("Return", "Up", "Return")
        app.wait_for_speech("there is a better one")
        self.cell(app, "b2, white queen")

    def test_a_right_square_counts_without_picking_up_the_knight(self):
        app = self.open_help("queen-knight")
        self.try_exercise(app, "From e5 the knight")
        app.press("Up", "Up", "Left", "Return")
        app.wait_for_speech("Good! 7 more")
        app.press("Right", "Right", "Return")
        app.wait_for_speech("Good! 6 more")
        app.press("b")
        app.wait_for_speech("Knight: 1 piece. black knight: e5.")

    def test_one_exercise_at_a_time_and_escape_stops_it(self):
        app = self.open_help("queen-knight")
        self.try_exercise(app, "From e5 the knight")
        # Speech borrows the description of the focused widget, which could be the next diagram.
        app.wait_for_speech("Jump to every square")
        self.try_exercise(app, "captures the knight on g7")
        self.assertEqual(len(self.cells()), 64)
        self.cell(app, "g7, black knight")

        app.press("Escape")
        app.wait_for_focus("button", "Try It")
        self.assertEqual(self.cells(), [])

    def test_a_new_language_keeps_the_exercise_the_focus_and_the_place(self):
        app = self.open_help("queen-knight")
        self.try_exercise(app, "From e5 the knight")
        app.press("Return", "Up", "Up", "Left", "Return")
        app.wait_for_speech("Good! 7 more")

        app.press("ctrl+comma")
        app.wait_for_window("Preferences")
        app.click(app.find("radio button", "Italiano"))
        app.wait_for_window("Preferenze")
        app.wait_for_focus("radio button", "Italiano")
        app.press("Escape")

        self.window = app.wait_for_window("Come si gioca")
        self.wait_until_in_view(app, app.wait_for_focus("cell", re.compile("^d7")))
        app.press("Down", "Down", "Right", "Return", "Up", "Up", "Right", "Return")
        app.wait_for_speech(re.compile(r"f7.* 6 "))

    def test_the_help_of_another_game_replaces_it(self):
        app = self.open_help("italian")
        app.run_again("--game=queen-knight")
        app.wait_for_window("Queen vs Knight")
        app.press("F1")
        app.wait_for_window(TITLE)
        app.wait_for_focus("label", "Queen vs Knight")
        self.assertEqual(len(app.root.children), 2)

    def test_it_closes_with_the_main_window(self):
        app = self.open_help("italian")
        next(app.root.children[0].search("button", "Close")).activate()
        app.wait_for_exit()

    def test_closing_in_the_middle_of_an_exercise(self):
        app = self.open_help("queen-knight")
        self.try_exercise(app, "From e5 the knight")
        app.press("Return", "Up", "Up", "Left", "Return", "ctrl+w")
        app.wait_until(lambda: len(app.root.children) == 1, "the help to close")
        app.wait_for_focus("cell")
