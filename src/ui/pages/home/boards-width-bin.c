/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "boards-width-bin.h"

#include "boards-widgets.h"

#define MIN_WIDE_WIDTH 800

struct _BoardsWidthBin
{
  GtkWidget parent_instance;

  gboolean narrow;
  int narrow_minimum; /* The least width that the child needed while it was narrow, or 0 */
};

enum
{
  PROP_NARROW = 1
};

G_DEFINE_FINAL_TYPE (BoardsWidthBin, boards_width_bin, GTK_TYPE_WIDGET)

static void
follow_width (BoardsWidthBin *self, int width)
{
  if (self->narrow != (width < MIN_WIDE_WIDTH))
    {
      self->narrow = !self->narrow;
      g_object_notify (G_OBJECT (self), "narrow");
    }
}

/* A change that waited for the allocation would cost a second layout and a second frame. */
static void
boards_width_bin_root (GtkWidget *widget)
{
  GtkRoot *root = gtk_widget_get_root (widget);
  int width = gtk_widget_get_width (GTK_WIDGET (root));
  int height;

  if (width == 0 && GTK_IS_WINDOW (root))
    gtk_window_get_default_size (GTK_WINDOW (root), &width, &height);
  follow_width (BOARDS_WIDTH_BIN (widget), width);

  /* Last, because the drawings inside begin to render here, at the sizes that they have by then. */
  GTK_WIDGET_CLASS (boards_width_bin_parent_class)->root (widget);
}

static void
boards_width_bin_measure (GtkWidget *widget,
                          GtkOrientation orientation,
                          int for_size,
                          int *minimum,
                          int *natural,
                          int *minimum_baseline,
                          int *natural_baseline)
{
  BoardsWidthBin *self = BOARDS_WIDTH_BIN (widget);

  gtk_widget_measure (gtk_widget_get_first_child (widget), orientation, -1, minimum, natural, NULL,
                      NULL);
  if (orientation == GTK_ORIENTATION_VERTICAL)
    return;

  /* A wide window must be able to shrink to the narrow layout. */
  if (self->narrow)
    self->narrow_minimum = *minimum;
  *minimum = MIN (*minimum, self->narrow_minimum);
}

static void
boards_width_bin_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  BoardsWidthBin *self = BOARDS_WIDTH_BIN (widget);
  GtkWidget *child = gtk_widget_get_first_child (widget);

  follow_width (self, width);
  width = MAX (width, boards_widget_get_minimum (child, GTK_ORIENTATION_HORIZONTAL, -1));
  height = MAX (height, boards_widget_get_minimum (child, GTK_ORIENTATION_VERTICAL, width));
  gtk_widget_allocate (child, width, height, -1, NULL);
}

static void
boards_width_bin_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  if (id == PROP_NARROW)
    g_value_set_boolean (value, BOARDS_WIDTH_BIN (object)->narrow);
  else
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
}

static void
boards_width_bin_dispose (GObject *object)
{
  boards_widget_remove_children (GTK_WIDGET (object));

  G_OBJECT_CLASS (boards_width_bin_parent_class)->dispose (object);
}

static void
boards_width_bin_class_init (BoardsWidthBinClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->get_property = boards_width_bin_get_property;
  object_class->dispose = boards_width_bin_dispose;
  widget_class->root = boards_width_bin_root;
  widget_class->measure = boards_width_bin_measure;
  widget_class->size_allocate = boards_width_bin_size_allocate;

  g_object_class_install_property (
      object_class, PROP_NARROW,
      g_param_spec_boolean ("narrow", NULL, NULL, TRUE, G_PARAM_READABLE | G_PARAM_STATIC_STRINGS));

  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
}

static void
boards_width_bin_init (BoardsWidthBin *self)
{
  self->narrow = TRUE;
  gtk_widget_set_vexpand (GTK_WIDGET (self), TRUE);
}
