/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "boards-graph.h"

#include <glib/gi18n.h>
#include <math.h>

#include "boards-art.h"
#include "boards-review-text.h"
#include "boards-speech.h"

#define LEGEND_WIDTH 30 /* For a piece of each side */
#define PIECE_SIZE 24
#define INSET 7 /* Keeps the marks inside */
#define MARK_RADIUS 5.5
#define SNAP_DISTANCE 6

/* The areas stand for the colours of the pieces, so they are the same in a dark style. */
#define WHITE_COLOR "#f3ead6"
#define BLACK_COLOR "#4b4654"
#define RULE_COLOR "#96919c"
#define POINTER_COLOR "#3584e4"
#define MISTAKE_COLOR "#ffa348"
#define GRAVE_COLOR "#ed333b"
#define OUTLINE_COLOR "#241f31"

struct _BoardsGraph
{
  GtkWidget parent_instance;

  const BoardsReview *review;
  guint ply;
};

enum
{
  PROP_REVIEW = 1,
  PROP_PLY,
  N_PROPS
};

static GParamSpec *properties[N_PROPS];
static guint chosen_signal;

G_DEFINE_FINAL_TYPE (BoardsGraph, boards_graph, GTK_TYPE_WIDGET)

static guint
get_last_ply (BoardsGraph *self)
{
  return self->review->balances->len - 1;
}

static double
get_step (BoardsGraph *self)
{
  return MAX (gtk_widget_get_width (GTK_WIDGET (self)) - LEGEND_WIDTH - 2.0 * INSET, 1) /
         MAX (get_last_ply (self), 1);
}

static double
get_x (BoardsGraph *self, guint ply)
{
  return LEGEND_WIDTH + INSET + ply * get_step (self);
}

static double
get_y (BoardsGraph *self, guint ply)
{
  double middle = gtk_widget_get_height (GTK_WIDGET (self)) / 2.0;

  return middle - g_array_index (self->review->balances, double, ply) * (middle - INSET);
}

static void
set_color (cairo_t *cr, const char *color)
{
  GdkRGBA rgba;

  gdk_rgba_parse (&rgba, color);
  gdk_cairo_set_source_rgba (cr, &rgba);
}

static void
fill_rectangle (cairo_t *cr, const char *color, graphene_rect_t rect)
{
  set_color (cr, color);
  cairo_rectangle (cr, rect.origin.x, rect.origin.y, rect.size.width, rect.size.height);
  cairo_fill (cr);
}

static void
draw_areas (BoardsGraph *self, cairo_t *cr, int width, int height)
{
  fill_rectangle (cr, BLACK_COLOR, GRAPHENE_RECT_INIT (0, 0, width, height));

  cairo_move_to (cr, 0, height);
  cairo_line_to (cr, 0, get_y (self, 0));
  for (guint ply = 0; ply <= get_last_ply (self); ply++)
    cairo_line_to (cr, get_x (self, ply), get_y (self, ply));
  cairo_line_to (cr, width, get_y (self, get_last_ply (self)));
  cairo_line_to (cr, width, height);
  set_color (cr, WHITE_COLOR);
  cairo_fill (cr);

  fill_rectangle (cr, RULE_COLOR, GRAPHENE_RECT_INIT (0, floor (height / 2.0), width, 1));
}

static void
draw_legend (BoardsGraph *self, cairo_t *cr, int height)
{
  fill_rectangle (cr, RULE_COLOR, GRAPHENE_RECT_INIT (0, 0, LEGEND_WIDTH, height));

  for (BoardsSide side = 0; side < BOARDS_N_SIDES; side++)
    {
      g_autofree char *art = boards_art_name_side (self->review->rules, side);
      double centre = height * (side == BOARDS_WHITE ? 0.75 : 0.25);

      cairo_save (cr);
      cairo_translate (cr, (LEGEND_WIDTH - PIECE_SIZE) / 2.0, centre - PIECE_SIZE / 2.0);
      boards_art_draw_with_style (art, BOARDS_ART_CONTRAST, cr, PIECE_SIZE);
      cairo_restore (cr);
    }
}

