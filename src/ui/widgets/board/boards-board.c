/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "boards-board.h"

#include <adwaita.h>

#include "boards-compat.h"
#include "boards-move-animation.h"
#include "boards-pixels.h"
#include "boards-settings.h"
#include "boards-sound.h"

#define MIN_SIZE 96
#define NATURAL_SIZE 320
#define LIFTED_ZOOM 1.12f

/* GNOME's 11 points, in pixels */
#define USUAL_FONT_SIZE (11 * 96 / 72.0)

/* Between a move and an instant reply, so that the eye can follow both */
#define REPLY_WAIT_MS 220

struct _BoardsBoard
{
  GtkWidget parent_instance;

  BoardsLayout layout;
  double scale;
  gboolean coordinates_forced;
  BoardsPosition position;
  BoardsMarks marks;
  guint unseen_marks;
  BoardsSquare cursor;
  BoardsSquare lifted;
  graphene_point_t lifted_to;

  GArray *moves; /* Of BoardsMoveAnimation. The first is being shown. */
  AdwAnimation *animation;

  /* Kept from frame to frame, since only the pieces move */
  GskRenderNode *squares_node;
  GskRenderNode *labels_node;
};

enum
{
  PROP_FLIPPED = 1,
  N_PROPS
};

static GParamSpec *properties[N_PROPS];
static guint changed_signal;

G_DEFINE_FINAL_TYPE (BoardsBoard, boards_board, GTK_TYPE_WIDGET)

static void
update_layout (BoardsBoard *self)
{
  GtkWidget *widget = GTK_WIDGET (self);

  self->layout.theme = boards_theme_get_current ();
  if (!self->coordinates_forced)
    self->layout.coordinates = g_settings_get_boolean (boards_settings_get (), "show-coordinates");

  g_clear_pointer (&self->squares_node, gsk_render_node_unref);
  g_clear_pointer (&self->labels_node, gsk_render_node_unref);
  gtk_widget_queue_allocate (widget);
  gtk_widget_queue_draw (widget);
}

static void
emit_changed (BoardsBoard *self)
{
  gtk_widget_queue_draw (GTK_WIDGET (self));
  g_signal_emit (self, changed_signal, 0);
}

static void
animate_first_move (BoardsBoard *self)
{
  guint duration = boards_move_animation_get_duration (
      &g_array_index (self->moves, BoardsMoveAnimation, 0), self->layout.rules);

  g_object_set (self->animation, "duration", duration, "value-to", (double) duration, NULL);
  adw_animation_play (self->animation);
}

static BoardsSound
choose_sound (BoardsBoard *self, const BoardsMoveAnimation *animated)
{
  const BoardsPath *path = &animated->move.path;
  BoardsPosition after = animated->before;

  boards_rules_apply (self->layout.rules, &after, &animated->move);
  if (after.squares[boards_path_last (path)] != animated->before.squares[boards_path_first (path)])
    return BOARDS_SOUND_CROWN;

  return animated->move.n_captured > 0 ? BOARDS_SOUND_CAPTURE : BOARDS_SOUND_MOVE;
}

static void
on_animation_done (BoardsBoard *self)
{
  if (self->moves->len == 0)
    return;

  boards_sound_play (choose_sound (self, &g_array_index (self->moves, BoardsMoveAnimation, 0)));
  g_array_remove_index (self->moves, 0);
  gtk_widget_queue_draw (GTK_WIDGET (self));

  if (self->moves->len > 0)
    animate_first_move (self);
}

static void
on_animation_step (double value, gpointer data)
{
  gtk_widget_queue_draw (data);
}

static void
paint_still (BoardsBoard *self, const BoardsCanvas *canvas, const BoardsLayout *layout)
{
  BoardsPosition stationary = self->position;
  BoardsMarks marks = self->marks;

  for (BoardsMark mark = 0; mark < BOARDS_N_MARKS; mark++)
    if (self->unseen_marks & (1u << mark))
      marks.squares[mark] = 0;

  if (self->lifted != BOARDS_NO_SQUARE)
    stationary.squares[self->lifted] = BOARDS_NO_PIECE;

  boards_paint_position (canvas, layout, &stationary, &marks);
}

