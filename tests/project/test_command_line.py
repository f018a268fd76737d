# SPDX-License-Identifier: GPL-3.0-or-later
"""The manual pages and shell completion agree with the programs."""

import os
import re
import unittest

from project import DESKTOP_DIR, ONLINE, PROGRAMS, SOURCE_DIR, ProjectTest

COMPLETION_DIR = SOURCE_DIR / "data" / "desktop" / "completion"
PATH = os.pathsep.join([*(str(path.parent) for path in PROGRAMS.values()), os.environ["PATH"]])

BASH_SCRIPT = """source "$1"; shift
COMP_WORDS=("$@") COMP_CWORD=$(($# - 1))
_boards "$1" "${COMP_WORDS[-1]}" "${COMP_WORDS[-2]}"
printf '%s\\n' "${COMPREPLY[@]}"
"""

# Zsh completes only at a terminal. There, Tab is made to list the choices and then print “DONE”.
ZSH_SCRIPT = """zmodload zsh/zpty
zpty shell zsh -f -i
zpty -w shell "fpath=(${(q)1} \\$fpath); autoload compinit; compinit -D -u; bindkey -e"
zpty -w shell "offer() { zle list-choices; zle -R; echo DO''NE }; zle -N offer; bindkey ^I offer"
zpty -w shell "PS1=RE''ADY"
zpty -r shell output '*READY*'
zpty -w -n shell "$2"$'\\t'
zpty -r shell output '*DONE*'
print -r -- $output
"""


class CommandLineTest(ProjectTest):
    def list_commands(self):
        commands = re.findall(r"(?m)^  ([a-z]+) ", self.run_tool(PROGRAMS["boards-cli"], "--help"))
        self.assertIn("perft", commands)
        return commands

    def list_options(self, program, *command):
        usage = self.run_tool(PROGRAMS[program], *command, "--help")
        return set(re.findall(r"--(?!help-)[a-z][a-z-]*", usage))


class ManualTest(CommandLineTest):
    def render(self, program):
        page = DESKTOP_DIR / f"{program}.6"
        self.assertEqual(self.run_tool("groff", "-man", "-ww", "-z", "-Tutf8", page), "")
        return self.run_tool("groff", "-man", "-Tascii", "-P-cbou", page)

    def assert_explains(self, page, terms):
        for term in terms:
            self.assertRegex(page, rf"(?m)^ +{term}\b", f"The page has no entry for {term}")

    def test_boards(self):
        self.assert_explains(self.render("boards"), self.list_options("boards"))

    def test_boards_cli(self):
        page = self.render("boards-cli")
        for command in self.list_commands():
            self.assert_explains(page, {command} | self.list_options("boards-cli", command))

    @unittest.skipUnless(ONLINE, "built without online play")
    def test_boards_server(self):
        self.assert_explains(self.render("boards-server"), self.list_options("boards-server"))

    def test_each_page_leads_to_the_others(self):
        for program in PROGRAMS:
            see_also = self.render(program).split("SEE ALSO")[1]
            pages = re.findall(r"(boards[a-z-]*)\(6\)", see_also)
            self.assertCountEqual(pages, PROGRAMS.keys() - {program})


class CompletionTest(CommandLineTest):
    def complete_in_bash(self, line):
        script = COMPLETION_DIR / "boards.bash"
        return self.run_tool("bash", "-c", BASH_SCRIPT, "-", script, *line.split(" "), PATH=PATH)

    def complete_in_zsh(self, line):
        arguments = "-fc", ZSH_SCRIPT, "-", COMPLETION_DIR, line
        output = self.run_tool("zsh", *arguments, PATH=PATH, TERM="vt100")
        return re.sub(r"\0|\x1b\[[0-9;?]*[a-zA-Z]", " ", output)

    def complete_in_fish(self, line):
        script = "set fish_complete_path $argv[1]; complete --do-complete $argv[2]"
        arguments = "--no-config", "-c", script, COMPLETION_DIR, line
        return self.run_tool("fish", *arguments, PATH=PATH, HOME=str(self.make_folder()))

    def assert_offers(self, line, words):
        for complete in self.complete_in_bash, self.complete_in_zsh, self.complete_in_fish:
            with self.subTest(shell=complete.__name__, line=line):
                self.assertEqual(set(words) - set(complete(line).split()), set())

    def test_commands(self):
        self.assert_offers("boards-cli ", self.list_commands())

    def test_options(self):
        self.assert_offers("boards --", self.list_options("boards"))
        for command in self.list_commands():
            self.assert_offers(f"boards-cli {command} --", self.list_options("boards-cli", command))

    @unittest.skipUnless(ONLINE, "built without online play")
    def test_server(self):
        self.assert_offers("boards-server --", self.list_options("boards-server"))
        self.assert_offers("boards-server --listen ", ["127.0.0.1", "0.0.0.0"])

    def test_games(self):
        self.assert_offers("boards --game ", self.list_games())
        self.assert_offers("boards-cli moves --game ", self.list_games())
