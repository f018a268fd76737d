/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "boards-art.h"

G_BEGIN_DECLS

typedef struct
{
  const char *id;   /* A value of the "board-theme" setting */
  const char *name; /* A message id in the context "theme" */
  const char *light_tile;
  const char *dark_tile;
  const char *frame_color;
  const char *frame_text_color;
  const char *number_plate_color; /* Behind the number of a dark square */
  const char *number_color;
  BoardsArtStyle art_style; /* Of the pieces and marks */
  gboolean monochrome;      /* Pure black and white, with the pieces in data/art/paper */
} BoardsTheme;

const BoardsTheme *boards_theme_get_all (guint *n_themes);

/* The theme that the user chose, unless the desktop asks for high contrast. */
const BoardsTheme *boards_theme_get_current (void);

/* For diagrams that are to be printed or photocopied. It is not among those to choose from. */
const BoardsTheme *boards_theme_get_paper (void);

G_END_DECLS
