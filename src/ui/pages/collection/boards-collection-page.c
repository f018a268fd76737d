/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "boards-collection-page.h"

#include "boards-collection-model.h"
#include "boards-entry-text.h"
#include "boards-game-list.h"

struct _BoardsCollectionPage
{
  BoardsPage parent_instance;

  GtkWidget *search;
  GtkWidget *list;
};

G_DEFINE_FINAL_TYPE (BoardsCollectionPage, boards_collection_page, BOARDS_TYPE_PAGE)

static void
on_bind (BoardsCollectionPage *self, BoardsGameRow *row, BoardsFileEntry *entry)
{
  g_auto (BoardsSummary) summary = boards_entry_text_summarize (entry);

  boards_game_row_show (row, &summary);
}

static void
on_chosen (BoardsCollectionPage *self, BoardsFileEntry *entry)
{
  boards_collection_model_open (boards_page_get_model (self), entry);
}

/* Once the typing pauses, so that only the last count is spoken. */
static void
on_search_changed (BoardsCollectionPage *self)
{
  g_object_set (boards_page_get_model (self), "search",
                gtk_editable_get_text (GTK_EDITABLE (self->search)), NULL);
}

static void
clear_search (BoardsCollectionPage *self)
{
  gtk_editable_set_text (GTK_EDITABLE (self->search), "");
}

/* Typing goes to the search from anywhere, and the focus has to go with it. */
static void
on_search_started (BoardsCollectionPage *self)
{
  if (gtk_widget_get_focus_child (self->search) != NULL)
    return;

  gtk_widget_grab_focus (self->search);
  gtk_editable_set_position (GTK_EDITABLE (self->search), -1);
}

static void
search_action (GtkWidget *widget, const char *action, GVariant *parameter)
{
  gtk_widget_grab_focus (BOARDS_COLLECTION_PAGE (widget)->search);
}

static gboolean
boards_collection_page_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (BOARDS_COLLECTION_PAGE (widget)->list);
}

static void
boards_collection_page_constructed (GObject *object)
{
  BoardsCollectionPage *self = BOARDS_COLLECTION_PAGE (object);
  g_autofree char *text = NULL;

  G_OBJECT_CLASS (boards_collection_page_parent_class)->constructed (object);
  g_object_get (boards_page_get_model (self), "search", &text, NULL);
  gtk_editable_set_text (GTK_EDITABLE (self->search), text);
  gtk_editable_set_position (GTK_EDITABLE (self->search), -1);
  g_signal_connect_swapped (self->search, "search-changed", G_CALLBACK (on_search_changed), self);
  g_signal_connect_swapped (self->search, "search-started", G_CALLBACK (on_search_started), self);
}

static void
boards_collection_page_class_init (BoardsCollectionPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->constructed = boards_collection_page_constructed;
  widget_class->grab_focus = boards_collection_page_grab_focus;

  gtk_widget_class_install_action (widget_class, "collection.search", NULL, search_action);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_f, GDK_CONTROL_MASK,
                                       "collection.search", NULL);

  g_type_ensure (BOARDS_TYPE_GAME_LIST);
  boards_page_class_set_template (widget_class, "boards-collection-page.ui");
  gtk_widget_class_bind_template_child (widget_class, BoardsCollectionPage, search);
  gtk_widget_class_bind_template_child (widget_class, BoardsCollectionPage, list);
  gtk_widget_class_bind_template_callback (widget_class, on_bind);
  gtk_widget_class_bind_template_callback (widget_class, on_chosen);
  gtk_widget_class_bind_template_callback (widget_class, clear_search);
  gtk_widget_class_bind_template_callback (widget_class, boards_collection_page_grab_focus);
}

static void
boards_collection_page_init (BoardsCollectionPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_search_entry_set_key_capture_widget (GTK_SEARCH_ENTRY (self->search), GTK_WIDGET (self));
}
