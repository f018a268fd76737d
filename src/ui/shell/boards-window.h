/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "boards-autosave.h"
#include "boards-page.h"

G_BEGIN_DECLS

#define BOARDS_TYPE_WINDOW (boards_window_get_type ())
G_DECLARE_FINAL_TYPE (BoardsWindow, boards_window, BOARDS, WINDOW, AdwApplicationWindow)

/* The one main window: a stack of pages over the home view. The property "page" is the one in
 * view, which is none until a page is pushed or boards_window_go_home() is called. */

BoardsWindow *boards_window_new (GtkApplication *application, BoardsAutosave *autosave);

/* The window of a widget that is in view. */
BoardsWindow *boards_window_of (gpointer widget);

BoardsAutosave *boards_window_get_autosave (BoardsWindow *self);

BoardsPage *boards_window_get_page (BoardsWindow *self);

/* Shows a new page, from which Back returns to the present one. If that holds the window,
 * the player is told why, the new page is dropped and this returns FALSE. */
gboolean boards_window_push (BoardsWindow *self, BoardsPage *page);

/* The topmost page of a type, in view or not, or NULL. */
BoardsPage *boards_window_find_page (BoardsWindow *self, GType type);

/* Drops the pages that lie over this one. */
void boards_window_return_to (BoardsWindow *self, BoardsPage *page);

/* Drops a page, in view or not. */
void boards_window_remove (BoardsWindow *self, BoardsPage *page);

/* Shows a new page in place of the present one. */
void boards_window_replace (BoardsWindow *self, BoardsPage *page);

void boards_window_pop (BoardsWindow *self);

void boards_window_go_home (BoardsWindow *self);

/* Starts a new match. An unfinished one of the same game goes to the history. */
void boards_window_play (BoardsWindow *self, const BoardsSetup *setup);

/* Goes on with the game's unfinished match, or starts one against the Robot if there is none. */
void boards_window_resume (BoardsWindow *self, BoardsRules *rules);

void boards_window_show_help (BoardsWindow *self, BoardsRules *rules);

/* Shows plain text for a few seconds or until the next one, and speaks it. */
void boards_window_notify (BoardsWindow *self, const char *text);

/* The same, with a toast that the caller has made, perhaps with a button, and gives up. */
void boards_window_add_toast (BoardsWindow *self, AdwToast *toast, const char *text);

G_END_DECLS
