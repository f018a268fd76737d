/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "boards-game-list.h"

#include <adwaita.h>

#include "boards-speech.h"
#include "boards-widgets.h"

#define MAX_WIDTH 640

struct _BoardsGameList
{
  GtkWidget parent_instance;

  GtkListView *view;
  GtkWidget *scroller;
  GtkWidget *empty_page;
  GHashTable *list_items; /* From each row in use to its GtkListItem */
  guint focus_position;
};

enum
{
  SETUP,
  BIND,
  CHOSEN,
  N_SIGNALS
};

static guint signals[N_SIGNALS];

G_DEFINE_FINAL_TYPE (BoardsGameList, boards_game_list, GTK_TYPE_WIDGET)

static GListModel *
get_model (BoardsGameList *self)
{
  return G_LIST_MODEL (gtk_list_view_get_model (self->view));
}

static GtkListItem *
find_list_item (BoardsGameList *self, GtkWidget *widget)
{
  while (widget != NULL && gtk_widget_get_parent (widget) != GTK_WIDGET (self->view))
    widget = gtk_widget_get_parent (widget);

  return widget != NULL
             ? g_hash_table_lookup (self->list_items, gtk_widget_get_first_child (widget))
             : NULL;
}

static void
on_setup (BoardsGameList *self, GtkListItem *list_item)
{
  gtk_list_item_set_child (list_item, boards_game_row_new ());
  g_signal_emit (self, signals[SETUP], 0, gtk_list_item_get_child (list_item));
}

static void
on_bind (BoardsGameList *self, GtkListItem *list_item)
{
  GtkWidget *row = gtk_list_item_get_child (list_item);

  g_hash_table_insert (self->list_items, row, list_item);
  g_signal_emit (self, signals[BIND], 0, row, gtk_list_item_get_item (list_item));
}

static void
on_unbind (BoardsGameList *self, GtkListItem *list_item)
{
  g_hash_table_remove (self->list_items, gtk_list_item_get_child (list_item));
}

static void
on_activate (BoardsGameList *self, guint position)
{
  g_autoptr (GObject) item = g_list_model_get_item (get_model (self), position);

  self->focus_position = position;
  g_signal_emit (self, signals[CHOSEN], 0, item);
}

static void
show_rows_or_empty_page (BoardsGameList *self)
{
  gboolean empty = g_list_model_get_n_items (get_model (self)) == 0;

  gtk_widget_set_visible (self->empty_page, empty);
  gtk_widget_set_visible (self->scroller, !empty);
}

