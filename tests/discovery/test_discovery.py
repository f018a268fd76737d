# SPDX-License-Identifier: GPL-3.0-or-later
"""Announcing and browsing, through real Avahi daemons on networks of the test's own."""

import contextlib
import json
import select
import socket
import tempfile
import unittest
from pathlib import Path

from discovery_tool import SOURCE_DIR, TIMEOUT, Tool
from network import Network


class WithoutAvahiTest(unittest.TestCase):
    def setUp(self):
        self.bus = Path(self.enterContext(tempfile.TemporaryDirectory()), "bus")
        self.env = {"DBUS_SYSTEM_BUS_ADDRESS": f"unix:path={self.bus}"}

    def test_no_bus_is_no_error(self):
        for arguments in [], ["Ana", "0.0.0.0", 8622]:
            Tool([], self.env, arguments).finish()

    def test_a_host_on_loopback_does_not_connect_to_the_bus(self):
        with socket.socket(socket.AF_UNIX) as bus:
            bus.bind(str(self.bus))
            bus.listen()
            for address in "127.0.0.1", "::1":
                Tool([], self.env, ["Ana", address, 8622]).finish()
            self.assertEqual(select.select([bus], [], [], 0)[0], [])

            announcer = Tool([], self.env, ["Ana", "0.0.0.0", 8622])
            self.assertEqual(select.select([bus], [], [], TIMEOUT)[0], [bus])
        announcer.finish()


class DiscoveryTest(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        network = Network(cls.enterClassContext(contextlib.ExitStack()))
        cls.teacher = network.add_computer(1, 2)
        cls.pupil = network.add_computer(1, 2)
        cls.neighbour = network.add_computer(1)
        for computer in cls.teacher, cls.pupil, cls.neighbour:
            computer.start_avahi()

    def start(self, computer, *arguments):
        tool = Tool(computer.prefix, computer.env, arguments)
        self.addCleanup(tool.finish)
        return tool

    def test_each_host_is_listed_once_with_the_addresses_that_it_listens_on(self):
        self.teacher.ip("address add 10.2.0.77/24 dev eth2")
        self.addCleanup(self.teacher.ip, "address del 10.2.0.77/24 dev eth2")
        self.start(self.teacher, "One address", "10.2.0.77", 8001)
        self.start(self.neighbour, "Both protocols", "::", 8002)
        self.start(self.pupil, "Both networks", "0.0.0.0", 8003)

        hosts = self.start(self.teacher).wait_for_hosts(
            {
                "One address": ["10.2.0.77:8001"],
                "Both protocols": ["10.1.0.3:8002", "[fd00:1::3]:8002"],
                "Both networks": ["10.1.0.2:8003", "10.2.0.2:8003"],
            }
        )
        self.assertEqual(hosts["Both protocols"][0], "10.1.0.3:8002")
        self.start(self.neighbour).wait_for_hosts(
            {
                "Both protocols": ["10.1.0.3:8002", "[fd00:1::3]:8002", "127.0.0.1:8002"],
                "Both networks": ["10.1.0.2:8003"],
            }
        )

    def test_names_are_numbered_cut_and_made_printable(self):
        long = self.start(self.teacher, "♞😀" * 10, "0.0.0.0", 8004)
        self.start(self.teacher, "<b>A.\\n\n\u202e", "0.0.0.0", 8005)
        self.assertEqual(self.start(self.teacher, "Ana", "0.0.0.0", 8001).wait_for_name(), "Ana")
        same_computer = self.start(self.teacher, "Ana", "0.0.0.0", 8002)
        self.assertEqual(same_computer.wait_for_name(), "Ana (2)")
        self.start(self.pupil, "Ana", "0.0.0.0", 8003)

        self.assertEqual(long.wait_for_name(), "♞😀" * 9)
        self.start(self.neighbour).wait_for_hosts(
            {
                "Ana": ["10.1.0.1:8001"],
                "Ana (2)": ["10.1.0.1:8002"],
                "Ana (3)": ["10.1.0.2:8003"],
                "♞😀" * 9: ["10.1.0.1:8004"],
                "<b>A.\\n\\x0a\\u202e": ["10.1.0.1:8005"],
            }
        )

    def test_through_the_filter_of_the_flatpak(self):
        manifest = json.loads((SOURCE_DIR / "build-aux" / "org.example.Boards.json").read_text())
        rules = [
            argument.replace("--system-talk-name", "--talk")
            for argument in manifest["finish-args"]
            if argument.startswith("--system-")
        ]
        self.start(self.teacher.filter_bus(*rules), "Eva", "0.0.0.0", 8622)
        self.start(self.neighbour.filter_bus(*rules)).wait_for_hosts({"Eva": ["10.1.0.1:8622"]})

    def test_avahi_stops_and_starts_and_then_the_host_leaves(self):
        found = {"Ion": ["10.1.0.1:8622"]}
        announcer = self.start(self.teacher, "Ion", "0.0.0.0", 8622)
        browser = self.start(self.neighbour)
        browser.wait_for_hosts(found)

        self.neighbour.stop_avahi()
        browser.wait_for_hosts(None)
        self.teacher.stop_avahi()
        announcer.wait_for_line(lambda name: not name)
        self.neighbour.start_avahi()
        self.teacher.start_avahi()
        browser.wait_for_hosts(found)

        announcer.leave()
        browser.wait_for_hosts({})
