/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

G_BEGIN_DECLS

/* Gives a toast plain text that wraps to fit `window`, and the time to read it. */
void boards_toast_set_text (AdwToast *toast, GtkWindow *window, const char *text);

G_END_DECLS
