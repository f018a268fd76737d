/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

G_BEGIN_DECLS

/* The page of the Preferences window. Each row stores its setting at once. */
AdwPreferencesPage *boards_preferences_new (void);

G_END_DECLS
