/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

G_BEGIN_DECLS

/* The page of the Keyboard Shortcuts window: a row for each thing that a key does, which a screen
 * reader names together with its keys. */
AdwPreferencesPage *boards_shortcuts_new (void);

G_END_DECLS
