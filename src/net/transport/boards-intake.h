/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gio/gio.h>

G_BEGIN_DECLS

#define BOARDS_TYPE_INTAKE (boards_intake_get_type ())
G_DECLARE_FINAL_TYPE (BoardsIntake, boards_intake, BOARDS, INTAKE, GInputStream)

/* A pollable stream of the bytes that it is fed. Its sources watch no file descriptor. */

BoardsIntake *boards_intake_new (void);

void boards_intake_feed (BoardsIntake *self, const guint8 *bytes, gsize length);

/* From now on its sources have a low priority while there is nothing to read, so none may be the
 * child of another. A turn of the main loop that has other work then skips them: with thousands of
 * connections, to look at each is most of what a turn costs. */
void boards_intake_park (BoardsIntake *self);

/* After what it holds, the reader finds the end. It has to be called before the last unref. */
void boards_intake_end (BoardsIntake *self);

G_END_DECLS
