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
#define PANEL_HEIGHT_WITH_PLAYERS 124
#define TALL_HEIGHT 560
#define PLAYER_GAP 2

struct _BoardsAdaptiveLayout
{
  GtkWidget parent_instance;

  GtkWidget *strip;
  GtkWidget *board;
  GtkWidget *scroller;
  GtkWidget *top_player; /* Both may be NULL */
  GtkWidget *bottom_player;
  gboolean roomy;
  gboolean compact;
};

static guint resized_signal;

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
  else if (g_strcmp0 (type, "top-player") == 0)
    self->top_player = child;
  else if (g_strcmp0 (type, "bottom-player") == 0)
    self->bottom_player = child;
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
  if (child == NULL || !gtk_widget_should_layout (child))
    return;

  area.width = MAX (area.width, boards_widget_get_minimum (child, GTK_ORIENTATION_HORIZONTAL, -1));
  area.height =
      MAX (area.height, boards_widget_get_minimum (child, GTK_ORIENTATION_VERTICAL, area.width));
  if (gtk_widget_get_direction (GTK_WIDGET (self)) == GTK_TEXT_DIR_RTL)
    area.x = gtk_widget_get_width (GTK_WIDGET (self)) - area.x - area.width;

  gtk_widget_size_allocate (child, &area, -1);
}

/* Shows or hides a player, which may be NULL. Returns the height that it then needs. */
static int
prepare_player (GtkWidget *player, gboolean shown, int width)
{
  if (player == NULL)
    return 0;

  gtk_widget_set_child_visible (player, shown);
  if (!shown || !gtk_widget_should_layout (player))
    return 0;

  width = MAX (width, boards_widget_get_minimum (player, GTK_ORIENTATION_HORIZONTAL, -1));
  return boards_widget_get_minimum (player, GTK_ORIENTATION_VERTICAL, width) + PLAYER_GAP;
}

static void
place_beside (BoardsAdaptiveLayout *self, GtkAllocation board, int strip, int panel_width)
{
  int top = prepare_player (self->top_player, TRUE, panel_width);
  int bottom = prepare_player (self->bottom_player, TRUE, panel_width);
  int x = board.x + board.width + WIDE_GAP;
  int y = board.y - strip;
  int end = board.y + board.height - bottom;

  place (self, self->strip, (GtkAllocation){ board.x, y, board.width, strip });
  place (self, self->board, board);
  place (self, self->top_player, (GtkAllocation){ x, y, panel_width, top });
  place (self, self->scroller, (GtkAllocation){ x, y + top, panel_width, end - y - top });
  place (self, self->bottom_player, (GtkAllocation){ x, end, panel_width, bottom });
}

static void
place_above (BoardsAdaptiveLayout *self, int width, int height, int strip, int largest)
{
  int panel_width = MAX (largest, MIN (width - GAP, MAX_PANEL_WIDTH));
  int top = prepare_player (self->top_player, !self->roomy, panel_width);
  int bottom = prepare_player (self->bottom_player, !self->roomy, panel_width);
  int x = (width - panel_width) / 2;
  int y = GAP / 2 + strip + top;
  int size = largest;
  int below;

  if (self->roomy)
    size = MIN (size, height / 2 - strip);
  else if (top > 0)
    size = MIN (size, height - y - bottom - PANEL_HEIGHT_WITH_PLAYERS - GAP / 2);
  below = y + size + (bottom > 0 ? bottom : GAP / 2);

  place (self, self->strip, (GtkAllocation){ x, GAP / 2, panel_width, strip });
  place (self, self->top_player, (GtkAllocation){ x, y - top, panel_width, top });
  place (self, self->board, (GtkAllocation){ (width - size) / 2, y, size, size });
  place (self, self->bottom_player, (GtkAllocation){ x, y + size, panel_width, bottom });
  place (self, self->scroller, (GtkAllocation){ x, below, panel_width, height - below });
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
  gboolean compact = size_beside < size_above || height < TALL_HEIGHT;

  if (self->compact != compact)
    {
      self->compact = compact;
      g_signal_emit (self, resized_signal, 0, compact);
    }

  if (size_beside >= size_above)
    place_beside (self,
                  (GtkAllocation){ (width - size_beside - WIDE_GAP - panel_width) / 2,
                                   (height - size_beside - strip) / 2 + strip, size_beside,
                                   size_beside },
                  strip, panel_width);
  else
    place_above (self, width, height, strip, size_above);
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

  resized_signal = g_signal_new ("resized", BOARDS_TYPE_ADAPTIVE_LAYOUT, G_SIGNAL_RUN_LAST, 0, NULL,
                                 NULL, NULL, G_TYPE_NONE, 1, G_TYPE_BOOLEAN);

  gtk_widget_class_set_css_name (widget_class, "stage");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
}

static void
boards_adaptive_layout_init (BoardsAdaptiveLayout *self)
{
  self->compact = TRUE;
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
