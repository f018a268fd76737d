# SPDX-License-Identifier: GPL-3.0-or-later
"""A window online, when addresses are wrong and programs and connections die."""

import os
import re
import signal
import stat

from harness.desktop import find_free_port
from online import OnlineTest, choosing


def count_internet_sockets(pid):
    links = {os.readlink(entry.path) for entry in os.scandir(f"/proc/{pid}/fd")}
    count = 0
    for table in "tcp", "tcp6", "udp", "udp6":
        if os.path.exists(f"/proc/net/{table}"):
            with open(f"/proc/net/{table}") as lines:
                count += sum(f"socket:[{line.split()[9]}]" in links for line in lines)
    return count


class OnlineTroubleTest(OnlineTest):
    def test_nothing_listens_until_it_is_asked_to(self):
        ana = self.start_player("Ana")
        ana.click("Play Online")
        ana.wait_for_focus("button", "Host")
        self.assertEqual(count_internet_sockets(ana.pid), 0)

        ana.host()
        self.assertGreater(count_internet_sockets(ana.pid), 0)
        ana.press("alt+Left")
        ana.wait_for_window("Play Online")
        ana.wait_until(lambda: count_internet_sockets(ana.pid) == 0, "the sockets to close")

        ana.host()
        ana.restart()
        ana.wait_for_window("Boards")

    def test_a_host_whose_port_is_taken_copies_the_one_that_it_got(self):
        self.overlook_leaks()
        taken = self.start_server()
        ana = self.start_player("Ana", settings={"host-port": str(taken.port)})
        address = ana.host()
        self.assertNotEqual(address, taken.address)

        ana.click("Copy the Address")
        ana.wait_until(lambda: ana.desktop.get_clipboard() == address, "the address")
        self.connect_peer(f"ws://{address}")
        ana.wait_for_text("2 players connected")

    def test_a_host_is_asked_before_closing_cuts_others_off(self):
        ana = self.start_player("Ana", **choosing("italian"))
        url = f"ws://{ana.host()}"
        ana.ask_for_quick_match()
        ana.wait_for_focus("button", "Cancel")
        peer = self.connect_peer(url)
        peer.enter("quick", game="italian")

        for key in "ctrl+w", "ctrl+q":
            ana.wait_for_focus("cell")
            ana.press(key)
            ana.wait_for_text("Stop Hosting?")
            ana.wait_for_focus("button", "Keep Hosting")
            ana.press("Return")
        ana.play("22-18")
        peer.wait_for_plies(1)

        ana.press("ctrl+comma")
        ana.wait_for_window("Preferences")
        ana.press("ctrl+q")
        ana.wait_for_focus("button", "Keep Hosting")
        ana.press("alt+t")
        ana.wait_for_exit()

        ana.restart()
        ana.wait_for_square("18", "white man")
        self.assertEqual(self.connect_peer(url, peer.name, peer.token).wait_for_room()["room"],
                         peer.room["room"])

    def test_a_host_who_is_alone_is_not_asked(self):
        ana = self.start_player("Ana")
        for key in "ctrl+w", "ctrl+q":
            ana.host()
            ana.press(key)
            ana.wait_for_exit()
            ana.restart()

    def test_errors_say_what_to_do(self):
        server = self.start_server("--max-connections=1")
        other = self.connect_peer(server.url)
        ana = self.start_player("")
        ana.open_online()
        ana.click("Host")
        ana.wait_for_speech("A nickname needs 1 to 20 letters")
        ana.fill_in("Nickname", "Ana")
        ana.wait_for_focus("button", "Host")
        ana.press("Tab")

        for address, advice in {
            "my friend": "That is not an address.",
            f"127.0.0.1:{find_free_port()}": "Nobody is listening at 127.0.0.1:",
            server.address: "The server is full.",
        }.items():
            ana.fill_in("Address", address)
            ana.wait_for_speech(advice)
            ana.find("label", re.compile(advice))
        self.assertEqual(ana.get_setting("server"), "''")

        other.close()
        ana.wait_until(lambda: server.status()["players"] == 0, "a free place")
        ana.press("Return")
        ana.wait_for_focus("button", "Quick Match")
        ana.restart()
        ana.open_online()
        self.assertEqual(ana.wait_for_focus(name="Address").text, server.address)

    def test_a_killed_server_loses_no_move(self):
        server = self.start_server()
        ana, peer = self.sit_down(server)
        ana.play("22-18")
        peer.wait_for_plies(1)
        peer.move("10-14")
        ana.wait_for_speech(re.compile("10.*14"))

        server.kill()
        ana.wait_for_speech("The connection to the server was lost. Trying to connect again…")
        ana.type_move("23-19")
        server.restart()
        ana.wait_for_square("19", "white man")
        countdown = re.compile(r"Ion has lost the connection, and has \d+ seconds")
        first = ana.wait_for_text(countdown).name
        ana.wait_until(lambda: ana.wait_for_text(countdown).name != first, "the count to go down")

        peer = self.connect_peer(server.url, "Ion", peer.token)
        self.assertEqual(peer.wait_for_room()["rounds"][0]["moves"], "22-18 10-14 23-19")
        ana.wait_for_speech("Ion is back.")

    def test_a_move_that_comes_too_late_is_taken_back(self):
        server = self.start_server()
        ana, peer = self.sit_down(server)
        server.kill()
        ana.drag_move("22", "18")
        ana.wait_for_text("Trying to connect again…")

        os.kill(ana.pid, signal.SIGSTOP)
        try:
            server.restart()
            peer = self.connect_peer(server.url, "Ion", peer.token)
            peer.wait_for_room()
            peer.ask("resign")
            peer.wait_for_result()
        finally:
            os.kill(ana.pid, signal.SIGCONT)

        self.assertIn("You win!", ana.wait_for_focus("button", "Play Again").description)
        self.assertEqual([ana.squares()[square] for square in ("22", "18")], ["white man", "empty"])

    def test_a_restarted_window_goes_back_to_its_seat(self):
        server = self.start_server()
        ana, peer = self.sit_down(server)
        ana.play("22-18")
        ticket = ana.home.data_dir / "boards" / "online.ini"
        self.assertEqual(stat.S_IMODE(ticket.stat().st_mode), 0o600)

        ana.kill()
        peer.wait_for_room(lambda room: room["seats"][0]["presence"] == "away")
        peer.move("10-14")
        ana.restart()
        ana.wait_for_square("14", "black man")

        ana.restart("--game=queen-knight")
        ana.wait_for_square("d1", "white queen")
        ana.restart("--game=italian")
        ana.play("23-19")

        # What happened meanwhile is still told.
        ana.quit()
        peer.ask("resign")
        peer.wait_for_result()
        ana.restart()
        self.assertIn("You win!", ana.wait_for_focus("button", "Play Again").description)
        ana.wait_for_history("2. 23-19", "1-0")
        self.assertEqual(ana.read_history().count("[Event "), 1)
        ana.restart()
        ana.wait_for_window("Boards")

    def test_a_seat_whose_server_is_gone_can_be_given_up(self):
        server = self.start_server()
        ana, _ = self.sit_down(server)
        ana.play("22-18")
        server.kill()
        ana.restart()
        ana.wait_for_text("Trying to connect again…")

        ana.press("alt+Left")
        ana.wait_for_text("You cannot come back to it.")
        ana.wait_for_focus("button", "Stay")
        ana.press("alt+l")
        ana.wait_for_window("Boards")
        ana.restart()
        ana.wait_for_window("Boards")
        ana.press("ctrl+h")
        ana.find(name=re.compile("Ion.*Not finished"))

    def test_a_player_who_stays_away_loses_the_whole_match(self):
        ana, peer = self.sit_down(self.start_server("--away-time=2"), "queen-knight")
        peer.close()
        self.assertIn("You win!", ana.wait_for_focus("button", "Play Again").description)
        ana.press("ctrl+h")
        row = ana.find(name=re.compile("Ion.*Round 1: You won"))
        self.assertNotIn("Not finished", row.name)

    def test_a_seat_that_is_taken_elsewhere_is_given_up(self):
        server = self.start_server()
        ana, _ = self.sit_down(server)
        ticket = (ana.home.data_dir / "boards" / "online.ini").read_text()
        self.connect_peer(server.url, "Ana", re.search("Token=(.*)", ticket)[1])
        ana.wait_for_window("Play Online")
        ana.wait_for_speech("This game has been opened somewhere else")

    def test_no_help_can_be_reached_during_a_game(self):
        ana, peer = self.sit_down(self.start_server())
        ana.play("22-18")
        for name in "Hint", "Undo", "Find Mistakes":
            self.assertEqual(ana.find_all("button", name), [])

        for keys in "ctrl+e", "ctrl+h", "ctrl+n":
            ana.spoken.clear()
            ana.press(keys)
            ana.wait_for_speech("Finish or leave your online game first.")
            ana.wait_for_square("18", "white man")

        peer.ask("resign")
        ana.click("Find Mistakes")
        ana.find("check box", "Analysis")

    def test_watching_and_nicknames_that_stay_text(self):
        server = self.start_server()
        names = '<b>%s</b> &amp; "', "Player"
        white, black = (self.connect_peer(server.url, name) for name in names)
        white.enter("quick", game="italian")
        black.enter("quick", game="italian")
        white.wait_for_start()
        white.move("22-18")

        ana = self.start_player("Ana", size=(360, 600))
        ana.join(server.address)
        ana.find("button", f"Watch: {names[0]} – Player, Italian Draughts").activate()
        ana.wait_for_square("18", "white man")
        ana.find("label", f"{names[0]} – Player")
        ana.type_move("10-14")
        ana.wait_for_speech("You are only watching this game.")

        black.wait_for_plies(1)
        black.move("10-13")
        ana.wait_for_square("13", "black man")
        black.ask("resign")
        self.assertIn(f"{names[0]} wins", ana.go_on("Stop Watching"))
        ana.wait_for_text("No public game is being played.")
        self.assertEqual(ana.read_history(), "")
