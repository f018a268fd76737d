/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "boards-language.h"

#include <glib/gi18n.h>
#include <gtk/gtk.h>
#include <locale.h>

#include "boards-paths.h"

#define PLAIN_LOCALE "C.UTF-8"

/* gettext takes its language from $LANGUAGE, and needs no locale for it. But it ignores that
 * variable in a locale named C, or since glibc 2.39 C.UTF-8, and a bare machine has no other. A
 * name that begins with a slash is a path within glibc's locale folders, so this one loads the same
 * files under a name that gettext accepts. See "Locale Names" in the glibc manual. */
#define TRANSLATABLE_LOCALE "/" PLAIN_LOCALE

static const BoardsLanguage languages[] = {
  { "en", "English" },
  { "eu", "Euskara" },
  { "it", "Italiano" },
  { "ro", "Română" },
};

/* The value of $LANGUAGE that follows the system */
static const char *system_languages;

static gboolean
is_plain (const char *locale)
{
  return g_str_equal (locale, "C") || g_str_has_prefix (locale, "C.");
}

const BoardsLanguage *
boards_language_get_all (guint *n_languages)
{
  *n_languages = G_N_ELEMENTS (languages);
  return languages;
}

void
boards_language_init (void)
{
  gboolean has_locale = setlocale (LC_ALL, "") != NULL;
  g_autofree char *wanted = g_strjoinv (":", (char **) g_get_language_names ());

  /* A locale that is named but not generated still tells the language. */
  system_languages =
      g_intern_string (has_locale && is_plain (setlocale (LC_MESSAGES, NULL)) ? "C" : wanted);

  if (is_plain (setlocale (LC_CTYPE, NULL)))
    setlocale (LC_CTYPE, PLAIN_LOCALE);
  if (is_plain (setlocale (LC_MESSAGES, NULL)))
    setlocale (LC_MESSAGES, TRANSLATABLE_LOCALE);
  gtk_disable_setlocale ();

  /* At its first look-up GLib turns translation off for good if the text domain has none for the
   * present language. So that look-up comes before there is a text domain. */
  g_dgettext (GETTEXT_PACKAGE, "");

  bindtextdomain (GETTEXT_PACKAGE, boards_get_locale_dir ());
  bind_textdomain_codeset (GETTEXT_PACKAGE, "UTF-8");

  /* Adding a variable moves the environment under other threads; changing one later does not. */
  boards_language_use ("");
}

gboolean
boards_language_use (const char *code)
{
  gboolean known = FALSE;

  for (guint i = 0; i < G_N_ELEMENTS (languages); i++)
    known = known || g_str_equal (languages[i].code, code);

  g_setenv ("LANGUAGE", known ? code : system_languages, TRUE);

  /* This also makes gettext forget the translations that it has looked up. */
  textdomain (GETTEXT_PACKAGE);

  return known;
}
