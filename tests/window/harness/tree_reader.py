# SPDX-License-Identifier: GPL-3.0-or-later
"""Reads every widget of every application over and over, as a busy screen reader would."""

import contextlib
import subprocess
import sys
import time
from collections.abc import Iterator
from pathlib import Path

from gi.repository import GLib

from .program import list_applications
from .waiting import deliver_events

# Leaves the application time to draw.
PAUSE_SECONDS = 0.001


@contextlib.contextmanager
def reading_the_tree() -> Iterator[None]:
    """Reads in another process, and fails if that never saw a widget or ended by itself."""
    command = [sys.executable, "-B", "-m", __name__]
    with subprocess.Popen(command, cwd=Path(__file__).parents[1], stdout=subprocess.PIPE) as reader:
        try:
            yield
            status = reader.poll()
        finally:
            reader.kill()
        if status is not None or not reader.communicate()[0]:
            raise AssertionError(f"The accessible tree was not read (status {status})")


def read_names() -> Iterator[str]:
    while True:
        deliver_events()
        time.sleep(PAUSE_SECONDS)
        # A widget may go away while it is being read.
        with contextlib.suppress(GLib.Error):
            for application in list_applications():
                for node in application.walk():
                    yield f"{node!r} {node.description} {node.states}"
                    time.sleep(PAUSE_SECONDS)


if __name__ == "__main__":
    GLib.log_set_handler("dbind", GLib.LogLevelFlags.LEVEL_WARNING, lambda *message: None)
    for count, name in enumerate(read_names()):
        if count == 0:
            print(name, flush=True)
