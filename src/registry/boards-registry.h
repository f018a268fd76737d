/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "boards-rules.h"

G_BEGIN_DECLS

/* The games that Boards knows. The registry owns their rules, for the life of the program. */

guint boards_registry_get_n_games (void);

BoardsRules *boards_registry_get_game (guint index);
guint boards_registry_get_index (BoardsRules *rules);

/* Every game's id, with commas between, for messages and --help. The caller frees it. */
char *boards_registry_list_ids (void);

/* The error lists the ids that there are. */
BoardsRules *boards_registry_find_game (const char *id, GError **error);

/* The game of a command that names none. */
BoardsRules *boards_registry_get_default (void);

/* Reads a position of whichever game it belongs to, and returns that game. If it belongs to none,
 * the error is the one that `preferred` gives, unless the text looks like another game's. */
BoardsRules *boards_registry_parse_position (BoardsRules *preferred,
                                             const char *text,
                                             BoardsPosition *position,
                                             GError **error);

G_END_DECLS
