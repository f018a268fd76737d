# SPDX-License-Identifier: GPL-3.0-or-later
"""Every language is complete, up to date, spelled right and true to the glossary."""

import ast
import re
from pathlib import Path
from typing import NamedTuple

from project import LANGUAGES, SOURCE_DIR, ProjectTest

PO_DIR = SOURCE_DIR / "po"
TEMPLATE = PO_DIR / "boards.pot"
UPDATE = "Run build-aux/update-translations"
DICTIONARIES = {"eu": "eu_ES", "it": "it_IT", "ro": "ro_RO"}

# Placeholders, markup, command-line options, and moves such as d4 or 22x15.
NOT_WORDS = re.compile(r"%(\d+\$)?[-+#0']*[\d.*]*[hlz]*[a-zA-Z%]|</?\w+>|--[a-z-]+|\w*\d\w*")

ROUND = r"(?<!tournament )\brounds?\b"

# Where the English has the word, the Basque, Italian and Romanian have these.
GLOSSARY = {
    r"queen\b(?!-)": ("dama", "donn", "dam"),
    r"knight\b": ("zaldun", "cavall", "cal"),
    r"\b(man|men)\b": ("peoi", "pedin", "pies"),
    r"\bkings?\b": ("dam", "dam", "dam"),
    r"(?<!in a )\brows?\b": ("errenkad", "rig[ah]", "lini"),
    ROUND: ("errond", "manche", "repriz"),
    r"tournament round": ("jardunaldi", "turno", "rund"),
    r"\bdraws?\b": ("berdinket", "patta", "remiz"),
    r"\bhints?\b": ("iradokizun", "suggeriment", "indici"),
    r"\bstars?\b": ("izar", "stell", "ste[al]"),
    r"\brobots?\b": ("robot", "robot", "robot"),
}

# The same for the contexts in which a word means something else.
TOURNAMENT_ROUND = {ROUND: ("jardunaldi", "turn[oi]", "rund")}
OTHER_SENSES = {
    "chess": {r"\bkings?\b": ("errege", r"\bre\b", "reg[ei]")},
    "tag": TOURNAMENT_ROUND,
    "tournament": TOURNAMENT_ROUND,
    "pairing system": {ROUND: ("denen aurka", "girone", "fiecare")},
}

# Messages that a player must be able to tell apart, as "context|message" where there is a context.
DIFFERENT = [
    ("White wins", "White wins with best play.", "White will win."),
    ("Black wins", "Black wins with best play.", "Black will win."),
    ("Find Mistakes", "verb|Study", "Analysis", "Game Review"),
    ("S_top Hosting", "_Keep Hosting", "_Cancel"),
    ("_Leave", "_Stay", "_Cancel"),
    ("The move was taken back.", "The change was undone.", "The game is back in the history."),
]

# The buttons of each question.
QUESTIONS = [
    ("_Keep Hosting", "S_top Hosting"),
    ("_Stay", "_Leave"),
    ("_Play On", "_Resign"),
    ("_Play On", "_Accept"),
    ("_Cancel", "_Reset"),
    ("_Cancel", "_Discard", "_Save"),
    ("_Cancel", "_Replace", "_Add to File"),
    ("_Cancel", "_Replace", "_Keep Both"),
    ("_Cancel", "_Overwrite", "_Keep Both"),
]


class Message(NamedTuple):
    context: str
    english: str
    translations: list[str]
    files: list[str]

    def is_only_in(self, folder):
        return all(file.startswith(folder) for file in self.files)


class TemplateTest(ProjectTest):
    def extract(self):
        folder = self.make_folder()
        self.run_tool(SOURCE_DIR / "build-aux" / "update-translations", "--into", folder)
        return folder

    def test_potfiles_lists_every_file_with_strings(self):
        fresh = (self.extract() / "POTFILES").read_text()
        self.assertEqual((PO_DIR / "POTFILES").read_text(), fresh, UPDATE)

    def test_template_has_the_strings_of_the_sources(self):
        fresh = self.extract() / "boards.pot"
        with self.subTest(UPDATE):
            self.run_tool("msgcmp", "--use-untranslated", "--no-fuzzy-matching", TEMPLATE, fresh)
            self.run_tool("msgcmp", "--use-untranslated", "--no-fuzzy-matching", fresh, TEMPLATE)


