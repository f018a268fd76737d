/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "boards-record.h"

G_BEGIN_DECLS

/* The file of one game's match in progress, and its way into the history. For the store: these
 * block, and only one thread at a time may call them. */
typedef struct _BoardsSaveFile BoardsSaveFile;

/* What a call did, whether or not it failed. The caller zeroes it, and frees its members. */
typedef struct
{
  gboolean history_changed;
  char *problem; /* Something to tell the player, or NULL */
  GError *error;
} BoardsSaveReport;

BoardsSaveFile *boards_save_file_new (const char *directory, BoardsRules *rules);
void boards_save_file_free (BoardsSaveFile *self);

/* These do what the store's functions of the same names promise. */
GPtrArray *boards_save_file_load (BoardsSaveFile *self, BoardsSaveReport *report);
void boards_save_file_save (BoardsSaveFile *self,
                            GPtrArray *rounds,
                            gboolean finished,
                            BoardsSaveReport *report);
void boards_save_file_record (BoardsSaveFile *self, GPtrArray *rounds, BoardsSaveReport *report);

G_END_DECLS
