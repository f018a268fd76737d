/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "boards-collection-page.h"

#include <glib/gi18n.h>

#include "boards-game-list.h"
#include "boards-keys.h"
#include "boards-opened-game.h"
#include "boards-speech.h"

#define SEARCH_WIDTH 400

struct _BoardsCollectionPage
{
  BoardsPage parent_instance;

  GtkWidget *search;
  BoardsGameList *list;
  GtkFilterListModel *found;
};

G_DEFINE_FINAL_TYPE (BoardsCollectionPage, boards_collection_page, BOARDS_TYPE_PAGE)

static void
tell_count (BoardsCollectionPage *self)
{
  guint count = g_list_model_get_n_items (G_LIST_MODEL (self->found));
  g_autofree char *text = NULL;

  if (gtk_filter_list_model_get_pending (self->found) > 0)
    return;

  text = g_strdup_printf (ngettext ("%u game", "%u games", count), count);
  g_object_set (self, "subtitle", text, NULL);
  if (gtk_widget_get_root (GTK_WIDGET (self)) != NULL)
    boards_speak (GTK_WIDGET (self), text);
}

/* A game is found if it has every word, in any order. */
static void
on_search_changed (BoardsCollectionPage *self)
{
  g_auto (GStrv) words = g_strsplit (gtk_editable_get_text (GTK_EDITABLE (self->search)), " ", -1);
  g_autoptr (GtkEveryFilter) every = gtk_every_filter_new ();

  for (char **word = words; *word != NULL; word++)
    {
      GtkStringFilter *filter = gtk_string_filter_new (
          gtk_property_expression_new (BOARDS_TYPE_FILE_ENTRY, NULL, "search-text"));

      gtk_string_filter_set_search (filter, *word);
      gtk_multi_filter_append (GTK_MULTI_FILTER (every), GTK_FILTER (filter));
    }

  boards_game_list_set_focus_position (self->list, 0);
  gtk_filter_list_model_set_filter (self->found, GTK_FILTER (every));
  tell_count (self);
}

static void
clear_search (GtkEditable *search)
{
  gtk_editable_set_text (search, "");
}

static void
on_bind (BoardsGameList *list, BoardsGameRow *row, BoardsFileEntry *entry)
{
  boards_opened_game_fill_row (entry, row);
}

static void
on_chosen (BoardsCollectionPage *self, BoardsFileEntry *entry)
{
  g_autofree char *name = NULL;

  g_object_get (self, "title", &name, NULL);
  boards_opened_game_show (entry, boards_window_of (self), name);
}

static void
search_action (GtkWidget *widget, const char *action, GVariant *parameter)
{
  gtk_widget_grab_focus (BOARDS_COLLECTION_PAGE (widget)->search);
}

/* Typing goes to the search from anywhere, and the focus has to go with it. */
static void
follow_typing (BoardsCollectionPage *self)
{
  if (gtk_widget_get_focus_child (self->search) != NULL)
    return;

  gtk_widget_grab_focus (self->search);
  gtk_editable_set_position (GTK_EDITABLE (self->search), -1);
}

static gboolean
boards_collection_page_grab_focus (GtkWidget *widget)
{
  BoardsCollectionPage *self = BOARDS_COLLECTION_PAGE (widget);

  tell_count (self);
  return gtk_widget_grab_focus (GTK_WIDGET (self->list)) || gtk_widget_grab_focus (self->search);
}

static void
boards_collection_page_finalize (GObject *object)
{
  g_object_unref (BOARDS_COLLECTION_PAGE (object)->found);

  G_OBJECT_CLASS (boards_collection_page_parent_class)->finalize (object);
}

static void
boards_collection_page_class_init (BoardsCollectionPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  static const BoardsAction actions[] = {
    { "collection.search", search_action, GDK_KEY_f, GDK_CONTROL_MASK },
  };

  G_OBJECT_CLASS (klass)->finalize = boards_collection_page_finalize;
  widget_class->grab_focus = boards_collection_page_grab_focus;

  boards_install_actions (widget_class, actions, G_N_ELEMENTS (actions));
}

static void
boards_collection_page_init (BoardsCollectionPage *self)
{
  GtkBox *box = GTK_BOX (gtk_box_new (GTK_ORIENTATION_VERTICAL, 0));

  self->search = g_object_new (GTK_TYPE_SEARCH_ENTRY, "placeholder-text", _ ("Search Games"), NULL);
  boards_set_accessible_name (self->search, _ ("Search Games"));
  gtk_widget_add_css_class (self->search, "game-search");
  gtk_search_entry_set_key_capture_widget (GTK_SEARCH_ENTRY (self->search), GTK_WIDGET (self));

  self->list = BOARDS_GAME_LIST (
      boards_game_list_new (_ ("Games"), "system-search-symbolic", _ ("No Games Found")));

  gtk_box_append (box, g_object_new (ADW_TYPE_CLAMP, "child", self->search, "maximum-size",
                                     SEARCH_WIDTH, NULL));
  gtk_box_append (box, GTK_WIDGET (self->list));
  g_object_set (self, "content", box, NULL);

  g_signal_connect_swapped (self->search, "search-changed", G_CALLBACK (on_search_changed), self);
  g_signal_connect_swapped (self->search, "search-started", G_CALLBACK (follow_typing), self);
  g_signal_connect_swapped (self->search, "activate", G_CALLBACK (gtk_widget_grab_focus),
                            self->list);
  g_signal_connect (self->search, "stop-search", G_CALLBACK (clear_search), NULL);
  g_signal_connect (self->list, "bind", G_CALLBACK (on_bind), NULL);
  g_signal_connect_swapped (self->list, "chosen", G_CALLBACK (on_chosen), self);
}

BoardsPage *
boards_collection_page_new (GListModel *entries, const char *name)
{
  BoardsCollectionPage *self = g_object_new (BOARDS_TYPE_COLLECTION_PAGE, "title", name, NULL);

  self->found = gtk_filter_list_model_new (g_object_ref (entries), NULL);
  gtk_filter_list_model_set_incremental (self->found, TRUE);
  g_signal_connect_object (self->found, "notify::pending", G_CALLBACK (tell_count), self,
                           G_CONNECT_SWAPPED);
  boards_game_list_set_model (self->list, G_LIST_MODEL (self->found));

  return BOARDS_PAGE (self);
}