/* The list view itself would keep the focus, and a screen reader would name no row. */
static gboolean
boards_game_list_grab_focus (GtkWidget *widget)
{
  BoardsGameList *self = BOARDS_GAME_LIST (widget);
  GtkWidget *nearest = NULL;

  if (gtk_widget_get_visible (self->empty_page))
    return gtk_widget_grab_focus (self->empty_page);

  for (GtkWidget *child = gtk_widget_get_first_child (GTK_WIDGET (self->view)); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    {
      GtkListItem *list_item = find_list_item (self, child);

      if (list_item != NULL &&
          (nearest == NULL || gtk_list_item_get_position (list_item) <= self->focus_position))
        nearest = child;
    }

  return nearest != NULL && gtk_widget_grab_focus (nearest);
}

static void
boards_game_list_dispose (GObject *object)
{
  boards_widget_remove_children (GTK_WIDGET (object));

  G_OBJECT_CLASS (boards_game_list_parent_class)->dispose (object);
}

static void
boards_game_list_finalize (GObject *object)
{
  g_hash_table_unref (BOARDS_GAME_LIST (object)->list_items);

  G_OBJECT_CLASS (boards_game_list_parent_class)->finalize (object);
}

static void
boards_game_list_class_init (BoardsGameListClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = boards_game_list_dispose;
  G_OBJECT_CLASS (klass)->finalize = boards_game_list_finalize;
  widget_class->grab_focus = boards_game_list_grab_focus;

  signals[SETUP] = g_signal_new ("setup", BOARDS_TYPE_GAME_LIST, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 1, BOARDS_TYPE_GAME_ROW);
  signals[BIND] = g_signal_new ("bind", BOARDS_TYPE_GAME_LIST, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                NULL, G_TYPE_NONE, 2, BOARDS_TYPE_GAME_ROW, G_TYPE_OBJECT);
  signals[CHOSEN] = g_signal_new ("chosen", BOARDS_TYPE_GAME_LIST, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                  NULL, G_TYPE_NONE, 1, G_TYPE_OBJECT);

  gtk_widget_class_set_css_name (widget_class, "gamelist");
  gtk_widget_class_set_layout_manager_type (widget_class, GTK_TYPE_BIN_LAYOUT);
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
}

static void
boards_game_list_init (BoardsGameList *self)
{
  GtkListItemFactory *factory = gtk_signal_list_item_factory_new ();
  GtkWidget *clamp;

  g_signal_connect_object (factory, "setup", G_CALLBACK (on_setup), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (factory, "bind", G_CALLBACK (on_bind), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (factory, "unbind", G_CALLBACK (on_unbind), self, G_CONNECT_SWAPPED);

  self->list_items = g_hash_table_new (NULL, NULL);
  self->view = GTK_LIST_VIEW (gtk_list_view_new (NULL, factory));
  gtk_list_view_set_single_click_activate (self->view, TRUE);
  g_signal_connect_swapped (self->view, "activate", G_CALLBACK (on_activate), self);

  clamp = g_object_new (ADW_TYPE_CLAMP_SCROLLABLE, "child", self->view, "maximum-size", MAX_WIDTH,
                        NULL);
  self->scroller = g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", clamp, "hscrollbar-policy",
                                 GTK_POLICY_NEVER, "focusable", FALSE, NULL);
  /* Round the status page, which cannot take the focus itself on every version of libadwaita */
  self->empty_page = g_object_new (GTK_TYPE_BOX, "visible", FALSE, "focusable", TRUE,
                                   "accessible-role", GTK_ACCESSIBLE_ROLE_GROUP, NULL);

  gtk_widget_set_parent (self->scroller, GTK_WIDGET (self));
  gtk_widget_set_parent (self->empty_page, GTK_WIDGET (self));
  gtk_widget_set_vexpand (GTK_WIDGET (self), TRUE);
}

GtkWidget *
boards_game_list_new (const char *name, const char *empty_icon, const char *empty_text)
{
  BoardsGameList *self = g_object_new (BOARDS_TYPE_GAME_LIST, NULL);

  gtk_box_append (GTK_BOX (self->empty_page),
                  g_object_new (ADW_TYPE_STATUS_PAGE, "icon-name", empty_icon, "title", empty_text,
                                "hexpand", TRUE, "can-focus", FALSE, NULL));
  boards_set_accessible_name (self->empty_page, empty_text);
  boards_set_accessible_name (GTK_WIDGET (self->view), name);

  return GTK_WIDGET (self);
}

void
boards_game_list_set_model (BoardsGameList *self, GListModel *model)
{
  g_autoptr (GtkNoSelection) selection = gtk_no_selection_new (g_object_ref (model));

  gtk_list_view_set_model (self->view, GTK_SELECTION_MODEL (selection));
  g_signal_connect_object (selection, "items-changed", G_CALLBACK (show_rows_or_empty_page), self,
                           G_CONNECT_SWAPPED);
  show_rows_or_empty_page (self);
}

gpointer
boards_game_list_find_item (BoardsGameList *self, GtkWidget *widget)
{
  GtkListItem *list_item = find_list_item (self, widget);

  return list_item != NULL ? gtk_list_item_get_item (list_item) : NULL;
}

void
boards_game_list_set_focus_position (BoardsGameList *self, guint position)
{
  self->focus_position = position;
}
