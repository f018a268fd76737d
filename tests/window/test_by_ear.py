# SPDX-License-Identifier: GPL-3.0-or-later
"""The keys with which a player who cannot see the board finds their way round it."""

import re

import pyatspi
from harness import App, Node, WindowTest
from playing import start_two_people

FOCUS_EVENT = "object:state-changed:focused"


class ByEarTest(WindowTest):
    def start_draughts(self) -> App:
        app = start_two_people(self, "Italian Draughts")
        app.wait_for_speech("Italian Draughts. Two Players. White to move.")
        return app

    def ask(self, app: App, key: str, answer: str) -> None:
        app.spoken.clear()
        app.press(key)
        app.wait_for_speech(answer)

    def go_to(self, app: App, text: str, square: str) -> None:
        app.type_move(text)
        app.wait_for_focus("cell", re.compile(f"^{square},"))

    def test_diagonals_and_edges(self) -> None:
        app = self.start_draughts()
        self.go_to(app, "22", "22")
        self.ask(app, "U", "18, empty. 13, empty. 9, black man.")
        self.ask(app, "shift+Left", "21, white man.")
        for key, square in ("u", 18), ("i", 14), ("k", 19), ("j", 22), ("k", 27), ("k", 31):
            app.press(key)
            app.wait_for_focus("cell", re.compile(f"^{square},"))
        for key in "j", "Down", "Page_Down", "K":
            self.ask(app, key, "The board ends here.")
        app.wait_for_focus("cell", re.compile("^31,"))

        # The keys go by the screen, as the arrows do.
        app.press("f")
        self.ask(app, "J", "28, white man. 24, white man.")
        app.press("j")
        app.wait_for_focus("cell", re.compile("^28,"))

    def test_going_to_a_square_keeps_the_piece_in_hand(self) -> None:
        app = self.start("--game=queen-knight")
        app.wait_for_focus("cell", "d1, white queen")
        app.press("Return")
        self.go_to(app, "?a4", "a4")
        app.wait_for_focus("cell", "a4, empty, can move here")
        app.type_move("?a9")
        app.wait_for_speech("The board has no square of that name.")

    def test_a_typed_move_reads_no_other_square(self) -> None:
        app = self.start_draughts()
        self.go_to(app, "1", "1")
        focused = []

        def record(event) -> None:
            if event.detail1:
                focused.append(Node(event.source))

        pyatspi.Registry.registerEventListener(record, FOCUS_EVENT)
        self.addCleanup(pyatspi.Registry.deregisterEventListener, record, FOCUS_EVENT)
        self.go_to(app, "22-18", "18")
        app.wait_for_speech("White man from 22 to 18.")
        self.assertEqual({node.name for node in focused if node.role == "cell"}, {"18, white man"})

    def test_reading_keys_work_off_the_board(self) -> None:
        app = self.start_draughts()
        app.type_move("22-18")
        app.wait_for_speech("White man from 22 to 18.")
        app.press("shift+Tab")
        app.wait_for_focus("button")
        self.ask(app, "p", "Black to move.")
        self.ask(app, "w", "White: 12 pieces. white man: 18, 21, 23,")
        self.ask(app, "b", "Black: 12 pieces. black man: 1, 2,")
        self.ask(app, "r", "Move 1. White man from 22 to 18.")
        self.ask(app, "R", "Move 1. White man from 22 to 18.")
        self.ask(app, "c", "There is no clock in this game.")

    def test_a_key_that_can_do_nothing_says_so(self) -> None:
        app = self.start_draughts()
        self.ask(app, "ctrl+z", "There is no move to undo.")
        self.ask(app, "ctrl+shift+z", "There is no move to redo.")
        self.ask(app, "ctrl+Left", "The start of the game.")
        self.ask(app, "ctrl+Right", "There are no more moves.")
        self.ask(app, "ctrl+e", "Edit Position.")
        self.ask(app, "ctrl+z", "There is no change to undo.")
        self.ask(app, "w", "White: 12 pieces.")

    def test_the_reason_for_a_refusal_stays(self) -> None:
        app = self.start("--position=W:W22,24:B1,18")
        app.wait_for_focus("cell")
        app.click_move("24")
        app.wait_for_speech("When you can capture, you must.")
        app.spoken.clear()
        app.click_move("20")
        app.wait_for_speech("When you can capture, you must. 1 move: 22x13.")
        app.wait_for_text("When you can capture, you must.")

    def test_a_list_opens_on_its_present_choice(self) -> None:
        app = self.start(settings={"clocks": "{'italian': '600+5'}"})
        clock = app.find("combo box", re.compile("^Clock: "))
        app.click(clock)
        app.wait_for_focus("list item", clock.name.removeprefix("Clock: "))
