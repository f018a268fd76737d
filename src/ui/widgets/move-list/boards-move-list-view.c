/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "boards-move-list-view.h"

#include "boards-move-list-text.h"
#include "boards-touch.h"
#include "boards-widgets.h"

/* Where the columns of the two sides begin, in widths of a digit */
#define FIRST_COLUMN 4
#define SECOND_COLUMN 16

#define SCROLL_MARGIN 0.1

struct _BoardsMoveListView
{
  GtkWidget parent_instance;

  GtkTextView *view;
  GtkWidget *placeholder;
  GtkTextTag *current_tag;
  GtkTextTag *tried_tag;
  GtkTextMark *revealed_end;

  BoardsGame *game;
  GSignalGroup *game_signals;
  GArray *spans; /* Of BoardsMoveSpan */
  BoardsMoveSpan current;
  BoardsMoveSpan tried; /* The whole line. Its node may have been freed, and is only compared. */
  gboolean reveals;     /* Whether `revealed_end` is kept in view, in place of the current move */
  int digit_width;      /* For which the columns were placed */
};

static guint menu_requested_signal;

G_DEFINE_FINAL_TYPE (BoardsMoveListView, boards_move_list_view, GTK_TYPE_WIDGET)

static void
scroll_to_current_move (BoardsMoveListView *self)
{
  GtkTextBuffer *buffer = gtk_text_view_get_buffer (self->view);
  GtkTextMark *mark = self->reveals ? self->revealed_end : gtk_text_buffer_get_insert (buffer);
  double margin = self->reveals ? 0 : SCROLL_MARGIN;
  GtkTextIter iter;

  /* Scrolled before it has a size, a text view stays past its end if animations are off. */
  if (self->game == NULL || gtk_widget_get_height (GTK_WIDGET (self->view)) == 0)
    return;

  /* The second waits until new text is laid out, but is lost if the view is scrolling already. */
  gtk_text_buffer_get_iter_at_mark (buffer, &iter, mark);
  gtk_text_view_scroll_to_iter (self->view, &iter, margin, self->reveals, 0, 1);
  gtk_text_view_scroll_to_mark (self->view, mark, margin, self->reveals, 0, 1);
}

/* Moves a tag from `*place` to `span`. It is removed only where it is: GTK lays out again all the
 * text that a tag is removed from. */
static void
move_tag (BoardsMoveListView *self, GtkTextTag *tag, BoardsMoveSpan *place, BoardsMoveSpan span)
{
  GtkTextBuffer *buffer = gtk_text_view_get_buffer (self->view);
  GtkTextIter start, end;

  gtk_text_buffer_get_iter_at_offset (buffer, &start, place->start);
  gtk_text_buffer_get_iter_at_offset (buffer, &end, place->end);
  gtk_text_buffer_remove_tag (buffer, tag, &start, &end);

  *place = span;
  gtk_text_buffer_get_iter_at_offset (buffer, &start, span.start);
  gtk_text_buffer_get_iter_at_offset (buffer, &end, span.end);
  gtk_text_buffer_apply_tag (buffer, tag, &start, &end);
}

static gboolean
follows (const BoardsNode *node, const BoardsNode *first)
{
  while (node != NULL && node != first)
    node = node->parent;
  return node != NULL;
}

/* Where a move stands, alone or with all that follows it. It is empty if the list lacks it. */
static BoardsMoveSpan
find_span (BoardsMoveListView *self, const BoardsNode *node, gboolean with_line)
{
  BoardsMoveSpan found = { NULL };

  for (guint i = 0; node != NULL && self->spans != NULL && i < self->spans->len; i++)
    {
      const BoardsMoveSpan *span = &g_array_index (self->spans, BoardsMoveSpan, i);

      if (span->node == node)
        found = *span;
      else if (found.node != NULL && with_line && follows (span->node, node))
        found.end = span->end;
      else if (found.node != NULL)
        break;
    }

  return found;
}

static void
show_current_move (BoardsMoveListView *self)
{
  GtkTextBuffer *buffer = gtk_text_view_get_buffer (self->view);
  GtkTextIter start;

  move_tag (self, self->current_tag, &self->current,
            find_span (self, boards_game_get_node (self->game), FALSE));
  gtk_text_buffer_get_iter_at_offset (buffer, &start, self->current.start);
  gtk_text_buffer_place_cursor (buffer, &start);
  self->reveals = FALSE;
  scroll_to_current_move (self);
}

static gboolean
is_partly_hidden (GtkWidget *widget)
{
  GtkWidget *panel = gtk_widget_get_ancestor (widget, GTK_TYPE_SCROLLED_WINDOW);
  graphene_rect_t bounds;

  return panel != NULL && gtk_widget_compute_bounds (widget, panel, &bounds) &&
         (bounds.origin.y < 0 ||
          bounds.origin.y + bounds.size.height > (float) gtk_widget_get_height (panel));
}

