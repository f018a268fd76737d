/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "boards-file-actions.h"

#include <glib/gi18n.h>
#include <string.h>

#include "boards-board-model.h"
#include "boards-bytes-saver.h"
#include "boards-compat.h"
#include "boards-keys.h"
#include "boards-picture.h"
#include "boards-registry.h"
#include "boards-widgets.h"
#include "boards-writer.h"

static BoardsNavigator *
get_navigator (gpointer window)
{
  return boards_window_get_navigator (BOARDS_WINDOW (window));
}

static BoardsBoardModel *
get_board_model (GtkWidget *window)
{
  return BOARDS_BOARD_MODEL (boards_navigator_get_page (get_navigator (window)));
}

static void
on_file_chosen (GtkWindow *window, GFile *file, const GError *error, gpointer data)
{
  if (file != NULL)
    boards_navigator_open (get_navigator (window),
                           &(BoardsRoute){ BOARDS_ROUTE_FILE, .file = file });
  else if (error != NULL)
    boards_window_show_error (BOARDS_WINDOW (window), _ ("Cannot Choose a File"), error->message);
}

static void
choose_game_file (gpointer window, const char *title, BoardsFileFunc chosen)
{
  g_autoptr (GtkFileFilter) games = g_object_new (GTK_TYPE_FILE_FILTER, "name", _ ("Games"), NULL);
  g_autoptr (GtkFileFilter) all =
      g_object_new (GTK_TYPE_FILE_FILTER, "name", _ ("All Files"), NULL);
  g_autoptr (GListStore) filters = g_list_store_new (GTK_TYPE_FILE_FILTER);

  for (guint i = 0; i < boards_registry_get_n_games (); i++)
    gtk_file_filter_add_suffix (games, boards_get_file_extension (boards_registry_get_game (i)));
  gtk_file_filter_add_pattern (all, "*");
  g_list_store_append (filters, games);
  g_list_store_append (filters, all);
  boards_choose_file (GTK_WINDOW (window), title, NULL, G_LIST_MODEL (filters), chosen, NULL);
}

static void
open_action (GtkWidget *window, const char *action, GVariant *parameter)
{
  choose_game_file (window, C_ ("verb", "Open"), on_file_chosen);
}

static void
open_recent_action (GtkWidget *window, const char *action, GVariant *parameter)
{
  g_autoptr (GFile) file = g_file_new_for_uri (g_variant_get_string (parameter, NULL));

  on_file_chosen (GTK_WINDOW (window), file, NULL, NULL);
}

static void
solve_action (GtkWidget *window, const char *action, GVariant *parameter)
{
  BoardsCollection *collection =
      boards_page_model_get_collection (boards_navigator_get_page (get_navigator (window)));

  boards_navigator_open (get_navigator (window),
                         &(BoardsRoute){ BOARDS_ROUTE_SOLVE, .collection = collection,
                                         .text = boards_collection_get_name (collection) });
}

static void
on_target_chosen (GtkWindow *window, GFile *file, const GError *error, gpointer data)
{
  boards_navigator_give_file (get_navigator (window), file);
  if (error != NULL)
    boards_window_show_error (BOARDS_WINDOW (window), _ ("Cannot Choose a File"), error->message);
}

/* `name` is the one to suggest, with its extension. */
static void
choose_file_to_save (BoardsWindow *window, const char *name)
{
  const char *extension = strrchr (name, '.') + 1;
  g_autofree char *filter_name = g_ascii_strup (extension, -1);
  g_autoptr (GtkFileFilter) filter = g_object_new (GTK_TYPE_FILE_FILTER, "name", filter_name, NULL);
  g_autoptr (GListStore) filters = g_list_store_new (GTK_TYPE_FILE_FILTER);

  gtk_file_filter_add_suffix (filter, extension);
  g_list_store_append (filters, filter);
  boards_choose_file (GTK_WINDOW (window), _ ("Save As"), name, G_LIST_MODEL (filters),
                      on_target_chosen, NULL);
}

static void
save_action (GtkWidget *window, const char *action, GVariant *parameter)
{
  BoardsSaveKind kind = BOARDS_SAVE_BACK;

  if (g_str_equal (action, "file.save-as"))
    kind = BOARDS_SAVE_AS;
  else if (g_str_equal (action, "file.add-to-file"))
    kind = BOARDS_SAVE_ADD;
  else if (g_str_equal (action, "file.export-flat"))
    kind = BOARDS_SAVE_FLAT;
  boards_board_model_save (get_board_model (window), kind);
}

