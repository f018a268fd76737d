/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "boards-file-actions.h"

#include <glib/gi18n.h>

#include "boards-file-dialogs.h"
#include "boards-keys.h"
#include "boards-open.h"
#include "boards-picture.h"
#include "boards-save.h"

static BoardsPage *
get_page (GtkWidget *window)
{
  return boards_window_get_page (BOARDS_WINDOW (window));
}

/* Returns NULL, and says why, if the position in view is one that cannot be written down. */
static const BoardsPosition *
get_sound_position (GtkWidget *window)
{
  BoardsPage *page = get_page (window);
  const BoardsPosition *position = boards_board_get_position (boards_page_get_board (page));
  g_autoptr (GError) error = NULL;

  if (boards_rules_check_position (boards_page_get_rules (page), position, &error))
    return position;

  boards_window_notify (BOARDS_WINDOW (window), error->message);
  return NULL;
}

static void
on_file_chosen (GtkWindow *window, GFile *file, gpointer data)
{
  if (file != NULL)
    boards_open_file (BOARDS_WINDOW (window), file);
}

static void
open_action (GtkWidget *window, const char *action, GVariant *parameter)
{
  g_autoptr (GListModel) filters = boards_filter_games ();

  boards_choose_file (GTK_WINDOW (window), C_ ("verb", "Open"), NULL, filters, on_file_chosen,
                      NULL);
}

static void
save_action (GtkWidget *window, const char *action, GVariant *parameter)
{
  const BoardsPosition *position = get_sound_position (window);
  g_autoptr (GPtrArray) records = NULL;

  if (position == NULL)
    return;

  /* A page without a game is saved as its position. */
  records = boards_page_dup_records (get_page (window));
  if (records == NULL)
    {
      records = g_ptr_array_new_with_free_func ((GDestroyNotify) boards_record_free);
      g_ptr_array_add (records,
                       boards_record_new (boards_page_get_rules (get_page (window)), position));
    }

  boards_save_records (BOARDS_WINDOW (window), records);
}

static void
copy_action (GtkWidget *window, const char *action, GVariant *parameter)
{
  const BoardsPosition *position = get_sound_position (window);
  g_autofree char *text = NULL;

  if (position == NULL)
    return;

  text = boards_rules_format_position (boards_page_get_rules (get_page (window)), position);
  gdk_clipboard_set_text (gtk_widget_get_clipboard (window), text);
  boards_window_notify (BOARDS_WINDOW (window), _ ("The position was copied."));
}

/* Returns FALSE if the value holds neither a file nor a text. */
static gboolean
open_value (BoardsWindow *window, const GValue *value)
{
  if (G_VALUE_HOLDS (value, G_TYPE_FILE) && g_value_get_object (value) != NULL)
    boards_open_file (window, g_value_get_object (value));
  else if (G_VALUE_HOLDS_STRING (value) && g_value_get_string (value) != NULL)
    boards_open_text (window, g_value_get_string (value));
  else
    return FALSE;

  return TRUE;
}

static void
on_pasted (GObject *clipboard, GAsyncResult *result, gpointer data)
{
  g_autoptr (BoardsWindow) window = data;
  const GValue *value = gdk_clipboard_read_value_finish (GDK_CLIPBOARD (clipboard), result, NULL);

  if (gtk_widget_get_realized (GTK_WIDGET (window)) &&
      (value == NULL || !open_value (window, value)))
    boards_window_notify (window, _ ("Copy a game or a position first."));
}

static void
paste_action (GtkWidget *window, const char *action, GVariant *parameter)
{
  GdkClipboard *clipboard = gtk_widget_get_clipboard (window);
  gboolean has_file =
      gdk_content_formats_contain_gtype (gdk_clipboard_get_formats (clipboard), G_TYPE_FILE);

  gdk_clipboard_read_value_async (clipboard, has_file ? G_TYPE_FILE : G_TYPE_STRING,
                                  G_PRIORITY_DEFAULT, NULL, on_pasted, g_object_ref (window));
}

static void
export_picture (GtkWidget *window, GBytes *(*make) (BoardsBoard *board), const char *extension)
{
  g_autoptr (GBytes) bytes = make (boards_page_get_board (get_page (window)));
  g_autofree char *name = g_strjoin (".", _ ("Diagram"), extension, NULL);

  boards_save_bytes (BOARDS_WINDOW (window), bytes, name);
}

static void
export_svg_action (GtkWidget *window, const char *action, GVariant *parameter)
{
  export_picture (window, boards_picture_make_svg, "svg");
}

static void
export_png_action (GtkWidget *window, const char *action, GVariant *parameter)
{
  export_picture (window, boards_picture_make_png, "png");
}

static const BoardsAction opening_actions[] = {
  { "file.open", open_action, GDK_KEY_o, GDK_CONTROL_MASK },
  { "file.paste", paste_action, GDK_KEY_v, GDK_CONTROL_MASK },
};

static const BoardsAction board_actions[] = {
  { "file.save", save_action, GDK_KEY_s, GDK_CONTROL_MASK },
  { "file.copy", copy_action, GDK_KEY_c, GDK_CONTROL_MASK },
  { "file.export-svg", export_svg_action },
  { "file.export-png", export_png_action },
};

static void
update_actions (GtkWidget *window)
{
  gboolean has_board = boards_page_get_rules (get_page (window)) != NULL;

  for (guint i = 0; i < G_N_ELEMENTS (board_actions); i++)
    gtk_widget_action_set_enabled (window, board_actions[i].name, has_board);
}

void
boards_file_actions_install (GtkWidgetClass *window_class)
{
  boards_install_actions (window_class, opening_actions, G_N_ELEMENTS (opening_actions));
  boards_install_actions (window_class, board_actions, G_N_ELEMENTS (board_actions));
}

void
boards_file_actions_attach (BoardsWindow *window)
{
  GType types[] = { G_TYPE_FILE, G_TYPE_STRING };
  GtkDropTarget *target = gtk_drop_target_new (G_TYPE_INVALID, GDK_ACTION_COPY);

  gtk_drop_target_set_gtypes (target, types, G_N_ELEMENTS (types));
  g_signal_connect_swapped (target, "drop", G_CALLBACK (open_value), window);
  gtk_widget_add_controller (GTK_WIDGET (window), GTK_EVENT_CONTROLLER (target));

  g_signal_connect (window, "notify::page", G_CALLBACK (update_actions), NULL);
}
