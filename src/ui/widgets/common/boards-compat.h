/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

#include "boards-feedback.h"

G_BEGIN_DECLS

/* All that differs between the oldest and the newest GTK and libadwaita that we support. */

/* Shows a modal question over the window of `owner`. `answer` may be NULL, and is not called if
 * `owner` has gone by then. Returns the dialog, which the caller does not own. */
GObject *boards_alert (GtkWidget *owner, const BoardsAlert *alert, BoardsAlertFunc answer);

/* The same with controls under its text. Enter accepts it. */
GObject *boards_alert_with_form (GtkWidget *owner,
                                 const BoardsAlert *alert,
                                 GtkWidget *form,
                                 BoardsAlertFunc answer);

/* Closes such a dialog without an answer. */
void boards_alert_close (GObject *dialog);

/* Takes pairs of a property of AdwAboutDialog and its value, then NULL. */
void boards_show_about (GtkWindow *parent, const char *first_property, ...) G_GNUC_NULL_TERMINATED;

/* With neither a file nor an error, the user has cancelled. */
typedef void (*BoardsFileFunc) (GtkWindow *parent,
                                GFile *file,
                                const GError *error,
                                gpointer user_data);

/* Asks for a file through the desktop's own chooser: one to save to if `name` suggests a name, else
 * one to open. `filters` holds GtkFileFilter. `chosen` is called once. */
void boards_choose_file (GtkWindow *parent,
                         const char *title,
                         const char *name,
                         GListModel *filters,
                         BoardsFileFunc chosen,
                         gpointer user_data);

/* Sends an announcement, whether or not anyone listens. Use boards_speak(). */
void boards_window_announce (GtkWindow *window, const char *text);

/* Pixels of the screen for each of the widget's. Before GTK 4.12 it is a whole number. */
double boards_widget_get_scale (GtkWidget *widget);

G_END_DECLS
