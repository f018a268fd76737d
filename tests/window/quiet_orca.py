# SPDX-License-Identifier: GPL-3.0-or-later
"""Runs the system's Orca 43 with no synthesizer or braille display, and prints its output.

    quiet_orca.py SETTINGS_FOLDER

The orca command is of no use here, as it refuses to start beside an Orca on any other desktop.
"""

import re
import sys
from collections.abc import Iterable

import gi

OUTPUT = re.compile(r"(SPEECH|BRAILLE) (?:OUTPUT|LINE): +'([^']*)'")


class Log:
    """Stands in for Orca's debug file."""

    name = ""

    def write(self, text: str) -> None:
        if match := OUTPUT.search(text):
            print(match[1], match[2].strip(), flush=True)

    def writelines(self, parts: Iterable[str]) -> None:
        self.write("".join(parts))


def main(folder: str) -> int:
    gi.require_version("Gdk", "3.0")
    gi.require_version("Gtk", "3.0")
    from orca import braille, debug, orca, speech

    debug.debugLevel = debug.LEVEL_INFO
    debug.debugFile = Log()
    speech.init = braille.init = lambda *arguments: None
    orca.getSettingsManager().activate(folder, {"enableKeyEcho": False})
    return int(orca.main())


if __name__ == "__main__":
    sys.exit(main(sys.argv[1]))
