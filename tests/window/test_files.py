# SPDX-License-Identifier: GPL-3.0-or-later
"""Opening, pasting, dropping, saving and exporting."""

import os
import re
import subprocess
import sys
import unittest
from collections.abc import Callable
from pathlib import Path

import broken_portal
from game_files import (
    IGNORING_FILE_LIMIT,
    QUEEN_KNIGHT_START,
    choose_file,
    click_labelled,
    format_draughts,
    format_game,
    full_disk,
    get_store,
    open_menu_item,
    paste,
    read_moves,
    save_as,
    wait_for_clipboard,
    wait_for_row,
    write,
)
from harness import App, WindowTest
from harness.screen import get_active_window, search_windows
from harness.slow_file import SlowFile

MARKUP = "<b>A & B</b>/.."
ANNOTATED = "1. 22-18! {<i>Bold</i> & good} (1. 23-19) 1... 10-14 *"
CLUB = (
    format_game("1. 22-18 10-14 1-0", White="Ana", Black="Íñigo", Event="Spring")
    + format_game("1. 21-17 12-15\n2. 17-14 *", White=MARKUP, Black="Ion")
    + format_game("1. 32-28 *", White="Wim", Black="Ton", GameType="20")
    + format_game("1. 24-20 0-1", White="Luca", Black="Ana", Event="Winter")
)
CHAMPIONSHIP = Path(
    os.environ.get("BOARDS_REFERENCE_DATA", "/nonexistent"), "pdn", "campionato-assoluto-2005.pdn"
)


