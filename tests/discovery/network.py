# SPDX-License-Identifier: GPL-3.0-or-later
"""Computers on networks that lead nowhere else, each with its own system bus and Avahi daemon.

A computer is a network namespace and a mount namespace. The switches are bridges in one more.
"""

import contextlib
import copy
import os
import shutil
import subprocess
import tempfile
import unittest
from pathlib import Path

SEARCH_PATH = os.environ["PATH"] + ":/usr/sbin:/sbin"
PROGRAMS = "avahi-daemon", "dbus-daemon", "ip", "nsenter", "unshare"
N_SWITCHES = 2

BUS_CONFIG = """<busconfig>
  <type>system</type>
  <listen>{address}</listen>
  <policy context="default">
    <allow send_destination="*"/>
    <allow receive_sender="*"/>
    <allow own="*"/>
  </policy>
</busconfig>
"""

AVAHI_CONFIG = """[server]
host-name={name}
[wide-area]
enable-wide-area=no
[publish]
publish-hinfo=no
publish-workstation=no
"""

# Avahi gives its folder in /run to the user "avahi", and a user namespace has only root.
PREPARE_COMPUTER = """set -e
mount -t tmpfs none /run
printf 'root:x:0:0::/:\\navahi:x:0:0::/:\\n' >/run/passwd
printf 'root:x:0:\\navahi:x:0:\\n' >/run/group
mount --bind /run/passwd /etc/passwd
mount --bind /run/group /etc/group
echo 0 >/proc/sys/net/ipv6/conf/default/accept_dad
ip link set lo up
"""


def find_program(name: str) -> str:
    path = shutil.which(name, path=SEARCH_PATH)
    if path is None:
        raise unittest.SkipTest(f"{name} is not installed")
    return path


def stop(process: "subprocess.Popen[str]") -> None:
    with process:
        process.terminate()


class Namespace:
    """Lasts as long as a process in it that waits for the end of its input."""

    def __init__(self, cleanup: contextlib.ExitStack, launcher: list[str], script: str) -> None:
        holder = subprocess.Popen(
            [*launcher, "--net", "--mount", "sh", "-c", f"{script}\necho ready\nexec cat"],
            env=os.environ | {"PATH": SEARCH_PATH},
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            text=True,
        )
        cleanup.enter_context(holder)
        answer = holder.stdout.readline().strip() if holder.stdout else ""
        if answer != "ready":
            raise unittest.SkipTest(f"Network namespaces cannot be made here: {answer}")
        if os.readlink(f"/proc/{holder.pid}/ns/net") == os.readlink("/proc/self/ns/net"):
            raise AssertionError("The namespace is this computer's own")

        self.pid = holder.pid
        user = ["--user", "--preserve-credentials"] if os.geteuid() != 0 else []
        self.prefix = ["nsenter", f"--target={self.pid}", "--net", "--mount", *user]

    def ip(self, *commands: str) -> None:
        batch = [*self.prefix, find_program("ip"), "-batch", "-"]
        subprocess.run(batch, input="\n".join(commands), text=True, check=True)


class Computer(Namespace):
    """Has the addresses 10.S.0.N and fd00:S::N on each switch S that it is plugged into."""

    def __init__(self, network: "Network", number: int, switches: tuple[int, ...]) -> None:
        super().__init__(network.cleanup, [*network.hub.prefix, "unshare"], PREPARE_COMPUTER)
        self._cleanup = network.cleanup
        self._name = f"computer-{number}"
        self._folder = network.folder
        self._avahi: subprocess.Popen[str] | None = None
        self.bus_address = f"unix:path={self._folder / self._name}.bus"
        self.env = {"DBUS_SYSTEM_BUS_ADDRESS": self.bus_address}

        for switch in switches:
            port, card = f"port{switch}-{number}", f"eth{switch}"
            network.hub.ip(
                f"link add name {port} type veth peer name {card} netns {self.pid}",
                f"link set {port} master switch{switch} up",
            )
            self.ip(
                f"address add 10.{switch}.0.{number}/24 dev {card}",
                f"address add fd00:{switch}::{number}/64 dev {card}",
                f"link set {card} up",
            )

        config = self._write("bus.conf", BUS_CONFIG.format(address=self.bus_address))
        bus = self._start("dbus-daemon", f"--config-file={config}", "--print-address", "--nofork")
        if not (bus.stdout and bus.stdout.readline().startswith(self.bus_address)):
            raise AssertionError("The system bus did not start")

    def start_avahi(self) -> None:
        config = self._write("avahi.conf", AVAHI_CONFIG.format(name=self._name))
        options = "--no-drop-root", "--no-chroot", "--no-rlimits", f"--file={config}"
        self._avahi = self._start("avahi-daemon", *options)

    def stop_avahi(self) -> None:
        if self._avahi:
            stop(self._avahi)

    def filter_bus(self, *rules: str) -> "Computer":
        """Returns this computer as a sandbox sees it, whose proxy of the bus has these rules."""
        path = self._folder / f"{self._name}.proxy"
        proxy = self._start(
            "xdg-dbus-proxy", "--fd=1", self.bus_address, str(path), "--filter", *rules
        )
        if not (proxy.stdout and proxy.stdout.read(1)):
            raise AssertionError("The proxy did not start")
        sandbox = copy.copy(self)
        sandbox.env = {"DBUS_SYSTEM_BUS_ADDRESS": f"unix:path={path}"}
        return sandbox

    def _write(self, name: str, text: str) -> Path:
        path = self._folder / f"{self._name}-{name}"
        path.write_text(text)
        return path

    def _start(self, program: str, *arguments: str) -> "subprocess.Popen[str]":
        with (self._folder / f"{self._name}.log").open("a") as log:
            process = subprocess.Popen(
                [*self.prefix, find_program(program), *arguments],
                env=os.environ | self.env,
                stdin=subprocess.DEVNULL,
                stdout=subprocess.PIPE,
                stderr=log,
                text=True,
            )
        self._cleanup.callback(stop, process)
        return process


class Network:
    """Raises SkipTest where it cannot be made. All of it ends with `cleanup`."""

    def __init__(self, cleanup: contextlib.ExitStack) -> None:
        for program in PROGRAMS:
            find_program(program)
        self.cleanup = cleanup
        self.folder = Path(cleanup.enter_context(tempfile.TemporaryDirectory(prefix="boards-net-")))
        self._n_computers = 0

        user = ["--map-root-user"] if os.geteuid() != 0 else []
        switches = (
            f"ip link add name switch{number} up type bridge mcast_snooping 0"
            for number in range(1, N_SWITCHES + 1)
        )
        self.hub = Namespace(cleanup, ["unshare", *user], "\n".join(["set -e", *switches]))

    def add_computer(self, *switches: int) -> Computer:
        self._n_computers += 1
        return Computer(self, self._n_computers, switches)
