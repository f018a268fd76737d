# SPDX-License-Identifier: GPL-3.0-or-later
"""The real window in each language, however that language is chosen."""

import gettext
import unittest
from typing import NamedTuple
from xml.etree import ElementTree

from draughts_puzzles import list_draughts_puzzles
from game_files import write
from harness import BUILD_DIR, SOURCE_DIR, WindowTest
from harness.words import translate


class Words(NamedTuple):
    game: str
    queen: str
    how_to_play: str
    heading: str


WORDS = {
    "en": Words("Queen vs Knight", "white queen", "How to Play", "How the Queen Moves"),
    "eu": Words("Dama zaldunaren aurka", "dama zuria", "Nola jokatu", "Nola mugitzen den dama"),
    "it": Words("Donna contro cavallo", "donna bianca", "Come si gioca", "Come muove la donna"),
    "ro": Words("Dama contra calului", "damă albă", "Cum se joacă", "Cum merge dama"),
}
TRANSLATIONS = ["eu", "it", "ro"]


class Remarks(NamedTuple):
    chase: str
    draughts: str
    forecast: str
    board: str


# Several messages make up a remark, and must read well together.
REMARKS = {
    "eu": Remarks(
        "De4 ez da soluzioa. Horrela, damak 3 mugimendu behar ditu zalduna harrapatzeko.",
        "22-18 ez da soluzioa. Mugimendu honekin pieza bat galtzen da. "
        "Ondoren, aurkariak 13x22 joka dezake. Probatu beste mugimendu bat.",
        "Zuriek 4 mugimendutan irabaziko dute.",
        "Taula",
    ),
    "it": Remarks(
        "De4 non è la soluzione. Così alla donna servono 3 mosse per prendere il cavallo.",
        "22-18 non è la soluzione. Questa mossa perde un pezzo. "
        "L’avversario può rispondere con 13x22. Prova un’altra mossa.",
        "Il Bianco vincerà in 4 mosse.",
        "Damiera",
    ),
    "ro": Remarks(
        "De4 nu este soluția. În felul acesta, damei îi trebuie 3 mutări ca să prindă calul.",
        "22-18 nu este soluția. Mutarea aceasta pierde o piesă. "
        "Adversarul poate răspunde cu 13x22. Încearcă altă mutare.",
        "Albul va câștiga după 4 mutări.",
        "Tabla",
    ),
}


class LanguagesTest(WindowTest):
    def check(self, code, **options):
        """Starts a game, and reads its board and its help."""
        words = WORDS[code]
        app = self.start("--game=queen-knight", **options)
        app.wait_for_window(words.game)
        app.wait_for_square("d1", words.queen)
        app.press("F1")
        app.wait_for_window(words.how_to_play)
        app.wait_for_text(words.heading)
        app.quit()

    def test_the_system_chooses(self):
        for code in TRANSLATIONS:
            with self.subTest(code):
                self.check(code, language=code)

    def test_the_system_names_a_locale_that_it_lacks(self):
        self.check("eu", language="C", env={"LANG": "eu_FR.UTF-8"})

    def test_the_setting_chooses_on_an_english_system(self):
        for code in TRANSLATIONS:
            with self.subTest(code):
                self.check(code, language="en", settings={"language": f"'{code}'"})

    def test_the_setting_chooses_on_a_bare_system(self):
        for code, locale in zip(TRANSLATIONS, ["C", "C.UTF-8", "POSIX"]):
            with self.subTest(locale):
                settings = {"language": f"'{code}'"}
                self.check(code, language="C", env={"LC_ALL": locale}, settings=settings)

    def test_the_setting_chooses_english(self):
        self.check("en", language="ro", settings={"language": "'en'"})

    def test_an_unknown_setting_follows_the_system(self):
        self.check("it", language="it", settings={"language": "'tlh'"})

    def test_moves_have_local_letters_but_files_do_not(self):
        for code, knight in ("eu", "Z"), ("it", "C"), ("ro", "C"):
            with self.subTest(code):
                app = self.start("--game=queen-knight", language=code)
                app.wait_for_focus("cell")
                app.type_move("Dd2")
                app.wait_for_square("d2", WORDS[code].queen)
                app.wait_until(
                    lambda: any(
                        "Dd2" in view.text and knight in view.text for view in app.find_all("text")
                    ),
                    "both letters in the move list",
                )
                app.quit()
                saved = "".join(path.read_text() for path in app.home.data_dir.rglob("*.pgn"))
                self.assertRegex(saved, r"1\. Qd2 N[a-h][1-8]")

    def test_a_choice_applies_at_once_and_the_game_goes_on(self):
        # GLib would stop translating for good in a language that we lack, such as Hebrew.
        app = self.start("--game=queen-knight", language="he")
        app.wait_for_focus("cell")
        app.type_move("d2")
        app.wait_for_speech("The knight jumps")

        app.press("ctrl+comma")
        app.wait_for_window("Preferences")
        app.click(app.find("radio button", "Română"))
        app.wait_for_window("Preferințe")
        app.wait_for_focus("radio button", "Română")
        app.wait_for_square("d2", WORDS["ro"].queen)

        app.press("Up", "space")
        app.wait_for_window("Preferenze")
        app.wait_for_square("d2", WORDS["it"].queen)

        app.click(app.find("radio button", "Come il computer"))
        app.wait_for_window("Preferences")
        app.wait_for_square("d2", WORDS["en"].queen)

    def test_the_safe_answer_has_the_focus_where_long_ones_are_stacked(self):
        app = self.start("--game=italian", language="ro", size=(360, 600))
        app.type_move("22-18")
        app.wait_for_square("18", "piesă simplă albă")
        app.find("button", "Abandonează").activate()
        app.find("button", "Joacă mai departe")
        app.wait_for_focus("button", "Joacă mai departe")


