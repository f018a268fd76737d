# SPDX-License-Identifier: GPL-3.0-or-later
"""The pages and dialogs that the source code has."""

import re

from harness import SOURCE_DIR
from harness.home import has_online

UI_DIR = SOURCE_DIR / "src" / "ui"


def list_page_types() -> set[str]:
    """Returns names such as "BoardsHomePage"."""
    text = (UI_DIR / "app" / "boards-pages.c").read_text()
    if not has_online():
        text = re.sub(r"#if HAVE_ONLINE.*?#endif", "", text, flags=re.DOTALL)
    functions = re.findall(r",\s+(\w+)_get_type\s+}", text)
    return {function.title().replace("_", "") for function in functions}


def list_dialog_titles() -> set[str]:
    """A title that is not a plain message is returned as its C expression, and is never seen."""
    call = re.compile(r'  boards_dialog_set_page \(\w+,\s+(?:_ \("(.*?)"\)|([^,]+)),')
    sources = (path.read_text() for path in UI_DIR.rglob("*.c"))
    return {message or other for text in sources for message, other in call.findall(text)}
