/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "boards-rules.h"

G_BEGIN_DECLS

#define BOARDS_TYPE_TABLES_JOB (boards_tables_job_get_type ())
G_DECLARE_FINAL_TYPE (BoardsTablesJob, boards_tables_job, BOARDS, TABLES_JOB, GObject)

/* Makes an engine's extra tables in a thread. Its properties are read-only: "description" (NULL if
 * the engine has no such tables), "status" (a sentence, or empty), "busy", "ready" and "fraction".
 */
BoardsTablesJob *boards_tables_job_new (BoardsEngine *engine);

/* The game's own job. The rules own it, so it goes on when Preferences is closed. */
BoardsTablesJob *boards_tables_job_get (BoardsRules *rules);

/* Looks for the tables in a thread, and then updates "ready". */
void boards_tables_job_check (BoardsTablesJob *self);

/* Starts the job if the tables are missing, and stops it if it is busy. */
void boards_tables_job_toggle (BoardsTablesJob *self);

G_END_DECLS
