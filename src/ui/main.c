/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include <glib/gi18n.h>
#include <locale.h>

#include "boards-application.h"
#include "boards-paths.h"
#include "boards-settings.h"

int
main (int argc, char **argv)
{
  g_autoptr (BoardsApplication) application = NULL;
  g_autoptr (GError) error = NULL;

  setlocale (LC_ALL, "");
  bindtextdomain (GETTEXT_PACKAGE, boards_get_locale_dir ());
  bind_textdomain_codeset (GETTEXT_PACKAGE, "UTF-8");
  textdomain (GETTEXT_PACKAGE);

  if (!boards_settings_check (&error))
    {
      g_printerr ("boards: %s\n", error->message);
      return 1;
    }

  g_set_application_name (_ ("Boards"));
  application = boards_application_new ();

  return g_application_run (G_APPLICATION (application), argc, argv);
}
