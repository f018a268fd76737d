/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "boards-collection-page.h"

#include <glib/gi18n.h>

#include "boards-filter-bar.h"
#include "boards-game-table.h"
#include "boards-keys.h"
#include "boards-widgets.h"

struct _BoardsCollectionPage
{
  BoardsPage parent_instance;

  BoardsFilterBar *filter_bar;
  BoardsGameTable *table;
  GtkWidget *commands;
};

G_DEFINE_FINAL_TYPE (BoardsCollectionPage, boards_collection_page, BOARDS_TYPE_PAGE)

static const BoardsModelAction model_actions[] = {
  { "collection.open", G_CALLBACK (boards_collection_model_open) },
  { "collection.select-all", G_CALLBACK (boards_collection_model_select_all) },
  { "collection.select-none", G_CALLBACK (boards_collection_model_select_none) },
  { "collection.delete", G_CALLBACK (boards_collection_model_delete) },
  { "collection.export", G_CALLBACK (boards_collection_model_export), NULL, GDK_KEY_s,
    GDK_CONTROL_MASK | GDK_SHIFT_MASK },
  { "collection.export-flat", G_CALLBACK (boards_collection_model_export_flat) },
  { "collection.undo", G_CALLBACK (boards_collection_model_restore), "can-restore", GDK_KEY_z,
    GDK_CONTROL_MASK, N_ ("There is no deleted game to bring back.") },
  { NULL },
};

static void
search_action (GtkWidget *widget, const char *action, GVariant *parameter)
{
  gtk_widget_grab_focus (GTK_WIDGET (BOARDS_COLLECTION_PAGE (widget)->filter_bar));
}

static void
enter_game_action (GtkWidget *widget, const char *action, GVariant *parameter)
{
  g_autoptr (BoardsCollectionModel) model = g_object_ref (boards_page_get_model (widget));

  boards_collection_model_enter_game (model);
}

static void
on_pasted (GObject *clipboard, GAsyncResult *result, gpointer data)
{
  g_autoptr (BoardsCollectionModel) model = data;
  g_autofree char *text = gdk_clipboard_read_text_finish (GDK_CLIPBOARD (clipboard), result, NULL);

  if (text != NULL)
    boards_collection_model_paste (model, text);
  else
    boards_page_model_show_message (model, _ ("Copy a game or a position first."), NULL);
}

/* A copied file is opened, as on any page. */
static void
paste_action (GtkWidget *widget, const char *action, GVariant *parameter)
{
  GdkClipboard *clipboard = gtk_widget_get_clipboard (widget);

  if (gdk_content_formats_contain_gtype (gdk_clipboard_get_formats (clipboard), G_TYPE_FILE))
    gtk_widget_activate_action (gtk_widget_get_parent (widget), action, NULL);
  else
    gdk_clipboard_read_text_async (clipboard, NULL, on_pasted,
                                   g_object_ref (boards_page_get_model (widget)));
}

static gboolean
boards_collection_page_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (GTK_WIDGET (BOARDS_COLLECTION_PAGE (widget)->table));
}

/* GTK 4.8 does not tell a screen reader that a button lies in an insensitive box. */
static void
tell_sensitivity (gpointer widget, gpointer data)
{
  if (GTK_IS_BUTTON (widget))
    gtk_accessible_update_state (widget, GTK_ACCESSIBLE_STATE_DISABLED,
                                 !gtk_widget_is_sensitive (widget), -1);
}

static void
enable_commands (BoardsCollectionPage *self)
{
  BoardsFoundGames *found = boards_collection_model_get_found (boards_page_get_model (self));
  gboolean has_selection = boards_found_games_count_selected (found) > 0;

  if (!has_selection && gtk_widget_get_focus_child (self->commands) != NULL)
    gtk_widget_grab_focus (GTK_WIDGET (self->table));
  gtk_widget_set_sensitive (self->commands, has_selection);
  boards_widget_foreach (self->commands, tell_sensitivity, NULL);
}

static void
boards_collection_page_constructed (GObject *object)
{
  BoardsCollectionPage *self = BOARDS_COLLECTION_PAGE (object);
  BoardsCollectionModel *model = boards_page_get_model (self);

  G_OBJECT_CLASS (boards_collection_page_parent_class)->constructed (object);
  boards_filter_bar_bind (self->filter_bar, boards_collection_model_get_filter (model),
                          GTK_WIDGET (self));
  boards_game_table_bind (self->table, model);
  boards_follow_signal (model, "notify::selection", G_CALLBACK (enable_commands), self);
  /* A button resets what it tells when it finds its action. */
  g_signal_connect (self, "map", G_CALLBACK (enable_commands), NULL);
}

static void
boards_collection_page_class_init (BoardsCollectionPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  static const BoardsAction actions[] = {
    { "collection.search", search_action, GDK_KEY_f, GDK_CONTROL_MASK },
    /* These take the place of the window's, in the main menu too, and act on this file. */
    { "win.enter-game", enter_game_action, GDK_KEY_g, GDK_CONTROL_MASK },
    { "file.paste", paste_action, GDK_KEY_v, GDK_CONTROL_MASK },
  };

  G_OBJECT_CLASS (klass)->constructed = boards_collection_page_constructed;
  widget_class->grab_focus = boards_collection_page_grab_focus;

  boards_install_actions (widget_class, actions, G_N_ELEMENTS (actions));
  boards_install_model_actions (widget_class, model_actions);

  g_type_ensure (BOARDS_TYPE_FILTER_BAR);
  g_type_ensure (BOARDS_TYPE_GAME_TABLE);
  boards_page_class_set_template (widget_class, "boards-collection-page.ui");
  gtk_widget_class_bind_template_child (widget_class, BoardsCollectionPage, filter_bar);
  gtk_widget_class_bind_template_child (widget_class, BoardsCollectionPage, table);
  gtk_widget_class_bind_template_child (widget_class, BoardsCollectionPage, commands);
  gtk_widget_class_bind_template_callback (widget_class, boards_collection_page_grab_focus);
}

static void
boards_collection_page_init (BoardsCollectionPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
