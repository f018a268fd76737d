# SPDX-License-Identifier: GPL-3.0-or-later
"""Reaching a control with Tab alone."""

from harness import App
from harness.node import Text, text_matches


def tab_to(app: App, role: str, name: Text) -> None:
    def step() -> bool:
        focus = app.wait_for_focus()
        if focus.role == role and text_matches(name, focus.name):
            return True
        app.press("Tab")
        app.wait_until(lambda: app.focus != focus, "the focus to move")
        return False

    app.wait_until(step, lambda: f"the {role} {name!r} in:\n{app.dump()}")


def push(app: App, name: str) -> None:
    """Goes to the button of that name, and presses Enter."""
    tab_to(app, "button", name)
    app.press("Return")
