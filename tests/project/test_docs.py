# SPDX-License-Identifier: GPL-3.0-or-later
"""The links between the Markdown files lead somewhere, and the README lists every page."""

import re
from urllib.parse import unquote, urlsplit

from project import SOURCE_DIR, ProjectTest

README = SOURCE_DIR / "README.md"
PAGES = sorted([*SOURCE_DIR.glob("*.md"), *SOURCE_DIR.glob("docs/**/*.md")])


def read_prose(page):
    """The page without its code blocks, where "#" begins no heading."""
    return re.sub(r"(?ms)^ *```.*?^ *```$", "", page.read_text(encoding="utf-8"))


def list_anchors(page):
    """As GitHub and GitLab make them: lower case, no punctuation, and hyphens for spaces."""
    headings = re.findall(r"(?m)^#+ (.*)", read_prose(page))
    return [re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings]


def list_relative_links(page):
    """Those of pictures too."""
    links = re.findall(r"\]\(([^)\s]+)", re.sub(r"`[^`]*`", "", read_prose(page)))
    return [link for link in links if not urlsplit(link).scheme]


def resolves(page, link):
    path, _, anchor = unquote(link).partition("#")
    target = page.parent / path if path else page
    return target.exists() and (not anchor or anchor in list_anchors(target))


class DocsTest(ProjectTest):
    def test_every_relative_link_and_anchor_resolves(self):
        links = [(page, link) for page in PAGES for link in list_relative_links(page)]
        self.assertIn((README, "COPYING"), links)
        broken = [f"{page}: {link}" for page, link in links if not resolves(page, link)]
        self.assertEqual(broken, [])

    def test_the_readme_lists_each_page_once(self):
        listed = re.findall(r"(?m)^\| \[[^]]+\]\(([^)]+)\) \|", read_prose(README))
        pages = [str(page.relative_to(SOURCE_DIR)) for page in PAGES if page != README]
        self.assertCountEqual(listed, pages)
