# SPDX-License-Identifier: GPL-3.0-or-later
"""Who is in the room, challenges, and what only the organizer can do."""

import random

from online_case import SECRET, OnlineTest, clock

ID = "0123456789abcdef"
ORGANIZER_COMMANDS = [
    "close", "open", "remove-person", "readmit", "remove-invitation", "hand-out", "take-back",
    "hold", "enter-all", "enter-name", "rename", "start-round", "set-result", "finish", "discard",
]


def activities(peer):
    return {person["name"]: person["activity"] for person in peer.look_at("people")["people"]}


class ListTest(OnlineTest):
    def setUp(self):
        super().setUp()
        self.serve()

    def test_each_is_listed_with_what_they_do(self):
        anna, bruno = self.pair()
        self.member("Carla").enter("watch", room=anna.room["room"])
        self.member("Dario").enter("invite", game="italian")
        elena = self.member("Elena")
        self.assertEqual(activities(elena), {"Anna": "playing", "Bruno": "playing", "Elena": "free",
                                             "Carla": "watching", "Dario": "waiting"})
        people = elena.last["people"]["people"]
        self.assertEqual([(person.get("room"), person.get("outdated")) for person in people],
                         [(anna.room["room"], True)] * 2 + [(anna.room["room"], None)]
                         + [(None, None)] * 2)

        bruno.do("resign", **bruno.place)
        elena.wait_for("people", lambda people: people["people"][0]["activity"] == "free")

    def test_equal_nicknames_are_told_apart(self):
        names = ["Ada", "ADA", "Ａda", "Ada 2", "W" * 20, "W" * 20]
        self.assertEqual([self.member(name).welcome["name"] for name in names],
                         ["Ada", "ADA 2", "Ａda 3", "Ada 2 2", "W" * 20, "W" * 18 + " 2"])

    def test_a_player_keeps_their_name_through_a_restart(self):
        first, second = self.member("Ada"), self.connect("Ada")
        for player in first, second:
            player.enter("quick", game="italian")
        self.assertEqual([seat["name"] for seat in second.room["seats"]], ["Ada", "Ada 2"])

        self.server.restart()
        self.assertEqual(self.member("Ada").welcome["name"], "Ada 3")
        self.assertEqual(self.come_back(second).welcome["name"], "Ada 2")
        self.assertEqual(self.come_back(first).person, first.person)
        stored = b"".join(path.read_bytes() for path in self.server.data.iterdir())
        self.assertNotIn(first.hello["key"].encode(), stored)

    def test_a_second_connection_replaces_the_first(self):
        ada = self.member("Ada")
        self.assertEqual(activities(self.reconnect(ada)), {"Ada": "free"})
        self.assert_closed_with(ada, "replaced")

    def test_128_are_listed_and_the_others_are_found(self):
        first = self.member("Ada")
        for _ in range(127):
            self.connect("Ada")
        self.assertEqual(len(activities(first)), 128)
        self.assertNotIn("more", first.last["people"])

        self.member("Niccolò")
        self.assertEqual(len(activities(first)), 128)
        self.assertTrue(first.last["people"]["more"])
        for text, count in ("COLÒ", 1), ("ada", 20), ("nobody", 0):
            first.do("find", text=text)
            self.assertEqual(len(first.last["found"]["people"]), count)

    def test_a_client_of_version_1_0_gets_no_new_type_unasked(self):
        anna, bruno = self.pair()
        self.member("Carla").do("follow", topic="people")
        anna.do("lobby")
        bruno.do("leave")
        anna.sync()
        self.assertEqual(set(anna.last), {"welcome", "entered", "room", "lobby", "pong"})


