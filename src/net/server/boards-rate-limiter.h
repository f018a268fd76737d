/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* A limit on how often something is done: `burst` times at once, then once every `interval`. */
typedef struct
{
  guint burst;
  GTimeSpan interval;
} BoardsRate;

/* How much of a rate has been used. All zeros means none of it. */
typedef struct
{
  gint64 full_at; /* In monotonic time */
} BoardsRateLimiter;

static inline gboolean
boards_rate_limiter_is_empty (const BoardsRateLimiter *self, BoardsRate rate, gint64 now)
{
  return self->full_at - now > (rate.burst - 1) * rate.interval;
}

static inline void
boards_rate_limiter_take (BoardsRateLimiter *self, BoardsRate rate, gint64 now)
{
  self->full_at = MAX (self->full_at, now) + rate.interval;
}

static inline void
boards_rate_limiter_give_back (BoardsRateLimiter *self, BoardsRate rate)
{
  self->full_at -= rate.interval;
}

G_END_DECLS
