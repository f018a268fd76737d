# SPDX-License-Identifier: GPL-3.0-or-later
"""Clocks and openings on the home page, and the question of Play From Here."""

import re

from harness import WindowTest


def choose_last(app):
    app.wait_for_focus("list item")
    app.press("End", "Return")
    app.wait_for_focus("combo box")


def click_list(app, title):
    app.click(app.find("combo box", re.compile(f"^{title}: ")))


def type_in_next(app, name, number):
    app.press("Tab")
    app.wait_for_focus("spin button", name)
    app.type(number)


class SetupTest(WindowTest):
    def test_a_custom_clock_and_a_numbered_opening(self):
        app = self.start(settings={"sides": "{'italian': 'black'}"})
        click_list(app, "Clock")
        choose_last(app)
        type_in_next(app, "Minutes", "7")
        type_in_next(app, "Extra Seconds per Move", "4")
        app.press("Tab", "space")
        choose_last(app)
        type_in_next(app, "Number", "28")
        app.wait_for_speech("21-17 12-15 23-19")

        app.press("ctrl+n")
        app.wait_for_speech("Opening 28: 21-17 12-15 23-19. You play Black.")
        app.wait_for_text("Sleepy Robot · Opening 28")
        app.wait_for_square("15", "black man")
        app.find("timer", re.compile("7"))
        self.assertEqual(app.get_setting("clocks"), "{'italian': '420+4'}")

    def test_play_from_here_asks_first(self):
        app = self.start("--game=italian")
        app.press("ctrl+e")
        app.click("Play From Here")
        app.wait_for_focus("button", "Play")
        app.press("Escape")
        app.wait_for_absence("combo box")

        app.click("Play From Here")
        app.wait_for_focus("button", "Play")
        click_list(app, "Your Side")
        choose_last(app)
        app.press("Tab", "space")
        choose_last(app)
        type_in_next(app, "Minutes", "9")
        app.press("Return")
        app.wait_for_speech("You play Black.")
        app.find("timer", re.compile("9"))
        app.wait_for_text("Your turn")
