# SPDX-License-Identifier: GPL-3.0-or-later
"""Reaching a button with Tab alone."""

from harness import App


def push(app: App, name: str) -> None:
    """Goes to the button of that name, and presses Enter."""

    def step() -> bool:
        focus = app.wait_for_focus()
        if focus.role == "button" and focus.name == name:
            return True
        app.press("Tab")
        app.wait_until(lambda: app.focus != focus, "the focus to move")
        return False

    app.wait_until(step, lambda: f"the button {name!r} in:\n{app.dump()}")
    app.press("Return")
