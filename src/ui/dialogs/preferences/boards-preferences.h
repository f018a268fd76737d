/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

#include "boards-tables-job.h"

G_BEGIN_DECLS

/* Opens the Preferences window, or raises it. Each row stores its setting at once. */
void boards_preferences_present (GtkWindow *parent);

/* The same, at the row of one of boards_tables_job_get_all(). */
void boards_preferences_present_tables (GtkWindow *parent, BoardsTablesJob *job);

G_END_DECLS
