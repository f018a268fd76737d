/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "boards-open.h"

#include <glib/gi18n.h>
#include <string.h>

#include "boards-collection-page.h"
#include "boards-editor-page.h"
#include "boards-file-dialogs.h"
#include "boards-loading-page.h"
#include "boards-opened-game.h"
#include "boards-registry.h"
#include "boards-study-page.h"

/* A load that ends sooner shows no progress, which would only flicker. */
#define PATIENCE_MS 300
#define MAX_POSITION_LENGTH 1000

typedef struct
{
  BoardsWindow *window;
  BoardsLoader *loader;
  char *name;
  GCancellable *cancellable;
  guint patience_source;
  gboolean shows_progress;
} Opening;

static void
opening_free (Opening *self)
{
  g_clear_handle_id (&self->patience_source, g_source_remove);
  g_object_unref (self->window);
  g_object_unref (self->loader);
  g_object_unref (self->cancellable);
  g_free (self->name);
  g_free (self);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Opening, opening_free)

static void
cancel_on (Opening *self, gpointer widget, const char *signal)
{
  g_signal_connect_object (widget, signal, G_CALLBACK (g_cancellable_cancel), self->cancellable,
                           G_CONNECT_SWAPPED);
}

static void
show_progress (gpointer data)
{
  Opening *self = data;

  self->patience_source = 0;
  if (g_cancellable_is_cancelled (self->cancellable))
    return;

  self->shows_progress =
      boards_window_push (self->window, boards_loading_page_new (self->loader, self->name));
  if (!self->shows_progress)
    g_cancellable_cancel (self->cancellable);
  cancel_on (self, self->window, "notify::page");
}

static void
on_loaded (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (Opening) self = data;
  g_autoptr (GError) error = NULL;
  g_autoptr (GListModel) entries = boards_loader_load_finish (self->loader, result, &error);

  if (g_cancellable_is_cancelled (self->cancellable))
    return;

  if (self->shows_progress)
    boards_window_pop (self->window);

  if (entries == NULL)
    boards_tell_cannot_open (self->window, self->name, error->message);
  else if (g_list_model_get_n_items (entries) > 1)
    boards_window_push (self->window, boards_collection_page_new (entries, self->name));
  else
    {
      g_autoptr (BoardsFileEntry) entry = g_list_model_get_item (entries, 0);

      boards_opened_game_show (entry, self->window, self->name);
    }
}

static void
load (BoardsWindow *window, BoardsLoader *loader, const char *name)
{
  Opening *self = g_new (Opening, 1);

  *self = (Opening){ g_object_ref (window), g_object_ref (loader), g_strdup (name),
                     g_cancellable_new () };
  self->patience_source = g_timeout_add_once (PATIENCE_MS, show_progress, self);
  cancel_on (self, window, "unrealize");

  boards_loader_load_async (loader, self->cancellable, on_loaded, self);
}

void
boards_open_file (BoardsWindow *window, GFile *file)
{
  g_autoptr (BoardsLoader) loader = boards_loader_new_for_file (file, NULL);
  g_autofree char *name = boards_name_file (file);

  load (window, loader, name);
}

/* Even a faulty one, whose fault should be told as that of a position. Unlike a game, a position
 * is one line that has its parts divided by colons or slashes from its first word on. */
static gboolean
looks_like_position (const char *text)
{
  return g_regex_match_simple ("^\\s*(\\pL\\s*:.*|(\\w+/){3}.*)\\s*$", text, 0, 0);
}

/* Returns FALSE if the text is not meant as a position. */
static gboolean
open_position (BoardsWindow *window, const char *text)
{
  BoardsPage *page = boards_window_get_page (window);
  BoardsRules *rules = boards_page_get_rules (page);
  g_autofree char *line = g_strstrip (g_strdup (text));
  g_autoptr (GError) error = NULL;
  BoardsPosition position;

  rules = boards_registry_parse_position (rules != NULL ? rules : boards_registry_get_default (),
                                          line, &position, &error);
  if (rules == NULL)
    {
      if (!looks_like_position (line))
        return FALSE;
      boards_tell_cannot_open (window, _ ("Pasted Text"), error->message);
    }
  else if (BOARDS_IS_EDITOR_PAGE (page))
    boards_editor_page_set_position (BOARDS_EDITOR_PAGE (page), rules, &position);
  else
    boards_window_push (window, boards_study_page_new (boards_record_new (rules, &position)));

  return TRUE;
}

void
boards_open_text (BoardsWindow *window, const char *text)
{
  g_autoptr (BoardsLoader) loader = NULL;

  if (strlen (text) <= MAX_POSITION_LENGTH && g_utf8_validate (text, -1, NULL) &&
      open_position (window, text))
    return;

  loader = boards_loader_new_for_text (text);
  load (window, loader, _ ("Pasted Text"));
}