static void
append_layer (BoardsBoard *self,
              const BoardsCanvas *canvas,
              GskRenderNode **node,
              void (*paint) (const BoardsCanvas *, const BoardsLayout *))
{
  if (*node == NULL)
    {
      BoardsCanvas layer = *canvas;

      layer.snapshot = gtk_snapshot_new ();
      paint (&layer, &self->layout);
      *node = gtk_snapshot_free_to_node (layer.snapshot);
    }

  if (*node != NULL)
    gtk_snapshot_append_node (canvas->snapshot, *node);
}

static void
boards_board_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  BoardsBoard *self = BOARDS_BOARD (widget);
  const BoardsCanvas canvas = { snapshot, NULL, gtk_widget_get_pango_context (widget),
                                self->scale };
  gint64 start = g_get_monotonic_time ();

  if (self->layout.rules == NULL)
    return;

  boards_pixels_align (widget, snapshot);
  append_layer (self, &canvas, &self->squares_node, boards_paint_squares);

  if (self->moves->len > 0)
    boards_move_animation_paint (&g_array_index (self->moves, BoardsMoveAnimation, 0), &canvas,
                                 &self->layout, adw_animation_get_value (self->animation));
  else
    paint_still (self, &canvas, &self->layout);

  if (self->cursor != BOARDS_NO_SQUARE)
    boards_paint_cursor (&canvas, &self->layout, self->cursor);

  if (self->lifted != BOARDS_NO_SQUARE)
    boards_paint_piece (&canvas, &self->layout, self->position.squares[self->lifted],
                        self->lifted_to, LIFTED_ZOOM, 1);

  append_layer (self, &canvas, &self->labels_node, boards_paint_labels);

  /* For the benchmark of frames */
  g_log ("Boards-frames", G_LOG_LEVEL_DEBUG, "frame %" G_GINT64_FORMAT " us",
         g_get_monotonic_time () - start);
}

static void
boards_board_measure (GtkWidget *widget,
                      GtkOrientation orientation,
                      int for_size,
                      int *minimum,
                      int *natural,
                      int *minimum_baseline,
                      int *natural_baseline)
{
  int width, height;

  gtk_widget_get_size_request (widget, &width, &height);
  *minimum = width > 0 ? 0 : MIN_SIZE;
  *natural = width > 0 ? width : NATURAL_SIZE;
}

/* GTK allocates a widget again when the font of its Pango context changes. */
static double
get_text_scale (GtkWidget *widget)
{
  const PangoFontDescription *font =
      pango_context_get_font_description (gtk_widget_get_pango_context (widget));

  return pango_units_to_double (pango_font_description_get_size (font)) / USUAL_FONT_SIZE;
}

static void
boards_board_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  BoardsBoard *self = BOARDS_BOARD (widget);
  BoardsLayout before = self->layout;
  double scale_before = self->scale;

  self->layout.text_scale = get_text_scale (widget);
  self->scale = boards_widget_get_scale (widget);
  boards_layout_fit_scaled (&self->layout, width, height, self->scale);

  if (scale_before != self->scale || before.x != self->layout.x || before.y != self->layout.y ||
      before.square != self->layout.square || before.frame != self->layout.frame ||
      before.font_size != self->layout.font_size)
    {
      g_clear_pointer (&self->squares_node, gsk_render_node_unref);
      g_clear_pointer (&self->labels_node, gsk_render_node_unref);
    }
}

