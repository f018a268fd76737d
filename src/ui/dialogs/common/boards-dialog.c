/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Not AdwPreferencesWindow, which is deprecated since libadwaita 1.6, nor AdwPreferencesDialog,
 * which 1.2 lacks. Both are modal, and the help has to stay open beside a game. */

#include "boards-dialog.h"

#include "boards-focus.h"
#include "boards-widgets.h"

#define DEFAULT_HEIGHT 720

/* How much of the page is kept in view above and below what has the focus */
#define FOCUS_MARGIN 96

struct _BoardsDialog
{
  AdwWindow parent_instance;

  GtkAdjustment *adjustment;
  GtkWidget *header;
  GtkWidget *clamp;

  BoardsDialogFunc build;
  gpointer data;
  gboolean pointer_in_use;
  gboolean seeks_focus; /* Until the page is laid out and has scrolled there */
  guint layout_source;
};

G_DEFINE_FINAL_TYPE (BoardsDialog, boards_dialog, ADW_TYPE_WINDOW)

/* Returns FALSE for a widget that has not been laid out yet. */
static gboolean
get_bounds (BoardsDialog *self, GtkWidget *widget, graphene_rect_t *bounds)
{
  return widget != NULL && gtk_widget_get_height (widget) > 0 &&
         gtk_widget_compute_bounds (widget, self->clamp, bounds);
}

/* Unlike gtk_widget_get_focus_child(), this works while the window is not active. */
static GtkWidget *
get_focus_child (BoardsDialog *self, GtkWidget *parent)
{
  GtkWidget *child = parent != NULL ? gtk_window_get_focus (GTK_WINDOW (self)) : NULL;

  while (child != NULL && gtk_widget_get_parent (child) != parent)
    child = gtk_widget_get_parent (child);

  return child;
}

/* The group, figure or paragraph that holds the focus, or NULL. */
static GtkWidget *
get_focus_block (BoardsDialog *self)
{
  return get_focus_child (self, get_focus_child (self, self->clamp));
}

static void
scroll_to (BoardsDialog *self, GtkWidget *widget, int margin)
{
  graphene_rect_t bounds;
  double spare;

  if (!get_bounds (self, widget, &bounds))
    return;

  spare =
      CLAMP ((gtk_adjustment_get_page_size (self->adjustment) - bounds.size.height) / 2, 0, margin);
  gtk_adjustment_clamp_page (self->adjustment, bounds.origin.y - spare,
                             bounds.origin.y + bounds.size.height + spare);
}

/* GTK would show only the focused square of a figure, and would scroll it from under a finger. */
static void
scroll_to_focus (BoardsDialog *self)
{
  if (self->pointer_in_use || !gtk_widget_get_mapped (GTK_WIDGET (self)) ||
      get_focus_block (self) == NULL)
    return;

  /* The block may be taller than the window. */
  scroll_to (self, get_focus_block (self), FOCUS_MARGIN);
  scroll_to (self, gtk_window_get_focus (GTK_WINDOW (self)), 0);
}

/* A block in view that changes its height could push the focus out of view. */
static void
after_layout (gpointer data)
{
  BoardsDialog *self = data;
  double top = gtk_adjustment_get_value (self->adjustment);
  graphene_rect_t bounds;

  self->layout_source = 0;
  if (!get_bounds (self, get_focus_block (self), &bounds))
    return;

  if (self->seeks_focus ||
      (bounds.origin.y + bounds.size.height > top &&
       bounds.origin.y < top + gtk_adjustment_get_page_size (self->adjustment)))
    scroll_to_focus (self);
  self->seeks_focus = FALSE;
}

static void
on_height_changed (BoardsDialog *self)
{
  if (self->layout_source == 0)
    self->layout_source = g_idle_add_once (after_layout, self);
}

static gboolean
on_event (BoardsDialog *self, GdkEvent *event)
{
  GdkEventType type = gdk_event_get_event_type (event);

  if (type == GDK_BUTTON_PRESS || type == GDK_TOUCH_BEGIN || type == GDK_SCROLL)
    self->pointer_in_use = TRUE;
  else if (type == GDK_KEY_PRESS)
    self->pointer_in_use = FALSE;

  return GDK_EVENT_PROPAGATE;
}

static void
show_focus_action (GtkWidget *widget, const char *action, GVariant *parameter)
{
  BOARDS_DIALOG (widget)->pointer_in_use = FALSE;
  scroll_to_focus (BOARDS_DIALOG (widget));
}

static void
boards_dialog_dispose (GObject *object)
{
  gtk_widget_dispose_template (GTK_WIDGET (object), BOARDS_TYPE_DIALOG);
  g_clear_handle_id (&BOARDS_DIALOG (object)->layout_source, g_source_remove);

  G_OBJECT_CLASS (boards_dialog_parent_class)->dispose (object);
}

static void
boards_dialog_class_init (BoardsDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = boards_dialog_dispose;

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/example/Boards/ui/boards-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, BoardsDialog, adjustment);
  gtk_widget_class_bind_template_child (widget_class, BoardsDialog, header);
  gtk_widget_class_bind_template_child (widget_class, BoardsDialog, clamp);
  gtk_widget_class_bind_template_callback (widget_class, scroll_to_focus);
  gtk_widget_class_bind_template_callback (widget_class, on_height_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_event);

  gtk_widget_class_install_action (widget_class, "dialog.show-focus", NULL, show_focus_action);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_w, GDK_CONTROL_MASK, "window.close",
                                       NULL);
}

