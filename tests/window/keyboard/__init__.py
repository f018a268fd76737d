# SPDX-License-Identifier: GPL-3.0-or-later
"""What must hold on every page and dialog for a keyboard and a screen reader."""

from .sources import list_dialog_titles, list_page_types
from .tour import Tour

__all__ = ["Tour", "list_dialog_titles", "list_page_types"]