/* A finger scrolls the panel until the whole list is in view, and then a list that is long. */
static void
on_pressed (BoardsMoveListView *self)
{
  GtkAdjustment *adjustment = gtk_scrollable_get_vadjustment (GTK_SCROLLABLE (self->view));

  if (gtk_adjustment_get_upper (adjustment) > gtk_adjustment_get_page_size (adjustment) &&
      !is_partly_hidden (GTK_WIDGET (self)))
    boards_touch_prevent_scrolling (GTK_WIDGET (self));
}

/* The game's first comment belongs to its start. Returns NULL below the text. */
static BoardsNode *
find_node (BoardsMoveListView *self, double x, double y)
{
  GdkRectangle last;
  GtkTextIter iter;
  BoardsNode *node;
  int buffer_x, buffer_y;

  gtk_text_view_window_to_buffer_coords (self->view, GTK_TEXT_WINDOW_WIDGET, x, y, &buffer_x,
                                         &buffer_y);
  gtk_text_buffer_get_end_iter (gtk_text_view_get_buffer (self->view), &iter);
  gtk_text_view_get_line_yrange (self->view, &iter, &last.y, &last.height);
  if (self->game == NULL || gtk_text_iter_is_start (&iter) || buffer_y > last.y + last.height)
    return NULL;

  gtk_text_view_get_iter_at_location (self->view, &iter, buffer_x, buffer_y);
  node = boards_move_list_text_find (self->spans, gtk_text_iter_get_offset (&iter));
  return node != NULL ? node : boards_game_get_record (self->game)->root;
}

static void
on_released (BoardsMoveListView *self, int n_presses, double x, double y)
{
  BoardsNode *node = find_node (self, x, y);

  if (node != NULL)
    boards_game_go_to_node (self->game, node);
}

static void
request_menu (BoardsMoveListView *self, double x, double y, GtkGesture *gesture)
{
  BoardsNode *node = find_node (self, x, y);

  if (node == NULL || node->parent == NULL ||
      !g_signal_has_handler_pending (self, menu_requested_signal, 0, FALSE))
    return;

  gtk_gesture_set_state (gesture, GTK_EVENT_SEQUENCE_CLAIMED);
  boards_game_go_to_node (self->game, node);
  g_signal_emit (self, menu_requested_signal, 0, x, y);
}

static void
on_right_pressed (BoardsMoveListView *self, int n_presses, double x, double y, GtkGesture *gesture)
{
  request_menu (self, x, y, gesture);
}

static void
on_motion (BoardsMoveListView *self, double x, double y)
{
  gboolean on_move = find_node (self, x, y) != NULL;

  if (on_move != (gtk_widget_get_cursor (GTK_WIDGET (self)) != NULL))
    gtk_widget_set_cursor_from_name (GTK_WIDGET (self), on_move ? "pointer" : NULL);
}

/* The columns follow the size of the font. */
static void
place_columns (BoardsMoveListView *self)
{
  g_autoptr (PangoLayout) digit = gtk_widget_create_pango_layout (GTK_WIDGET (self), "0");
  PangoTabArray *tabs;
  int width;

  pango_layout_get_pixel_size (digit, &width, NULL);
  if (width == self->digit_width)
    return;

  self->digit_width = width;
  tabs = pango_tab_array_new_with_positions (2, TRUE, PANGO_TAB_LEFT, FIRST_COLUMN * width,
                                             PANGO_TAB_LEFT, SECOND_COLUMN * width);
  gtk_text_view_set_tabs (self->view, tabs);
  pango_tab_array_free (tabs);
}

static void
boards_move_list_view_css_changed (GtkWidget *widget, GtkCssStyleChange *change)
{
  GTK_WIDGET_CLASS (boards_move_list_view_parent_class)->css_changed (widget, change);

  if (gtk_widget_get_mapped (widget))
    place_columns (BOARDS_MOVE_LIST_VIEW (widget));
}

static void
boards_move_list_view_dispose (GObject *object)
{
  BoardsMoveListView *self = BOARDS_MOVE_LIST_VIEW (object);

  g_clear_object (&self->game_signals);
  g_clear_object (&self->game);
  g_clear_pointer (&self->spans, g_array_unref);
  boards_widget_remove_children (GTK_WIDGET (self));

  G_OBJECT_CLASS (boards_move_list_view_parent_class)->dispose (object);
}

