/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "boards-game-list.h"

#include <adwaita.h>

#include "boards-focus.h"
#include "boards-page-model.h"
#include "boards-speech.h"
#include "boards-widgets.h"

#define CARDS_WIDTH 640
#define CARDS_FULL_WIDTH 400

struct _BoardsGameList
{
  GtkWidget parent_instance;

  AdwClampScrollable *clamp;
  GtkListView *view;
  GtkWidget *empty_page;
  AdwStatusPage *empty_status;

  BoardsPageModel *model;
  GType row_type;
  GSignalGroup *item_signals;
  GHashTable *list_items; /* From each row in use to its GtkListItem */
  gboolean is_placed;     /* Whether it has scrolled to where its model was */
  gboolean is_changing;
  gboolean had_focus; /* Before the change */
};

enum
{
  PROP_MODEL = 1,
  PROP_ITEMS,
  PROP_LABEL,
  PROP_EMPTY_ICON,
  PROP_EMPTY_TEXT,
  N_PROPS
};

enum
{
  SETUP,
  BIND,
  CHOSEN,
  CURSOR_MOVED,
  N_SIGNALS
};

static GParamSpec *properties[N_PROPS];
static guint signals[N_SIGNALS];

G_DEFINE_FINAL_TYPE (BoardsGameList, boards_game_list, GTK_TYPE_WIDGET)

