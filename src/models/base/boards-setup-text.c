/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "boards-setup-text.h"

#include <glib/gi18n.h>

char *
boards_name_clock (BoardsTimeControl control)
{
  if (control.seconds == 0)
    return g_strdup (_ ("No Clock"));
  /* Another program may ask for any clock. */
  if (control.seconds % 60 != 0)
    /* Translators: the seconds for each side, then the seconds that each move adds. */
    return g_strdup_printf (_ ("%u s + %u s"), control.seconds, control.increment);
  /* Translators: the minutes for each side, then the seconds that each move adds. */
  return g_strdup_printf (_ ("%u min + %u s"), control.seconds / 60, control.increment);
}

char *
boards_name_opening (guint number)
{
  /* Translators: the number that the draughts federation gives to the first three moves. */
  return number > 0 ? g_strdup_printf (_ ("Opening %u"), number) : NULL;
}

char *
boards_name_opening_choice (BoardsOpeningChoice choice)
{
  if (choice.kind == BOARDS_OPENING_BALANCED)
    return g_strdup (C_ ("opening", "3 Random Moves"));
  if (choice.kind == BOARDS_OPENING_TABLE)
    /* Translators: a list of openings from which one is drawn. %c is a letter. */
    return g_strdup_printf (C_ ("opening", "Table %c"), choice.table);

  return boards_name_opening (choice.number);
}
