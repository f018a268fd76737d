# SPDX-License-Identifier: GPL-3.0-or-later
"""Who is in the room, challenges, the organizer, and an opponent who does not play."""

import tempfile
from pathlib import Path

from harness import screen
from online import OnlineTest, choosing

SECRET = "the secret of the club"


def tab_to(player, role, name):
    for _ in range(40):
        focus = player.wait_for_focus()
        if (focus.role, focus.name) == (role, name):
            return
        player.press("Tab")
        player.wait_until(lambda: player.focus != focus, "the focus to move")
    raise AssertionError(f"Tab did not reach {name!r} in:\n{player.dump()}")


def is_in_view(player, node):
    place = screen.locate(node, 1)
    window = screen.locate(player.window, 1)
    return place.y + place.height <= window.y + window.height


class LobbyTest(OnlineTest):
    def test_a_challenge_is_answered_from_any_page_and_the_host_removes_a_player(self):
        self.overlook_leaks()
        ana = self.start_player("Ana", **choosing("italian"))
        address = ana.host()
        ion = self.start_player("Ion", dark=True)
        ion.join(address)

        ana.turn_to().find("button", "Challenge: Ion, In the lobby")
        tab_to(ana, "button", "Ana, This is you · Organizer")
        ana.press("Down")
        ana.wait_for_focus("button", "Challenge: Ion, In the lobby")
        ana.press("Return")
        self.assertIn("for Ion to answer", ana.wait_for_focus("button", "Cancel").description)
        ion.turn_to().find("label", "Ana challenges you: Italian Draughts.")
        ion.wait_for_focus("button", "Quick Match")
        ion.press("ctrl+l")
        self.assertIn("Ana challenges you", ion.wait_for_focus("button", "Accept").description)
        ion.press("shift+Tab", "Return")
        ion.wait_for_focus("button", "Quick Match")
        ana.wait_for_text("Your challenge was declined.")

        ion.press("ctrl+h")
        ion.wait_for_window("History")
        ion.spoken.clear()
        ana.find("button", "Challenge: Ion, In the lobby").activate()
        ion.wait_for_speech("Ana challenges you: Italian Draughts. Press Ctrl+L to answer.")
        ion.click("Answer")
        ion.wait_for_focus("button", "Accept")
        ion.press("Return")
        ion.wait_for_speech("Opponent: Ana.")

        ana.turn_to().wait_for_focus("cell")
        ana.press("alt+Left")
        ana.click("Leave")
        ana.click("Remove Ion from the Room")
        ana.click("Remove")
        ion.turn_to().wait_for_text("The organizer has removed you from this room.")
        ana.find("button", "Let Removed Players Come Back")

    def test_the_organizer_of_a_server_keeps_the_focus_while_the_lists_change(self):
        secret = Path(self.enterContext(tempfile.TemporaryDirectory()), "secret")
        secret.write_text(SECRET + "\n")
        secret.chmod(0o600)
        server = self.start_server(f"--secret-file={secret}")
        ana = self.start_player("Ana", size=(360, 600))
        ana.join(server.address)
        eva, ion = (self.connect_peer(server.url, name) for name in ("Eva", "Ion"))
        ana.find("button", "Ion, In the lobby")

        tab_to(ana, "check box", "I Am the Organizer")
        ana.press("Return")
        ana.find(name="Organizer’s Secret")
        ana.press("Tab")
        ana.fill_in("Organizer’s Secret", SECRET)
        ana.wait_for_speech("You are the organizer now.")
        ana.wait_for_focus("button", "Quick Match")

        tab_to(ana, "button", "Ana, This is you · Organizer")
        ana.press("Down", "Tab")
        ana.wait_for_focus("button", "Remove Eva from the Room")
        ana.press("Tab")
        ana.wait_for_focus("check box", "Close the Room")
        ana.press("shift+Tab", "Down")
        ana.wait_for_focus("button", "Eva, In the lobby")
        eva.enter("quick", game="italian")
        row = ana.wait_for_focus("button", "Eva, Waiting for an opponent")
        invitation = ana.find("button", "Remove the Invitation from Eva")
        ana.wait_until(lambda: invitation.shown and is_in_view(ana, row), "the row in view")
        invitation.activate()
        ana.wait_for_focus("button", "Eva, In the lobby")
        eva.close()
        ana.wait_for_focus("button", "Ion, In the lobby")
        ion.close()
        ana.wait_for_focus("button", "Ana, This is you · Organizer")

        tab_to(ana, "check box", "Close the Room")
        ana.press("space")
        ana.wait_for_text("The room is closed.")
        late = self.connect_peer(server.url, None)
        late.send("hello", version=1, name="Late")
        self.assertEqual(late.receive()["type"], "error")

    def test_a_game_against_an_idle_player_is_ended_with_a_key(self):
        ana, _ = self.sit_down(self.start_server("--idle-time=2"), size=(360, 600))
        ana.play("22-18")
        ana.wait_for_speech("Ion is not playing. You can wait, or end the game and win. Press E")
        ana.find("button", "End the Game")
        ana.press("e")
        self.assertIn("You win!", ana.read_result("Play Again"))
        ana.wait_for_history("22-18", "1-0")
