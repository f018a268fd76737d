/* SPDX-License-Identifier: GPL-3.0-or-later */

#include <stdlib.h>

#include "boards-italian-retrograde.h"

/* Makes the endgame tables that are installed with the program. */
int
main (int argc, char **argv)
{
  g_autoptr (GError) error = NULL;

  if (argc != 2)
    {
      g_printerr ("Usage: make-tables OUTPUT\n");
      return EXIT_FAILURE;
    }

  if (!italian_make_tables (NULL, argv[1], NULL, NULL, NULL, &error))
    {
      g_printerr ("make-tables: %s\n", error->message);
      return EXIT_FAILURE;
    }

  return EXIT_SUCCESS;
}
