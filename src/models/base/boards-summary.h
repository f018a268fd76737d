/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* What a row of a list says of a game. It owns its plain texts, any of which may be NULL. */
typedef struct
{
  char *art; /* NULL shows a warning sign */
  char *title;
  char *detail;
  char *result;
  guint stars;
  guint possible_stars; /* 0 if there are none to show */
} BoardsSummary;

static inline void
boards_summary_clear (BoardsSummary *self)
{
  g_free (self->art);
  g_free (self->title);
  g_free (self->detail);
  g_free (self->result);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (BoardsSummary, boards_summary_clear)

G_END_DECLS
