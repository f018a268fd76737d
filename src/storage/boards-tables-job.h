/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "boards-rules.h"

G_BEGIN_DECLS

#define BOARDS_TYPE_TABLES_JOB (boards_tables_job_get_type ())
G_DECLARE_FINAL_TYPE (BoardsTablesJob, boards_tables_job, BOARDS, TABLES_JOB, GObject)

/* Makes an engine's extra tables of one size in a thread. Its properties are read-only: "title",
 * "description", "status" (a sentence, or empty), "busy", "ready", "fraction" and "enabled", which
 * is FALSE while a job for another size is busy.
 *
 * Returns a job for each size that the engine offers, the smallest first. */
GPtrArray *boards_tables_job_create_all (BoardsEngine *engine);

/* The game's own jobs. The rules own them, so they go on when Preferences is closed. */
const GPtrArray *boards_tables_job_get_all (BoardsRules *rules);

/* The one of those for this size, or NULL. */
BoardsTablesJob *boards_tables_job_find (BoardsRules *rules, guint pieces);

/* Looks for the tables in a thread, and then updates "ready". */
void boards_tables_job_check (BoardsTablesJob *self);

/* Starts the job if it is enabled and the tables are missing, and stops it if it is busy. */
void boards_tables_job_toggle (BoardsTablesJob *self);

G_END_DECLS
