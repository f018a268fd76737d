/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gio/gio.h>

G_BEGIN_DECLS

/* The bytes that a job needs, or that the computer has free. */
typedef struct
{
  guint64 disk;
  guint64 memory;
} ItalianRoom;

/* Creates `folder` if need be, and fails if nothing can be saved there. */
gboolean italian_prepare_folder (const char *folder, GError **error);

/* `code` is a value of errno. */
void italian_set_folder_error (GError **error, const char *folder, int code);

/* What the system does not tell counts as unlimited. */
ItalianRoom italian_room_measure (const char *folder);

/* Fails with a message that says how much is lacking. */
gboolean
italian_room_check (ItalianRoom available, ItalianRoom needed, const char *folder, GError **error);

void italian_set_memory_error (GError **error);

G_END_DECLS
