/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "boards-record.h"

G_BEGIN_DECLS

/* A record's tags in words, as plain text for the caller to free. */

/* "Ana – Ion", or a heading if neither is known. */
char *boards_game_details_name_players (const BoardsRecord *record);

/* The result, event, site, date and the number of the opening. */
char *boards_game_details_describe_occasion (const BoardsRecord *record);

/* Every tag, one to a line. */
char *boards_game_details_list_tags (const BoardsRecord *record);

G_END_DECLS