/* A board with a size request stays that size, so its drawings can be rendered ahead. */
static void
boards_board_root (GtkWidget *widget)
{
  BoardsBoard *self = BOARDS_BOARD (widget);
  BoardsLayout layout = self->layout;
  double scale = boards_widget_get_scale (widget);
  int width, height;

  GTK_WIDGET_CLASS (boards_board_parent_class)->root (widget);
  gtk_widget_get_size_request (widget, &width, &height);
  if (width <= 0 || layout.rules == NULL)
    return;

  boards_layout_fit_scaled (&layout, width, height, scale);
  boards_prepare_painting (&layout, &self->position, scale);
}

static void
boards_board_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  if (id == PROP_FLIPPED)
    g_value_set_boolean (value, BOARDS_BOARD (object)->layout.flipped);
  else
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
}

static void
boards_board_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  if (id == PROP_FLIPPED)
    boards_board_set_flipped (BOARDS_BOARD (object), g_value_get_boolean (value));
  else
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
}

static void
boards_board_dispose (GObject *object)
{
  BoardsBoard *self = BOARDS_BOARD (object);

  g_array_set_size (self->moves, 0);
  if (self->animation != NULL)
    adw_animation_reset (self->animation);
  g_clear_object (&self->animation);

  G_OBJECT_CLASS (boards_board_parent_class)->dispose (object);
}

static void
boards_board_finalize (GObject *object)
{
  BoardsBoard *self = BOARDS_BOARD (object);

  g_array_unref (self->moves);
  g_clear_object (&self->layout.rules);
  g_clear_pointer (&self->squares_node, gsk_render_node_unref);
  g_clear_pointer (&self->labels_node, gsk_render_node_unref);

  G_OBJECT_CLASS (boards_board_parent_class)->finalize (object);
}

static void
boards_board_class_init (BoardsBoardClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->get_property = boards_board_get_property;
  object_class->set_property = boards_board_set_property;
  object_class->dispose = boards_board_dispose;
  object_class->finalize = boards_board_finalize;
  widget_class->measure = boards_board_measure;
  widget_class->root = boards_board_root;
  widget_class->size_allocate = boards_board_size_allocate;
  widget_class->snapshot = boards_board_snapshot;

  properties[PROP_FLIPPED] =
      g_param_spec_boolean ("flipped", NULL, NULL, FALSE,
                            G_PARAM_READWRITE | G_PARAM_EXPLICIT_NOTIFY | G_PARAM_STATIC_STRINGS);
  g_object_class_install_properties (object_class, N_PROPS, properties);

  changed_signal = g_signal_new ("changed", BOARDS_TYPE_BOARD, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);

  gtk_widget_class_set_css_name (widget_class, "board");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_IMG);
}

