/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "boards-confetti.h"

#include <adwaita.h>
#include <math.h>

#define DURATION_MS 2400
#define N_PIECES 44
#define PIECE_SIZE 9.0

struct _BoardsConfetti
{
  GtkWidget parent_instance;

  AdwAnimation *fall;
};

G_DEFINE_FINAL_TYPE (BoardsConfetti, boards_confetti, GTK_TYPE_WIDGET)

/* A number from 0 to 1. Those of neighbouring pieces lie far apart if `step` is irrational. */
static double
scatter (guint piece, double step)
{
  return fmod (piece * step, 1);
}

static void
boards_confetti_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  static const GdkRGBA colors[] = {
    { 0.93F, 0.29F, 0.33F, 1 }, { 1.00F, 0.76F, 0.10F, 1 }, { 0.20F, 0.76F, 0.48F, 1 },
    { 0.21F, 0.52F, 0.89F, 1 }, { 0.71F, 0.48F, 0.91F, 1 },
  };
  double time = adw_animation_get_value (BOARDS_CONFETTI (widget)->fall);

  for (guint i = 0; i < N_PIECES; i++)
    {
      double fallen = time * (2 + scatter (i, G_LN2)) - scatter (i, G_SQRT2);
      double x =
          scatter (i, G_E) * gtk_widget_get_width (widget) + PIECE_SIZE * sin (6 * fallen + i);
      double y = fallen * (gtk_widget_get_height (widget) + 2 * PIECE_SIZE) - PIECE_SIZE;

      if (fallen <= 0 || fallen >= 1)
        continue;

      gtk_snapshot_save (snapshot);
      gtk_snapshot_translate (snapshot, &GRAPHENE_POINT_INIT (x, y));
      gtk_snapshot_rotate (snapshot, (float) (360 * (fallen + scatter (i, G_PI))));
      gtk_snapshot_append_color (
          snapshot, &colors[i % G_N_ELEMENTS (colors)],
          &GRAPHENE_RECT_INIT (-PIECE_SIZE / 2, 0, PIECE_SIZE, PIECE_SIZE / 2));
      gtk_snapshot_restore (snapshot);
    }
}

static void
on_frame (double value, gpointer widget)
{
  gtk_widget_queue_draw (widget);
}

static void
boards_confetti_map (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (boards_confetti_parent_class)->map (widget);
  adw_animation_play (BOARDS_CONFETTI (widget)->fall);
}

static void
boards_confetti_dispose (GObject *object)
{
  g_clear_object (&BOARDS_CONFETTI (object)->fall);

  G_OBJECT_CLASS (boards_confetti_parent_class)->dispose (object);
}

static void
boards_confetti_class_init (BoardsConfettiClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = boards_confetti_dispose;
  widget_class->map = boards_confetti_map;
  widget_class->snapshot = boards_confetti_snapshot;

  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_PRESENTATION);
}

static void
boards_confetti_init (BoardsConfetti *self)
{
  self->fall = adw_timed_animation_new (GTK_WIDGET (self), 0, 1, DURATION_MS,
                                        adw_callback_animation_target_new (on_frame, self, NULL));
  adw_timed_animation_set_easing (ADW_TIMED_ANIMATION (self->fall), ADW_LINEAR);
  gtk_widget_set_can_target (GTK_WIDGET (self), FALSE);
  gtk_widget_set_overflow (GTK_WIDGET (self), GTK_OVERFLOW_HIDDEN);
}
