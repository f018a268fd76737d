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
        """For a test of the clipboard, dropping, the file chooser or two programs at once.

        GTK 4.8 leaks in its X11 selections, and so does libcloudproviders under the chooser. Those
        libraries keep no frame pointers, so no suppression can single them out. The sanitizers
        still find every other fault. Call this before starting anything.
        """
        self._finds_leaks = False

    def adjust(self, options: dict[str, Any]) -> dict[str, Any]:
        """Returns an application's options with what this test has asked for."""
        if self._finds_leaks:
            return options
        return options | {"env": {**options.get("env", {}), "ASAN_OPTIONS": "detect_leaks=0"}}

    def prepare(self, *arguments: str | Path, **options: Any) -> App:
        """Returns an application that is not started yet, so that files can be put in its home."""
        app = App(*arguments, **self.adjust(options))
        self.addCleanup(app.desktop.clear_clipboard)
        self.addCleanup(app.close)
        return app

    def start(self, *arguments: str | Path, **options: Any) -> App:
        """Starts the application for a new user. Keyword arguments are the fields of Options."""
        app = self.prepare(*arguments, **options)
        app.start()
        return app
