# SPDX-License-Identifier: GPL-3.0-or-later
"""Two windows find each other, on a network of the test's own with real Avahi daemons."""

import contextlib
import os
import sys

from harness import BUILD_DIR, SOURCE_DIR
from harness.home import UNINSTALLED_ENV
from online import OnlineTest

sys.path.append(str(SOURCE_DIR / "tests" / "discovery"))

from discovery_tool import Tool  # noqa: E402
from network import Network  # noqa: E402


class FindingTest(OnlineTest):
    def start_on(self, computer, name, **options):
        command = [*computer.prefix, str(BUILD_DIR / "src" / "ui" / "boards")]
        settings = {"host-address": "'0.0.0.0'", "host-port": "8622"}
        env = UNINSTALLED_ENV | computer.env
        return self.start_player(name, command=command, env=env, settings=settings, **options)

    def test_a_host_is_joined_with_enter_at_the_address_that_works(self):
        self.overlook_leaks()
        if os.geteuid() != 0:
            self.skipTest("Only root can make namespaces that share the user of the desktop")
        network = Network(self.enterContext(contextlib.ExitStack()))
        teacher, pupil = network.add_computer(1, 2), network.add_computer(1, 2)
        teacher.ip("link set eth2 down")
        teacher.start_avahi()

        ion = self.start_on(pupil, "Ion", size=(360, 600))
        ion.open_online()
        ion.wait_for_focus("button", "Host")
        self.assertFalse(ion.find_all("label", "Hosts Nearby"))
        pupil.start_avahi()
        ion.find("label", "Nobody is hosting yet.")

        ana = self.start_on(teacher, "<b>Ana</b>")
        ana.open_online()
        ana.wait_for_focus("button", "Host")
        ana.press("Return")
        ana.wait_for_focus("button", "Quick Match")

        ion.turn_to().wait_for_focus("button", "Join: <b>Ana</b>")
        ion.find("label", "<b>Ana</b>")
        teacher.ip("link set eth2 up")
        browser = Tool(pupil.prefix, pupil.env, [])
        self.addCleanup(browser.finish)
        browser.wait_for_hosts({"<b>Ana</b>": ["10.1.0.1:8622", "10.2.0.1:8622"]})
        # The first network no longer takes a connection, though the host is still announced there.
        pupil.ip("route add prohibit 10.1.0.1/32")
        ion.press("Return")
        ion.wait_for_text("2 players connected")
        self.assertEqual(ion.get_setting("server"), "''")

        ion.press("alt+Left")
        ion.wait_for_focus("button", "Join: <b>Ana</b>")
        ana.wait_for_text("1 player connected")
        ana.turn_to().press("alt+Left")
        ion.turn_to().wait_for_focus(name="Address")
        ion.find("label", "Nobody is hosting yet.")