class FilesTest(WindowTest):
    def start_with_file(self, name: str, text: str, **options: object) -> App:
        app = self.prepare(name, **options)
        write(app.home.path / name, text)
        app.start()
        return app

    def test_a_game_from_the_chooser_is_saved_whole(self) -> None:
        self.overlook_leaks()
        app = self.start()
        game = write(app.home.path / "in.pdn", format_game(ANNOTATED, White=MARKUP, Black="Ion"))
        self.assertNotIn("sensitive", open_menu_item(app, "Save Game", "Save As…").states)
        app.press("Escape")
        app.wait_for_absence("menu item")

        app.press("ctrl+o")
        choose_file(app, "Open", game)
        app.wait_for_window(f"{MARKUP} – Ion")
        app.wait_for_focus("cell")
        app.find("label", f"{MARKUP} – Ion")

        app.press("ctrl+shift+s")
        path, suggestion = save_as(app, "out.pdn")
        self.assertRegex(suggestion, r"^[^/<>.][^/<>]*Ion\.pdn$")
        for part in f'[White "{MARKUP}"]', "22-18!", "{<i>Bold</i> & good}", "(1. 23-19)", "10-14":
            self.assertIn(part, path.read_text())

    def fail_to_save_over(self, make_name: Callable[[Path, Path], object]) -> None:
        """`make_name` makes the name that is saved to, from a file that is there."""
        self.overlook_leaks()
        room = 50_000
        text = format_game("1. 22-18 *", Note="x" * 2 * room)
        app = self.start_with_file("long.pdn", text, **IGNORING_FILE_LIMIT)
        folder = app.home.path / "games"
        make_name(write(folder / "first.pdn", "1. 21-17 *"), folder / "old.pdn")
        before = {path: (path.is_symlink(), path.read_text()) for path in folder.iterdir()}
        app.wait_for_focus("cell")

        with full_disk(app, room):
            app.press("ctrl+shift+s")
            choose_file(app, "Save As", folder / "old.pdn")
            app.find("button", re.compile("Replace$")).activate()
            app.wait_for_text("“old.pdn” has 1 game, which would be lost.")
            click_labelled(app, "Replace")
            app.wait_for_text("Cannot Save “old.pdn”")
        after = {path: (path.is_symlink(), path.read_text()[:80]) for path in folder.iterdir()}
        self.assertEqual(after, before)

    def test_a_failed_save_leaves_the_old_file(self) -> None:
        self.fail_to_save_over(os.rename)

    def test_a_failed_save_leaves_a_symbolic_link_and_its_file(self) -> None:
        self.fail_to_save_over(os.symlink)

    def test_a_failed_save_leaves_both_hard_links(self) -> None:
        self.fail_to_save_over(os.link)

    def test_a_failure_of_the_file_chooser_is_not_taken_for_cancel(self) -> None:
        self.overlook_leaks()
        app = self.prepare("--game=italian", env={"GDK_DEBUG": "portals"})
        portal = subprocess.Popen([sys.executable, broken_portal.__file__], stdout=subprocess.PIPE)
        self.addCleanup(portal.communicate)
        self.addCleanup(portal.kill)
        portal.stdout.readline()
        app.start()

        for key in "ctrl+o", "ctrl+s":
            app.wait_for_focus("cell")
            app.press(key)
            app.wait_for_text("Cannot Choose a File")
            click_labelled(app, "OK")
            app.wait_for_absence(name="Cannot Choose a File")

    def test_many_games_are_listed_with_their_faults(self) -> None:
        app = self.start_with_file("club.pdn", CLUB, size=(360, 600))
        wait_for_row(app, r"^1\. Ana – Íñigo\. Spring\. White wins")
        app.find("label", "4 games")
        app.find("label", f"2. {MARKUP} – Ion")
        self.assertEqual(app.find_all("cell"), [])

        app.press("Down", "Return")
        app.wait_for_speech("Line 11, column 4: ")
        app.find("button", "Problems in the File")
        app.press("ctrl+End")
        app.wait_for_square("15", "black man")

        app.press("alt+Left")
        wait_for_row(app, r"^2\. .*Line 11, column 4: ")
        app.press("Down", "Return")
        app.wait_for_text("Cannot Open “Wim – Ton”")
        click_labelled(app, "OK")

        wait_for_row(app, r"^3\. .*International draughts")
        app.type("inigo ANA")
        app.wait_for_speech("1 game")
        app.press("ctrl+a")
        app.type("nobody")
        app.wait_for_text("No Games Found")
        app.press("Escape")
        app.find("label", "4 games")

    def test_a_long_list_has_few_rows(self) -> None:
        games = (format_game("1. 22-18 *", White=f"Player{n}x") for n in range(1, 20_001))
        app = self.start_with_file("many.pdn", "".join(games))
        row = wait_for_row(app, r"^1\. ")
        self.assertLess(len(row.parent.children), 500)

        app.press("ctrl+f")
        app.type("player19876x")
        app.wait_for_speech(re.compile(r"\b1 game\b"))
        app.press("Return")
        wait_for_row(app, r"^19876\. ")

    @unittest.skipUnless(CHAMPIONSHIP.exists(), "$BOARDS_REFERENCE_DATA does not have the file")
    def test_the_championship(self) -> None:
        self.overlook_leaks()
        table = CHAMPIONSHIP.with_suffix(".tsv").read_text().splitlines()
        app = self.start(CHAMPIONSHIP)
        wait_for_row(app, r"^1\. BORGHETTI Michele – MASCOLO Luca\. .*2005\. White wins")
        app.wait_for_speech("53 games")

        for number, keys in (46, ["Down"] * 45), (53, ["End"]):
            app.press(*keys)
            row = wait_for_row(app, rf"^{number}\. ")
            self.assertEqual("More than one capture fits" in row.name, number == 46)
            app.press("Return")
            app.wait_for_focus("cell")
            app.press("ctrl+End", "ctrl+c")
            if number != 46:
                wait_for_clipboard(app, table[number].split("\t")[-1])
            app.press("alt+Left")
            wait_for_row(app, rf"^{number}\. ")

    def test_back_returns_to_the_same_place_in_a_long_list(self) -> None:
        app = self.start_with_file("many.pdn", format_game("1. 22-18 *") * 1000)
        wait_for_row(app, r"^1\. ")
        app.press("End")
        wait_for_row(app, r"^1000\. ")
        app.press("Up", "Up", "Up")
        place = wait_for_row(app, r"^997\. ").extents
        app.press("Return")
        app.wait_for_focus("cell")

        app.press("alt+Left")
        row = wait_for_row(app, r"^997\. ")
        app.wait_until(lambda: row.extents == place, lambda: f"{place}, not {row.extents}")

    def make_slow_file(self, app: App, name: str, text: str) -> SlowFile:
        file = SlowFile(app.home.path / name, text)
        self.addCleanup(file.finish)
        return file

    def test_a_slow_load_can_be_cancelled_or_awaited(self) -> None:
        app = self.start()
        for name in "cancelled.pdn", "awaited.pdn":
            file = self.make_slow_file(app, name, format_game("1. 22-18 *", White=name))
            self.assertEqual(app.run_again(name), 0)
            app.wait_for_window(name)
            app.find("progress bar", "Reading the Games…")
            if name == "cancelled.pdn":
                app.click("Cancel")
                app.wait_for_window("Boards")
            file.finish()

        app.wait_for_window("awaited.pdn – ?")
        app.press("alt+Left")
        app.wait_for_window("Boards")

    def test_a_slow_load_goes_on_behind_another_page(self) -> None:
        app = self.start()
        for name in "ends-behind.pdn", "ends-in-view.pdn":
            file = self.make_slow_file(app, name, CLUB)
            self.assertEqual(app.run_again(name), 0)
            app.find("progress bar", "Reading the Games…")
            app.press("ctrl+h")
            app.wait_for_window("History")
            if name == "ends-behind.pdn":
                file.finish()
                app.wait_for_focus(name="No Games Yet")

            app.press("alt+Left")
            app.wait_for_window(name)
            file.finish()
            app.find("label", "4 games")
            app.press("alt+Left")
            app.wait_for_window("Boards")

    def test_two_slow_files_both_open(self) -> None:
        app = self.start()
        games = {f"{name}.pdn": format_game("1. 22-18 *", White=name) for name in ("Ana", "Ion")}
        files = [self.make_slow_file(app, name, text) for name, text in games.items()]
        self.assertEqual(app.run_again(*games), 0)
        app.find("progress bar", "Reading the Games…")
        for file in files:
            file.finish()

        for title in "Ion – ?", "Ana – ?":
            app.wait_for_window(title)
            app.press("alt+Left")
        app.wait_for_window("Boards")

    def test_a_very_long_variation_can_be_walked(self) -> None:
        there_and_back = "22-18 1-5 18-22 5-1 " * 5000
        text = format_game(f"1. 22-19 (1. {there_and_back} 22-26) *", FEN="W:WK22:BK1")
        app = self.start_with_file("long.pdn", text)
        app.wait_for_focus("cell")
        app.press("ctrl+Right", "ctrl+Down", "ctrl+End")
        app.wait_for_square("26", "white king")
        app.hold("ctrl+Left", 31)
        app.wait_for_square("18", "white king")
        app.wait_for_square("5", "black king")
        app.press("ctrl+Up")
        app.wait_for_square("19", "white king")

    def test_opening_leaves_the_match_alone(self) -> None:
        app = self.prepare("--game=italian")
        saved = write(get_store(app) / "italian.pdn", format_draughts("1. 21-17 *"))
        app.start()
        app.wait_for_square("17", "white man")

        self.assertEqual(app.run_again("missing.pdn"), 0)
        app.wait_for_text("Cannot Open “missing.pdn”")
        click_labelled(app, "OK")

        game = write(app.home.path / "in.pdn", format_game("1. 22-18 *", White="Ana"))
        app.desktop.run(
            *("gdbus", "call", "--session", "--dest", app.options.app_id),
            *("--object-path", "/" + app.options.app_id.replace(".", "/")),
            *("--method", "org.freedesktop.Application.Open", f"['{game.as_uri()}']", "{}"),
        )
        app.wait_for_window("Ana – ?")
        app.type_move("24-20")
        app.wait_for_square("20", "white man")
        app.press("alt+Left")
        click_labelled(app, "Discard")
        app.wait_for_square("17", "white man")
        self.assertEqual(read_moves(saved), ["21-17"])
        app.click("Undo")
        app.wait_for_square("17", "empty")

    def test_the_clipboard(self) -> None:
        self.overlook_leaks()
        app = self.start("--game=queen-knight")
        app.wait_for_focus("cell")
        app.press("ctrl+c")
        wait_for_clipboard(app, QUEEN_KNIGHT_START)

        paste(app, " w:w21,k30:b1.\n")
        app.wait_for_square("30", "white king")

        # An entry keeps these keys for its own text.
        app.press("slash")
        paste(app, "21-17")
        app.wait_until(lambda: app.wait_for_focus("text").text == "21-17", "the pasted move")
        app.press("Return")
        app.wait_for_square("17", "white man")

        for text, cause in ("W:W21,99:B1", "99"), ("Dear Ana", "no PDN or PGN game"):
            paste(app, text)
            app.wait_for_text(cause)
            click_labelled(app, "OK")
            app.wait_for_focus("cell")

        paste(app, CLUB)
        wait_for_row(app, r"^1\. Ana")

    def test_dropping(self) -> None:
        self.overlook_leaks()
        app = self.start(size=(600, 600))
        game = write(app.home.path / "in.pdn", format_game("1. 22-18 *", White="Ana"))
        name = "--name", "^Drag.Source$"

        for content, title in (game, "Ana – ?"), (QUEEN_KNIGHT_START, "Queen vs Knight"):
            command = [sys.executable, Path(__file__).with_name("drag_source.py"), content]
            with subprocess.Popen(command, env=app.env) as source:
                try:
                    app.wait_until(lambda: search_windows(*name) == [get_active_window()])
                    window = get_active_window()
                    app.desktop.run("xdotool", "windowmove", "--sync", window, 700, 100)
                    app.desktop.run("xdotool", "mousemove", 800, 220, "mousedown", 1)
                    for x in range(780, 280, -50):
                        app.desktop.run("xdotool", "mousemove", x, 220, "sleep", "0.15")
                    app.drop()
                    app.find("frame", title)
                finally:
                    source.kill()
            app.wait_until(lambda: not search_windows(*name), "the source to go")
