/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "boards-file-dialogs.h"

#include <glib/gi18n.h>

#include "boards-registry.h"
#include "boards-text.h"
#include "boards-writer.h"

/* The list owns the filter. */
static GtkFileFilter *
add_filter (GListStore *filters, const char *name)
{
  g_autoptr (GtkFileFilter) filter = gtk_file_filter_new ();

  gtk_file_filter_set_name (filter, name);
  g_list_store_append (filters, filter);

  return filter;
}

GListModel *
boards_filter_games (void)
{
  GListStore *filters = g_list_store_new (GTK_TYPE_FILE_FILTER);
  GtkFileFilter *games = add_filter (filters, _ ("Games"));

  for (guint i = 0; i < boards_registry_get_n_games (); i++)
    gtk_file_filter_add_suffix (games, boards_get_file_extension (boards_registry_get_game (i)));

  gtk_file_filter_add_pattern (add_filter (filters, _ ("All Files")), "*");
  return G_LIST_MODEL (filters);
}

GListModel *
boards_filter_extension (const char *extension)
{
  GListStore *filters = g_list_store_new (GTK_TYPE_FILE_FILTER);
  g_autofree char *name = g_ascii_strup (extension, -1);

  gtk_file_filter_add_suffix (add_filter (filters, name), extension);
  return G_LIST_MODEL (filters);
}

char *
boards_name_file (GFile *file)
{
  g_autofree char *base = g_file_get_basename (file);
  g_autofree char *name = base != NULL ? g_filename_display_name (base) : g_file_get_uri (file);

  return boards_text_make_printable (name);
}

static void
tell (BoardsWindow *window, const char *heading, const char *cause)
{
  g_autofree char *body = boards_text_make_printable (cause);

  boards_alert (GTK_WIDGET (window), &(BoardsAlert){ heading, body, _ ("_OK") }, NULL);
}

void
boards_tell_cannot_open (BoardsWindow *window, const char *name, const char *cause)
{
  /* Translators: %s is the name of a file or a game. */
  g_autofree char *heading = g_strdup_printf (_ ("Cannot Open “%s”"), name);

  tell (window, heading, cause);
}

void
boards_tell_cannot_save (BoardsWindow *window, const char *name, const char *cause)
{
  /* Translators: %s is the name of a file. */
  g_autofree char *heading = g_strdup_printf (_ ("Cannot Save “%s”"), name);

  tell (window, heading, cause);
}
