# SPDX-License-Identifier: GPL-3.0-or-later
"""The base of every window test."""

import unittest
from pathlib import Path
from typing import Any

from .app import App


class WindowTest(unittest.TestCase):
    maxDiff = None
    _finds_leaks = True

    def overlook_leaks(self) -> None:
        """For a test of the clipboard, dropping or the file chooser, before it starts anything.

        GTK 4.8 leaks in its X11 selections, and so do libcloudproviders and GLib's quarks under
        the chooser. Those libraries keep no frame pointers, so no suppression can single them out.
        The sanitizers still find every other fault.
        """
        self._finds_leaks = False

    def prepare(self, *arguments: str | Path, **options: Any) -> App:
        """Returns an application that is not started yet, so that files can be put in its home."""
        if not self._finds_leaks:
            options["env"] = {**options.get("env", {}), "ASAN_OPTIONS": "detect_leaks=0"}
        app = App(*arguments, **options)
        self.addCleanup(app.desktop.clear_clipboard)
        self.addCleanup(app.close)
        return app

    def start(self, *arguments: str | Path, **options: Any) -> App:
        """Starts the application for a new user. Keyword arguments are the fields of Options."""
        app = self.prepare(*arguments, **options)
        app.start()
        return app
