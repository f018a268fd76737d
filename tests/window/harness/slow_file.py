# SPDX-License-Identifier: GPL-3.0-or-later
"""A file that takes as long to read as a test wants."""

import os
from pathlib import Path


class SlowFile:
    """A named pipe. Whoever reads it waits until finish() is called."""

    def __init__(self, path: Path, text: str) -> None:
        path.parent.mkdir(parents=True, exist_ok=True)
        os.mkfifo(path)
        self.path = path
        self._text = text
        self._writer = path.open("r+b", buffering=0)

    def finish(self) -> None:
        """Gives the text to its reader, and leaves an ordinary file for any who come later."""
        if not self._writer.closed:
            with self._writer:
                draft = self.path.with_suffix(".draft")
                draft.write_text(self._text, encoding="utf-8")
                draft.replace(self.path)
                self._writer.write(self._text.encode())
