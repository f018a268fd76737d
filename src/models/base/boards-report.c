/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "boards-report.h"

#include "boards-text.h"
#include "boards-wording.h"

void
boards_report_free (BoardsReport *self)
{
  g_free (self->art);
  g_free (self->last_move);
  g_free (self->heading);
  g_free (self->ending);
  g_free (self->stars_reason);
  g_free (self->summary);
  g_free (self->challenge_label);
  g_free (self->challenge_art);
  g_free (self);
}

char *
boards_report_describe (const BoardsReport *self)
{
  g_autofree char *stars =
      self->possible_stars > 0 ? boards_stars_describe (self->stars, self->possible_stars) : NULL;
  const char *sentences[] = { self->last_move,    self->heading, self->ending, stars,
                              self->stars_reason, self->summary, self->prize,  self->note };
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < G_N_ELEMENTS (sentences); i++)
    boards_text_append_sentence (text, sentences[i]);
  return g_string_free (text, FALSE);
}
