/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "boards-navigator.h"

G_BEGIN_DECLS

/* Asks whether to save or discard the unsaved work of `page`, or of every page if that is NULL, and
 * does as the user says. Nothing is discarded unless all of the pages may then be left. */
void boards_confirm_leaving_async (BoardsNavigator *navigator,
                                   BoardsPageModel *page,
                                   GAsyncReadyCallback callback,
                                   gpointer user_data);

/* Returns FALSE if the user has cancelled, or a save has failed. */
gboolean boards_confirm_leaving_finish (GAsyncResult *result);

G_END_DECLS
