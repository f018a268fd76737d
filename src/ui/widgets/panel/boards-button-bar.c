/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "boards-button-bar.h"

#include "boards-widgets.h"

#define GAP 6

struct _BoardsButtonBar
{
  GtkWidget parent_instance;

  gboolean labelled;
};

typedef struct
{
  GtkWidget *end; /* The first button of the next line, or NULL */
  int n_buttons;
  int width;
  int height;
} Line;

G_DEFINE_FINAL_TYPE (BoardsButtonBar, boards_button_bar, GTK_TYPE_WIDGET)

static int
get_width (GtkWidget *button)
{
  return boards_widget_get_minimum (button, GTK_ORIENTATION_HORIZONTAL, -1);
}

static Line
fill_line (BoardsButtonBar *self, GtkWidget *first, int width)
{
  Line line = { first, 0, -GAP, 0 };

  for (; line.end != NULL; line.end = gtk_widget_get_next_sibling (line.end))
    {
      if (!gtk_widget_should_layout (line.end))
        continue;
      if (self->labelled && line.n_buttons > 0 && line.width + GAP + get_width (line.end) > width)
        break;

      line.n_buttons++;
      line.width += GAP + get_width (line.end);
      line.height =
          MAX (line.height, boards_widget_get_minimum (line.end, GTK_ORIENTATION_VERTICAL, -1));
    }

  return line;
}

static void
place_line (BoardsButtonBar *self, GtkWidget *first, Line line, int y, int width)
{
  gboolean mirrored = gtk_widget_get_direction (GTK_WIDGET (self)) == GTK_TEXT_DIR_RTL;
  int spare = MAX (width - line.width, 0);
  int x = 0;

  for (GtkWidget *button = first; line.n_buttons > 0; button = gtk_widget_get_next_sibling (button))
    if (gtk_widget_should_layout (button))
      {
        int share = spare / line.n_buttons--;
        int size = get_width (button) + share;

        gtk_widget_size_allocate (
            button, &(GtkAllocation){ mirrored ? width - x - size : x, y, size, line.height }, -1);
        spare -= share;
        x += size + GAP;
      }
}

/* Returns the width of the widest line, and the height of them all. */
static GtkRequisition
arrange (BoardsButtonBar *self, int width, gboolean allocate)
{
  GtkWidget *first = gtk_widget_get_first_child (GTK_WIDGET (self));
  GtkRequisition size = { 0, 0 };

  while (first != NULL)
    {
      Line line = fill_line (self, first, width);

      if (allocate)
        place_line (self, first, line, size.height, width);
      size.width = MAX (size.width, line.width);
      size.height += line.height + (line.end != NULL ? GAP : 0);
      first = line.end;
    }

  return size;
}

static GtkSizeRequestMode
boards_button_bar_get_request_mode (GtkWidget *widget)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static void
boards_button_bar_measure (GtkWidget *widget,
                           GtkOrientation orientation,
                           int for_size,
                           int *minimum,
                           int *natural,
                           int *minimum_baseline,
                           int *natural_baseline)
{
  BoardsButtonBar *self = BOARDS_BUTTON_BAR (widget);

  if (orientation == GTK_ORIENTATION_HORIZONTAL)
    *minimum = arrange (self, 0, FALSE).width;
  else
    *minimum = arrange (self, for_size >= 0 ? for_size : G_MAXINT, FALSE).height;

  *natural = *minimum;
}

static void
boards_button_bar_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  arrange (BOARDS_BUTTON_BAR (widget), width, TRUE);
}

static void
boards_button_bar_dispose (GObject *object)
{
  boards_widget_remove_children (GTK_WIDGET (object));

  G_OBJECT_CLASS (boards_button_bar_parent_class)->dispose (object);
}

static void
boards_button_bar_class_init (BoardsButtonBarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = boards_button_bar_dispose;
  widget_class->get_request_mode = boards_button_bar_get_request_mode;
  widget_class->measure = boards_button_bar_measure;
  widget_class->size_allocate = boards_button_bar_size_allocate;

  gtk_widget_class_set_css_name (widget_class, "buttonbar");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
}

static void
boards_button_bar_init (BoardsButtonBar *self)
{
}

/* The button is named by its tooltip, so a screen reader passes over what is inside it. */
static GtkWidget *
ensure_label (GtkButton *button)
{
  if (gtk_button_get_icon_name (button) != NULL)
    {
      GtkBox *box = g_object_new (GTK_TYPE_BOX, "spacing", GAP, "halign", GTK_ALIGN_CENTER, NULL);

      gtk_box_append (box,
                      g_object_new (GTK_TYPE_IMAGE, "icon-name", gtk_button_get_icon_name (button),
                                    "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL));
      gtk_box_append (box,
                      g_object_new (GTK_TYPE_LABEL, "label",
                                    gtk_widget_get_tooltip_text (GTK_WIDGET (button)),
                                    "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL));
      gtk_button_set_child (button, GTK_WIDGET (box));
    }

  return gtk_widget_get_last_child (gtk_button_get_child (button));
}

void
boards_button_bar_prepare_labels (BoardsButtonBar *self)
{
  g_return_if_fail (BOARDS_IS_BUTTON_BAR (self));

  for (GtkWidget *child = gtk_widget_get_first_child (GTK_WIDGET (self)); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    gtk_widget_set_visible (ensure_label (GTK_BUTTON (child)), self->labelled);
}

void
boards_button_bar_set_labelled (BoardsButtonBar *self, gboolean labelled)
{
  g_return_if_fail (BOARDS_IS_BUTTON_BAR (self));

  if (self->labelled == labelled)
    return;

  self->labelled = labelled;
  boards_button_bar_prepare_labels (self);
}