static void
boards_dialog_init (BoardsDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

static int
limit_size (int size, GtkWindow *parent, GtkOrientation orientation)
{
  int limit = gtk_widget_get_size (GTK_WIDGET (parent), orientation);

  return limit > 0 ? MIN (size, limit) : size;
}

BoardsDialog *
boards_dialog_present (GtkWindow *parent, int width, BoardsDialogFunc build, gpointer data)
{
  g_autoptr (GList) windows = gtk_window_list_toplevels ();
  BoardsDialog *self = NULL;

  g_return_val_if_fail (GTK_IS_WINDOW (parent), NULL);
  g_return_val_if_fail (build != NULL, NULL);

  for (GList *l = windows; l != NULL; l = l->next)
    if (BOARDS_IS_DIALOG (l->data) && BOARDS_DIALOG (l->data)->build == build)
      self = l->data;

  if (self != NULL && self->data != data)
    gtk_window_destroy (GTK_WINDOW (g_steal_pointer (&self)));

  if (self == NULL)
    {
      self = g_object_new (BOARDS_TYPE_DIALOG, "application", gtk_window_get_application (parent),
                           "transient-for", parent, "default-width",
                           limit_size (width, parent, GTK_ORIENTATION_HORIZONTAL), "default-height",
                           limit_size (DEFAULT_HEIGHT, parent, GTK_ORIENTATION_VERTICAL), NULL);
      self->build = build;
      self->data = data;
      build (self, data);

      /* "destroy-with-parent" would wait for the last reference to the parent. */
      g_signal_connect_object (parent, "unrealize", G_CALLBACK (gtk_window_destroy), self,
                               G_CONNECT_SWAPPED);
    }

  gtk_window_present (GTK_WINDOW (self));
  return self;
}

GtkWidget *
boards_dialog_get_page (BoardsDialog *self)
{
  g_return_val_if_fail (BOARDS_IS_DIALOG (self), NULL);

  return adw_clamp_get_child (ADW_CLAMP (self->clamp));
}

void
boards_dialog_go_to (BoardsDialog *self, GtkWidget *widget)
{
  g_return_if_fail (BOARDS_IS_DIALOG (self) && gtk_widget_is_ancestor (widget, self->clamp));

  self->pointer_in_use = FALSE;
  self->seeks_focus = TRUE;
  gtk_widget_grab_focus (widget);
  on_height_changed (self);
}

void
boards_dialog_set_page (BoardsDialog *self, const char *title, GtkWidget *page, GtkWidget *focus)
{
  g_autoptr (BoardsFocusPlace) place = NULL;
  double top, old_height;
  int height;

  g_return_if_fail (BOARDS_IS_DIALOG (self));
  g_return_if_fail (GTK_IS_WIDGET (page));

  if (get_focus_block (self) != NULL)
    place = boards_focus_place_new (self->clamp);
  else if (gtk_window_get_focus (GTK_WINDOW (self)) != NULL)
    focus = gtk_window_get_focus (GTK_WINDOW (self)); /* Such as a question over the page */

  gtk_window_set_focus (GTK_WINDOW (self), NULL);
  adw_clamp_set_child (ADW_CLAMP (self->clamp), page);
  gtk_window_set_title (GTK_WINDOW (self), title);
  if (place == NULL || !boards_focus_place_restore (place, self->clamp))
    gtk_window_set_focus (GTK_WINDOW (self), focus);

  /* The same part of the page stays in view, though its text has another length. */
  top = gtk_adjustment_get_value (self->adjustment);
  old_height = gtk_adjustment_get_upper (self->adjustment);
  if (top > 0)
    {
      gtk_widget_measure (self->clamp, GTK_ORIENTATION_VERTICAL, gtk_widget_get_width (self->clamp),
                          &height, NULL, NULL, NULL);
      gtk_adjustment_set_upper (self->adjustment, height);
      gtk_adjustment_set_value (self->adjustment, (int) (top * height / old_height));
    }
}

void
boards_dialog_fit_page (BoardsDialog *self, int spare)
{
  int width, height, header, page;

  g_return_if_fail (BOARDS_IS_DIALOG (self));

  if (gtk_widget_get_visible (GTK_WIDGET (self)))
    return;

  gtk_window_get_default_size (GTK_WINDOW (self), &width, &height);
  gtk_widget_measure (self->header, GTK_ORIENTATION_VERTICAL, -1, NULL, &header, NULL, NULL);
  gtk_widget_measure (
      self->clamp, GTK_ORIENTATION_VERTICAL,
      MAX (width, boards_widget_get_minimum (self->clamp, GTK_ORIENTATION_HORIZONTAL, -1)), NULL,
      &page, NULL, NULL);
  gtk_window_set_default_size (GTK_WINDOW (self), width, MIN (height, header + page + spare));
}

void
boards_dialog_reload_all (void)
{
  g_autoptr (GList) windows = gtk_window_list_toplevels ();

  for (GList *l = windows; l != NULL; l = l->next)
    if (BOARDS_IS_DIALOG (l->data))
      BOARDS_DIALOG (l->data)->build (l->data, BOARDS_DIALOG (l->data)->data);
}