class ChallengeTest(OnlineTest):
    def setUp(self):
        super().setUp()
        self.serve()
        self.anna, self.bruno = self.member("Anna"), self.member("Bruno")
        self.room = self.anna.enter("challenge", person=self.bruno.person, game="italian",
                                    clock=clock(300))["room"]
        self.bruno.wait_for("challenges")

    def assert_gone(self):
        self.bruno.wait_for("challenges", lambda message: not message["challenges"])

    def test_only_the_one_challenged_can_accept_or_decline(self):
        self.assertEqual(self.bruno.last["challenges"]["challenges"], [
            {"room": self.room, "game": "italian", "clock": clock(300), "seats": [{"name": "Anna"}]}
        ])
        carla = self.member("Carla")
        self.assertEqual(carla.look_at("lobby")["invitations"], [])
        self.assertEqual(carla.refusal("join", room=self.room), "no-room")
        carla.do("decline", room=self.room)
        self.assertFalse(carla.enter("quick", game="italian")["rounds"])

        self.bruno.enter("join", room=self.room)
        self.assertNotIn("challenged", self.anna.wait_for_start())
        self.assert_gone()

    def test_declining(self):
        self.bruno.do("decline", room=self.room)
        self.assertEqual(self.anna.wait_for_cause(), "declined")
        self.assert_gone()

    def test_cancelling(self):
        self.anna.do("leave")
        self.assert_gone()

    def test_the_challenger_disconnects(self):
        self.anna.close()
        self.assert_gone()

    def test_the_one_challenged_disconnects(self):
        self.bruno.close()
        self.assertEqual(self.anna.wait_for_cause(), "unavailable")
        self.assertEqual(self.anna.refusal("challenge", person=self.bruno.person, game="italian"),
                         "no-person")

    def test_who_cannot_be_challenged(self):
        for player in self.member("Carla"), self.bruno:
            player.enter("quick", game="italian")
        self.assertEqual(self.anna.wait_for_cause(), "unavailable")
        for other in self.bruno, self.anna, self.connect("Old"):
            self.anna.send("challenge", person=other.person, game="italian")
            self.assertEqual(self.anna.wait_for_cause(), "unavailable")

    def test_nobody_is_pestered(self):
        def challenge(peer):
            return peer.refusal("challenge", person=self.bruno.person, game="italian")

        for _ in range(9):
            self.anna.send("leave")
            self.assertIsNone(challenge(self.anna))
        self.anna.send("leave")
        self.assertEqual(challenge(self.anna), "too-many-challenges")
        self.assertEqual([challenge(self.member("Carla")) for _ in range(9)],
                         [None] * 8 + ["too-many-challenges"])


