/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

typedef struct
{
  guint basic; /* Men */
  guint major; /* Kings */
} BoardsMaterial;

/* An ending to practise, as constant data. The engine has to solve all of its positions. */
typedef struct
{
  const char *name;        /* Message: "Two Kings Against One" */
  BoardsMaterial attacker; /* The player's pieces in a position to win */
  BoardsMaterial defender; /* The player's pieces in a position to draw */
  guint tables;            /* The size of the extra tables that it needs, or 0 */
} BoardsEndgame;

G_END_DECLS
