# SPDX-License-Identifier: GPL-3.0-or-later
"""Drives the real application as a person would, on a desktop of its own.

In a test, derive from WindowTest and call self.start(). In a script, run by /usr/bin/python3 with
PYTHONPATH=tests/window:

    from harness import App

    with App("--game=italian", language="ro", size=(360, 600), dark=True) as app:
        app.type_move("22-18")
        app.wait_for_square("18", "piesă")
        app.screenshot("narrow.png")
"""

from .app import App
from .case import WindowTest
from .desktop import Desktop
from .home import BUILD_DIR, SOURCE_DIR
from .node import Node, Rectangle
from .options import Options
from .waiting import wait_until

__all__ = [
    "BUILD_DIR",
    "SOURCE_DIR",
    "App",
    "Desktop",
    "Node",
    "Options",
    "Rectangle",
    "WindowTest",
    "wait_until",
]
