# SPDX-License-Identifier: GPL-3.0-or-later
"""A tournament, held by keyboard from the host's window."""

import re

from game_files import save_as
from online import OnlineTest, choosing
from tabbing import push, tab_to


def hold_tournament(app):
    push(app, "Hold a Tournament")
    app.wait_for_focus("button", "Choose the Players")
    app.press("Return")
    app.wait_for_focus("button", "Add Everybody in the Room")


def add_wooden(app, *names):
    tab_to(app, "text", "Player on a wooden board")
    for name in names:
        app.type(name)
        app.press("Return")


class TournamentTest(OnlineTest):
    def test_a_club_with_one_computer(self):
        self.overlook_leaks()
        host = self.start_player("Host", **choosing("italian"), size=(360, 600))
        host.host()
        hold_tournament(host)
        host.press("ctrl+Return")
        host.wait_for_speech("A round needs at least two players.")

        add_wooden(host, "<b>A_na", "Ion", "Eav", "Dan")
        host.wait_for_text("4 players take part.")
        tab_to(host, "list item", re.compile(""))
        host.press("Home", "Down", "Down", "Return")
        host.fill_in("Name", "Eva")
        host.wait_for_focus("list item", "Eva: On a wooden board. Change.")
        host.press("ctrl+Return")
        host.wait_for_speech("Round 1 has started.")

        host.wait_for_focus("list item", "Board 1: <b>A_na against Eva. No result.")
        host.type("1x")
        host.find("list item", "Board 2: Dan against Ion. Draw.")
        host.press("Up", "Return")
        host.find("menu item", "<b>A_na wins by forfeit").activate()
        host.wait_for_focus("list item", "Board 1: <b>A_na against Eva. <b>A_na wins by forfeit.")

        host.press("F11")
        self.assertIn("Place 1: <b>A_na, 2 points.", host.find("image", "Standings").description)
        host.press("Escape")
        host.wait_for_focus("button", "Start Round 2")

        host.press("ctrl+s")
        path, suggestion = save_as(host, "games.pdn")
        self.assertRegex(suggestion, r"^Tournament [\d.]+\.pdn$")
        self.assertEqual(re.findall(r'\[Result "(.*)"', path.read_text()), ["1-0", "1/2-1/2"])

        tab_to(host, "radio button", "Standings")
        host.press("Return", "ctrl+p")
        host.wait_for_focus("button", "Print…")
        host.press("shift+Tab", "Return")
        path, _ = save_as(host, "standings.pdf")
        text = host.desktop.run("pdftotext", "-layout", str(path), "-")
        self.assertRegex(text, r"1 +<b>A_na +2 +0 +0 +1\n")

    def test_a_game_goes_on_after_the_host_is_killed(self):
        self.overlook_leaks()
        host = self.start_player("Host", **choosing("italian"))
        address = host.host()
        ana = self.start_player("Ana")
        ana.join(address)
        hold_tournament(host.turn_to())
        push(host, "Add Everybody in the Room")
        host.wait_for_text("1 player takes part.")
        tab_to(host, "list item", re.compile(""))
        host.press("End", "Return")
        host.wait_for_text("2 players take part.")
        push(host, "Start Round 1")
        host.wait_for_focus("cell")
        ana.play("22-18")

        host.kill()
        host.start()
        host.wait_for_square("18", "white man")
        host.press("alt+Left")
        host.wait_for_focus("button", "Back to Your Game")
        host.press("ctrl+n")
        host.wait_for_speech("Finish or leave your online game first.")
        host.press("Return")
        host.play("11-15")
        ana.wait_for_square("15", "black man")
        host.press("alt+Left")
        host.wait_for_focus("button", "Back to Your Game")
        ana.play("18-13")
        host.wait_for_text("It is your turn in your game.")
        host.turn_to().press("Return")
        host.wait_for_square("13", "white man")

        push(ana.turn_to(), "Resign")
        ana.wait_for_focus("button", "Play On")
        push(ana, "Resign")
        ana.go_on("Standings")
        ana.wait_for_focus("list item", re.compile("^Place 2: Ana, 0 points"))

        # The focus stays on Ana's row when a result moves it.
        host.go_on("Standings")
        tab_to(host, "list item", re.compile("^Board 1"))
        host.type("1")
        ana.turn_to().wait_for_focus("list item", re.compile("^Place 1: Ana, 2 points"))
