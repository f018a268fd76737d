# SPDX-License-Identifier: GPL-3.0-or-later
"""The bundle installs, and plays in its sandbox. build-aux/check-packaging runs these."""

import contextlib
import os
import re
import subprocess
import sys
import tempfile
from pathlib import Path

import portals
from game_files import format_game, write
from harness import SOURCE_DIR, Desktop, WindowTest, play
from harness.processes import end_process
from harness.speechd import MockSpeechd
from reading_aloud import UNDER_SCREEN_READER, focus_switch, screen_reader, switch
from robots import assert_robots_play

sys.path.append(str(SOURCE_DIR / "tests" / "discovery"))

from network import Network  # noqa: E402

APP_ID = "org.example.Boards"
# The runtime has its own locales, which LOCPATH would hide.
RUN = ["flatpak", "run", "--user", "--die-with-parent", "--unset-env=LOCPATH"]


class BundleTest(WindowTest):
    @classmethod
    def setUpClass(cls):
        scratch = Path(cls.enterClassContext(tempfile.TemporaryDirectory(prefix="boards-")))
        bundle = scratch / "Boards.flatpak"
        subprocess.run([SOURCE_DIR / "build-aux/flatpak", "bundle", bundle], check=True)

        os.environ.setdefault("FLATPAK_USER_DIR", str(scratch / "installation"))
        quietly = "--user", "--noninteractive"
        subprocess.run(["flatpak", "install", *quietly, "--reinstall", bundle], check=True)
        cls.addClassCleanup(subprocess.run, ["flatpak", "uninstall", *quietly, APP_ID])

        location = subprocess.check_output(["flatpak", "info", "--user", "--show-location", APP_ID])
        cls.location = Path(os.fsdecode(location).strip())

    def play_and_come_back(self, language, game_name, counter):
        app = self.start("--game=queen-knight", command=[*RUN, APP_ID], language=language)
        app.wait_for_text(counter)
        play.ChasePlayer(app, cli=[*RUN, "--command=boards-cli", APP_ID]).play_match()

        app.restart("--game=italian")
        board = play.open_draughts(app)

        app.restart()
        app.wait_for_text(game_name)
        app.find(name=re.compile(r"6\D+6"))
        settings = app.home.path / ".var/app" / APP_ID / "config/glib-2.0/settings/keyfile"
        self.assertIn("best-stars={'queen-knight-perfect': 6}", settings.read_text())

        app.restart("--game=italian")
        app.wait_until(lambda: play.read_board(app) == board, "the unfinished game")

    def test_romanian(self):
        self.play_and_come_back("ro", "Dame italiene", "Mutările damei")

    def test_basque(self):
        self.play_and_come_back("eu", "Dama italiarrak", "Damaren mugimenduak")

    def test_reads_aloud_unless_a_screen_reader_runs(self):
        # Flatpak shares the folder under its outer path. The sandbox finds that by itself only
        # where the runtime folder is /run/user/UID, which ours is not.
        socket = Desktop.get().folder / "speech-dispatcher" / "speechd.sock"
        socket.parent.mkdir()
        env = {"SPEECHD_ADDRESS": f"unix_socket:{socket}"}
        app = self.prepare(command=[*RUN, APP_ID], env=env, screen_reader=False)
        app.speechd.close()
        app.speechd = MockSpeechd(socket)
        app.start()
        focus_switch(app)

        with screen_reader():
            switch(app, True)
            app.wait_for_text(UNDER_SCREEN_READER)
            switch(app, False)
            self.assertEqual(app.speechd.connections, 0)

        switch(app, True)
        app.wait_for_reading("Read Aloud is on.")

    def test_opens_saves_back_and_prints_through_the_portals(self):
        # The portal names a file by its outer path, which the sandbox has only under /run/user/UID.
        folder = Desktop.get().folder
        script = f"mkdir -p {folder} && ln -s $XDG_RUNTIME_DIR/doc {folder} && exec boards"
        # GTK's printing connects to the system bus, and the sandbox's proxy warns if there is none.
        env = {"DBUS_SYSTEM_BUS_ADDRESS": os.environ["DBUS_SESSION_BUS_ADDRESS"]}
        app = self.prepare(command=[*RUN, "--command=sh", APP_ID, "-c", script], env=env)
        games = [format_game("1. 22-18 *", White=name, Black="Ion") for name in ("Ana", "Eva")]
        club = write(app.home.path / "club.pdn", "".join(games))
        self.enterContext(portals.running_portals(app))
        app.start()

        app.press("ctrl+o")
        portals.choose_file(app, "Open", club)
        app.wait_for_speech("2 games")
        app.press("Return")
        # The second save has to know the file that the first one left.
        for move in "24-20", "23-19":
            app.wait_for_focus("cell")
            app.press("ctrl+Home")
            app.type_move(move)
            app.wait_for_window("• Ana – Ion")
            app.press("ctrl+s")
            app.wait_for_window("Ana – Ion")
            self.assertIn(f"(1. {move})", club.read_text())
            self.assertTrue(club.read_text().endswith(games[1]))

        app.press("ctrl+p")
        app.wait_for_focus("button", "Print…")
        app.press("Return")
        printed = app.desktop.run("pdftotext", str(portals.print_to_file(app)), "-")
        self.assertIn("Ana – Ion", printed)
        self.assertIn("23-19", printed)

        app.wait_for_window("Ana – Ion")
        app.press("ctrl+shift+s")
        portals.choose_file(app, "Save As", app.home.path / "one.pdn")
        app.wait_for_speech("Saved as “one.pdn”")
        self.assertIn("(1. 23-19)", (app.home.path / "one.pdn").read_text())
        self.assertEqual([file.name for file in app.home.path.glob("*club*")], ["club.pdn"])

    def test_has_every_language(self):
        catalogues = self.location.glob("files/share/locale/*/LC_MESSAGES/boards.mo")
        self.assertCountEqual(
            [catalogue.parents[1].name for catalogue in catalogues],
            [po.stem for po in SOURCE_DIR.glob("po/*.po")],
        )

    def test_exports_what_the_desktop_needs(self):
        for file in (
            f"applications/{APP_ID}.desktop",
            f"icons/hicolor/scalable/apps/{APP_ID}.svg",
            f"icons/hicolor/symbolic/apps/{APP_ID}-symbolic.svg",
            f"mime/packages/{APP_ID}.xml",
        ):
            self.assertTrue((self.location / "export/share" / file).is_file(), file)

    def test_serves_a_match_to_other_sandboxes(self):
        # The /tmp of a sandbox is its own, and goes with it.
        server = [*RUN, "--command=boards-server", APP_ID, "--data=/tmp/server"]
        assert_robots_play(self, server, [*RUN, "--command=boards-cli", APP_ID])

    def test_finds_a_host_in_another_sandbox(self):
        network = Network(self.enterContext(contextlib.ExitStack()))
        teacher, pupil = network.add_computer(1), network.add_computer(1)
        teacher.start_avahi()
        pupil.start_avahi()
        flags = "--data=/tmp/server", "--listen=0.0.0.0", "--announce=Ana"
        server = [*teacher.prefix, *RUN, "--command=boards-server", APP_ID, *flags]
        self.addCleanup(end_process, subprocess.Popen(server, env=os.environ | teacher.env))

        app = self.start("--player=Ion", command=[*pupil.prefix, *RUN, APP_ID], env=pupil.env)
        app.press("ctrl+l")
        app.click("Join: Ana")
        app.wait_for_text("1 player connected")

    def test_finds_its_endgame_tables(self):
        command = [*RUN, "--command=boards-cli", APP_ID, "solve", "W:WK30,K31:BK4"]
        self.assertRegex(subprocess.check_output(command, text=True), "^win")
