/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

#include "boards-record.h"

G_BEGIN_DECLS

/* A card with a game's players, event, date and result, which opens to show all of its tags. They
 * are plain text. Returns NULL if the record has nothing to tell. */
GtkWidget *boards_details_new (const BoardsRecord *record);

G_END_DECLS
