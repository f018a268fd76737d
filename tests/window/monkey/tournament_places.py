# SPDX-License-Identifier: GPL-3.0-or-later
"""The routes to the pages and dialogs of a tournament."""

from .pilot import Route

PAGES: list[Route] = []
DETAILS: list[Route] = []
