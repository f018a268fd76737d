/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gio/gio.h>

G_BEGIN_DECLS

/* The boards-server that is measured, as a child process on loopback. */
typedef struct _Subject Subject;

/* It is listening when this returns. */
Subject *subject_start (const char *program, const char *folder, guint n_players, GError **error);

/* Fails unless it then exits with status 0. */
gboolean subject_stop (Subject *self, GError **error);

/* Kills it if it has not been stopped. */
void subject_free (Subject *self);

guint16 subject_get_port (Subject *self);

/* The processor time that it has used. */
gboolean subject_read_cpu_time (Subject *self, GTimeSpan *time, GError **error);

/* The most that has been resident, in bytes. */
gboolean subject_read_peak_memory (Subject *self, guint64 *size, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Subject, subject_free)

G_END_DECLS
