/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "boards-focus.h"

/* Room for a focus ring, and for the padding of what the viewport holds */
#define REVEAL_MARGIN 8

struct _BoardsFocusPlace
{
  GSList *path; /* The index of each child on the way down */
  int text_position;
};

gboolean
boards_focus_children_in_order (GtkWidget *widget, GtkDirectionType direction)
{
  gboolean forwards =
      direction == GTK_DIR_TAB_FORWARD || direction == GTK_DIR_DOWN || direction == GTK_DIR_RIGHT;
  GtkWidget *child = gtk_widget_get_focus_child (widget);

  if (child == NULL)
    child = forwards ? gtk_widget_get_first_child (widget) : gtk_widget_get_last_child (widget);
  while (child != NULL && !gtk_widget_child_focus (child, direction))
    child = forwards ? gtk_widget_get_next_sibling (child) : gtk_widget_get_prev_sibling (child);
  return child != NULL;
}

void
boards_focus_reveal (GtkWidget *widget)
{
  GtkWidget *viewport = gtk_widget_get_ancestor (widget, GTK_TYPE_VIEWPORT);
  GtkAdjustment *adjustment;
  graphene_rect_t bounds;

  if (viewport == NULL || gtk_widget_get_height (widget) == 0 ||
      !gtk_widget_compute_bounds (widget, gtk_viewport_get_child (GTK_VIEWPORT (viewport)),
                                  &bounds))
    return;

  /* Setting the value ends any scrolling that is still on its way to an earlier focus. */
  adjustment = gtk_scrollable_get_vadjustment (GTK_SCROLLABLE (viewport));
  gtk_adjustment_set_value (adjustment, gtk_adjustment_get_value (adjustment));
  gtk_adjustment_clamp_page (adjustment, bounds.origin.y - REVEAL_MARGIN,
                             bounds.origin.y + bounds.size.height + REVEAL_MARGIN);
}

static gboolean
reveal_when_laid_out (GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
  if (gtk_widget_get_height (widget) == 0)
    return G_SOURCE_CONTINUE;

  boards_focus_reveal (widget);
  return G_SOURCE_REMOVE;
}

void
boards_focus_reveal_soon (GtkWidget *widget)
{
  gtk_widget_add_tick_callback (widget, reveal_when_laid_out, NULL, NULL);
}

gboolean
boards_focus_and_reveal (GtkWidget *widget)
{
  if (gtk_widget_get_height (widget) == 0)
    boards_focus_reveal_soon (widget);
  return gtk_widget_grab_focus (widget);
}

BoardsFocusPlace *
boards_focus_place_new (GtkWidget *top)
{
  GtkWidget *focus = gtk_root_get_focus (gtk_widget_get_root (top));
  BoardsFocusPlace *self;

  if (focus == NULL || !gtk_widget_is_ancestor (focus, top) ||
      gtk_widget_get_ancestor (focus, GTK_TYPE_LIST_VIEW) != NULL)
    return NULL;

  self = g_new0 (BoardsFocusPlace, 1);
  self->text_position = GTK_IS_TEXT (focus) ? gtk_editable_get_position (GTK_EDITABLE (focus)) : -1;
  for (GtkWidget *widget = focus; widget != top; widget = gtk_widget_get_parent (widget))
    {
      guint index = 0;

      for (GtkWidget *sibling = widget; (sibling = gtk_widget_get_prev_sibling (sibling)) != NULL;)
        index++;
      self->path = g_slist_prepend (self->path, GUINT_TO_POINTER (index));
    }
  return self;
}

void
boards_focus_place_free (BoardsFocusPlace *self)
{
  g_slist_free (self->path);
  g_free (self);
}

gboolean
boards_focus_place_restore (const BoardsFocusPlace *self, GtkWidget *top)
{
  GtkWidget *widget = top;

  for (const GSList *step = self->path; step != NULL && widget != NULL; step = step->next)
    {
      widget = gtk_widget_get_first_child (widget);
      for (guint i = GPOINTER_TO_UINT (step->data); i > 0 && widget != NULL; i--)
        widget = gtk_widget_get_next_sibling (widget);
    }
  if (widget == NULL || !gtk_widget_get_focusable (widget) || !gtk_widget_is_visible (widget) ||
      !gtk_widget_grab_focus (widget))
    return FALSE;

  if (GTK_IS_TEXT (widget))
    gtk_editable_set_position (GTK_EDITABLE (widget), self->text_position);
  return TRUE;
}
