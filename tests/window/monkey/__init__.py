# SPDX-License-Identifier: GPL-3.0-or-later
"""Random input on every page. test_monkey.py runs it."""

from .monkey import Monkey
from .places import list_places

__all__ = ["Monkey", "list_places"]
