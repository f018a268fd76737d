/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include <glib/gi18n.h>

#include "boards-application.h"
#include "boards-language.h"
#include "boards-settings.h"

int
main (int argc, char **argv)
{
  g_autoptr (BoardsApplication) application = NULL;

  boards_language_init ();

  /* Without the schema --help still works, and the application says what is missing. */
  if (boards_settings_check (NULL))
    {
      g_autofree char *language = g_settings_get_string (boards_settings_get (), "language");

      boards_language_use (language);
    }

  g_set_prgname ("boards");
  g_set_application_name (_ ("Boards"));
  application = boards_application_new ();

  return g_application_run (G_APPLICATION (application), argc, argv);
}
