# SPDX-License-Identifier: GPL-3.0-or-later
"""Every language is complete, up to date and spelled right."""

import re
from pathlib import Path

from project import LANGUAGES, SOURCE_DIR, ProjectTest

PO_DIR = SOURCE_DIR / "po"
TEMPLATE = PO_DIR / "boards.pot"
UPDATE = "Run build-aux/update-translations"
DICTIONARIES = {"eu": "eu_ES", "it": "it_IT", "ro": "ro_RO"}

# Placeholders, markup, command-line options, and moves such as d4 or 22x15.
NOT_WORDS = re.compile(r"%(\d+\$)?[-+#0']*[\d.*]*[hlz]*[a-zA-Z%]|</?\w+>|--[a-z-]+|\w*\d\w*")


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
