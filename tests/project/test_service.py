# SPDX-License-Identifier: GPL-3.0-or-later
"""boards-server can run as a service, on a computer with no desktop."""

import re
import shlex
import shutil
import subprocess
import unittest

from project import DESKTOP_DIR, PROGRAMS, ProjectTest

SERVER = PROGRAMS["boards-server"]
UNIT = DESKTOP_DIR / "boards-server.service"
DESKTOP_LIBRARIES = r"\blib(?:gtk|gdk|adwaita|rsvg|cairo|pango|X11|wayland)\S*"


def read_unit():
    """The unit, with the built program in place of the installed one."""
    return re.sub(r'(?m)^ExecStart="[^"]*"', f'ExecStart="{SERVER}"', UNIT.read_text())


def get_setting(name):
    (value,) = re.findall(rf"(?m)^{name}=(.*)", read_unit())
    return value


class LinkingTest(ProjectTest):
    def list_desktop_libraries(self, program):
        return re.findall(DESKTOP_LIBRARIES, self.run_tool("ldd", PROGRAMS[program]))

    def test_links_no_gtk(self):
        self.assertIn("libgtk-4.so.1", self.list_desktop_libraries("boards"))
        self.assertEqual(self.list_desktop_libraries("boards-server"), [])


class UnitTest(ProjectTest):
    @unittest.skipUnless(shutil.which("systemd-analyze"), "this system has no systemd")
    def test_is_valid(self):
        unit = self.make_folder() / UNIT.name
        unit.write_text(read_unit())
        self.assertEqual(self.run_tool("systemd-analyze", "verify", "--man=no", unit), "")

    def test_command_serves_from_the_state_directory(self):
        state = self.make_folder()
        command = get_setting("ExecStart").replace("%S", str(state)).replace("$OPTIONS", "--port=0")

        with subprocess.Popen(shlex.split(command), stdout=subprocess.PIPE, text=True) as server:
            line = server.stdout.readline()
            server.terminate()

        self.assertRegex(line, r"^listening on ws://127\.0\.0\.1:\d+$")
        self.assertEqual(server.returncode, 0)
        self.assertTrue((state / get_setting("StateDirectory") / "games.db").is_file())
