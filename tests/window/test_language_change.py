# SPDX-License-Identifier: GPL-3.0-or-later
"""Every page changes its language at once, and keeps all that the user did there."""

import re
import unittest

from game_files import IGNORING_FILE_LIMIT, format_draughts, full_disk, get_store, write
from harness import App, WindowTest
from harness.app import get_square
from harness.home import has_online
from harness.words import translate
from monkey import online_places, places, samples
from monkey.pilot import Pilot, Route
from playing import TWO_PEOPLE

LANGUAGE = "ro"


def say(message: str, context: str = "") -> str:
    return translate(message, LANGUAGE, context)


def change_language(app: App, role: str | None, message: str) -> None:
    """Waits until a widget of the page itself has the message in the new language."""
    app.find(role, message)
    app.set_setting("language", repr(LANGUAGE))
    app.find(role, say(message))
    app.find("button", say("Main Menu"))


class LanguageChangeTest(WindowTest):
    def go_to(self, route: Route, **options: object) -> App:
        app = self.prepare(**options)
        write(get_store(app) / "history" / "chase.pgn", samples.HISTORY["chase.pgn"])
        self.pilot = Pilot(app)
        self.addCleanup(self.pilot.close)
        self.pilot.follow(route)
        return app

    def play_and_change_language(self, app: App) -> None:
        app.wait_for_focus("cell")
        for move, square, piece in ("21-17", "17", "white"), ("12-15", "15", "black"):
            app.type_move(move)
            app.wait_for_square(square, piece)
        app.press("f")
        app.wait_until(lambda: get_square(app.cells()[0]) == "32", "the board to turn")

        change_language(app, "button", "Resign")
        app.wait_for_square("17", say("white man", "piece"))
        app.wait_for_square("15", say("black man", "piece"))
        self.assertEqual(get_square(app.cells()[0]), "32")
        app.press("ctrl+z")
        app.wait_for_square("12", say("black man", "piece"))

    def test_typing_goes_on_where_it_was(self) -> None:
        app = self.start("--game=italian")
        app.wait_for_focus("cell")
        app.press("slash")
        app.type("2-18")
        app.press("Home", "Right")

        change_language(app, "button", "Resign")
        app.type("2")
        app.press("Return")
        app.wait_for_square("18", say("white man", "piece"))

    def test_a_hint_is_given_again(self) -> None:
        hint = "Look at this piece: %s. Ask again for the move."
        app = self.start("--game=italian")
        app.wait_for_focus("cell")
        app.press("h")
        app.wait_for_text(hint.partition("%s")[2])

        change_language(app, "button", "Resign")
        app.wait_for_text(say(hint).partition("%s")[2])

    def prepare_saved_match(self, **options: object) -> App:
        app = self.prepare("--game=italian", **options)
        # The note makes each save larger than the room that a full disk has left.
        text = format_draughts("1. 24-20 9-13 *", Note="x" * 20_000)
        write(get_store(app) / "italian.pdn", text)
        return app

    def test_a_match(self) -> None:
        app = self.prepare_saved_match()
        app.start()
        self.play_and_change_language(app)

    def test_a_match_on_a_full_disk(self) -> None:
        app = self.prepare_saved_match(**IGNORING_FILE_LIMIT)
        app.start()
        app.wait_for_focus("cell")
        with full_disk(app, 10_000):
            self.play_and_change_language(app)

    def test_a_match_where_nothing_can_be_written(self) -> None:
        app = self.prepare(settings=TWO_PEOPLE)
        write(get_store(app), "")
        app.start()
        next(app.find(name="Italian Draughts").search("button", "Play")).activate()
        self.play_and_change_language(app)

    def test_a_result(self) -> None:
        app = self.go_to(places.result)
        change_language(app, "button", "Play Again")
        app.wait_for_text(say("You win!"))
        app.wait_for_square("13", say("white man", "piece"))

    def test_a_variation_with_analysis_and_the_page_behind(self) -> None:
        app = self.go_to(places.analysis)
        app.type_move("24-20")
        app.wait_for_square("20", "white man")
        app.press("ctrl+h")
        app.wait_for_window("History")
        app.set_setting("language", repr(LANGUAGE))
        app.wait_for_window(say("History"))
        app.find("list item", re.compile(f"^{say('Queen vs Knight')}"))

        app.press("alt+Left")
        app.wait_for_square("20", say("white man", "piece"))
        self.assertIn("checked", app.find("check box", say("Analysis")).states)
        app.find("button", say("Main Line")).activate()
        app.wait_for_square("17", say("white man", "piece"))

    def test_a_review(self) -> None:
        app = self.go_to(places.review)
        app.wait_for_absence("progress bar")
        app.press("ctrl+End")
        app.wait_for_square("3", "empty")
        change_language(app, "image", "Who Stood Better")
        app.wait_for_square("3", say("empty", "square"))

    def test_a_search(self) -> None:
        app = self.go_to(places.collection)
        app.press("ctrl+f")
        app.type("player 0")
        app.wait_for_speech(re.compile(r"\b1 game\b"))
        change_language(app, "entry", "Search Games")
        self.assertEqual(app.find("entry", say("Search Games")).text, "player 0")
        app.wait_until(lambda: len(app.find_all("list item")) == 1, "one game")

    def test_a_slow_file(self) -> None:
        app = self.go_to(places.loading)
        change_language(app, "progress bar", "Reading the Games…")
        self.pilot.finish_slow_files()
        app.find(name=say("Search Games"))

    def test_a_draft(self) -> None:
        app = self.go_to(places.editor)
        app.click_move("a1")
        app.wait_for_square("a1", "white queen")
        change_language(app, "button", "Play From Here")
        app.wait_for_square("a1", say("white queen", "piece"))
        app.press("ctrl+z")
        app.wait_for_square("d1", say("white queen", "piece"))

    def test_a_puzzle_with_its_hint_and_the_list_behind(self) -> None:
        app = self.go_to(places.puzzle)
        app.press("h")
        app.wait_for_speech("Look at this piece")
        change_language(app, "button", "Skip This Puzzle")
        app.wait_for_window(say("Puzzle %u").replace("%u", "1"))
        app.type_move("e5e3")
        app.wait_for_focus("button", say("Next Puzzle"))
        app.wait_until(lambda: " 2}" in app.get_setting("puzzle-stars"), "the hint to cost a star")
        app.press("alt+Left")
        app.wait_for_window(say("Puzzles"))

    @unittest.skipUnless(has_online(), "this build has no online play")
    def test_a_nickname_that_is_being_typed(self) -> None:
        app = self.go_to(online_places.play_online)
        app.press("shift+Tab")
        app.wait_for_focus("text", "Nickname")
        app.press("ctrl+a")
        app.type("Iri")
        app.wait_until(lambda: app.find("text", "Nickname").text == "Iri", "the nickname")
        change_language(app, "button", "Host")
        self.assertEqual(app.find("text", say("Nickname")).text, "Iri")

    @unittest.skipUnless(has_online(), "this build has no online play")
    def test_an_online_match_and_the_lobby_behind(self) -> None:
        app = self.go_to(online_places.online_match)
        app.find("label", "Your turn")
        pieces = app.pieces("white")
        change_language(app, "button", "Resign")
        app.find("label", say("Your turn"))
        self.assertEqual(app.pieces(say("white man", "piece")), pieces)

        app.press("alt+Left")
        app.find("button", say("_Leave").replace("_", "")).activate()
        app.find("button", say("Quick Match"))
