/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "boards-toast.h"

/* A toast stays for as long as a slow reader needs. */
#define TOAST_SECONDS 3
#define BUTTON_TOAST_SECONDS 15
#define CHARACTERS_A_SECOND 12

#define TOAST_MIN_COLUMNS 10
#define TOAST_MAX_COLUMNS 60
#define TOAST_BUTTON_COLUMNS 5 /* Around the label of its button */
#define TOAST_TRIM_WIDTH 110   /* Its margins and its close button */

/* A toast takes its height from its natural width, so text that is wider than the window would be
 * cut off instead of wrapped. */
static int
count_toast_columns (GtkWindow *window, AdwToast *toast)
{
  g_autoptr (PangoLayout) digit = gtk_widget_create_pango_layout (GTK_WIDGET (window), "0");
  int width = gtk_widget_get_width (GTK_WIDGET (window));
  const char *button = adw_toast_get_button_label (toast);
  int height, column, columns;

  if (width == 0)
    gtk_window_get_default_size (window, &width, &height);
  pango_layout_get_pixel_size (digit, &column, NULL);

  columns = (width - TOAST_TRIM_WIDTH) / MAX (column, 1);
  if (button != NULL)
    columns -= (int) g_utf8_strlen (button, -1) + TOAST_BUTTON_COLUMNS;

  return CLAMP (columns, TOAST_MIN_COLUMNS, TOAST_MAX_COLUMNS);
}

void
boards_toast_set_text (AdwToast *toast, GtkWindow *window, const char *text)
{
  guint seconds = adw_toast_get_button_label (toast) != NULL ? BUTTON_TOAST_SECONDS : TOAST_SECONDS;
  /* A toast's own title is markup, and is cut off at one line. */
  GtkWidget *label =
      g_object_new (GTK_TYPE_LABEL, "label", text, "wrap", TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR,
                    "max-width-chars", count_toast_columns (window, toast), NULL);

  adw_toast_set_custom_title (toast, label);
  adw_toast_set_timeout (toast, seconds + g_utf8_strlen (text, -1) / CHARACTERS_A_SECOND);
}
