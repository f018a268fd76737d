/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "boards-date.h"

#include <glib/gi18n.h>
#include <string.h>

#include "boards-error.h"

/* Translators: the twelve months, with spaces between them. They are not shown, but are
 * recognized in a date that the user types, also if they are shortened or have an ending. */
#define MONTHS \
  N_ ("January February March April May June July August September October November December")

#define MIN_MONTH_LETTERS 3
#define N_PARTS 3
#define YEAR_DIGITS 4
#define DIGITS "0123456789"
#define LETTERS "abcdefghijklmnopqrstuvwxyz"

typedef struct
{
  guint value;
  gsize n_digits; /* 0 for a part that is unknown */
} Number;

typedef struct
{
  Number numbers[N_PARTS];
  guint n_numbers;
  guint named_month;
} Words;

static char *
fold (const char *text)
{
  g_autofree char *ascii = g_str_to_ascii (text, "C");

  return g_ascii_strdown (ascii, -1);
}

/* From 1, or 0 if the word names none. */
static guint
find_month (const char *months, const char *word, gsize length)
{
  g_autofree char *folded = fold (months);
  g_auto (GStrv) names = g_strsplit (folded, " ", G_DATE_DECEMBER);

  for (guint i = 0; names[i] != NULL && length >= MIN_MONTH_LETTERS; i++)
    if (strncmp (names[i], word, MIN (length, strlen (names[i]))) == 0)
      return i + 1;

  return 0;
}

/* Letters that end a number, as in "14th", are passed over. */
static gboolean
take_word (Words *words, const char *word, gsize length, gboolean after_digit)
{
  guint month = find_month (_ (MONTHS), word, length);

  if (month == 0)
    month = find_month (MONTHS, word, length);
  if (month == 0 || words->named_month != 0)
    return month == 0 && after_digit;

  words->named_month = month;
  return TRUE;
}

static gboolean
split_words (const char *text, Words *words)
{
  /* The sign of an Italian ordinal has no letter in ASCII. */
  g_auto (GStrv) pieces = g_strsplit (text, "°", -1);
  g_autofree char *joined = g_strjoinv (" ", pieces);
  g_autofree char *folded = fold (joined);

  for (const char *p = folded; *p != '\0';)
    {
      gsize n_digits = strspn (p, DIGITS);
      gsize n_unknown = strspn (p, "?");
      gsize n_letters = strspn (p, LETTERS);

      if (n_digits + n_unknown > 0)
        {
          if (words->n_numbers == N_PARTS || n_digits > YEAR_DIGITS)
            return FALSE;
          words->numbers[words->n_numbers++] =
              (Number){ (guint) g_ascii_strtoull (p, NULL, 10), n_digits };
        }
      else if (n_letters > 0 &&
               !take_word (words, p, n_letters, p > folded && g_ascii_isdigit (p[-1])))
        return FALSE;

      p += MAX (n_digits + n_unknown + n_letters, 1);
    }

  return words->n_numbers > 0 && words->n_numbers + (words->named_month != 0) <= N_PARTS;
}

/* Gives the year, the month and the day. Returns FALSE if there is no year. */
static gboolean
order_parts (const Words *words, guint this_year, Number parts[N_PARTS])
{
  gboolean year_first = words->numbers[0].n_digits == YEAR_DIGITS;
  gboolean complete = words->n_numbers + (words->named_month != 0) == N_PARTS;
  guint part = 0;

  if (words->named_month != 0)
    parts[1] = (Number){ words->named_month, 1 };

  for (guint i = 0; i < words->n_numbers; i++, part++)
    {
      part += part == 1 && words->named_month != 0;
      parts[part] = words->numbers[year_first ? i : words->n_numbers - 1 - i];
    }

  if (complete && parts[0].n_digits == 2)
    parts[0] = (Number){ this_year + 1 - (this_year + 1 - parts[0].value) % 100, YEAR_DIGITS };
  return parts[0].n_digits == YEAR_DIGITS && parts[0].value > 0;
}

static gboolean
check_parts (Number year, Number month, Number day, GError **error)
{
  guint n_days = 31;

  if (month.n_digits > 0 && (month.value < 1 || month.value > G_DATE_DECEMBER))
    {
      g_set_error (error, BOARDS_ERROR, BOARDS_ERROR_BAD_NOTATION,
                   /* Translators: %u is a number that was typed. */
                   _ ("There is no month %u. Write the day first, like 14/3/2026."), month.value);
      return FALSE;
    }

  if (month.n_digits > 0)
    n_days = g_date_get_days_in_month (month.value, year.value);
  if (day.n_digits == 0 || (day.value >= 1 && day.value <= n_days))
    return TRUE;

  g_set_error (error, BOARDS_ERROR, BOARDS_ERROR_BAD_NOTATION,
               /* Translators: %u is a number that was typed. */
               _ ("That month has no day %u."), day.value);
  return FALSE;
}

char *
boards_date_parse (const char *text, guint this_year, GError **error)
{
  Number parts[N_PARTS] = { 0 };
  Words words = { 0 };
  GString *date;

  if (!split_words (text, &words))
    {
      g_set_error_literal (error, BOARDS_ERROR, BOARDS_ERROR_BAD_NOTATION,
                           _ ("This is not a date. Write it like 14/3/2026."));
      return NULL;
    }

  if (!order_parts (&words, this_year, parts))
    {
      g_set_error_literal (error, BOARDS_ERROR, BOARDS_ERROR_BAD_NOTATION,
                           _ ("The date needs a year. Write it like 14/3/2026."));
      return NULL;
    }

  if (!check_parts (parts[0], parts[1], parts[2], error))
    return NULL;

  date = g_string_new (NULL);
  g_string_printf (date, "%04u", parts[0].value);
  for (guint i = 1; i < N_PARTS; i++)
    if (parts[i].n_digits > 0)
      g_string_append_printf (date, ".%02u", parts[i].value);
    else
      g_string_append (date, ".??");

  return g_string_free (date, FALSE);
}