static void
draw_mistake (BoardsGraph *self, cairo_t *cr, const BoardsMistake *mistake)
{
  gboolean grave = mistake->severity == BOARDS_SEVERITY_GRAVE;
  guint corners = grave ? 4 : 3;

  for (guint i = 0; i < corners; i++)
    cairo_line_to (cr, get_x (self, mistake->ply) + MARK_RADIUS * sin (2 * G_PI * i / corners),
                   get_y (self, mistake->ply) - MARK_RADIUS * cos (2 * G_PI * i / corners));
  cairo_close_path (cr);

  set_color (cr, OUTLINE_COLOR);
  cairo_set_line_width (cr, 2);
  cairo_stroke_preserve (cr);
  set_color (cr, grave ? GRAVE_COLOR : MISTAKE_COLOR);
  cairo_fill (cr);
}

static void
boards_graph_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  BoardsGraph *self = BOARDS_GRAPH (widget);
  int width = gtk_widget_get_width (widget);
  int height = gtk_widget_get_height (widget);
  cairo_t *cr;

  if (self->review == NULL)
    return;

  cr = gtk_snapshot_append_cairo (snapshot, &GRAPHENE_RECT_INIT (0, 0, width, height));
  draw_areas (self, cr, width, height);
  draw_legend (self, cr, height);
  fill_rectangle (cr, POINTER_COLOR,
                  GRAPHENE_RECT_INIT (round (get_x (self, self->ply)) - 1, 0, 2, height));
  for (guint i = 0; i < self->review->mistakes->len; i++)
    draw_mistake (self, cr, &g_array_index (self->review->mistakes, BoardsMistake, i));
  cairo_destroy (cr);
}

/* In a long game the moves lie closer than a hand can aim, so a click near a mark chooses that
 * mark. */
static guint
find_ply (BoardsGraph *self, double x)
{
  guint ply =
      (guint) CLAMP (round ((x - get_x (self, 0)) / get_step (self)), 0, get_last_ply (self));
  double nearest = SNAP_DISTANCE;

  for (guint i = 0; i < self->review->mistakes->len; i++)
    {
      guint marked = g_array_index (self->review->mistakes, BoardsMistake, i).ply;
      double distance = fabs (get_x (self, marked) - x);

      if (distance < nearest)
        {
          nearest = distance;
          ply = marked;
        }
    }

  return ply;
}

static void
on_drag (BoardsGraph *self, double unused_x, double unused_y, GtkGesture *gesture)
{
  double x;

  if (self->review != NULL &&
      gtk_gesture_get_point (gesture,
                             gtk_gesture_single_get_current_sequence (GTK_GESTURE_SINGLE (gesture)),
                             &x, NULL))
    g_signal_emit (self, chosen_signal, 0, find_ply (self, x));
}

static void
boards_graph_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  BoardsGraph *self = BOARDS_GRAPH (object);
  g_autofree char *course = NULL;

  if (id == PROP_PLY)
    self->ply = g_value_get_uint (value);
  else
    {
      self->review = g_value_get_pointer (value);
      course = self->review != NULL ? boards_review_describe_course (self->review) : NULL;
      boards_set_accessible_description (GTK_WIDGET (self), course);
    }
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
boards_graph_class_init (BoardsGraphClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->set_property = boards_graph_set_property;
  widget_class->snapshot = boards_graph_snapshot;

  properties[PROP_REVIEW] =
      g_param_spec_pointer ("review", NULL, NULL, G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS);
  properties[PROP_PLY] = g_param_spec_uint ("ply", NULL, NULL, 0, G_MAXUINT, 0,
                                            G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS);
  g_object_class_install_properties (G_OBJECT_CLASS (klass), N_PROPS, properties);

  chosen_signal = g_signal_new ("chosen", BOARDS_TYPE_GRAPH, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                G_TYPE_NONE, 1, G_TYPE_UINT);

  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Left, 0, "table.previous", NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Right, 0, "table.next", NULL);

  gtk_widget_class_set_css_name (widget_class, "graph");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_IMG);
}

static void
boards_graph_init (BoardsGraph *self)
{
  GtkWidget *widget = GTK_WIDGET (self);
  GtkGesture *drag = gtk_gesture_drag_new ();

  g_signal_connect_swapped (drag, "drag-begin", G_CALLBACK (on_drag), self);
  g_signal_connect_swapped (drag, "drag-update", G_CALLBACK (on_drag), self);
  gtk_widget_add_controller (widget, GTK_EVENT_CONTROLLER (drag));

  gtk_widget_set_focusable (widget, TRUE);
  gtk_widget_set_overflow (widget, GTK_OVERFLOW_HIDDEN);
  gtk_widget_set_cursor_from_name (widget, "pointer");
  /* Translators: the name of a graph. */
  boards_set_accessible_name (widget, _ ("Who Stood Better"));
}
