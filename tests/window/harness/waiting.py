# SPDX-License-Identifier: GPL-3.0-or-later
"""Waiting by polling, so that a busy machine makes tests slower and never makes them fail."""

import os
import time
from collections.abc import Callable
from typing import TypeVar

from gi.repository import GLib

TIMEOUT = float(os.environ.get("BOARDS_TEST_TIMEOUT", "60"))
POLL_INTERVAL = 0.03

T = TypeVar("T")


def deliver_events() -> None:
    while GLib.MainContext.default().iteration(False):
        pass


def wait_until(
    condition: Callable[[], T | None],
    what: str | Callable[[], str] = "a condition",
    timeout: float = TIMEOUT,
    interval: float = POLL_INTERVAL,
) -> T:
    """Returns the first true value of condition(). A failure says that it waited for `what`."""
    deadline = time.monotonic() + timeout
    while True:
        deliver_events()
        cause = None
        try:
            if value := condition():
                return value
        except GLib.Error as error:
            # Most likely a widget went away while it was being read.
            cause = error
        if time.monotonic() > deadline:
            subject = what() if callable(what) else what
            raise AssertionError(f"Waited {timeout:g} s for {subject}") from cause
        time.sleep(interval)