class CoachTest(WindowTest):
    def try_puzzle(self, app, code, game, number, move):
        card = app.find(None, translate(game, code))
        next(card.search("button", translate("Puzzles", code))).activate()
        app.wait_for_focus("button", translate("Puzzle %u", code).replace("%u", str(number)))
        app.press("Return")
        app.wait_for_focus("cell")
        app.type_move(move)

    def test_remarks_read_as_a_whole(self):
        ids = [f"first-{number}" for number in range(1, 25)]
        ids += [puzzle.id for puzzle in list_draughts_puzzles()]
        index = ids.index("742e55f2")
        solved = str({f"italian-{name}": 3 for name in ids[:index]})
        for code, remarks in REMARKS.items():
            with self.subTest(code):
                app = self.start(language=code, settings={"puzzle-stars": solved})
                self.try_puzzle(app, code, "Queen vs Knight", 1, "e4")
                app.wait_for_text(remarks.chase)
                app.press("alt+Left")
                app.wait_for_window(translate("Puzzles", code))
                app.press("alt+Left")
                app.wait_for_window("Boards")

                self.try_puzzle(app, code, "Italian Draughts", index + 1, "22-18")
                app.wait_for_text(remarks.draughts)
                self.assertIn(remarks.board, [node.name for node in app.square("22").ancestry()])

                write(app.home.path / "won.pdn", '[FEN "W:WK22,K23,K24:BK1"]\n*\n')
                app.run_again("won.pdn")
                app.wait_for_square("1", translate("black king", code, "piece"))
                app.press("a")
                app.wait_for_text(remarks.forecast)
                app.quit()


class MnemonicsTest(unittest.TestCase):
    def test_each_item_of_the_main_menu_has_a_letter_of_its_own(self):
        page = ElementTree.parse(SOURCE_DIR / "src" / "ui" / "page" / "boards-page.ui")
        menus = [
            [label.text for label in menu.iterfind("section/*/attribute[@name='label']")]
            for menu in (*page.iter("menu"), *page.iter("submenu"))
        ]
        self.assertIn("_Preferences", menus[0])
        self.assertEqual(sum(map(len, menus)), len(page.findall(".//attribute[@name='label']")))

        for code, labels in ((code, labels) for code in WORDS for labels in menus):
            with self.subTest(code):
                catalog = gettext.translation(
                    "boards", BUILD_DIR / "po", [code], fallback=code not in TRANSLATIONS
                )
                letters = [catalog.gettext(label).split("_")[1][0].lower() for label in labels]
                self.assertCountEqual(letters, set(letters))
