/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "boards-collection.h"
#include "boards-feedback.h"
#include "boards-properties.h"
#include "boards-rules.h"

G_BEGIN_DECLS

typedef struct _BoardsNavigator BoardsNavigator;

#define BOARDS_TYPE_PAGE_MODEL (boards_page_model_get_type ())
G_DECLARE_DERIVABLE_TYPE (BoardsPageModel, boards_page_model, BOARDS, PAGE_MODEL, GObject)

/* The state and the decisions of one page. It outlives the widget that shows it, which is made anew
 * whenever the page comes into view or the language changes. So texts are translated when read.
 *
 * Properties: "title" and "subtitle", both plain text, and "modified", which says whether the page
 * has unsaved work. The title then begins with a dot.
 *
 *   void "updated" ()  Follows the notifications of boards_page_model_update(). */
struct _BoardsPageModelClass
{
  GObjectClass parent_class;

  char *(*dup_title) (BoardsPageModel *self);

  /* The rest are optional. */
  gboolean has_projector_view; /* Set by a page without a board that can be projected */
  char *(*dup_subtitle) (BoardsPageModel *self);
  BoardsRules *(*get_rules) (BoardsPageModel *self);
  BoardsCollection *(*get_collection) (BoardsPageModel *self);

  /* The page has come into view, or is about to leave it. Neither may change pages. */
  void (*show) (BoardsPageModel *self);
  void (*hide) (BoardsPageModel *self);

  /* Speaks what a player who cannot see the page should know after its title. By default this is
   * the subtitle. */
  void (*introduce) (BoardsPageModel *self);

  /* Drops or remakes any translated text that it stores. */
  void (*change_language) (BoardsPageModel *self);

  /* Handles Back, which otherwise removes the page. */
  void (*go_back) (BoardsPageModel *self);

  /* A sentence on why no other page may be shown now, or NULL if one may. */
  const char *(*get_leave_blocker) (BoardsPageModel *self);

  /* Fills in what to ask before the window closes, or returns FALSE. Hidden pages are asked too. */
  gboolean (*get_close_warning) (BoardsPageModel *self, BoardsAlert *warning);

  /* A page that can hold unsaved work has all three. The result of a save is a GTask with a boolean
   * that says whether it worked. After discarding, the page is about to go. */
  gboolean (*has_unsaved_work) (BoardsPageModel *self);
  void (*save_work) (BoardsPageModel *self, GAsyncReadyCallback callback, gpointer user_data);
  void (*discard_work) (BoardsPageModel *self);
};

/* For the constructors of subclasses. */
gpointer boards_page_model_new (GType type, BoardsNavigator *navigator);

BoardsNavigator *boards_page_model_get_navigator (gpointer self);
gboolean boards_page_model_is_shown (gpointer self);

/* The game that the page is about, or NULL. */
BoardsRules *boards_page_model_get_rules (gpointer self);

/* The file or pasted text that the page shows games of, or NULL. */
BoardsCollection *boards_page_model_get_collection (gpointer self);

gboolean boards_page_model_has_unsaved_work (gpointer self);

/* The square, row or field at which the page's widget puts the focus. */
guint boards_page_model_get_cursor (gpointer self);
void boards_page_model_set_cursor (gpointer self, guint cursor);

/* How far the page's list was scrolled when it was last in view. */
double boards_page_model_get_scroll_offset (gpointer self);
void boards_page_model_set_scroll_offset (gpointer self, double offset);

/* Notifies the properties that have changed. Call it after every change. */
void boards_page_model_update (gpointer self);

/* These do nothing while the page is hidden. A NULL text is passed over. */
void boards_page_model_speak (gpointer self, const char *text);
void boards_page_model_introduce (gpointer self, gboolean with_title);
void boards_page_model_stop_speech (gpointer self);
void boards_page_model_play_sound (gpointer self, BoardsSound sound);
void boards_page_model_request_focus (gpointer self);

/* Shows a message that goes away with the page. `undo_action` may be NULL. */
void boards_page_model_show_message (gpointer self, const char *text, const char *undo_action);

G_END_DECLS