static void
boards_move_list_view_class_init (BoardsMoveListViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = boards_move_list_view_dispose;
  widget_class->css_changed = boards_move_list_view_css_changed;

  menu_requested_signal =
      g_signal_new ("menu-requested", BOARDS_TYPE_MOVE_LIST_VIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                    NULL, G_TYPE_NONE, 2, G_TYPE_DOUBLE, G_TYPE_DOUBLE);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/example/Boards/ui/boards-move-list-view.ui");
  gtk_widget_class_bind_template_child (widget_class, BoardsMoveListView, view);
  gtk_widget_class_bind_template_child (widget_class, BoardsMoveListView, placeholder);
  gtk_widget_class_bind_template_callback (widget_class, on_pressed);
  gtk_widget_class_bind_template_callback (widget_class, on_released);
  gtk_widget_class_bind_template_callback (widget_class, on_motion);
  gtk_widget_class_bind_template_callback (widget_class, on_right_pressed);
  gtk_widget_class_bind_template_callback (widget_class, request_menu);

  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Left, 0, "table.previous", NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Right, 0, "table.next", NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Home, 0, "table.first", NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_End, 0, "table.last", NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Up, 0, "table.leave-variation", NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Down, 0, "table.next-variation", NULL);

  gtk_widget_class_set_css_name (widget_class, "sheet");
  gtk_widget_class_set_layout_manager_type (widget_class, GTK_TYPE_BIN_LAYOUT);
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
}

static void
boards_move_list_view_init (BoardsMoveListView *self)
{
  GtkTextBuffer *buffer;
  GtkTextIter start;

  gtk_widget_init_template (GTK_WIDGET (self));
  buffer = gtk_text_view_get_buffer (self->view);

  g_signal_connect_object (gtk_scrollable_get_vadjustment (GTK_SCROLLABLE (self->view)),
                           "notify::page-size", G_CALLBACK (scroll_to_current_move), self,
                           G_CONNECT_SWAPPED);
  gtk_widget_set_direction (GTK_WIDGET (self->view), GTK_TEXT_DIR_LTR);
  gtk_text_buffer_set_enable_undo (buffer, FALSE);
  self->current_tag = gtk_text_buffer_create_tag (buffer, NULL, "weight", PANGO_WEIGHT_BOLD,
                                                  "background", "rgba(53,132,228,0.28)", NULL);
  self->tried_tag = gtk_text_buffer_create_tag (buffer, NULL, "underline", PANGO_UNDERLINE_SINGLE,
                                                "style", PANGO_STYLE_ITALIC, NULL);
  gtk_text_buffer_get_start_iter (buffer, &start);
  self->revealed_end = gtk_text_buffer_create_mark (buffer, NULL, &start, TRUE);

  self->game_signals = g_signal_group_new (BOARDS_TYPE_GAME);
  g_signal_group_connect_swapped (self->game_signals, "items-changed",
                                  G_CALLBACK (boards_move_list_view_refresh), self);
  g_signal_group_connect_swapped (self->game_signals, "moved", G_CALLBACK (show_current_move),
                                  self);
  g_signal_group_connect_swapped (self->game_signals, "jumped", G_CALLBACK (show_current_move),
                                  self);
  g_signal_connect (self, "map", G_CALLBACK (place_columns), NULL);
}

void
boards_move_list_view_set_game (BoardsMoveListView *self, BoardsGame *game)
{
  g_return_if_fail (BOARDS_IS_MOVE_LIST_VIEW (self) && BOARDS_IS_GAME (game));

  g_signal_group_set_target (self->game_signals, game);
  g_set_object (&self->game, game);
  boards_move_list_view_refresh (self);
}

void
boards_move_list_view_refresh (BoardsMoveListView *self)
{
  GtkTextBuffer *buffer = gtk_text_view_get_buffer (self->view);
  const BoardsNode *tried = self->tried.node;

  move_tag (self, self->current_tag, &self->current, (BoardsMoveSpan){ NULL });
  move_tag (self, self->tried_tag, &self->tried, (BoardsMoveSpan){ NULL });
  g_clear_pointer (&self->spans, g_array_unref);
  self->spans = boards_move_list_text_write (buffer, boards_game_get_record (self->game));
  gtk_widget_set_visible (self->placeholder, gtk_text_buffer_get_char_count (buffer) == 0);
  boards_move_list_view_set_tried (self, tried);
  show_current_move (self);
}

void
boards_move_list_view_set_tried (BoardsMoveListView *self, const BoardsNode *first)
{
  if (first != self->tried.node)
    move_tag (self, self->tried_tag, &self->tried, find_span (self, first, TRUE));
}

void
boards_move_list_view_reveal_line (BoardsMoveListView *self, const BoardsNode *first)
{
  GtkTextBuffer *buffer = gtk_text_view_get_buffer (self->view);
  BoardsMoveSpan line = find_span (self, first, TRUE);
  GtkTextIter end;

  if (line.node == NULL)
    return;

  gtk_text_buffer_get_iter_at_offset (buffer, &end, line.end);
  if (!gtk_text_iter_ends_line (&end))
    gtk_text_iter_forward_to_line_end (&end);
  gtk_text_buffer_move_mark (buffer, self->revealed_end, &end);
  self->reveals = TRUE;
  scroll_to_current_move (self);
}
