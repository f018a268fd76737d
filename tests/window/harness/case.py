# SPDX-License-Identifier: GPL-3.0-or-later
"""The base of every window test."""

import unittest
from pathlib import Path
from typing import Any

from .app import App


class WindowTest(unittest.TestCase):
    maxDiff = None

    def prepare(self, *arguments: str | Path, **options: Any) -> App:
        """Returns an application that is not started yet, so that files can be put in its home."""
        app = App(*arguments, **options)
        self.addCleanup(app.close)
        return app

    def start(self, *arguments: str | Path, **options: Any) -> App:
        """Starts the application for a new user. Keyword arguments are the fields of Options."""
        app = self.prepare(*arguments, **options)
        app.start()
        return app
