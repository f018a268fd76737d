# SPDX-License-Identifier: GPL-3.0-or-later
"""Homework on a server."""

from online_case import OnlineTest


class HandoutTest(OnlineTest):
    def setUp(self):
        super().setUp()
        self.teacher = self.serve_club()

    def hand_out(self, *ids, text="*"):
        self.teacher.do("hand-out", title="Forks", text=text, items=[{"id": id_} for id_ in ids])
        return self.teacher.look_at("homework")["homework"]

    def results(self):
        return [(row["name"], row["stars"]) for row in self.teacher.look_at("results")["results"]]

    def test_the_longest_text_reaches_everybody_whole(self):
        early = self.member("Early")
        self.assertEqual(early.look_at("homework"), {"type": "homework"})
        text = ("\x01\x1f\x7fò" + '[A "b"]\n' * 16383).ljust(128 * 1024 - 1)
        self.hand_out(*map(str, range(200)), text=text)
        self.assertEqual(early.wait_for("homework", lambda m: "text" in m)["text"], text)

        self.server.restart()
        self.assertEqual(self.member("Late").look_at("homework"), early.last["homework"])

    def test_only_an_organizer_sends_long_messages(self):
        for peer, size in (self.member("Pupil"), 1024), (self.teacher, 192 * 1024):
            peer.send("hand-out", text="x" * size)
            self.assert_closed_with(peer, "too-big")

    def test_bad_homework_changes_nothing(self):
        before = self.hand_out("a")
        for fault in ({"items": []}, {"items": [{"id": "a"}] * 2}, {"items": ["a"]}, {"title": 1},
                      {"items": [{"id": str(i)} for i in range(201)]}, {"text": "x" * 131073}):
            members = {"title": "T", "text": "", "items": [{"id": "b"}]} | fault
            self.assertEqual(self.teacher.refusal("hand-out", **members), "bad-message")
            self.assertIn(f"“{next(iter(fault))}”", self.teacher.last["error"]["message"])
        self.assertEqual(self.teacher.look_at("homework")["homework"], before)

    def test_the_best_stars_of_each_pupil_last_through_a_crash(self):
        homework = self.hand_out("a", "b")
        first, second = self.member("Ada"), self.member("Ada")
        for pupil, stars in (first, "30"), (second, "00"), (first, "12"):
            pupil.do("stars", homework=homework, stars=stars)
        second.do("stars", homework="0" * 16, stars="33")
        for stars in "3", "333", "34", 33:
            self.assertEqual(second.refusal("stars", homework=homework, stars=stars), "bad-message")

        self.server.restart()
        self.teacher = self.reconnect(self.teacher)
        self.reconnect(second).do("stars", homework=homework, stars="01")
        self.assertEqual(self.results(), [("Ada", "32"), ("Ada 2", "01")])

    def test_other_homework_keeps_the_stars_of_the_same_items(self):
        homework = self.hand_out("a", "b")
        self.member("Ada").do("stars", homework=homework, stars="12")
        self.member("Bo").do("stars", homework=homework, stars="30")
        self.hand_out("b", "c", "d")
        self.assertEqual(self.results(), [("Ada", "200")])

        self.teacher.do("take-back")
        self.server.restart()
        self.teacher = self.reconnect(self.teacher)
        self.assertEqual((self.teacher.look_at("homework"), self.results()),
                         ({"type": "homework"}, []))
