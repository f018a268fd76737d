# SPDX-License-Identifier: GPL-3.0-or-later
"""Printing, PDFs, and copying a game or a diagram. GTK's only printer here is a file."""

import re
from pathlib import Path

from game_files import click_labelled, format_game, open_menu_item, paste, save_as
from harness import App, WindowTest

DIALOG = "Print or Save as PDF"
GAME = format_game(
    "1. 22-18! {Țintește <centrul>} 11-15 (1... 10-14) 2. 23-20 1-0", White="Ștefan", Black="Ion"
)


def read_pdf(app: App, path: Path) -> list[str]:
    """The text of each page."""
    text = app.desktop.run("pdftotext", str(path), "-")
    return [" ".join(page.split()) for page in text.split("\f")[:-1]]


def open_game(app: App) -> None:
    paste(app, GAME)
    app.wait_for_window("Ștefan – Ion")


class PrintingTest(WindowTest):
    def setUp(self) -> None:
        super().setUp()
        self.overlook_leaks()

    def test_a_game_is_saved_as_pdf_by_keyboard(self) -> None:
        app = self.start(language="C")
        open_game(app)
        app.press("ctrl+p")
        app.wait_for_focus("button", "Print…")
        app.press("shift+Tab", "shift+Tab")
        app.wait_for_focus("combo box", "Paper Size: A4")
        app.press("space")
        app.wait_for_focus("list item", "A4")
        app.press("Down", "Return")
        app.wait_for_focus("combo box", "Paper Size: US Letter")
        app.press("Tab", "Return")

        path, suggestion = save_as(app, "game.pdf")
        self.assertEqual(suggestion, "Ștefan – Ion.pdf")
        self.assertIn("612 x 792", app.desktop.run("pdfinfo", str(path)))
        (page,) = read_pdf(app, path)
        for text in "Ștefan – Ion", "1. 22-18!", "Țintește <centrul>", "1… 10-14":
            self.assertIn(text, page)
        self.assertEqual(len(app.desktop.run("pdfimages", "-list", str(path)).splitlines()), 2)

    def test_puzzles_are_printed_by_pointer(self) -> None:
        app = self.start()
        app.click(app.find("button", re.compile("^Puzzles")))
        app.click(app.find("check box", "Choose Puzzles for a Worksheet or Homework"))
        app.click(app.find("check box", "Puzzle 2"))
        app.wait_for_text("1 puzzle is chosen.")
        click_labelled(app, "Print…")
        app.click(next(app.wait_for_window(DIALOG).search("button", "Print…")))

        app.click(app.wait_for_text("Print to File"))
        app.press("alt+p")
        app.wait_for_speech("The pages were sent for printing.")
        path = app.wait_until(lambda: next(app.home.path.glob("Worksheet.pdf"), None), "the file")
        sheet, answers = read_pdf(app, path)
        self.assertIn("Puzzle 2", sheet)
        self.assertIn("Qxg4", answers)
        self.assertNotIn("Qxg4", sheet)

    def test_a_copied_game_pastes_back_and_a_diagram_is_copied(self) -> None:
        app = self.start()
        open_game(app)
        app.press("ctrl+shift+c")
        app.wait_for_speech("The game was copied.")
        self.assertIn("{Țintește <centrul>}", app.desktop.get_clipboard())
        app.press("alt+Left")
        app.wait_for_window("Boards")
        app.press("ctrl+v")
        app.wait_for_window("Ștefan – Ion")

        open_menu_item(app, "Print and Export", "Diagrams Without Colour").activate()
        app.wait_until(lambda: app.get_setting("monochrome-diagrams") == "true", "the setting")
        app.wait_for_focus("button", "Main Menu")
        open_menu_item(app, "Copy and Paste", "Copy Diagram").activate()
        app.wait_for_speech("The diagram was copied.")
        pasted = "xclip -selection clipboard -target image/png -out | identify -format %[type] -"
        self.assertRegex(app.desktop.run("sh", "-c", pasted), "^Grayscale")
