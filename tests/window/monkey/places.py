# SPDX-License-Identifier: GPL-3.0-or-later
"""The route from home to each page and dialog. A route ends by seeing that it has arrived."""

import re
from collections.abc import Callable

from harness.home import has_online
from harness.words import in_any_language

from . import samples
from .pilot import Pilot

Route = Callable[[Pilot], object]


def home(pilot: Pilot) -> None:
    pilot.expect_title(in_any_language("Boards"))


def chase(pilot: Pilot) -> None:
    pilot.run_again("--game=queen-knight")
    pilot.expect_title(in_any_language("Queen vs Knight"))


def draughts(pilot: Pilot) -> None:
    pilot.run_again("--game=italian")
    pilot.expect_title(in_any_language("Italian Draughts"))


def result(pilot: Pilot) -> None:
    pilot.run_again("--position=W:W22:B18")
    pilot.expect_focus("cell")
    pilot.press("slash", *"22x13", "Return")
    pilot.expect_focus("button", in_any_language("Play Again"))


def study(pilot: Pilot) -> None:
    pilot.run_again("game.pdn")
    pilot.expect_title(samples.GAME_TITLE)


def review(pilot: Pilot) -> None:
    study(pilot)
    pilot.press("v")
    pilot.expect_widget(None, in_any_language("Game Review"))


def analysis(pilot: Pilot) -> None:
    study(pilot)
    pilot.press("a")
    pilot.expect_widget("label", in_any_language("Best Lines", "Thinking… Depth %u"))


def collection(pilot: Pilot) -> None:
    pilot.run_again("collection.pdn")
    pilot.expect_title("collection.pdn")


def loading(pilot: Pilot) -> None:
    name = pilot.open_slow_file(samples.COLLECTION)
    pilot.expect_title(name)


def history(pilot: Pilot) -> None:
    pilot.press("ctrl+h")
    pilot.expect_title(in_any_language("History"))


def editor(pilot: Pilot) -> None:
    pilot.press("ctrl+e")
    pilot.expect_title(in_any_language("Edit Position"))


def puzzle_list(pilot: Pilot) -> None:
    pilot.push(in_any_language("Puzzles"))
    pilot.expect_title(in_any_language("Puzzles"))


def puzzle(pilot: Pilot) -> None:
    puzzle_list(pilot)
    pilot.press("Return")
    pilot.expect_title(in_any_language("Puzzle %u"))


def preferences(pilot: Pilot) -> None:
    pilot.press("ctrl+comma")
    pilot.expect_dialog(in_any_language("Preferences"))


def shortcuts(pilot: Pilot) -> None:
    pilot.press("ctrl+question")
    pilot.expect_dialog(in_any_language("Keyboard Shortcuts"))


def help_window(pilot: Pilot) -> None:
    pilot.press("F1")
    pilot.expect_dialog(in_any_language("How to Play"))


def play_online(pilot: Pilot) -> None:
    pilot.press("ctrl+l")
    pilot.expect_title(in_any_language("Play Online"))


def lobby(pilot: Pilot) -> int:
    """Returns the port of the window's host."""
    play_online(pilot)
    pilot.push(in_any_language("Host"))
    pilot.expect_title(in_any_language("Lobby"))
    address = pilot.expect_widget("label", re.compile(r"^127\.0\.0\.1:\d+$"))
    return int(address.name.partition(":")[2])


def enter_room(pilot: Pilot, verb: str, nickname: str) -> None:
    row = in_any_language(verb, then=f": .*{nickname}")
    pilot.expect_widget("button", row)
    pilot.push(row)
    pilot.expect_title(in_any_language("Italian Draughts"))


def online_match(pilot: Pilot) -> None:
    enter_room(pilot, "Join", pilot.start_robot(lobby(pilot), "italian"))


def watching(pilot: Pilot) -> None:
    port = lobby(pilot)
    pilot.start_robot(port, "italian")
    enter_room(pilot, "Watch", pilot.start_robot(port, "italian"))


PAGES: list[Route] = [home, chase, draughts, result, study, review, analysis, collection, loading]
PAGES += [history, editor, puzzle_list, puzzle]
DIALOGS: list[Route] = [preferences, shortcuts, help_window]
ONLINE_PAGES: list[Route] = [play_online, lobby, online_match, watching]


def list_places() -> list[Route]:
    return PAGES + DIALOGS + (ONLINE_PAGES if has_online() else [])
