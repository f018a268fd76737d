# SPDX-License-Identifier: GPL-3.0-or-later
"""The table of a file's games: sorting, filtering, selecting and changing them."""

import re
import shutil
import unittest

from game_files import click_labelled, format_game, paste, save_as, wait_for_row, write
from harness import App, Node, WindowTest, screen
from test_files import CHAMPIONSHIP

ANA = format_game("1. 21-17 12-15 2. 23-19 1-0", White="Ana", Black="Ion", Date="2026.03.02")
LUCA = format_game("1. 22-18 10-14 1/2-1/2", White="Luca", Black="Ana", Date="2026.03.01")
BEA = format_game("1. 22-18 0-1", White="Bea", Black="Ion", Date="2026.03.03")
CLUB = ANA + LUCA + BEA
WIDE = 1280, 700
# How far the middle of its check lies from the start of a row, in a table and in a list
CHECK_OFFSET = 26


def find_row(app: App, white: str) -> Node:
    return app.find("list item", re.compile(rf"^\d+\. {white} "))


def click_check(app: App, white: str) -> None:
    place = screen.locate(find_row(app, white), 1)
    app.desktop.run("xdotool", "mousemove", place.x + CHECK_OFFSET, place.center[1], "click", 1)


def wait_for_rows(app: App, expected: str) -> None:
    """Each row is its number and its White, and has a star if it is selected."""

    def read() -> str:
        rows = sorted(app.find_all("list item"), key=lambda row: row.extents.y)
        return ", ".join(row.name.split(" –")[0] + "*" * ("selected" in row.states) for row in rows)

    app.wait_until(lambda: read() == expected, lambda: f"{expected!r}, not {read()!r}")


class TableTest(WindowTest):
    def open_club(self, size: tuple[int, int]) -> App:
        app = self.prepare("club.pdn", size=size)
        self.path = write(app.home.path / "club.pdn", CLUB)
        app.start()
        wait_for_row(app, r"^1\. Ana – Ion\. 2026\.03\.02\. White wins · Opening 28 · 2 moves\.$")
        return app

    def test_by_pointer(self) -> None:
        self.overlook_leaks()
        app = self.open_club(WIDE)
        app.click("Date")
        wait_for_rows(app, "2. Luca, 1. Ana, 3. Bea")
        app.click(find_row(app, "Bea"))
        app.find("label", "3. Bea – Ion")
        self.assertIn("18", app.find("image", "Final Position").description)

        click_check(app, "Luca")
        click_check(app, "Ana")
        wait_for_rows(app, "2. Luca*, 1. Ana*, 3. Bea")
        app.click("Export")
        app.click(app.find("menu item", "Export the Games…"))
        exported, _ = save_as(app, "two.pdn")
        self.assertEqual(exported.read_text().split(), (LUCA + ANA).split())

        app.click("Delete")
        wait_for_rows(app, "1. Bea")
        self.assertEqual(self.path.read_text().strip(), BEA.strip())
        app.click("Restore Deleted Game")
        wait_for_rows(app, "2. Luca, 1. Ana, 3. Bea")
        self.assertEqual(self.path.read_text(), CLUB)

        app.click(find_row(app, "Luca"))
        app.click("Open Game")
        app.wait_for_window("Luca – Ana")

    def test_by_keyboard(self) -> None:
        self.overlook_leaks()
        app = self.open_club(WIDE)
        app.press("space", "shift+Down")
        app.wait_for_speech("2 games selected")
        app.press("Down", "space")
        wait_for_rows(app, "1. Ana*, 2. Luca*, 3. Bea*")
        app.press("Escape", "Up", "Delete")
        wait_for_row(app, r"^2\. Bea")
        app.press("ctrl+z")
        wait_for_rows(app, "1. Ana, 2. Luca, 3. Bea")

        app.press("shift+Tab")
        app.wait_for_focus("button", "Length")
        app.press(*["shift+Tab"] * 3, "Return", "Return")
        app.wait_for_speech("Date. Descending Order.")
        app.press(*["Tab"] * 4)
        wait_for_row(app, r"^3\. Bea")

        # The next game is the next row, and Back leads to it.
        app.press("Return")
        app.wait_for_window("Bea – Ion")
        app.press("ctrl+Next")
        app.wait_for_window("Ana – Ion")
        app.press("alt+Left")
        wait_for_row(app, r"^1\. Ana")

        paste(app, format_game("1. 24-20 *", White="Zoe"))
        app.wait_for_text("Add 1 Pasted Game to This File?")
        click_labelled(app, "Add")
        wait_for_row(app, r"^4\. Zoe")
        self.assertTrue(self.path.read_text().startswith(CLUB))

    def test_keys_lead_to_the_rows_and_on(self) -> None:
        """The keyboard's tour has no window so wide that the preview is beside the table."""
        app = self.open_club((1366, 700))
        for name in "Open Game", "Select All":
            app.press("Tab")
            app.wait_for_focus("button", name)
        app.press("shift+Tab", "shift+Tab")
        wait_for_row(app, r"^1\. Ana")

        for words, key, first in ("luca", "Down", r"^2\. Luca"), ("ion", "Return", r"^1\. Ana"):
            app.press("ctrl+f", "ctrl+a")
            app.type(words)
            app.press(key)
            wait_for_row(app, first)

    def test_filters_in_a_narrow_window(self) -> None:
        app = self.open_club((360, 600))
        app.press("ctrl+f", "Tab", "space", "Tab")
        app.type("ion")
        app.wait_for_speech("2 games found")
        app.click(app.find("text", "Position as Text (FEN)"))
        app.type("B:W18,21,23-32:B1-12")
        wait_for_rows(app, "3. Bea")
        self.assertIn("18", app.find("image", "Diagram").description)

        app.click("Clear the Filters")
        app.click(app.find("check box", "Descending Order"))
        app.click(app.find("check box", "Filter and Sort"))
        wait_for_rows(app, "3. Bea, 2. Luca, 1. Ana")
        click_check(app, "Luca")
        wait_for_rows(app, "3. Bea, 2. Luca*, 1. Ana")
        app.click(find_row(app, "Ana"))
        app.wait_for_window("Ana – Ion")

    @unittest.skipUnless(CHAMPIONSHIP.exists(), "$BOARDS_REFERENCE_DATA does not have the file")
    def test_the_search_finds_what_is_shown(self) -> None:
        app = self.prepare("copy.pdn", language="it")
        shutil.copyfile(CHAMPIONSHIP, app.home.path / "copy.pdn")
        app.start()
        wait_for_row(app, r"^1\. ")
        for words, count in ("1° turno", 9), ("patta", 26):
            app.press("ctrl+f", "ctrl+a")
            app.type(words)
            app.wait_for_speech(re.compile(rf"\b{count}\b"))
