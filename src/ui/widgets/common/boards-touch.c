/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "boards-touch.h"

void
boards_touch_prevent_scrolling (GtkWidget *widget)
{
  g_return_if_fail (GTK_IS_WIDGET (widget));

  while ((widget = gtk_widget_get_parent (widget)) != NULL)
    if (GTK_IS_SCROLLED_WINDOW (widget))
      {
        /* This resets its gestures, which then ignore the touches that have already begun. */
        gtk_scrolled_window_set_kinetic_scrolling (GTK_SCROLLED_WINDOW (widget), FALSE);
        gtk_scrolled_window_set_kinetic_scrolling (GTK_SCROLLED_WINDOW (widget), TRUE);
      }
}
