# SPDX-License-Identifier: GPL-3.0-or-later
"""Preferences, Keyboard Shortcuts and About."""

import re

from harness import WindowTest

STARS = {
    "best-stars": "{'queen-knight-perfect': 6}",
    "puzzle-stars": "{'italian-1': 3}",
    "lesson-stars": "{'a-step': 2}",
    "wins": "{'italian-1': 1}",
    "mistakes": "{'a-position': 'a-move'}",
}
SWITCHES = {
    "Show the names of the squares": "show-coordinates",
    "Show where a piece can go": "show-legal-moves",
    "Play quiet sounds": "sounds",
}
MAX_STOPS = 60


def open_preferences(app):
    app.press("ctrl+comma")
    return app.wait_for_window("Preferences")


def step(app, key):
    """Presses a key that moves the focus, and returns where it went."""
    before = app.wait_for_focus()
    app.press(key)
    return app.wait_until(lambda: (now := app.focus) != before and now, f"{key} to leave {before}")


def tab_to(app, name):
    for _ in range(MAX_STOPS):
        if step(app, "Tab").name == name:
            return app.focus
    raise AssertionError(f"Tab never reaches {name!r}")


def wait_for_setting(app, key, value):
    app.wait_until(lambda: app.get_setting(key) == value, f"{key} to be {value}")


class PreferencesTest(WindowTest):
    def test_the_keyboard_chooses_a_thinking_time(self):
        app = self.start()
        open_preferences(app)
        self.assertIn("checked", tab_to(app, "Up to 2 seconds").states)
        tab_to(app, "15 seconds")
        app.press("space")
        wait_for_setting(app, "thinking-time", "'15'")

    def test_the_keyboard_changes_each_setting(self):
        app = self.start()
        open_preferences(app)
        self.assertIn("checked", app.wait_for_focus("radio button", "Same as the computer").states)

        sea = tab_to(app, "Sea")
        self.assertNotIn("checked", sea.states)
        app.press("space")
        wait_for_setting(app, "board-theme", "'sea'")
        app.wait_until(lambda: "checked" in sea.states, "the theme to be checked")
        self.assertNotIn("checked", app.find("radio button", "Wood").states)

        for name, key in SWITCHES.items():
            switch = tab_to(app, name)
            self.assertIn("checked", switch.states)
            app.press("space")
            wait_for_setting(app, key, "false")
            app.wait_until(lambda: "checked" not in switch.states, f"{name} to be off")

    def test_stars_are_reset_only_after_a_question(self):
        app = self.start(settings=STARS)
        app.find(name="Perfect Robot: 6 of 6 stars")
        open_preferences(app)
        tab_to(app, "Reset Stars")

        app.press("Return")
        app.wait_for_text("Reset all stars?")
        app.find("button", re.compile("Cancel$")).activate()
        app.wait_for_focus("button", "Reset Stars")
        self.assertEqual({key: app.get_setting(key).replace("uint32 ", "") for key in STARS}, STARS)

        app.press("Return")
        app.find("button", re.compile("Reset$")).activate()
        for key in STARS:
            wait_for_setting(app, key, "@a{ss} {}" if key == "mistakes" else "@a{su} {}")
        app.find(name="Perfect Robot: 0 of 6 stars")

    def test_making_tables_outlives_the_window_and_can_be_stopped(self):
        app = self.start()
        open_preferences(app)
        app.find("button", "Make Tables").activate()
        app.find("progress bar", "Larger endgame tables")

        app.press("Escape")
        app.wait_for_window("Boards")
        open_preferences(app)
        app.find("button", "Stop").activate()
        app.find("button", "Make Tables")
        app.wait_for_absence("progress bar", "Larger endgame tables")
        self.assertEqual([path for path in app.home.data_dir.rglob("*") if path.is_file()], [])

    def test_the_keyboard_starts_and_stops_the_six_piece_tables(self):
        app = self.start()
        open_preferences(app)
        five = tab_to(app, "Make Tables")
        self.assertIn("five pieces", five.description)
        self.assertIn("six pieces", tab_to(app, "Make Tables").description)

        app.press("Return")
        app.find("progress bar", "Endgame tables for 6 pieces")
        app.wait_for_focus("button", "Stop")
        app.wait_until(lambda: "sensitive" not in five.states, "the other button to be off")

        app.press("Return")
        app.wait_for_focus("button", "Make Tables")
        app.wait_until(lambda: "sensitive" in five.states, "the other button to be on")


class WindowsTest(WindowTest):
    def test_each_fits_a_phone_and_closes_by_key(self):
        app = self.start(size=(360, 600))
        for key, title in ("ctrl+comma", "Preferences"), ("ctrl+question", "Keyboard Shortcuts"):
            for close in "Escape", "ctrl+w":
                app.press(key)
                box = app.wait_for_window(title).extents
                self.assertLessEqual(box.width, 360)
                self.assertLessEqual(box.height, 600)
                app.press(close)
                app.wait_for_window("Boards")

    def test_a_screen_reader_walks_the_shortcuts(self):
        app = self.start()
        app.press("ctrl+question")
        window = app.wait_for_window("Keyboard Shortcuts")
        rows = [row.name for row in window.search("list item")]
        self.assertIn("Redo: Ctrl+Shift+Z", rows)
        self.assertIn("Type a move, or ? and a square to go to: Slash", rows)

        heard = [app.wait_for_focus("list item").name]
        heard += [step(app, "Down").name for _ in rows[1:]]
        self.assertEqual(heard, rows)

    def test_about_opens_from_the_menu(self):
        app = self.start()
        app.press("F10")
        app.click(app.find("menu item", "About Boards"))
        app.wait_for_text("The Boards Project")
