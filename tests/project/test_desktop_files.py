# SPDX-License-Identifier: GPL-3.0-or-later
"""The files that tell a desktop and a software centre about the application."""

import configparser
import shutil
from xml.etree import ElementTree

from project import APP_ID, DESKTOP_DIR, LANGUAGES, ONLINE, PROGRAMS, SOURCE_DIR, ProjectTest

DESKTOP_FILE = DESKTOP_DIR / f"{APP_ID}.desktop"
METAINFO = DESKTOP_DIR / f"{APP_ID}.metainfo.xml"
XML_LANG = "{http://www.w3.org/XML/1998/namespace}lang"


def read_desktop_file():
    parser = configparser.ConfigParser(interpolation=None)
    parser.read_string(DESKTOP_FILE.read_text(encoding="utf-8"))
    return parser


class DesktopFileTest(ProjectTest):
    def test_is_valid(self):
        self.assertEqual(self.run_tool("desktop-file-validate", DESKTOP_FILE), "")

    def test_has_an_action_for_each_game(self):
        desktop_file, games = read_desktop_file(), self.list_games()
        self.assertCountEqual(desktop_file["Desktop Entry"]["Actions"].split(";")[:-1], games)
        for game in games:
            action = desktop_file[f"Desktop Action {game}"]
            self.assertEqual(action["Exec"], f"boards --game={game}")

    def test_is_translated(self):
        desktop_file = read_desktop_file()
        for language in LANGUAGES:
            self.assertTrue(desktop_file["Desktop Entry"][f"Keywords[{language}]"].endswith(";"))
            for section in desktop_file.sections():
                self.assertIn(f"Name[{language}]", desktop_file[section])

    def test_icons_are_square_drawings(self):
        icon = read_desktop_file()["Desktop Entry"]["Icon"]
        for name, size in (icon, "128"), (f"{icon}-symbolic", "16"):
            svg = ElementTree.parse(SOURCE_DIR / "data/art/icons" / f"{name}.svg").getroot()
            self.assertEqual(svg.get("viewBox").split(), ["0", "0", size, size])

    def test_opens_the_type_that_a_pdn_file_is_given(self):
        share = self.make_folder()
        (share / "mime" / "packages").mkdir(parents=True)
        shutil.copy(DESKTOP_DIR / f"{APP_ID}.xml", share / "mime" / "packages")
        env = {"XDG_DATA_HOME": str(share), "XDG_DATA_DIRS": "/usr/share", "GIO_USE_VFS": "local"}
        self.assertEqual(self.run_tool("update-mime-database", share / "mime", **env), "")

        # By its contents alone, this would be a chess game.
        game = share / "game.pdn"
        game.write_text('[Event "Test"]\n\n1. 22-18 *\n')
        info = self.run_tool("gio", "info", "-a", "standard::content-type", game, **env)
        self.assertEqual(info.split()[-1] + ";", read_desktop_file()["Desktop Entry"]["MimeType"])


class MetainfoTest(ProjectTest):
    def setUp(self):
        self.component = ElementTree.parse(METAINFO).getroot()

    def test_is_valid(self):
        self.run_tool("appstreamcli", "validate", "--no-net", "--explain", METAINFO)

    def test_newest_release_is_this_version(self):
        version = self.run_tool(PROGRAMS["boards-cli"], "--version").split()[-1]
        self.assertEqual(self.component.find("releases/release").get("version"), version)

    def test_provides_each_program(self):
        self.assertCountEqual([name.text for name in self.component.iter("binary")], PROGRAMS)

    def test_rates_online_play_as_without_chat(self):
        rating = {item.get("id"): item.text for item in self.component.find("content_rating")}
        self.assertEqual(rating, {"social-chat": "mild"} if ONLINE else {})

    def test_screenshots_are_in_the_repository(self):
        images = [image.text for image in self.component.iter("image")]
        self.assertTrue(images)
        for image in images:
            self.assertTrue((SOURCE_DIR / image[image.index("docs/"):]).is_file(), image)

    def test_is_translated(self):
        for path in "summary", "description/p", "description/ul/li", ".//caption":
            languages = {element.get(XML_LANG) for element in self.component.findall(path)}
            self.assertEqual(languages, {None, *LANGUAGES}, path)


class SchemaTest(ProjectTest):
    def test_is_valid(self):
        output = self.run_tool("glib-compile-schemas", "--strict", "--dry-run", SOURCE_DIR / "data")
        self.assertEqual(output, "")

    def test_is_translatable_and_explains_every_key(self):
        schemas = ElementTree.parse(SOURCE_DIR / "data" / f"{APP_ID}.gschema.xml").getroot()
        self.assertEqual(schemas.get("gettext-domain"), "boards")
        for key in schemas.iter("key"):
            self.assertTrue(key.findtext("summary"), key.get("name"))

    def test_the_first_player_has_every_key_of_a_player(self):
        schemas = ElementTree.parse(SOURCE_DIR / "data" / f"{APP_ID}.gschema.xml").getroot()
        keys = {
            schema.get("id"): {ElementTree.tostring(key).strip() for key in schema.iter("key")}
            for schema in schemas
        }
        self.assertLess(keys[f"{APP_ID}.Player"], keys[APP_ID])
        self.assertGreater(len(keys[f"{APP_ID}.Player"]), 0)
