/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

typedef struct
{
  const char *id;   /* A value of the "board-theme" setting */
  const char *name; /* A message id in the context "theme" */
  const char *light_tile;
  const char *dark_tile;
  const char *frame_color;
  const char *frame_text_color;
  const char *tile_text_color; /* On the dark squares */
} BoardsTheme;

const BoardsTheme *boards_theme_get_all (guint *n_themes);

/* The theme that the user chose, unless the desktop asks for high contrast. */
const BoardsTheme *boards_theme_get_current (void);

G_END_DECLS
