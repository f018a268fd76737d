# SPDX-License-Identifier: GPL-3.0-or-later
"""Read Aloud: its switch and key, and why it may stay quiet. tests/speech has the rest."""

import re

from harness import WindowTest
from reading_aloud import SWITCH, UNDER_SCREEN_READER, focus_switch, screen_reader, switch

HEADING = "Boards cannot read aloud"
NO_VOICE = "Read Aloud has no voice for this language."
NO_DAEMON = "Read Aloud needs Speech Dispatcher."


def dismiss_explanation(app, text):
    app.wait_for_text(HEADING)
    app.wait_for_text(text)
    app.find("button", re.compile("OK$")).activate()
    app.wait_for_absence(name=HEADING)
    app.wait_for_focus("check box", SWITCH)


class ReadAloudTest(WindowTest):
    def test_the_switch_starts_and_stops_the_voice(self):
        app = self.start(screen_reader=False)
        focus_switch(app)
        self.assertEqual(app.speechd.connections, 0)

        switch(app, True)
        self.assertEqual(app.wait_for_reading("Read Aloud"), ("en", "Read Aloud is on."))
        switch(app, False)
        app.wait_for_silence()

        switch(app, True)
        app.wait_for_reading("Read Aloud")
        app.press("Escape")
        app.wait_for_silence()

    def test_the_key_reads_a_lessons_task_in_the_language_shown(self):
        app = self.start("--game=queen-knight", screen_reader=False)
        app.press("F1")
        app.find("button", "Lesson: A Careful Knight").activate()
        app.wait_for_window("A Careful Knight")
        app.wait_until(lambda: len(app.root.children) == 1, "the help to close")
        app.wait_for_focus("cell")
        button = app.find("check box", "Read Aloud")

        app.press("ctrl+r")
        english = app.wait_for_reading("Keep the knight safe.")
        self.assertEqual(english.language, "en")
        self.assertIn("checked", button.states)
        app.press("ctrl+r")
        app.wait_for_silence()
        app.wait_for_speech("Read Aloud is off.")

        app.set_setting("language", "'ro'")
        app.find("button", "Înapoi")
        app.press("ctrl+r")
        self.assertEqual(app.wait_for_reading("").language, "ro")
        app.press("alt+Left")
        app.wait_for_silence()

    def test_quitting_stops_the_voice(self):
        app = self.start(screen_reader=False)
        focus_switch(app)
        switch(app, True)
        app.wait_for_reading("Read Aloud")
        app.quit()
        app.wait_for_silence()

    def test_a_missing_voice_is_explained_once(self):
        app = self.start(screen_reader=False)
        app.speechd.voices = ["it"]
        focus_switch(app)
        switch(app, True)
        dismiss_explanation(app, "install the eSpeak NG voices")
        self.assertEqual(app.get_setting("missing-voices"), "['en']")
        switch(app, False)

        app.restart()
        focus_switch(app)
        switch(app, True)
        app.wait_for_text(NO_VOICE)
        self.assertEqual(app.speechd.readings, [])

        # A second explanation would take these keys.
        app.speechd.voices = ["en-US"]
        switch(app, False)
        switch(app, True)
        app.wait_for_reading("Read Aloud is on.")
        app.wait_for_absence(name=NO_VOICE)

    def test_a_missing_speech_dispatcher_is_explained(self):
        app = self.start(screen_reader=False)
        app.speechd.close()
        focus_switch(app)
        switch(app, True)
        dismiss_explanation(app, "Speech Dispatcher does not answer.")
        app.wait_for_text(NO_DAEMON)
        self.assertEqual(app.get_setting("missing-voices"), "['*']")

    def test_it_is_quiet_while_a_screen_reader_runs(self):
        with screen_reader():
            app = self.start(screen_reader=False)
            focus_switch(app)
            switch(app, True)
            app.wait_for_speech(UNDER_SCREEN_READER)
            app.wait_for_text(UNDER_SCREEN_READER)
            switch(app, False)
            self.assertEqual(app.speechd.connections, 0)

        switch(app, True)
        app.wait_for_reading("Read Aloud is on.")
