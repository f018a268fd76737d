/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "boards-clock.h"

#include "boards-enums.h"

#define MAX_SECONDS 86400
#define EXPECTED_MOVES_LEFT 30
#define MIN_ALLOWANCE 0.005

struct _BoardsClock
{
  GObject parent_instance;

  guint increment;
  guint left[BOARDS_N_SIDES]; /* For the running side, as it was at `started` */

  BoardsSide side;
  gint64 started;
  guint timeout; /* 0 while stopped */
};

enum
{
  TICK,
  EXPIRED,
  N_SIGNALS
};

static guint signals[N_SIGNALS];

G_DEFINE_FINAL_TYPE (BoardsClock, boards_clock, G_TYPE_OBJECT)

BoardsTimeControl
boards_time_control_parse (const char *text)
{
  g_auto (GStrv) parts = g_strsplit (text != NULL ? text : "", "+", 2);
  guint64 numbers[2] = { 0, 0 };

  for (guint i = 0; parts[i] != NULL; i++)
    if (!g_ascii_string_to_unsigned (parts[i], 10, 0, MAX_SECONDS, &numbers[i], NULL))
      return (BoardsTimeControl){ 0, 0 };

  return (BoardsTimeControl){ numbers[0], numbers[1] };
}

char *
boards_time_control_format (BoardsTimeControl control)
{
  return g_strdup_printf ("%u+%u", control.seconds, control.increment);
}

static void on_timeout (gpointer data);

/* Sets the timeout for when the whole seconds left next change. */
static void
schedule (BoardsClock *self)
{
  guint left = boards_clock_get_left (self, self->side);

  self->timeout = g_timeout_add_once (left > 0 ? (left - 1) % 1000 + 1 : 0, on_timeout, self);
}

static void
on_timeout (gpointer data)
{
  g_autoptr (BoardsClock) self = g_object_ref (data);

  if (boards_clock_get_left (self, self->side) > 0)
    {
      schedule (self);
      g_signal_emit (self, signals[TICK], 0);
      return;
    }

  boards_clock_stop (self);
  g_signal_emit (self, signals[EXPIRED], 0, self->side);
}

static void
boards_clock_finalize (GObject *object)
{
  g_clear_handle_id (&BOARDS_CLOCK (object)->timeout, g_source_remove);

  G_OBJECT_CLASS (boards_clock_parent_class)->finalize (object);
}

static void
boards_clock_class_init (BoardsClockClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = boards_clock_finalize;

  signals[TICK] = g_signal_new ("tick", BOARDS_TYPE_CLOCK, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                G_TYPE_NONE, 0);
  signals[EXPIRED] = g_signal_new ("expired", BOARDS_TYPE_CLOCK, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                   NULL, G_TYPE_NONE, 1, BOARDS_TYPE_SIDE);
}

static void
boards_clock_init (BoardsClock *self)
{
}

BoardsClock *
boards_clock_new (BoardsTimeControl control)
{
  BoardsClock *self = g_object_new (BOARDS_TYPE_CLOCK, NULL);

  self->left[BOARDS_WHITE] = self->left[BOARDS_BLACK] = control.seconds * 1000;
  self->increment = control.increment * 1000;

  return self;
}

guint
boards_clock_get_left (BoardsClock *self, BoardsSide side)
{
  gint64 used =
      boards_clock_is_running (self, side) ? (g_get_monotonic_time () - self->started) / 1000 : 0;

  return MAX (self->left[side] - used, 0);
}

void
boards_clock_set_left (BoardsClock *self, BoardsSide side, guint milliseconds)
{
  g_return_if_fail (!boards_clock_is_running (self, side));

  self->left[side] = milliseconds;
}

gboolean
boards_clock_is_running (BoardsClock *self, BoardsSide side)
{
  return self->timeout != 0 && self->side == side;
}

void
boards_clock_start (BoardsClock *self, BoardsSide side)
{
  boards_clock_stop (self);

  self->side = side;
  self->started = g_get_monotonic_time ();
  schedule (self);
  g_signal_emit (self, signals[TICK], 0);
}

void
boards_clock_stop (BoardsClock *self)
{
  if (self->timeout == 0)
    return;

  self->left[self->side] = boards_clock_get_left (self, self->side);
  g_clear_handle_id (&self->timeout, g_source_remove);
  g_signal_emit (self, signals[TICK], 0);
}

void
boards_clock_press (BoardsClock *self)
{
  if (self->timeout != 0)
    self->left[self->side] += self->increment;

  boards_clock_stop (self);
}

double
boards_clock_get_allowance (BoardsClock *self, BoardsSide side)
{
  double left = boards_clock_get_left (self, side) / 1000.0;
  double allowance = left / EXPECTED_MOVES_LEFT + self->increment / 2000.0;

  return MAX (MIN (allowance, left / 2), MIN_ALLOWANCE);
}