class OrganizerTest(OnlineTest):
    def setUp(self):
        super().setUp()
        self.teacher = self.serve_club()

    def assert_kept_out(self, peer, code):
        self.assert_hello_refused(code, peer.token, hello=peer.hello | {"name": peer.name})

    def test_nobody_else_can_organize(self):
        pupil = self.member("Pupil")
        for command in ORGANIZER_COMMANDS:
            self.assertEqual(pupil.refusal(command), "not-organizer")
            self.assertEqual(pupil.last["error"]["command"], command)
        self.assertEqual(pupil.refusal("follow", topic="results"), "not-organizer")
        pupil.do("organize", secret=SECRET)
        pupil.do("close")

    def test_guesses_are_limited_across_connections(self):
        for guess in range(10):
            self.assertEqual(self.member("Eve", secret=f"{guess}").expect("error")["code"],
                             "wrong-secret")
        self.assertEqual(self.member("Eve").refusal("organize", secret=SECRET), "too-many-guesses")

    def test_a_server_without_a_secret_has_no_organizer(self):
        self.serve()
        self.assertEqual(self.member("Eve").refusal("organize", secret=""), "no-organizer")

    def test_a_secret_is_what_a_person_sees(self):
        path = self.folder / "saved"
        path.write_bytes("\ufeff caffe\u0300 latte \t\r\n\r\n".encode())
        self.serve(f"--secret-file={path}")
        for typed in "caffè latte", "caffe\u0300\u00a0latte ":
            self.member("Teacher").do("organize", secret=typed)
        self.assertEqual(self.member("Eve").refusal("organize", secret="caffe latte"),
                         "wrong-secret")

    def test_a_bad_secret_file(self):
        path = self.folder / "bad"
        self.assert_server_fails(1, "bad", f"--secret-file={path}")
        for secret in (b"", b" " * 10, b"short\n", b"two long\nlines of it", b"x" * 101,
                       b"\xff" * 10, "\ufeffshort".encode(), SECRET.encode("utf-16")):
            path.write_bytes(secret)
            self.assert_server_fails(1, "one line of 8 to 100 bytes", f"--secret-file={path}")

    def test_a_removed_player_resigns_and_stays_out_until_readmitted(self):
        new, old = self.member("Anna"), self.connect("Bruno")
        for player in new, old:
            player.enter("quick", game="italian")
        self.teacher.do("remove-person", person=new.person)
        self.assert_closed_with(new, "removed")
        self.assertEqual(old.wait_for_result()["result"], "0-1")
        self.teacher.do("remove-person", person=old.person)

        self.server.restart()
        self.assert_kept_out(new, "removed")
        self.assert_kept_out(old, "removed")
        self.assert_hello_refused("removed", hello=new.hello)
        self.connect("Carla")
        self.reconnect(self.teacher).do("readmit")
        self.reconnect(new)
        self.reconnect(old)

    def test_the_token_of_another_match_does_not_undo_a_removal(self):
        anna, bruno = self.member("Anna"), self.member("Bruno")
        for player in anna, bruno:
            player.enter("quick", game="italian")
        anna.close()
        self.wait_for_players(2)
        self.teacher.do("remove-person", person=self.reconnect(anna).person)
        self.assert_kept_out(anna, "removed")

    def test_a_second_window_takes_over_the_match(self):
        first, bruno = self.member("Anna"), self.member("Bruno")
        for player in first, bruno:
            player.enter("quick", game="italian")
        second = self.reconnect(first)
        second.sync()
        self.assert_closed_with(first, "replaced")
        self.assertEqual((second.room.get("room"), second.seat), (bruno.room["room"], 0))
        second.move("22-18")
        self.assertEqual(bruno.wait_for_plies(1)["seats"][0]["presence"], "here")

    def test_an_organizer_does_not_wait_for_a_turn(self):
        self.teacher.do("follow", topic="people")
        for command in "close", "open", "close":
            self.teacher.do(command)
            self.assertEqual("closed" in self.teacher.last["people"], command == "close")

    def test_an_invitation_is_removed_but_not_a_match(self):
        room = self.pair()[0].room["room"]
        self.assertEqual(self.teacher.refusal("remove-invitation", room=room), "taken")
        carla = self.connect("Carla")
        self.teacher.do("remove-invitation", room=carla.enter("quick", game="italian")["room"])
        self.assertEqual(carla.wait_for_cause(), "called-off")
        self.assertEqual(carla.look_at("lobby")["invitations"], [])

    def test_a_closed_room_takes_back_only_those_who_belong(self):
        new, old = self.member("Anna"), self.connect("Bruno")
        self.teacher.do("close")
        self.server.restart()

        self.assert_hello_refused("closed")
        self.assert_hello_refused("closed", hello={"name": "Anna", "key": ID * 4})
        self.assert_hello_refused("wrong-secret", hello={"secret": "guess"})
        self.assertTrue(self.reconnect(new).look_at("people")["closed"])
        self.reconnect(old)
        self.member("Other Teacher", secret=SECRET).do("open")
        self.connect("Late")

    def test_random_commands_do_no_harm(self):
        chance = random.Random(16)
        people = [self.teacher, self.member("Anna"), self.member("Bruno"), self.member("Carla")]
        commands = [c for c in ORGANIZER_COMMANDS if c not in ("close", "remove-person")] + [
            "follow", "unfollow", "find", "decline", "stars", "games", "withdraw", "return",
            "leave", "quick", "challenge", "resign", "claim", "ready",
        ] + ["enter", "enter-all", "start-round", "set-result"] * 3
        sound = {
            "topic": ["people", "tournament", "boards", "homework", "results"], "text": ["", "a"],
            "person": [peer.person for peer in people], "game": ["italian", "queen-knight"],
            "system": ["swiss", "round-robin"], "name": ["Wood"], "title": ["T"], "match": [0],
            "round": [0, 0, 1], "board": [0, 1], "entrant": [0, 1, 2], "room": [ID],
            "result": ["*", "1-0", "0-0"], "items": [[{"id": "a"}]], "stars": ["1"],
        }
        for step in range(600):
            index = chance.choice([0, 0, 0, 1, 2, 3])
            if step % 15 == 0:  # A new connection has a new allowance of messages.
                people = [self.reconnect(peer) for peer in people]
            people[index].refusal(chance.choice(commands), **{
                name: chance.choice(values if chance.random() < 0.95 else [None, -1, 2**40, "", []])
                for name, values in sound.items()
            })

        before = self.server.standings(), self.server.get("/games"), ""
        self.server.restart()
        self.assertEqual((self.server.standings(), self.server.get("/games"), self.server.log),
                         before)
