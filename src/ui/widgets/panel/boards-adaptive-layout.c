/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "boards-adaptive-layout.h"

#include <glib/gi18n.h>

#include "boards-arrangement.h"
#include "boards-focus.h"
#include "boards-projector.h"
#include "boards-widgets.h"

#define GAP BOARDS_NARROW_GAP
#define MIN_WIDTH 300
#define MIN_HEIGHT 300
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
  GtkWidget *leave_button; /* Only in the projector view */
  gboolean roomy;
  gboolean wide;
  gboolean compact;
};

enum
{
  PROP_PROJECTED = 1,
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

/* Shows or hides a child, which may be NULL. Returns the height that it then needs. */
static int
prepare (GtkWidget *child, gboolean shown, int width)
{
  if (child == NULL)
    return 0;

  gtk_widget_set_child_visible (child, shown);
  if (!shown || !gtk_widget_should_layout (child))
    return 0;

  width = MAX (width, boards_widget_get_minimum (child, GTK_ORIENTATION_HORIZONTAL, -1));
  return boards_widget_get_minimum (child, GTK_ORIENTATION_VERTICAL, width) + PLAYER_GAP;
}

static BoardsPanelKind
get_panel_kind (BoardsAdaptiveLayout *self)
{
  if (self->leave_button != NULL)
    return BOARDS_PANEL_PROJECTED;
  return self->wide ? BOARDS_PANEL_WIDE : BOARDS_PANEL_PLAIN;
}

static void
place_beside (BoardsAdaptiveLayout *self, GtkAllocation board, int strip, int panel_width)
{
  int height = gtk_widget_get_height (GTK_WIDGET (self));
  int panel_height = self->wide ? height - 2 * BOARDS_WIDE_GAP : strip + board.height;
  int top = prepare (self->top_player, TRUE, panel_width);
  int bottom = prepare (self->bottom_player, TRUE, panel_width);
  int button = prepare (self->leave_button, TRUE, panel_width);
  int x = board.x + board.width + BOARDS_WIDE_GAP;
  int y = (gtk_widget_get_height (GTK_WIDGET (self)) - panel_height) / 2;
  int end = y + panel_height - bottom - button;

  place (self, self->strip, (GtkAllocation){ board.x, board.y - strip, board.width, strip });
  place (self, self->board, board);
  place (self, self->top_player, (GtkAllocation){ x, y, panel_width, top });
  place (self, self->scroller, (GtkAllocation){ x, y + top, panel_width, end - y - top });
  place (self, self->bottom_player, (GtkAllocation){ x, end, panel_width, bottom });
  place (self, self->leave_button, (GtkAllocation){ x, end + bottom, panel_width, button });
}

static void
place_above (BoardsAdaptiveLayout *self, int size, int strip, int panel_width)
{
  int button = prepare (self->leave_button, TRUE, panel_width);
  int width = gtk_widget_get_width (GTK_WIDGET (self));
  int height = gtk_widget_get_height (GTK_WIDGET (self)) - button;
  int top = prepare (self->top_player, !self->roomy, panel_width);
  int bottom = prepare (self->bottom_player, !self->roomy, panel_width);
  int x = (width - panel_width) / 2;
  int y = GAP / 2 + strip + top;
  int below;

  if (self->roomy || get_panel_kind (self) == BOARDS_PANEL_WIDE)
    size = MIN (size, height / 2 - strip);
  else if (top > 0)
    size = MIN (size, height - y - bottom - PANEL_HEIGHT_WITH_PLAYERS - GAP / 2);
  below = y + size + (bottom > 0 ? bottom : GAP / 2);

  place (self, self->strip, (GtkAllocation){ x, GAP / 2, panel_width, strip });
  place (self, self->top_player, (GtkAllocation){ x, y - top, panel_width, top });
  place (self, self->board, (GtkAllocation){ (width - size) / 2, y, size, size });
  place (self, self->bottom_player, (GtkAllocation){ x, y + size, panel_width, bottom });
  place (self, self->scroller, (GtkAllocation){ x, below, panel_width, height - below });
  place (self, self->leave_button, (GtkAllocation){ x, height, panel_width, button });
}

static void
set_text_size (BoardsAdaptiveLayout *self, guint size)
{
  static const char *const css_classes[BOARDS_N_TEXT_SIZES] = { NULL, "large-text", "larger-text",
                                                                "largest-text" };

  for (guint i = 1; i < BOARDS_N_TEXT_SIZES; i++)
    boards_widget_set_css_class (GTK_WIDGET (self), css_classes[i], i == size);
}

static void
boards_adaptive_layout_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  BoardsAdaptiveLayout *self = BOARDS_ADAPTIVE_LAYOUT (widget);
  int strip_width =
      MAX (width - GAP, boards_widget_get_minimum (self->strip, GTK_ORIENTATION_HORIZONTAL, -1));
  int strip = boards_widget_get_minimum (self->strip, GTK_ORIENTATION_VERTICAL, strip_width);
  BoardsRoom room = { width, height, strip,
                      boards_widget_get_minimum (self->scroller, GTK_ORIENTATION_HORIZONTAL, -1),
                      get_panel_kind (self) };
  BoardsArrangement plan = boards_arrange (&room);
  gboolean compact = !plan.beside || height < TALL_HEIGHT;
  int size = plan.board_size;

  set_text_size (self, boards_room_get_text_size (&room));
  if (self->compact != compact)
    {
      self->compact = compact;
      g_signal_emit (self, resized_signal, 0, compact);
    }

  if (plan.beside)
    place_beside (self,
                  (GtkAllocation){ (width - size - BOARDS_WIDE_GAP - plan.panel_width) / 2,
                                   (height - size - strip) / 2 + strip, size, size },
                  strip, plan.panel_width);
  else
    place_above (self, size, strip, plan.panel_width);
}

static void
boards_adaptive_layout_set_property (GObject *object,
                                     guint id,
                                     const GValue *value,
                                     GParamSpec *pspec)
{
  BoardsAdaptiveLayout *self = BOARDS_ADAPTIVE_LAYOUT (object);

  g_return_if_fail (id == PROP_PROJECTED);

  boards_widget_set_css_class (GTK_WIDGET (self), "projected", g_value_get_boolean (value));
  g_clear_pointer (&self->leave_button, gtk_widget_unparent);
  if (!g_value_get_boolean (value))
    return;

  self->leave_button =
      g_object_new (GTK_TYPE_BUTTON, "label", _ ("Leave Projector View"), "action-name",
                    "projector.leave", "halign", GTK_ALIGN_END, "focus-on-click", FALSE, NULL);
  gtk_widget_add_css_class (self->leave_button, "leave-projector");
  boards_wrap_button_labels (self->leave_button);
  gtk_widget_set_parent (self->leave_button, GTK_WIDGET (self));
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

  G_OBJECT_CLASS (klass)->set_property = boards_adaptive_layout_set_property;
  G_OBJECT_CLASS (klass)->dispose = boards_adaptive_layout_dispose;
  widget_class->focus = boards_focus_children_in_order;
  widget_class->measure = boards_adaptive_layout_measure;
  widget_class->size_allocate = boards_adaptive_layout_size_allocate;

  g_object_class_install_property (
      G_OBJECT_CLASS (klass), PROP_PROJECTED,
      g_param_spec_boolean ("projected", NULL, NULL, FALSE,
                            G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS));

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
  boards_projector_bind (self, "projected");
}

void
boards_adaptive_layout_set_wide (BoardsAdaptiveLayout *self, gboolean wide)
{
  self->wide = wide;
  gtk_widget_queue_allocate (GTK_WIDGET (self));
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
