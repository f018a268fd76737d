# SPDX-License-Identifier: GPL-3.0-or-later
"""“meson install” gives a working application, with the checkout gone.

These build the project twice over, so build-aux/check-packaging runs them and Meson does not.
"""

import shutil
import subprocess
import tempfile
from pathlib import Path

from harness import SOURCE_DIR, WindowTest, play
from robots import assert_robots_play

FILES = """
bin/boards
bin/boards-cli
bin/boards-server
lib/systemd/system/boards-server.service
share/applications/org.example.Boards.desktop
share/bash-completion/completions/boards
share/bash-completion/completions/boards-cli
share/bash-completion/completions/boards-server
share/fish/vendor_completions.d/boards.fish
share/fish/vendor_completions.d/boards-cli.fish
share/fish/vendor_completions.d/boards-server.fish
share/glib-2.0/schemas/org.example.Boards.gschema.xml
share/icons/hicolor/scalable/apps/org.example.Boards.svg
share/icons/hicolor/symbolic/apps/org.example.Boards-symbolic.svg
share/man/man6/boards.6
share/man/man6/boards-cli.6
share/man/man6/boards-server.6
share/metainfo/org.example.Boards.metainfo.xml
share/mime/packages/org.example.Boards.xml
share/zsh/site-functions/_boards
""".split()


def run(*command):
    result = subprocess.run(command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True)
    if result.returncode != 0:
        raise AssertionError(f"{' '.join(map(str, command))} failed:\n{result.stdout}")
    return result.stdout


class Installed:
    """The cases that hold however Boards was installed."""

    @classmethod
    def setUpClass(cls):
        scratch = Path(cls.enterClassContext(tempfile.TemporaryDirectory(prefix="boards-")))
        # A prefix with a space in it, that no desktop knows of.
        cls.prefix, work = scratch / "odd prefix", scratch / "work"
        run("git", "clone", "--quiet", SOURCE_DIR.as_uri(), work / "clone")
        cls.install(work)
        shutil.rmtree(work)

    @classmethod
    def configure(cls, source):
        run("meson", "setup", f"--prefix={cls.prefix}", "-Dtests=false", source / "_build", source)
        return source / "_build"

    def start_installed(self, *arguments, **options):
        return self.start(*arguments, command=[str(self.prefix / "bin/boards")], **options)

    def test_every_file_is_there(self):
        self.assertEqual([file for file in FILES if not (self.prefix / file).is_file()], [])

    def test_plays_queen_vs_knight(self):
        app = self.start_installed("--game=queen-knight")
        play.ChasePlayer(app, cli=[self.prefix / "bin/boards-cli"]).play_match()
        app.wait_for_text("6 of 6")

    def test_plays_draughts(self):
        app = self.start_installed("--game=italian")
        play.open_draughts(app)
        app.restart("--game=italian", "--position=W:W22:B18")
        app.type_move("22x13")
        app.wait_until(lambda: play.is_over(app), "the end of the game")

    def test_finds_its_endgame_tables(self):
        self.assertRegex(run(self.prefix / "bin/boards-cli", "solve", "W:WK30,K31:BK4"), "^win")

    def test_serves_a_match(self):
        programs = self.prefix / "bin"
        data = self.enterContext(tempfile.TemporaryDirectory())
        server = [programs / "boards-server", "--data", data]
        assert_robots_play(self, server, [programs / "boards-cli"])

    def test_unit_names_the_installed_server(self):
        unit = (self.prefix / "lib/systemd/system/boards-server.service").read_text()
        self.assertIn(f'ExecStart="{self.prefix}/bin/boards-server" ', unit)

    def test_speaks_romanian(self):
        self.start_installed(language="ro").wait_for_text("Dame italiene")

    def test_says_when_the_schema_is_missing(self):
        compiled = self.prefix / "share/glib-2.0/schemas/gschemas.compiled"
        self.addCleanup(compiled.write_bytes, compiled.read_bytes())
        compiled.unlink()

        # The folder of data is empty, in case the system has a Boards of its own.
        env = {"XDG_DATA_DIRS": str(self.prefix / "nothing")}
        app = self.prepare(command=[str(self.prefix / "bin/boards")], env=env)
        app.launch()
        app.wait_for_exit(status=1)
        self.assertIn("glib-compile-schemas", app.log)


class CloneTest(Installed, WindowTest):
    @classmethod
    def install(cls, work):
        run("meson", "install", "-C", cls.configure(work / "clone"))


class TarballTest(Installed, WindowTest):
    """As a distribution does it: from a release, through DESTDIR."""

    @classmethod
    def install(cls, work):
        build = cls.configure(work / "clone")
        run("meson", "dist", "-C", build, "--no-tests")
        (tarball,) = build.glob("meson-dist/*.tar.xz")
        shutil.unpack_archive(tarball, work)
        shutil.rmtree(work / "clone")

        (source,) = work.glob("boards-*")
        run("meson", "install", "-C", cls.configure(source), "--destdir", work / "staged")
        if cls.prefix.exists():
            raise AssertionError("Something was installed outside DESTDIR")
        (work / "staged" / cls.prefix.relative_to("/")).rename(cls.prefix)
        run("glib-compile-schemas", cls.prefix / "share/glib-2.0/schemas")
