# SPDX-License-Identifier: GPL-3.0-or-later
"""The routes to the pages and dialogs of a tournament."""

import re

from harness.words import in_any_language

from .online_places import lobby
from .pilot import Pilot, Route


def delete_tournament(pilot: Pilot) -> None:
    pilot.push(in_any_language("Standings"))
    pilot.expect_title(in_any_language("Tournament"))
    pilot.push(in_any_language("Manage the Tournament"))
    pilot.expect_widget("menu item", in_any_language("_Delete the Tournament")).activate()
    pilot.expect_dialog(in_any_language("Delete the Tournament?"))
    pilot.push(in_any_language("_Delete"))
    pilot.expect_title(in_any_language("Lobby"))


def tournament_setup(pilot: Pilot) -> None:
    """The host keeps the tournament of an earlier visit."""
    lobby(pilot)
    button = pilot.expect_widget("button", in_any_language("Hold a Tournament", "Standings"))
    if in_any_language("Standings").match(button.name):
        delete_tournament(pilot)
    pilot.push(in_any_language("Hold a Tournament"))
    pilot.expect_title(in_any_language("New Tournament"))


def tournament(pilot: Pilot) -> None:
    tournament_setup(pilot)
    pilot.push(in_any_language("Choose the Players"))
    pilot.expect_title(in_any_language("Tournament"))


def add_players(pilot: Pilot) -> None:
    tournament(pilot)
    pilot.push(in_any_language("Add Everybody in the Room"))
    pilot.press("Tab")
    pilot.press("A", "Return", "B", "Return", "C", "Return")
    pilot.expect_widget("list item", re.compile("^C: "))


def tournament_player(pilot: Pilot) -> None:
    add_players(pilot)
    pilot.press("Tab", "Tab", "Home", "Return")
    pilot.expect_widget("button", in_any_language("Rename"))


def tournament_round(pilot: Pilot) -> None:
    add_players(pilot)
    pilot.press("ctrl+Return")
    pilot.expect_widget("button", in_any_language("Later Round"))


def tournament_projector(pilot: Pilot) -> None:
    tournament_round(pilot)
    pilot.press("F11")
    pilot.expect_focus("button", in_any_language("Leave Projector View"))


PAGES: list[Route] = [tournament_setup, tournament]
DETAILS: list[Route] = [tournament_player, tournament_round, tournament_projector]
