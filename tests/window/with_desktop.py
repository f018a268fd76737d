# SPDX-License-Identifier: GPL-3.0-or-later
"""Runs a command on a private desktop, for tests in C that make widgets.

    with_desktop.py COMMAND [ARGUMENT...]
"""

import os
import subprocess
import sys

from harness import Desktop
from harness.home import DISPLAY_ENV

KEPT = ("G_DEBUG", "GSETTINGS_SCHEMA_DIR", "LANGUAGE", "LC_ALL")

if __name__ == "__main__":
    env = {name: os.environ[name] for name in KEPT if name in os.environ}
    Desktop.get()
    sys.exit(subprocess.run(sys.argv[1:], env=os.environ | DISPLAY_ENV | env).returncode)
