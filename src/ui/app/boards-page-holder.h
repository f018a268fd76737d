/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

#include "boards-navigator.h"

G_BEGIN_DECLS

#define BOARDS_TYPE_PAGE_HOLDER (boards_page_holder_get_type ())
G_DECLARE_FINAL_TYPE (BoardsPageHolder, boards_page_holder, BOARDS, PAGE_HOLDER, AdwBin)

/* The one place where the widget of a page is replaced. It also keeps the keyboard focus from being
 * lost with a control that is hidden, disabled or removed. */

/* Ends what the present page has going on, destroys it, and shows one for `model` unless that is
 * NULL. For the same model, the focus keeps its place. A page is never kept for later: GTK 4.8
 * asserts when a widget that a screen reader has asked about is put back in a window. */
void boards_page_holder_show (BoardsPageHolder *self, BoardsPageModel *model);

/* For before a dialog too, which could get no input while a popover is open. */
void boards_page_holder_close_popovers (BoardsPageHolder *self);

G_END_DECLS
