/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* One line of a list on an online page: a host, an invitation, a game or a person. It owns the
 * texts that are not const, and all are plain text. Each action is given the id. */
typedef struct
{
  char *id;
  char *art;
  char *title;
  char *detail;     /* May be NULL */
  const char *verb; /* What the action does, or NULL if it only explains why nothing can be done */
  const char *action;

  /* For a second, small button, or NULL */
  char *remove_label;
  const char *remove_action;
} BoardsOnlineRow;

/* An empty array of BoardsOnlineRow, which clears them. */
GArray *boards_online_row_array_new (void);

G_END_DECLS
