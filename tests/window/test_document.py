# SPDX-License-Identifier: GPL-3.0-or-later
"""Saving a game back into its file, and keeping unsaved work."""

import os
import re
from pathlib import Path

from game_files import choose_file, click_labelled, format_game, open_menu_item, write
from harness import App, WindowTest

CHAMPIONSHIP = Path(
    os.environ.get("BOARDS_REFERENCE_DATA", "/nonexistent"), "pdn", "campionato-assoluto-2005.pdn"
)


def read_championship() -> bytes:
    if CHAMPIONSHIP.exists():
        return CHAMPIONSHIP.read_bytes()
    games = (format_game("1. 22-18 *", White=f"Player {n}") for n in range(53))
    return "".join(games).encode()


def split_games(text: bytes) -> list[bytes]:
    return re.split(rb"(?<=[^\]\s])\s*\n(?=\[\w+ )", text)


def answer(app: App, label: str) -> None:
    """The header has a button named Save too."""
    discard = app.find("button", re.compile(r"\bDiscard$"))
    next(discard.parent.search("button", re.compile(rf"\b{label}$"))).activate()


class DocumentTest(WindowTest):
    def test_a_variation_is_saved_among_the_other_games(self) -> None:
        app = self.prepare("all.pdn")
        path = app.home.path / "all.pdn"
        path.write_bytes(read_championship())
        before = split_games(path.read_bytes())
        app.start()
        app.wait_for_speech("53 games")
        app.press("Return")
        app.wait_for_focus("cell")
        first = app.wait_for_window().name

        app.type_move("24-20")
        app.wait_for_window(f"• {first}")
        self.assertEqual(app.find("label", f"• {first}").description, "Not saved")
        app.press("ctrl+s")
        app.wait_for_speech("Saved in “all.pdn”.")
        app.wait_for_window(first)

        after = split_games(path.read_bytes())
        self.assertEqual(len(after), 53)
        self.assertIn(b"(1. 24-20)", after[0])
        self.assertEqual(after[1:], before[1:])

        app.press("ctrl+Page_Down")
        app.wait_until(lambda: app.wait_for_window().name != first, "the next game")
        app.press("ctrl+Page_Up")
        app.wait_for_window(first)

    def test_an_entered_game_outlasts_a_crash_and_is_filed(self) -> None:
        self.overlook_leaks()
        app = self.start("--game=italian", size=(360, 600))
        club = write(app.home.path / "club.pdn", format_game("1. 21-17 *", White="Ana") * 2)
        app.wait_for_focus("cell")
        app.press("ctrl+g")
        app.wait_for_absence("button", "Resign")
        app.type_move("24-20")
        unsaved = app.home.data_dir / "boards" / "unsaved"
        app.wait_until(lambda: list(unsaved.glob("*.pdn")), "the copy of the game")
        app.kill()

        app.restart()
        app.wait_for_speech("Boards has recovered 1 game that was not saved.")
        app.wait_for_square("20", "white man")
        app.press("ctrl+q")
        answer(app, "Save")
        choose_file(app, "Save As", club)
        app.find("button", re.compile("Replace$")).activate()
        app.wait_for_text("“club.pdn” has 2 games, which would be lost.")
        click_labelled(app, "Add to File")
        app.wait_for_exit()
        self.assertEqual(re.findall(r"1\. (\S+)", club.read_text()), ["21-17", "21-17", "24-20"])

        app.restart()
        app.wait_for_window("Boards")
        open_menu_item(app, "Open a File", "club.pdn")
        app.press("Escape")
        app.wait_for_focus("button", "Main Menu")
        open_menu_item(app, "Open a File", "club.pdn").activate()
        app.wait_for_speech("3 games")
