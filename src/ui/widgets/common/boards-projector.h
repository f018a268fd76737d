/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

#define BOARDS_TYPE_PROJECTOR (boards_projector_get_type ())
G_DECLARE_FINAL_TYPE (BoardsProjector, boards_projector, BOARDS, PROJECTOR, GObject)

/* The projector view of a window: it fills the screen, and its page shows only what an audience
 * needs. Each widget decides what that is, by following the "active" property.
 *
 * Actions: projector.toggle (F11) and projector.leave (Escape). */

/* Gives `window` its projector, which is not available at first. */
void boards_projector_attach (GtkWindow *window);

/* Tells whether the page in view can be projected. If it cannot, the projector view ends. */
void boards_projector_set_available (GtkWindow *window, gboolean available);

/* Whether `widget` is in a window that shows the projector view. */
gboolean boards_projector_is_active (GtkWidget *widget);

/* Keeps a boolean property of `widget` at that value, from when it is put in a window. */
void boards_projector_bind (gpointer widget, const char *property);

/* Hides `widget` in the projector view, and shows it otherwise. */
void boards_projector_hide (gpointer widget);

G_END_DECLS
