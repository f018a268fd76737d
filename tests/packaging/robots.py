# SPDX-License-Identifier: GPL-3.0-or-later
"""A match between two Robots, which shows that an installed server and client work."""

import subprocess
import unittest
from collections.abc import Sequence
from pathlib import Path

Command = Sequence[str | Path]


def start(test: unittest.TestCase, command: Command) -> "subprocess.Popen[str]":
    process = test.enterContext(subprocess.Popen(command, stdout=subprocess.PIPE, text=True))
    test.addCleanup(process.kill)
    return process


def assert_robots_play(test: unittest.TestCase, server: Command, cli: Command) -> None:
    output = start(test, [*server, "--port=0"]).stdout
    assert output is not None
    line = output.readline()
    test.assertRegex(line, r"^listening on ws://127\.0\.0\.1:\d+$")

    command = [*cli, "online", "--game=queen-knight", line.split()[-1]]
    robots = [start(test, [*command, f"--name={name}"]) for name in ("Ada", "Bo")]
    first, second = (robot.communicate(timeout=120)[0] for robot in robots)

    test.assertEqual([robot.returncode for robot in robots], [0, 0])
    test.assertEqual(first, second)
    # The queen wins both rounds.
    test.assertEqual(first.split().count("1-0"), 2)
