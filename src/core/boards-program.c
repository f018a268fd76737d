/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "boards-program.h"

#include <glib/gi18n-lib.h>
#include <locale.h>

#include "boards-paths.h"
#include "boards-text.h"

void
boards_program_init (const char *name)
{
  setlocale (LC_ALL, "");
  /* Numbers in results and options are the same in every language. */
  setlocale (LC_NUMERIC, "C");
  /* In a bare C locale, GLib would refuse arguments and print “?” for all that is not ASCII. */
  if (g_strcmp0 (setlocale (LC_CTYPE, NULL), "C") == 0)
    setlocale (LC_CTYPE, "C.UTF-8");

  bindtextdomain (GETTEXT_PACKAGE, boards_get_locale_dir ());
  bind_textdomain_codeset (GETTEXT_PACKAGE, "UTF-8");
  textdomain (GETTEXT_PACKAGE);
  g_set_prgname (name);
}

void
boards_program_print_error (const char *format, ...)
{
  g_autofree char *message = NULL;
  g_autofree char *printable = NULL;
  va_list arguments;

  va_start (arguments, format);
  message = g_strdup_vprintf (format, arguments);
  va_end (arguments);

  printable = boards_text_make_printable (message);
  g_printerr ("%s: %s\n", g_get_prgname (), printable);
}
