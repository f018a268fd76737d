# SPDX-License-Identifier: GPL-3.0-or-later
"""What the tests of the project's own files share."""

import os
import re
import subprocess
import tempfile
import unittest
from pathlib import Path

APP_ID = "org.example.Boards"
SOURCE_DIR = Path(__file__).resolve().parents[2]
BUILD_DIR = Path(os.environ.get("BOARDS_BUILD_DIR", SOURCE_DIR / "_build")).resolve()
DESKTOP_DIR = BUILD_DIR / "data" / "desktop"
PROGRAMS = {"boards": BUILD_DIR / "src/ui/boards", "boards-cli": BUILD_DIR / "src/cli/boards-cli"}
ONLINE = "#define HAVE_ONLINE 1" in (BUILD_DIR / "config.h").read_text()
if ONLINE:
    PROGRAMS["boards-server"] = BUILD_DIR / "src/server/boards-server"
LANGUAGES = re.sub("#.*", "", (SOURCE_DIR / "po" / "LINGUAS").read_text()).split()


class ProjectTest(unittest.TestCase):
    maxDiff = None

    def make_folder(self) -> Path:
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        return Path(folder.name)

    def run_tool(self, *command: str | Path, text: str = "", **env: str) -> str:
        """Returns all that a command prints for the input `text`, and fails if it does."""
        result = subprocess.run(
            command,
            input=text,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            encoding="utf-8",
            timeout=120,
            env=os.environ | {"LC_ALL": "C.UTF-8", "LANGUAGE": ""} | env,
        )
        if result.returncode != 0:
            self.fail(f"{command[0]} ended with {result.returncode}:\n{result.stdout}")
        return result.stdout

    def list_games(self) -> list[str]:
        """The games in the registry, as boards-cli names them."""
        usage = self.run_tool(PROGRAMS["boards-cli"], "moves", "--help")
        return re.split(", | or ", re.findall(r"--game=GAME .*: (.*)", usage)[0])
