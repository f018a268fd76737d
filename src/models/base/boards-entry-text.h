/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "boards-file-entry.h"
#include "boards-summary.h"

G_BEGIN_DECLS

/* A game of an opened file in words. The caller frees each text. */

/* NULL if neither player is known. */
char *boards_entry_text_name_players (BoardsFileEntry *entry);

/* The first fault or else the first warning, and all of them. NULL if there is none. */
char *boards_entry_text_describe_main_diagnostic (const BoardsParsedGame *parsed);
char *boards_entry_text_list_diagnostics (const BoardsParsedGame *parsed);

/* "White wins · Opening 28 · 38 moves", or NULL if the game was refused. */
char *boards_entry_text_describe_play (BoardsFileEntry *entry);

BoardsSummary boards_entry_text_summarize (BoardsFileEntry *entry);

G_END_DECLS
