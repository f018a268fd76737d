# SPDX-License-Identifier: GPL-3.0-or-later
"""Several people at one desktop, each with a Boards of their own, and servers for them."""

import re
import sys

from harness import SOURCE_DIR, App, Desktop, WindowTest, screen
from harness.desktop import find_free_port

sys.path.append(str(SOURCE_DIR / "tests" / "online"))

from peer import Peer  # noqa: E402
from server_process import Server  # noqa: E402

WIDTH = 1000


class Player(App):
    """Has a session to itself, and a place on the screen."""

    def __init__(self, name, place, **options):
        settings = {
            "nickname": repr(name),
            "host-address": "'127.0.0.1'",
            "host-port": str(find_free_port()),
            "help-offered": "['italian', 'queen-knight']",
        }
        super().__init__(
            settings=settings | options.pop("settings", {}),
            env=Desktop.get().start_session() | options.pop("env", {}),
            **options,
        )
        self.place = place

    def start(self):
        super().start()
        self.x_window = screen.get_active_window()
        self.desktop.run("xdotool", "windowmove", self.x_window, self.place * WIDTH, 0)

    def turn_to(self):
        """Gives this person's window the keyboard."""
        if screen.get_active_window() != self.x_window:
            self.desktop.run("xdotool", "windowactivate", "--sync", self.x_window)
            self.wait_for_window()
        return self

    def open_online(self):
        self.turn_to().press("ctrl+l")
        self.wait_for_window("Play Online")

    def host(self):
        """Returns the address to share."""
        self.open_online()
        self.wait_for_focus("button", "Host")
        self.press("Return")
        self.wait_for_focus("button", "Quick Match")
        return self.find("label", re.compile(r"^127\.0\.0\.1:\d+$")).name

    def fill_in(self, entry, text):
        self.wait_for_focus(name=entry)
        self.press("ctrl+a")
        self.type(text)
        self.press("Return")

    def join(self, address):
        self.open_online()
        self.wait_for_focus("button", "Host")
        self.press("Tab")
        self.fill_in("Address", address)
        self.wait_for_focus("button", "Quick Match")

    def ask_for_quick_match(self):
        self.turn_to().wait_for_focus("button", "Quick Match")
        self.press("Return")

    def play(self, move):
        """Waits for its turn, and then until the server has the move."""
        self.turn_to().find("label", "Your turn")
        self.wait_for_focus("cell")
        self.type_move(move)
        origin = re.match(r"[a-h]?\d+", move)[0]
        self.wait_for_square(origin, "empty")

    def read_result(self, button):
        return self.turn_to().wait_for_focus("button", button).description

    def go_on(self, button):
        """Returns all that the result says."""
        description = self.read_result(button)
        self.press("Return")
        return description

    def read_history(self):
        folder = self.home.data_dir / "boards" / "history"
        return "".join(path.read_text() for path in sorted(folder.glob("*.p?n")))

    def wait_for_history(self, last_move, result):
        """Waits for a game of draughts that ended so."""
        game = re.compile(rf'\[Result "{result}"\][^*]*{last_move} \*')
        self.wait_until(lambda: game.search(self.read_history()), self.read_history)


def choosing(game, clock="0+0"):
    return {"settings": {"online-game": repr(game), "online-clock": repr(clock)}}


class OnlineTest(WindowTest):
    def setUp(self):
        self._n_players = 0

    def start_player(self, name, **options):
        if self._finds_leaks:
            # With both libsoup and GStreamer, GLib's table of quarks grows, and the old one leaks.
            options["settings"] = {"sounds": "false"} | options.get("settings", {})
        player = Player(name, self._n_players, **self.adjust(options))
        self._n_players += 1
        self.addCleanup(player.close)
        player.start()
        return player

    def start_server(self, *flags):
        server = Server(*flags)
        self.addCleanup(server.close)
        return server

    def connect_peer(self, url, *arguments):
        peer = Peer(url, *arguments)
        self.addCleanup(peer.close)
        return peer

    def sit_down(self, server, game="italian", name="Ion", **options):
        """Returns a window that has White, and its opponent."""
        ana = self.start_player("Ana", **choosing(game), **options)
        ana.join(server.address)
        ana.ask_for_quick_match()
        ana.wait_for_focus("button", "Cancel")
        peer = self.connect_peer(server.url, name)
        peer.enter("quick", game=game)
        ana.wait_for_focus("cell")
        return ana, peer
