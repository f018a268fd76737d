# SPDX-License-Identifier: GPL-3.0-or-later
"""Ending the servers that a test has started."""

import subprocess

GRACE_SECONDS = 2


def end_process(process: "subprocess.Popen[str]") -> None:
    """Does not read the output to its end: a child of the server may still hold the pipe open."""
    with process:
        process.terminate()
        try:
            process.wait(GRACE_SECONDS)
        except subprocess.TimeoutExpired:
            process.kill()
