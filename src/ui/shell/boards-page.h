/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

#include "boards-board.h"
#include "boards-compat.h"

G_BEGIN_DECLS

#define BOARDS_TYPE_PAGE (boards_page_get_type ())
G_DECLARE_DERIVABLE_TYPE (BoardsPage, boards_page, BOARDS, PAGE, GtkWidget)

/* A view that fills the window: a header bar with the way back and the main menu, over a "content"
 * widget. The window keeps a stack of pages and holds only the top one as a child, so a page is
 * rooted exactly while it is in view. It then gets gtk_widget_grab_focus().
 *
 * Properties: "title", "subtitle" (both plain text) and "content". */
struct _BoardsPageClass
{
  GtkWidgetClass parent_class;

  /* Optional: what the window's actions work on. */
  BoardsBoard *(*get_board) (BoardsPage *self);
  GPtrArray *(*dup_records) (BoardsPage *self);

  /* Optional: answers Back in the window's place. */
  void (*go_back) (BoardsPage *self);

  /* Optional: a sentence on why no other page may be shown now, or NULL if one may. */
  const char *(*get_leave_blocker) (BoardsPage *self);

  /* Optional: fills in what to ask before the window closes, or returns FALSE if closing does no
   * harm. A page that is out of view is asked too. */
  gboolean (*get_warning) (BoardsPage *self, BoardsAlert *warning);
};

AdwHeaderBar *boards_page_get_header_bar (BoardsPage *self);

void boards_page_set_can_go_back (BoardsPage *self, gboolean can_go_back);

/* The board in view, or NULL. */
BoardsBoard *boards_page_get_board (BoardsPage *self);

/* The rules of the game in view, or NULL. */
BoardsRules *boards_page_get_rules (BoardsPage *self);

/* Copies of the BoardsRecord of the game in view, one for each round, or NULL. */
GPtrArray *boards_page_dup_records (BoardsPage *self);

/* Dismisses a toast when the page leaves the view, because it makes no sense on another. */
void boards_page_tie_toast (BoardsPage *self, AdwToast *toast);

G_END_DECLS
