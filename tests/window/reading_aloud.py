# SPDX-License-Identifier: GPL-3.0-or-later
"""Steps for the tests of Read Aloud."""

import contextlib
from collections.abc import Iterator

import pyatspi
from harness import App
from harness.speech import SELECTION

# The options of an application that reads aloud from the start
READING_ALOUD = {"settings": {"read-aloud": "true"}, "screen_reader": False}

SWITCH = "Read tasks and help aloud"
UNDER_SCREEN_READER = "Read Aloud stays quiet while a screen reader is on."


@contextlib.contextmanager
def screen_reader() -> Iterator[None]:
    """For an application with screen_reader=False: an Orca runs for a while."""

    def ignore(event: object) -> None:
        pass

    pyatspi.Registry.registerEventListener(ignore, SELECTION)
    try:
        yield
    finally:
        pyatspi.Registry.deregisterEventListener(ignore, SELECTION)


def focus_switch(app: App) -> None:
    """Opens Preferences, and goes to the switch, which is near the end."""
    app.press("ctrl+comma")
    app.wait_for_focus("radio button")
    while (before := app.wait_for_focus()).name != SWITCH:
        app.press("shift+Tab")
        app.wait_until(lambda: app.focus not in (None, before), f"Tab to leave {before}")


def switch(app: App, on: bool) -> None:
    row = app.wait_for_focus("check box", SWITCH)
    app.press("space")
    app.wait_until(lambda: ("checked" in row.states) == on, "the switch")
