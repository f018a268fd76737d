/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "boards-clock-choices.h"

#include <glib/gi18n.h>

static const BoardsTimeControl choices[] = {
  { 0, 0 }, { 60, 1 }, { 180, 2 }, { 300, 3 }, { 600, 5 }, { 900, 10 }, { 1800, 30 },
};

GStrv
boards_clock_choices_list (void)
{
  GStrv names = g_new0 (char *, G_N_ELEMENTS (choices) + 1);

  for (guint i = 0; i < G_N_ELEMENTS (choices); i++)
    names[i] = boards_name_clock (choices[i]);
  return names;
}

guint
boards_clock_choices_find (BoardsTimeControl control)
{
  for (guint i = 0; i < G_N_ELEMENTS (choices); i++)
    if (choices[i].seconds == control.seconds)
      return i;
  return 0;
}

BoardsTimeControl
boards_clock_choices_get (guint index)
{
  return choices[index < G_N_ELEMENTS (choices) ? index : 0];
}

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
