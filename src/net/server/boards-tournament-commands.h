/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "boards-club-commands.h"

G_BEGIN_DECLS

/* It ends with one that has no type. */
extern const BoardsClubCommand boards_tournament_commands[];

/* What GET /standings and GET /games give. */
char *boards_tournament_write_standings (BoardsDirector *director);
char *boards_tournament_write_games (BoardsDirector *director);

G_END_DECLS
