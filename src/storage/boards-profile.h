/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "boards-name.h"

G_BEGIN_DECLS

#define BOARDS_N_PICTURES 12
#define BOARDS_PROFILE_ID_SIZE 37

/* One of the people who play at this computer. A plain value. */
typedef struct
{
  char id[BOARDS_PROFILE_ID_SIZE]; /* A UUID, or empty for the first player */
  char name[BOARDS_NAME_SIZE];     /* Empty for a first player who has given none */
  guint picture;
} BoardsProfile;

/* The name to show, which is never empty. */
const char *boards_profile_get_name (const BoardsProfile *self);

/* Whether a name is this player's, whatever its case. */
gboolean boards_profile_has_name (const BoardsProfile *self, const char *name);

/* The drawing of a picture, and its translated name. */
const char *boards_picture_get_art (guint picture);
const char *boards_picture_get_name (guint picture);

/* Reads a setting that lists players, leaving out any entry that is not well formed. The caller
 * owns the array of BoardsProfile. */
GArray *boards_profile_list_read (const char *key);
void boards_profile_list_write (const char *key, GArray *profiles);

G_END_DECLS