static void
copy_action (GtkWidget *window, const char *action, GVariant *parameter)
{
  g_autofree char *text = boards_board_model_format_position (get_board_model (window));

  if (text == NULL)
    return;

  gdk_clipboard_set_text (gtk_widget_get_clipboard (window), text);
  boards_navigator_show_message (get_navigator (window), _ ("The position was copied."));
}

/* Returns FALSE if the value holds neither a file nor a text. */
static gboolean
open_value (BoardsWindow *window, const GValue *value)
{
  if (G_VALUE_HOLDS (value, G_TYPE_FILE) && g_value_get_object (value) != NULL)
    boards_navigator_open (get_navigator (window),
                           &(BoardsRoute){ BOARDS_ROUTE_FILE, .file = g_value_get_object (value) });
  else if (G_VALUE_HOLDS_STRING (value) && g_value_get_string (value) != NULL)
    boards_navigator_open (get_navigator (window),
                           &(BoardsRoute){ BOARDS_ROUTE_TEXT, .text = g_value_get_string (value) });
  else
    return FALSE;
  return TRUE;
}

static void
on_pasted (GObject *clipboard, GAsyncResult *result, gpointer data)
{
  g_autoptr (BoardsWindow) window = data;
  const GValue *value = gdk_clipboard_read_value_finish (GDK_CLIPBOARD (clipboard), result, NULL);

  if (value == NULL || !open_value (window, value))
    boards_navigator_show_message (get_navigator (window), _ ("Copy a game or a position first."));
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
export_action (GtkWidget *window, const char *action, GVariant *parameter)
{
  gboolean is_svg = g_str_equal (action, "file.export-svg");
  g_autofree char *name = g_strjoin (".", _ ("Diagram"), is_svg ? "svg" : "png", NULL);
  g_autoptr (GBytes) bytes = NULL;
  BoardsBoard *board = boards_picture_find_board (window);

  bytes = is_svg ? boards_picture_make_svg (board) : boards_picture_make_png (board);
  boards_save_bytes (get_navigator (window), bytes, name);
}

static const BoardsAction opening_actions[] = {
  { "file.open", open_action, GDK_KEY_o, GDK_CONTROL_MASK },
  { "file.solve", solve_action },
  { "file.paste", paste_action, GDK_KEY_v, GDK_CONTROL_MASK },
};

static const BoardsAction board_actions[] = {
  { "file.save", save_action, GDK_KEY_s, GDK_CONTROL_MASK },
  { "file.save-as", save_action, GDK_KEY_s, GDK_CONTROL_MASK | GDK_SHIFT_MASK },
  { "file.add-to-file", save_action },
  { "file.export-flat", save_action },
  { "file.copy", copy_action, GDK_KEY_c, GDK_CONTROL_MASK },
  { "file.export-svg", export_action },
  { "file.export-png", export_action },
};

void
boards_file_actions_install (GtkWidgetClass *window_class)
{
  boards_install_actions (window_class, opening_actions, G_N_ELEMENTS (opening_actions));
  boards_install_actions (window_class, board_actions, G_N_ELEMENTS (board_actions));
  gtk_widget_class_install_action (window_class, "file.open-recent", "s", open_recent_action);
}

void
boards_file_actions_choose (BoardsWindow *window, const char *name)
{
  if (name != NULL)
    choose_file_to_save (window, name);
  else
    choose_game_file (window, _ ("Add to File"), on_target_chosen);
}

void
boards_file_actions_enable (BoardsWindow *window, gboolean has_board)
{
  for (guint i = 0; i < G_N_ELEMENTS (board_actions); i++)
    gtk_widget_action_set_enabled (GTK_WIDGET (window), board_actions[i].name, has_board);
}

void
boards_file_actions_accept_drops (BoardsWindow *window)
{
  GType types[] = { G_TYPE_FILE, G_TYPE_STRING };
  GtkDropTarget *target = gtk_drop_target_new (G_TYPE_INVALID, GDK_ACTION_COPY);

  gtk_drop_target_set_gtypes (target, types, G_N_ELEMENTS (types));
  g_signal_connect_swapped (target, "drop", G_CALLBACK (open_value), window);
  gtk_widget_add_controller (GTK_WIDGET (window), GTK_EVENT_CONTROLLER (target));
}
