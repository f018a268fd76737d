# SPDX-License-Identifier: GPL-3.0-or-later
"""A server that ends badly must not keep a finished test from exiting."""

import os
import signal
import subprocess
import unittest

from harness.processes import end_process


class ProcessesTest(unittest.TestCase):
    def start(self, script):
        """The script's `cat` lasts until the test is over."""
        reading, writing = os.pipe()
        self.addCleanup(os.close, reading)
        self.addCleanup(os.close, writing)
        server = subprocess.Popen(
            ["bash", "-c", script], stdin=reading, stdout=subprocess.PIPE, text=True
        )
        self.assertEqual(server.stdout.readline(), "ready\n")
        return server

    def test_a_child_that_keeps_the_output_open_is_not_waited_for(self):
        server = self.start("cat <&0 & echo ready; wait")
        end_process(server)
        self.assertEqual(server.returncode, -signal.SIGTERM)

    def test_a_server_that_ignores_the_request_is_killed(self):
        server = self.start("trap '' TERM; echo ready; exec cat")
        end_process(server)
        self.assertEqual(server.returncode, -signal.SIGKILL)
