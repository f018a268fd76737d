# SPDX-License-Identifier: GPL-3.0-or-later
"""The window still takes input when its page changes under a popover or a question."""

import unittest

from game_files import format_game, write
from harness import WindowTest, screen
from harness.home import has_online
from harness.words import translate
from monkey import online_places, places
from monkey.pilot import Pilot


class PageChangesTest(WindowTest):
    def setUp(self) -> None:
        # The context menu of an entry asks for the clipboard.
        self.overlook_leaks()
        self.app = self.prepare()
        write(self.app.home.path / "new.pdn", format_game("1. 22-18 *", White="New"))
        self.pilot = Pilot(self.app)
        self.addCleanup(self.pilot.close)

    def open_menu(self) -> None:
        self.pilot.press("F10")
        self.app.find("menu item")

    def open_file_and_play(self) -> None:
        self.pilot.run_again("new.pdn")
        self.app.wait_for_window("New – ?")
        self.app.wait_for_focus("cell")
        self.app.type_move("24-20")
        self.app.wait_for_square("20", "white man")
        self.app.click("Back")
        self.app.wait_until(lambda: not self.pilot.has_title("New – ?"), "Back to answer a click")

    def test_the_main_menu_of_every_page(self) -> None:
        # An online match lets no file take its place.
        routes = [online_places.play_online, online_places.lobby, online_places.watching]
        online = routes if has_online() else []
        for route in places.PAGES + online:
            self.pilot.follow(route)
            self.open_menu()
            self.open_file_and_play()

    def test_a_drop_down(self) -> None:
        self.app.click(self.app.find("combo box", "Clock: No Clock"))
        self.app.wait_for_focus("list item")
        self.open_file_and_play()

    def test_the_context_menu_of_every_entry(self) -> None:
        entries = [
            (places.draughts, "text", "Type a Move"),
            (places.study, "text", "Type a Move"),
            (places.collection, "entry", "Search Games"),
            (places.editor, "text", "Position as Text (FEN)"),
        ]
        if has_online():
            entries += [(online_places.play_online, "text", "Nickname")]
            entries += [(online_places.lobby, "text", "Code")]

        for route, role, name in entries:
            self.pilot.follow(route)
            self.app.click(self.app.find(role, name), button=3)
            self.app.wait_until(screen.list_popovers, f"the menu of {name}")
            self.open_file_and_play()

    def test_a_question(self) -> None:
        self.pilot.follow(places.draughts)
        self.app.type_move("22-18")
        self.app.click("Resign")
        self.app.wait_for_focus("button", "Play On")
        self.pilot.run_again("new.pdn")
        self.app.find("frame", "New – ?")

        self.pilot.press("Escape")
        self.app.wait_for_absence("button", "Play On")
        self.app.wait_for_window("New – ?")
        self.app.press("alt+Left")
        self.assertIn("sensitive", self.app.find("button", "Resign").states)

    def test_a_new_language_under_the_main_menu(self) -> None:
        for route, language in (places.home, "it"), (places.draughts, "ro"):
            self.pilot.follow(route)
            self.open_menu()
            self.app.set_setting("language", repr(language))
            self.app.find("button", translate("Main Menu", language))
            self.pilot.follow(places.history)

    @unittest.skipUnless(has_online(), "this build has no online play")
    def test_an_opponent_arrives_under_a_menu(self) -> None:
        self.app.set_setting("online-game", "'italian'")
        for elsewhere in [], ["ctrl+h"], ["ctrl+e"]:
            port = self.pilot.follow(online_places.lobby)
            self.pilot.push("Quick Match")
            self.app.wait_for_focus("button", "Cancel")
            for key in elsewhere:
                self.pilot.press(key)
            self.open_menu()

            self.pilot.start_robot(port, "italian")
            self.app.wait_for_window("Italian Draughts")
            self.app.wait_for_focus("cell")
            self.app.type_move("22-18")
            self.app.wait_for_square("22", "empty")
