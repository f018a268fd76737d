# SPDX-License-Identifier: GPL-3.0-or-later
"""The sandbox stays as tight as the documentation promises."""

import json

from project import APP_ID, SOURCE_DIR, ProjectTest

MANIFEST = json.loads((SOURCE_DIR / "build-aux" / f"{APP_ID}.json").read_text())


class ManifestTest(ProjectTest):
    def test_asks_for_the_network_avahi_and_speech_but_no_files(self):
        self.assertCountEqual(
            MANIFEST["finish-args"],
            [
                "--device=dri",
                "--filesystem=xdg-run/speech-dispatcher:ro",
                "--share=ipc",
                "--share=network",
                "--socket=fallback-x11",
                "--socket=pulseaudio",
                "--socket=wayland",
                "--system-talk-name=org.freedesktop.Avahi",
            ],
        )

    def test_keeps_the_languages_in_the_bundle(self):
        self.assertIs(MANIFEST["separate-locales"], False)
