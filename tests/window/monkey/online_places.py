# SPDX-License-Identifier: GPL-3.0-or-later
"""The routes to the pages of online play, on the window's own host."""

import re

from harness.words import in_any_language

from .pilot import Pilot, Route


def play_online(pilot: Pilot) -> None:
    pilot.press("ctrl+l")
    pilot.expect_title(in_any_language("Play Online"))


def reopen_room(pilot: Pilot) -> None:
    """The host keeps it closed after an earlier visit, and no Robot could come in."""
    box = pilot.expect_widget("check box", in_any_language("Close the Room"))
    if "checked" in box.states:
        pilot.push(in_any_language("Close the Room"), "check box", "space")
        pilot.expect(lambda: "checked" not in box.states, "the room to open")


def lobby(pilot: Pilot) -> int:
    """Returns the port of the window's host."""
    play_online(pilot)
    pilot.push(in_any_language("Host"))
    pilot.expect_title(in_any_language("Lobby"))
    address = pilot.expect_widget("label", re.compile(r"^127\.0\.0\.1:\d+$"))
    reopen_room(pilot)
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


def busy_lobby(pilot: Pilot) -> None:
    nickname = pilot.start_robot(lobby(pilot), "italian")
    pilot.expect_widget("button", re.compile(nickname))


def waiting_lobby(pilot: Pilot) -> None:
    lobby(pilot)
    pilot.push(in_any_language("Private Game"))
    pilot.expect_focus("button", in_any_language("Cancel"))


PAGES: list[Route] = [play_online, lobby, online_match, watching]
DETAILS: list[Route] = [busy_lobby, waiting_lobby]