static void
boards_board_init (BoardsBoard *self)
{
  GCallback update = G_CALLBACK (update_layout);

  self->scale = 1;
  self->cursor = self->lifted = BOARDS_NO_SQUARE;
  self->moves = g_array_new (FALSE, FALSE, sizeof (BoardsMoveAnimation));
  self->animation =
      adw_timed_animation_new (GTK_WIDGET (self), 0, 1, 1,
                               adw_callback_animation_target_new (on_animation_step, self, NULL));
  adw_timed_animation_set_easing (ADW_TIMED_ANIMATION (self->animation), ADW_LINEAR);
  g_signal_connect_swapped (self->animation, "done", G_CALLBACK (on_animation_done), self);

  boards_pixels_watch (GTK_WIDGET (self));
  g_signal_connect_object (boards_settings_get (), "changed::board-theme", update, self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (boards_settings_get (), "changed::show-coordinates", update, self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (adw_style_manager_get_default (), "notify::high-contrast", update, self,
                           G_CONNECT_SWAPPED);
  update_layout (self);
}

void
boards_board_finish_animations (BoardsBoard *self)
{
  g_return_if_fail (BOARDS_IS_BOARD (self));

  if (self->moves->len == 0)
    return;

  /* Of several moves, only the last plays its sound. */
  g_array_remove_range (self->moves, 0, self->moves->len - 1);
  adw_animation_skip (self->animation);
}

void
boards_board_set_position (BoardsBoard *self, BoardsRules *rules, const BoardsPosition *position)
{
  g_return_if_fail (BOARDS_IS_BOARD (self));

  boards_board_finish_animations (self);

  self->position = *position;
  self->lifted = BOARDS_NO_SQUARE;
  if (g_set_object (&self->layout.rules, rules))
    update_layout (self);

  emit_changed (self);
}

const BoardsPosition *
boards_board_get_position (BoardsBoard *self)
{
  g_return_val_if_fail (BOARDS_IS_BOARD (self), NULL);

  return &self->position;
}

void
boards_board_play (BoardsBoard *self,
                   const BoardsPosition *before,
                   const BoardsMove *move,
                   guint steps_shown)
{
  BoardsMoveAnimation animated = { *before,
                                   *move,
                                   MIN (steps_shown, move->path.length - 1u),
                                   self->moves->len > 0 ? REPLY_WAIT_MS : 0,
                                   self->marks.squares[BOARDS_MARK_STAR],
                                   self->marks.squares[BOARDS_MARK_CROWN] };

  g_return_if_fail (self->layout.rules != NULL);

  self->position = animated.before;
  self->lifted = BOARDS_NO_SQUARE;
  boards_rules_apply (self->layout.rules, &self->position, move);

  g_array_append_val (self->moves, animated);
  if (self->moves->len == 1)
    animate_first_move (self);

  emit_changed (self);
}

void
boards_board_set_marks (BoardsBoard *self, const BoardsMarks *marks)
{
  g_return_if_fail (BOARDS_IS_BOARD (self));

  self->marks = marks != NULL ? *marks : (BoardsMarks){ 0 };
  emit_changed (self);
}

const BoardsMarks *
boards_board_get_marks (BoardsBoard *self)
{
  g_return_val_if_fail (BOARDS_IS_BOARD (self), NULL);

  return &self->marks;
}

void
boards_board_set_unseen_marks (BoardsBoard *self, guint kinds)
{
  g_return_if_fail (BOARDS_IS_BOARD (self));

  self->unseen_marks = kinds;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

void
boards_board_set_flipped (BoardsBoard *self, gboolean flipped)
{
  g_return_if_fail (BOARDS_IS_BOARD (self));

  if (self->layout.flipped == !!flipped)
    return;

  self->layout.flipped = !!flipped;
  update_layout (self);
  emit_changed (self);
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_FLIPPED]);
}

void
boards_board_force_coordinates (BoardsBoard *self, gboolean coordinates)
{
  g_return_if_fail (BOARDS_IS_BOARD (self));

  self->coordinates_forced = TRUE;
  self->layout.coordinates = coordinates;
  update_layout (self);
}

void
boards_board_set_cursor_square (BoardsBoard *self, BoardsSquare square)
{
  g_return_if_fail (BOARDS_IS_BOARD (self));

  self->cursor = square;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

void
boards_board_lift (BoardsBoard *self, BoardsSquare square, double x, double y)
{
  g_return_if_fail (BOARDS_IS_BOARD (self));

  self->lifted = square;
  graphene_point_init (&self->lifted_to, x, y);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

const BoardsLayout *
boards_board_get_layout (BoardsBoard *self)
{
  g_return_val_if_fail (BOARDS_IS_BOARD (self), NULL);

  return &self->layout;
}

void
boards_board_draw (BoardsBoard *self, cairo_t *cr, int size)
{
  const BoardsCanvas canvas = { NULL, cr, gtk_widget_get_pango_context (GTK_WIDGET (self)), 1 };
  BoardsLayout layout = self->layout;

  g_return_if_fail (layout.rules != NULL);

  boards_layout_fit (&layout, size, size);
  boards_paint_squares (&canvas, &layout);
  paint_still (self, &canvas, &layout);
  boards_paint_labels (&canvas, &layout);
}
