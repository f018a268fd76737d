/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "boards-protocol.h"

G_BEGIN_DECLS

/* What makes a Robot that is started again the same entrant. Robots that run at the same time under
 * one nickname each get their own. */
typedef struct
{
  char seed[BOARDS_TOKEN_LENGTH + 1];
  int file; /* Locked, or -1 */
} BoardsRobotIdentity;

/* If it cannot be kept in the user's folder, it serves for this run. */
BoardsRobotIdentity *boards_robot_identity_take (const char *name);
void boards_robot_identity_free (BoardsRobotIdentity *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (BoardsRobotIdentity, boards_robot_identity_free)

G_END_DECLS
