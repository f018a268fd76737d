# SPDX-License-Identifier: GPL-3.0-or-later
"""The application's messages in each of its languages."""

import functools
import gettext
import re

from .home import BUILD_DIR

LANGUAGES = "en", "eu", "it", "ro"


def translate(message: str, language: str, context: str = "") -> str:
    catalog = gettext.translation("boards", BUILD_DIR / "po", [language], fallback=language == "en")
    return catalog.pgettext(context, message) if context else catalog.gettext(message)


@functools.cache
def in_any_language(*messages: str, then: str = "$") -> re.Pattern[str]:
    """Matches a name that is one of the messages, without its mnemonic, followed by `then`."""
    texts = {translate(text, code).replace("_", "") for text in messages for code in LANGUAGES}
    choices = "|".join(map(re.escape, sorted(texts))).replace("%u", r"\d+").replace("%s", ".+")
    return re.compile(f"^(?:{choices}){then}")
