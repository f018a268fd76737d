/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "boards-adaptive-layout.h"

#include "boards-focus.h"
#include "boards-widgets.h"

#define GAP 12
#define WIDE_GAP 18
#define MIN_WIDTH 300
#define MIN_HEIGHT 300
#define PANEL_WIDTH 300
#define MAX_PANEL_WIDTH 460
#define PANEL_HEIGHT 172

struct _BoardsAdaptiveLayout
{
  GtkWidget parent_instance;

  GtkWidget *strip;
  GtkWidget *board;
  GtkWidget *scroller;
  gboolean roomy;
};

static void buildable_init (GtkBuildableIface *iface);

G_DEFINE_FINAL_TYPE_WITH_CODE (BoardsAdaptiveLayout,
                               boards_adaptive_layout,
                               GTK_TYPE_WIDGET,
                               G_IMPLEMENT_INTERFACE (GTK_TYPE_BUILDABLE, buildable_init))

static void
add_child (GtkBuildable *buildable, GtkBuilder *builder, GObject *object, const char *type)
{
  BoardsAdaptiveLayout *self = BOARDS_ADAPTIVE_LAYOUT (buildable);
  GtkWidget *child = GTK_WIDGET (object);

  if (g_strcmp0 (type, "strip") == 0)
    self->strip = child;
  else if (g_strcmp0 (type, "board") == 0)
    self->board = child;
  else
    {
      gtk_widget_add_css_class (child, "side-panel");
      /* The panel scrolls while it is laid out, which would make a scrollbar warn on GTK 4.8. */
      child = self->scroller = g_object_new (
          GTK_TYPE_SCROLLED_WINDOW, "child",
          g_object_new (GTK_TYPE_VIEWPORT, "child", child, "scroll-to-focus", TRUE, NULL),
          "hscrollbar-policy", GTK_POLICY_NEVER, "vscrollbar-policy", GTK_POLICY_EXTERNAL,
          "focusable", FALSE, NULL);
    }
  gtk_widget_set_parent (child, GTK_WIDGET (self));
}

static void
buildable_init (GtkBuildableIface *iface)
{
  iface->add_child = add_child;
}

static void
boards_adaptive_layout_measure (GtkWidget *widget,
                                GtkOrientation orientation,
                                int for_size,
                                int *minimum,
                                int *natural,
                                int *minimum_baseline,
                                int *natural_baseline)
{
  BoardsAdaptiveLayout *self = BOARDS_ADAPTIVE_LAYOUT (widget);

  if (orientation == GTK_ORIENTATION_HORIZONTAL)
    *minimum = MAX (MIN_WIDTH, boards_widget_get_minimum (self->scroller, orientation, -1) + GAP);
  else
    *minimum = MIN_HEIGHT;

  *natural = *minimum;
}

static void
place (BoardsAdaptiveLayout *self, GtkWidget *child, GtkAllocation area)
{
  if (!gtk_widget_should_layout (child))
    return;

  area.width = MAX (area.width, boards_widget_get_minimum (child, GTK_ORIENTATION_HORIZONTAL, -1));
  area.height =
      MAX (area.height, boards_widget_get_minimum (child, GTK_ORIENTATION_VERTICAL, area.width));
  if (gtk_widget_get_direction (GTK_WIDGET (self)) == GTK_TEXT_DIR_RTL)
    area.x = gtk_widget_get_width (GTK_WIDGET (self)) - area.x - area.width;

  gtk_widget_size_allocate (child, &area, -1);
}

static void
boards_adaptive_layout_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  BoardsAdaptiveLayout *self = BOARDS_ADAPTIVE_LAYOUT (widget);
  int strip_width =
      MAX (width - GAP, boards_widget_get_minimum (self->strip, GTK_ORIENTATION_HORIZONTAL, -1));
  int strip = boards_widget_get_minimum (self->strip, GTK_ORIENTATION_VERTICAL, strip_width);
  int panel_width =
      MAX (CLAMP (height / 3, PANEL_WIDTH, MAX_PANEL_WIDTH),
           boards_widget_get_minimum (self->scroller, GTK_ORIENTATION_HORIZONTAL, -1));
  int size_beside = MIN (width - panel_width - 3 * WIDE_GAP, height - strip - 2 * WIDE_GAP);
  int size_above = MIN (width - GAP, height - strip - PANEL_HEIGHT - GAP);

  if (size_beside >= size_above)
    {
      int size = size_beside;
      int x = (width - size - WIDE_GAP - panel_width) / 2;
      int y = (height - size - strip) / 2;

      place (self, self->strip, (GtkAllocation){ x, y, size, strip });
      place (self, self->board, (GtkAllocation){ x, y + strip, size, size });
      place (self, self->scroller,
             (GtkAllocation){ x + size + WIDE_GAP, y, panel_width, size + strip });
    }
  else
    {
      int size = self->roomy ? MIN (size_above, height / 2 - strip) : size_above;
      int below = GAP / 2 + strip + size + GAP / 2;
      int x = (width - size) / 2;

      panel_width = MAX (size_above, MIN (width - GAP, MAX_PANEL_WIDTH));
      place (self, self->strip,
             (GtkAllocation){ (width - panel_width) / 2, GAP / 2, panel_width, strip });
      place (self, self->board, (GtkAllocation){ x, GAP / 2 + strip, size, size });
      place (self, self->scroller,
             (GtkAllocation){ (width - panel_width) / 2, below, panel_width, height - below });
    }
}

static void
boards_adaptive_layout_dispose (GObject *object)
{
  boards_widget_remove_children (GTK_WIDGET (object));

  G_OBJECT_CLASS (boards_adaptive_layout_parent_class)->dispose (object);
}

static void
boards_adaptive_layout_class_init (BoardsAdaptiveLayoutClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = boards_adaptive_layout_dispose;
  widget_class->focus = boards_focus_children_in_order;
  widget_class->measure = boards_adaptive_layout_measure;
  widget_class->size_allocate = boards_adaptive_layout_size_allocate;

  gtk_widget_class_set_css_name (widget_class, "stage");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
}

static void
boards_adaptive_layout_init (BoardsAdaptiveLayout *self)
{
  gtk_widget_set_vexpand (GTK_WIDGET (self), TRUE);
}

void
boards_adaptive_layout_set_roomy (BoardsAdaptiveLayout *self, gboolean roomy)
{
  self->roomy = roomy;
  gtk_widget_queue_allocate (GTK_WIDGET (self));
}

void
boards_adaptive_layout_scroll_to_top (BoardsAdaptiveLayout *self)
{
  gtk_adjustment_set_value (
      gtk_scrolled_window_get_vadjustment (GTK_SCROLLED_WINDOW (self->scroller)), 0);
}
