/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "boards-date.h"
#include "helpers.h"

#define THIS_YEAR 2026

static void
test_dates (void)
{
  static const char *const cases[][2] = {
    { "14/3/2026", "2026.03.14" },     { " 4.3.26 ", "2026.03.04" },
    { "1-1-27", "2027.01.01" },        { "1-1-28", "1928.01.01" },
    { "2026-03-04", "2026.03.04" },    { "2026.03.??", "2026.03.??" },
    { "1987", "1987.??.??" },          { "3/2026", "2026.03.??" },
    { "14 March 2026", "2026.03.14" }, { "Mar 14th, 2026", "2026.03.14" },
    { "1° may 99", "1999.05.01" },     { "2026ko dec 4a", "2026.12.04" },
    { "june 2026", "2026.06.??" },     { "29/2/2024", "2024.02.29" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *date = boards_date_parse (cases[i][0], THIS_YEAR, NULL);

      g_assert_cmpstr (date, ==, cases[i][1]);
    }
}

static void
test_faults (void)
{
  static const char *const cases[][2] = {
    { "3/14/2026", "no month 14" },   { "29/2/2026", "no day 29" },
    { "0/2/2026", "no day 0" },       { "14/3", "needs a year" },
    { "14 March", "needs a year" },   { "1/1/0000", "needs a year" },
    { "soon", "not a date" },         { "1/2/3/2026", "not a date" },
    { "202603141", "not a date" },    { "May June 2026", "not a date" },
    { "1 2 May 2026", "not a date" }, { "", "not a date" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GError) error = NULL;

      g_assert_null (boards_date_parse (cases[i][0], THIS_YEAR, &error));
      assert_contains (error->message, cases[i][1]);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/date/dates", test_dates);
  g_test_add_func ("/date/faults", test_faults);

  return g_test_run ();
}