class LanguageTest(ProjectTest):
    def for_each_language(self, check):
        for language in LANGUAGES:
            with self.subTest(language):
                check(language, PO_DIR / f"{language}.po")

    def read_translations(self, po: Path):
        header, *translations = self.run_tool("msgexec", "-i", po, "0").split("\0")
        return "\n".join(translations)

    def test_linguas_lists_every_language(self):
        self.assertCountEqual(LANGUAGES, [po.stem for po in PO_DIR.glob("*.po")])
        self.assertLessEqual({"eu", "it", "ro"}, set(LANGUAGES))

    def test_no_string_is_untranslated_or_fuzzy(self):
        def check(language, po):
            self.run_tool("msgcmp", "--no-fuzzy-matching", po, TEMPLATE)
            # msgcmp is content with the first form of a plural.
            self.assertNotRegex(po.read_text(), r'(?m)^msgstr\[\d\] ""\n(?!")')

        self.for_each_language(check)

    def test_formats_and_plurals_match(self):
        def check(language, po):
            # Merging brings the template's c-format flags, even if the file has lost them.
            merged = self.run_tool("msgmerge", "--quiet", "--no-fuzzy-matching", po, TEMPLATE)
            self.run_tool("msgfmt", "--check", "--output-file=/dev/null", "-", text=merged)

        self.for_each_language(check)

    def test_spelling(self):
        def check(language, po):
            text = NOT_WORDS.sub(" ", self.read_translations(po)).replace("_", "")
            dictionary = DICTIONARIES.get(language, f"{language}_{language.upper()}")
            unknown = self.run_tool("hunspell", "-l", "-i", "UTF-8", "-d", dictionary, text=text)
            words = po.with_suffix(".words")
            known = re.sub("#.*", "", words.read_text()).split() if words.exists() else []
            if misses := sorted(set(unknown.split()) - set(known)):
                self.fail(f"Correct these, or add them to po/{words.name}: {' '.join(misses)}")

        self.for_each_language(check)

    def test_romanian_has_commas_below_and_no_cedillas(self):
        self.assertEqual(re.findall(r"\w*[şţŞŢ]\w*", self.read_translations(PO_DIR / "ro.po")), [])


class WordingTest(ProjectTest):
    """The style rules of docs/reference/translating.md that a program can check."""

    def read(self, po):
        """Returns the messages by "context|message", or by the message if it has no context."""
        messages = {}
        for entry in self.run_tool("msgcat", "--no-wrap", po).split("\n\n")[1:]:
            fields = {
                name: "".join(map(ast.literal_eval, lines.splitlines()))
                for name, lines in re.findall(r'(?m)^(msg\S+) ((?:".*"\n?)+)', entry)
            }
            message = Message(
                fields.get("msgctxt", ""),
                fields["msgid"],
                [text for name, text in fields.items() if name.startswith("msgstr")],
                " ".join(re.findall(r"(?m)^#: (.*)", entry)).split(),
            )
            messages[f"{message.context}|{message.english}".lstrip("|")] = message
        return messages

    def find_in_english(self, pattern, where):
        messages = filter(where, self.read(TEMPLATE).values())
        return [each.english for each in messages if re.search(pattern, each.english)]

    def test_only_draughts_speaks_of_white_and_black(self):
        def is_elsewhere(message):
            return not message.is_only_in("src/italian/")

        self.assertEqual(self.find_in_english(r"\b(White|Black)\b", is_elsewhere), [])

    def test_the_coach_names_its_subject(self):
        def is_from_the_coach(message):
            return re.search(r"src/coach/|-coaching\.c|-info\.c", " ".join(message.files))

        self.assertEqual(self.find_in_english(r"(^|[.,] )[Ii]t\b", is_from_the_coach), [])

    def test_a_lone_word_of_two_senses_has_a_context(self):
        lone_word = r"(?i)^(king|man|draw|move|round|stop)s?( %u)?\.?$"
        self.assertEqual(self.find_in_english(lone_word, lambda message: not message.context), [])

    def test_the_glossary_is_kept(self):
        for index, language in enumerate(["eu", "it", "ro"]):
            misses = [
                (stems[index], text)
                for message in self.read(PO_DIR / f"{language}.po").values()
                for word, stems in (GLOSSARY | OTHER_SENSES.get(message.context, {})).items()
                if re.search(word, message.english, re.IGNORECASE)
                for text in message.translations
                if not re.search(stems[index], text, re.IGNORECASE)
            ]
            with self.subTest(language):
                self.assertEqual(misses, [])

    def test_italian_calls_each_board_by_its_own_name(self):
        messages = self.read(PO_DIR / "it.po")
        self.assertEqual(messages["italian|Board"].translations, ["Damiera"])
        self.assertEqual(messages["queen-knight|Board"].translations, ["Scacchiera"])

        for message in messages.values():
            names = set(re.findall("damiera|scacchiera", " ".join(message.translations).lower()))
            if names == {"damiera"}:
                self.assertTrue(message.is_only_in("src/italian/"), message)
            if names == {"scacchiera"}:
                self.assertTrue(message.is_only_in("src/queen-knight/"), message)

    def test_basque_has_no_ending_on_a_placeholder(self):
        for message in self.read(PO_DIR / "eu.po").values():
            self.assertNotRegex(" ".join(message.translations), r"%(\d\$)?[sud]-?[a-z]")

    def test_different_meanings_have_different_words(self):
        for language in LANGUAGES:
            messages = self.read(PO_DIR / f"{language}.po")
            for keys in DIFFERENT:
                texts = [re.sub("[_.]", "", messages[key].translations[0]) for key in keys]
                self.assertCountEqual(texts, set(texts))

    def test_only_a_move_is_undone_as_a_move(self):
        for language, move in ("it", "mossa"), ("ro", "mutarea"):
            messages = self.read(PO_DIR / f"{language}.po")
            self.assertIn(move, messages["Undo"].translations[0])
            self.assertNotIn(move, messages["deletion|Undo"].translations[0])
            self.assertNotIn(move, messages["editing|Undo"].translations[0])

    def test_the_buttons_of_a_question_have_letters_of_their_own(self):
        for language in LANGUAGES:
            messages = self.read(PO_DIR / f"{language}.po")
            for keys in QUESTIONS:
                letters = [messages[key].translations[0].split("_")[1][0].lower() for key in keys]
                self.assertCountEqual(letters, set(letters), (language, keys))
