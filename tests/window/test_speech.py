# SPDX-License-Identifier: GPL-3.0-or-later
"""Each message is spoken once by the rules of each version of Orca, and the language is told."""

import re

from harness import WindowTest
from harness.words import translate
from playing import TWO_PEOPLE

# Two kings go to and fro, so every sentence is much like the one before.
SHUFFLE = ["30-26", "3-7", "26-22", "7-11", "22-27", "11-6", "27-31", "6-2", "31-28", "2-5"]
SHUFFLE += ["28-32", "5-1", "32-28", "1-5", "28-24", "5-9", "24-28", "9-13", "28-31", "13-10"]
KINGS = "W:W29,K30:BK3,4"


class Cases:
    orca = None

    def say(self, app, key):
        """Returns the one message that a key causes."""
        count = len(app.spoken)
        app.press(key)
        app.wait_until(lambda: len(app.spoken) > count, f"a message after {key}")
        return app.spoken[count].strip()

    def test_the_same_message_is_spoken_each_time(self):
        clock = {"clocks": "{'italian': '600+0'}"}
        app = self.start("--game=italian", orca=self.orca, settings=clock)
        app.wait_for_speech("White to move")
        self.assertEqual(len(app.spoken), 1)
        self.assertEqual(app.spoken_since_focus, app.spoken)

        for key in "r", "p", "c":
            self.assertEqual(self.say(app, key), self.say(app, key))
        self.assertEqual(len(app.spoken), 7)

    def step_through(self, language):
        app = self.prepare("kings.pdn", orca=self.orca, language=language)
        (app.home.path / "kings.pdn").write_text(f'[FEN "{KINGS}"]\n{" ".join(SHUFFLE)} *\n')
        app.start()
        app.wait_for_focus("cell")
        app.press("r")
        app.wait_for_speech(translate("The start of the game.", language))
        app.spoken.clear()

        for move in SHUFFLE:
            origin, destination = move.split("-")
            self.assertRegex(self.say(app, "ctrl+Right"), rf"\b{origin}\D+{destination}(?!\d)")
        self.assertEqual(len(app.spoken), len(SHUFFLE))

    def test_similar_moves_in_romanian(self):
        self.step_through("ro")

    def test_similar_moves_in_basque(self):
        self.step_through("eu")

    def test_the_result_is_told_only_by_the_focused_button(self):
        app = self.start("--position=W:W22:B18", orca=self.orca, settings=TWO_PEOPLE)
        app.wait_for_speech("White to move")
        app.key_move("22")
        app.wait_for_speech("Picked up")
        app.spoken.clear()
        app.key_move("13")
        self.assertRegex(app.wait_for_focus("button", "Play Again").description, "22 to 13.* win")

        # Messages keep their order, so none about the result can come after this one.
        app.press("ctrl+c")
        app.wait_for_speech("copied")
        self.assertNotRegex(" ".join(app.spoken), "22 to 13| win")

    def test_a_dialog_tells_what_orca_would_not_read(self):
        app = self.start(orca=self.orca)
        app.desktop.run("gapplication", "action", app.options.app_id, "about")
        app.wait_for_speech("Boards. Learn and play board games")
        self.assertEqual(" ".join(app.spoken_since_focus).count("Learn and play"), 1)


class Orca43Test(Cases, WindowTest):
    orca = 43

    def test_a_square_keeps_no_message_to_be_read_again(self):
        app = self.start("--game=italian", orca=self.orca)
        app.wait_for_speech("White to move")
        self.assertEqual(app.focus.description, "")

    def test_a_borrowed_description_is_given_back(self):
        app = self.start("--position=W:W22:B18", orca=self.orca, settings=TWO_PEOPLE)
        app.type_move("22x13")
        button = app.wait_for_focus("button", "Play Again")
        app.press("ctrl+c")
        app.wait_for_speech("copied")
        self.assertIn("copied", button.description)
        app.press("Tab")
        app.wait_until(lambda: "22 to 13" in button.description, "the result again")


class Orca47Test(Cases, WindowTest):
    orca = 47


class Orca50Test(Cases, WindowTest):
    orca = 50


class LocaleTest(WindowTest):
    def assert_locale(self, app, language, locale):
        """A widget that the change of language has just made has no remembered locale."""
        name = re.compile(f"^22, {translate('white man', language, 'piece')}")
        self.assertEqual(app.find("cell", name).accessible.get_object_locale(), locale)

    def test_a_chosen_language_is_told_without_its_locale(self):
        app = self.start("--game=italian", language="C", settings={"language": "'ro'"})
        self.assertEqual(app.root.accessible.get_object_locale(), "ro_RO.UTF-8")
        self.assert_locale(app, "ro", "ro_RO.UTF-8")
        app.set_setting("language", "'eu'")
        self.assert_locale(app, "eu", "eu_ES.UTF-8")
        app.set_setting("language", "''")
        self.assert_locale(app, "en", "en_US.UTF-8")

    def test_the_language_that_is_shown_is_told(self):
        app = self.start("--game=italian", language="de_DE")
        self.assert_locale(app, "en", "en_US.UTF-8")
        app.restart("--game=italian", language="it_CH")
        self.assert_locale(app, "it", "it_CH.UTF-8")