static guint
count_items (BoardsGameList *self)
{
  GtkSelectionModel *items = gtk_list_view_get_model (self->view);

  return items != NULL ? g_list_model_get_n_items (G_LIST_MODEL (items)) : 0;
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

static GtkWidget *
find_row (BoardsGameList *self, guint position)
{
  for (GtkWidget *child = gtk_widget_get_first_child (GTK_WIDGET (self->view)); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    {
      GtkListItem *list_item = find_list_item (self, child);

      if (list_item != NULL && gtk_list_item_get_position (list_item) == position)
        return child;
    }
  return NULL;
}

static void
on_setup (BoardsGameList *self, GtkListItem *list_item)
{
  gtk_list_item_set_child (list_item, g_object_new (self->row_type, NULL));
  g_signal_emit (self, signals[SETUP], 0, gtk_list_item_get_child (list_item));
}

static void
mark_cursor (gpointer row, gpointer list_item, gpointer model)
{
  boards_widget_set_css_class (gtk_widget_get_parent (row), "cursor",
                               gtk_list_item_get_position (list_item) ==
                                   boards_page_model_get_cursor (model));
}

static void
show_cursor (BoardsGameList *self)
{
  g_autoptr (GObject) item =
      g_list_model_get_item (G_LIST_MODEL (gtk_list_view_get_model (self->view)),
                             boards_page_model_get_cursor (self->model));

  g_hash_table_foreach (self->list_items, mark_cursor, self->model);
  g_signal_emit (self, signals[CURSOR_MOVED], 0, item);
}

static void
show_item (GtkListItem *list_item)
{
  GtkWidget *row = gtk_list_item_get_child (list_item);

  g_signal_emit (gtk_widget_get_ancestor (row, BOARDS_TYPE_GAME_LIST), signals[BIND], 0, row,
                 gtk_list_item_get_item (list_item));
}

static void
on_bind (BoardsGameList *self, GtkListItem *list_item)
{
  GtkWidget *row = gtk_list_item_get_child (list_item);

  g_hash_table_insert (self->list_items, row, list_item);
  g_signal_connect_swapped (gtk_list_item_get_item (list_item), "notify", G_CALLBACK (show_item),
                            list_item);
  g_signal_emit (self, signals[BIND], 0, row, gtk_list_item_get_item (list_item));
  mark_cursor (row, list_item, self->model);
}

static void
on_unbind (BoardsGameList *self, GtkListItem *list_item)
{
  g_signal_handlers_disconnect_by_data (gtk_list_item_get_item (list_item), list_item);
  g_hash_table_remove (self->list_items, gtk_list_item_get_child (list_item));
}

static void
on_activate (BoardsGameList *self, guint position)
{
  g_autoptr (GObject) item =
      g_list_model_get_item (G_LIST_MODEL (gtk_list_view_get_model (self->view)), position);

  boards_page_model_set_cursor (self->model, position);
  g_signal_emit (self, signals[CHOSEN], 0, item);
}

static void
on_focus_changed (BoardsGameList *self, GParamSpec *pspec, GtkRoot *root)
{
  GtkListItem *list_item = find_list_item (self, gtk_root_get_focus (root));

  if (list_item == NULL || self->is_changing)
    return;

  boards_page_model_set_cursor (self->model, gtk_list_item_get_position (list_item));
  show_cursor (self);
}

/* Returns the cursor's place. There has to be an item. */
static guint
scroll_to_cursor (BoardsGameList *self)
{
  guint position = MIN (boards_page_model_get_cursor (self->model), count_items (self) - 1);

  gtk_widget_activate_action (GTK_WIDGET (self->view), "list.scroll-to-item", "u", position);
  return position;
}

/* Rows come and go under the focus, which has to stay at its place. */
static void
begin_change (BoardsGameList *self)
{
  self->is_changing = TRUE;
  self->had_focus = gtk_widget_get_focus_child (GTK_WIDGET (self)) != NULL;
}

/* New rows have no height until they are laid out, and GTK 4.8 warns if a wheel or an animation
 * scrolls them before the next frame. */
static void
lay_out_rows (BoardsGameList *self)
{
  GtkWidget *scroller = gtk_widget_get_first_child (GTK_WIDGET (self));
  int width = gtk_widget_get_width (GTK_WIDGET (self));
  int height = gtk_widget_get_height (GTK_WIDGET (self));
  int min_width, min_height;

  if (height == 0 || !gtk_widget_get_visible (scroller))
    return;

  min_width = boards_widget_get_minimum (scroller, GTK_ORIENTATION_HORIZONTAL, -1);
  min_height = boards_widget_get_minimum (scroller, GTK_ORIENTATION_VERTICAL, -1);
  gtk_widget_allocate (scroller, MAX (width, min_width), MAX (height, min_height), -1, NULL);
}

static void
end_change (BoardsGameList *self)
{
  self->is_changing = FALSE;
  gtk_widget_set_visible (self->empty_page, count_items (self) == 0);
  lay_out_rows (self);
  if (self->had_focus)
    gtk_widget_grab_focus (GTK_WIDGET (self));
  else if (self->is_placed && count_items (self) > 0)
    scroll_to_cursor (self);
  if (self->is_placed)
    show_cursor (self);
}

static void
set_items (BoardsGameList *self, GListModel *items)
{
  g_autoptr (GtkSelectionModel) selection = NULL;
  g_autoptr (GObject) old = g_signal_group_dup_target (self->item_signals);

  if (items == NULL || old == G_OBJECT (items))
    return;

  /* Before the selection connects, so that begin_change() runs before the view changes. */
  g_signal_group_set_target (self->item_signals, items);
  selection = GTK_IS_SELECTION_MODEL (items)
                  ? GTK_SELECTION_MODEL (g_object_ref (items))
                  : GTK_SELECTION_MODEL (gtk_no_selection_new (g_object_ref (items)));
  begin_change (self);
  gtk_list_view_set_model (self->view, selection);
  end_change (self);
}

static GtkAdjustment *
get_adjustment (BoardsGameList *self)
{
  return gtk_scrollable_get_vadjustment (GTK_SCROLLABLE (self->view));
}

/* A list view cannot scroll until it has been laid out. */
static gboolean
restore_place (GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
  BoardsGameList *self = BOARDS_GAME_LIST (widget);
  GtkWidget *focus = gtk_root_get_focus (gtk_widget_get_root (widget));

  if (count_items (self) > 0 && gtk_widget_get_height (GTK_WIDGET (self->view)) == 0)
    return G_SOURCE_CONTINUE;

  self->is_placed = TRUE;
  gtk_adjustment_set_value (get_adjustment (self),
                            boards_page_model_get_scroll_offset (self->model));
  if (focus == NULL || gtk_widget_get_parent (focus) == GTK_WIDGET (self->view))
    gtk_widget_grab_focus (widget);
  return G_SOURCE_REMOVE;
}

/* The list view itself would keep the focus, and a screen reader would name no row. */
static gboolean
boards_game_list_grab_focus (GtkWidget *widget)
{
  BoardsGameList *self = BOARDS_GAME_LIST (widget);
  guint position;
  GtkWidget *row;

  /* Without items yet, it takes the focus when they come. */
  if (count_items (self) == 0)
    return !gtk_widget_get_visible (self->empty_page) || gtk_widget_grab_focus (self->empty_page);

  position = scroll_to_cursor (self);
  /* A range that is selected with Shift begins here. */
  gtk_widget_activate_action (GTK_WIDGET (self->view), "list.select-item", "(ubb)", position, FALSE,
                              FALSE);
  row = find_row (self, position);
  return row != NULL ? gtk_widget_grab_focus (row) : !self->is_placed;
}

/* Tab visits one row and its buttons. GTK would take it through every row. */
static gboolean
boards_game_list_focus (GtkWidget *widget, GtkDirectionType direction)
{
  BoardsGameList *self = BOARDS_GAME_LIST (widget);
  GtkWidget *row;

  if (count_items (self) == 0 ||
      (direction != GTK_DIR_TAB_FORWARD && direction != GTK_DIR_TAB_BACKWARD))
    return GTK_WIDGET_CLASS (boards_game_list_parent_class)->focus (widget, direction);

  if (gtk_widget_get_focus_child (widget) == NULL)
    {
      if (!gtk_widget_grab_focus (widget))
        return FALSE;
      row = gtk_widget_get_focus_child (GTK_WIDGET (self->view));
      if (row != NULL && direction == GTK_DIR_TAB_BACKWARD)
        boards_focus_children_in_order (row, direction);
      return TRUE;
    }

  row = gtk_widget_get_focus_child (GTK_WIDGET (self->view));
  if (row == NULL || (direction == GTK_DIR_TAB_BACKWARD && gtk_widget_is_focus (row)))
    return FALSE;
  if (boards_focus_children_in_order (row, direction))
    return TRUE;
  if (direction == GTK_DIR_TAB_FORWARD)
    return FALSE;

  gtk_root_set_focus (gtk_widget_get_root (widget), row);
  return TRUE;
}

static void
boards_game_list_root (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (boards_game_list_parent_class)->root (widget);
  g_signal_connect_swapped (gtk_widget_get_root (widget), "notify::focus-widget",
                            G_CALLBACK (on_focus_changed), widget);
  gtk_widget_add_tick_callback (widget, restore_place, NULL, NULL);
  if (count_items (BOARDS_GAME_LIST (widget)) > 0)
    show_cursor (BOARDS_GAME_LIST (widget));
}

static void
boards_game_list_unroot (GtkWidget *widget)
{
  BoardsGameList *self = BOARDS_GAME_LIST (widget);

  if (self->is_placed)
    boards_page_model_set_scroll_offset (self->model,
                                         gtk_adjustment_get_value (get_adjustment (self)));
  g_signal_handlers_disconnect_by_func (gtk_widget_get_root (widget), on_focus_changed, widget);
  GTK_WIDGET_CLASS (boards_game_list_parent_class)->unroot (widget);
}

static void
boards_game_list_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  BoardsGameList *self = BOARDS_GAME_LIST (object);

  switch (id)
    {
    case PROP_MODEL:
      g_set_object (&self->model, g_value_get_object (value));
      break;
    case PROP_ITEMS:
      set_items (self, g_value_get_object (value));
      break;
    case PROP_LABEL:
      boards_set_accessible_name (GTK_WIDGET (self->view), g_value_get_string (value));
      break;
    case PROP_EMPTY_ICON:
      adw_status_page_set_icon_name (self->empty_status, g_value_get_string (value));
      break;
    case PROP_EMPTY_TEXT:
      adw_status_page_set_title (self->empty_status, g_value_get_string (value));
      boards_set_accessible_name (self->empty_page, g_value_get_string (value));
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
boards_game_list_dispose (GObject *object)
{
  BoardsGameList *self = BOARDS_GAME_LIST (object);

  g_signal_group_set_target (self->item_signals, NULL);
  boards_widget_remove_children (GTK_WIDGET (self));
  g_clear_object (&self->model);

  G_OBJECT_CLASS (boards_game_list_parent_class)->dispose (object);
}

static void
boards_game_list_finalize (GObject *object)
{
  BoardsGameList *self = BOARDS_GAME_LIST (object);

  g_object_unref (self->item_signals);
  g_hash_table_unref (self->list_items);

  G_OBJECT_CLASS (boards_game_list_parent_class)->finalize (object);
}

static void
boards_game_list_class_init (BoardsGameListClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  const GParamFlags flags = G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS;

  object_class->set_property = boards_game_list_set_property;
  object_class->dispose = boards_game_list_dispose;
  object_class->finalize = boards_game_list_finalize;
  widget_class->root = boards_game_list_root;
  widget_class->unroot = boards_game_list_unroot;
  widget_class->focus = boards_game_list_focus;
  widget_class->grab_focus = boards_game_list_grab_focus;

  properties[PROP_MODEL] = g_param_spec_object ("model", NULL, NULL, BOARDS_TYPE_PAGE_MODEL, flags);
  properties[PROP_ITEMS] = g_param_spec_object ("items", NULL, NULL, G_TYPE_LIST_MODEL, flags);
  properties[PROP_LABEL] = g_param_spec_string ("label", NULL, NULL, NULL, flags);
  properties[PROP_EMPTY_ICON] = g_param_spec_string ("empty-icon", NULL, NULL, NULL, flags);
  properties[PROP_EMPTY_TEXT] = g_param_spec_string ("empty-text", NULL, NULL, NULL, flags);
  g_object_class_install_properties (object_class, N_PROPS, properties);

  signals[SETUP] = g_signal_new ("setup", BOARDS_TYPE_GAME_LIST, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 1, GTK_TYPE_WIDGET);
  signals[BIND] = g_signal_new ("bind", BOARDS_TYPE_GAME_LIST, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                NULL, G_TYPE_NONE, 2, GTK_TYPE_WIDGET, G_TYPE_OBJECT);
  signals[CHOSEN] = g_signal_new ("chosen", BOARDS_TYPE_GAME_LIST, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                  NULL, G_TYPE_NONE, 1, G_TYPE_OBJECT);
  signals[CURSOR_MOVED] = g_signal_new ("cursor-moved", BOARDS_TYPE_GAME_LIST, G_SIGNAL_RUN_LAST, 0,
                                        NULL, NULL, NULL, G_TYPE_NONE, 1, G_TYPE_OBJECT);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/example/Boards/ui/boards-game-list.ui");
  gtk_widget_class_bind_template_child (widget_class, BoardsGameList, clamp);
  gtk_widget_class_bind_template_child (widget_class, BoardsGameList, view);
  gtk_widget_class_bind_template_child (widget_class, BoardsGameList, empty_page);
  gtk_widget_class_bind_template_child (widget_class, BoardsGameList, empty_status);
  gtk_widget_class_bind_template_callback (widget_class, on_setup);
  gtk_widget_class_bind_template_callback (widget_class, on_bind);
  gtk_widget_class_bind_template_callback (widget_class, on_unbind);
  gtk_widget_class_bind_template_callback (widget_class, on_activate);
  gtk_widget_class_set_css_name (widget_class, "gamelist");
  gtk_widget_class_set_layout_manager_type (widget_class, GTK_TYPE_BIN_LAYOUT);
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
}

static void
boards_game_list_init (BoardsGameList *self)
{
  self->list_items = g_hash_table_new (NULL, NULL);
  self->item_signals = g_signal_group_new (G_TYPE_LIST_MODEL);
  g_signal_group_connect_swapped (self->item_signals, "items-changed", G_CALLBACK (begin_change),
                                  self);
  g_signal_group_connect_data (self->item_signals, "items-changed", G_CALLBACK (end_change), self,
                               NULL, G_CONNECT_SWAPPED | G_CONNECT_AFTER);
  gtk_widget_init_template (GTK_WIDGET (self));
  boards_game_list_set_row_type (self, BOARDS_TYPE_GAME_ROW);
}

void
boards_game_list_set_row_type (BoardsGameList *self, GType row_type)
{
  gboolean has_cards = row_type == BOARDS_TYPE_GAME_ROW;
  g_autoptr (GtkListItemFactory) factory = NULL;

  g_return_if_fail (BOARDS_IS_GAME_LIST (self));

  if (self->row_type == row_type)
    return;

  self->row_type = row_type;
  boards_widget_set_css_class (GTK_WIDGET (self), "cards", has_cards);
  gtk_list_view_set_single_click_activate (self->view, has_cards);
  g_object_set (self->clamp, "maximum-size", has_cards ? CARDS_WIDTH : G_MAXINT16,
                "tightening-threshold", has_cards ? CARDS_FULL_WIDTH : G_MAXINT16, NULL);
  if (count_items (self) == 0)
    return;

  factory = g_object_ref (gtk_list_view_get_factory (self->view));
  begin_change (self);
  gtk_list_view_set_factory (self->view, NULL);
  gtk_list_view_set_factory (self->view, factory);
  end_change (self);
}

gpointer
boards_game_list_find_item (BoardsGameList *self, GtkWidget *widget)
{
  GtkListItem *list_item = find_list_item (self, widget);

  return list_item != NULL ? gtk_list_item_get_item (list_item) : NULL;
}
