/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "boards-club.h"

G_BEGIN_DECLS

/* A message from a client that is no BoardsRequest: about people, the tournament or the homework.
 */
typedef struct
{
  const char *type;
  gboolean (*run) (BoardsClub *club, BoardsPeer *peer, JsonObject *message, GError **error);
  gboolean needs_organizer;
} BoardsClubCommand;

/* Runs a command, and tells the peer if it is refused. Fails only if there is no such type. */
gboolean
boards_club_run_command (BoardsClub *club, BoardsPeer *peer, JsonObject *message, GError **error);

G_END_DECLS
