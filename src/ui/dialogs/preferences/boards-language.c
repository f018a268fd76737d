/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "boards-language.h"

#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <gtk/gtk.h>
#include <locale.h>

#include "boards-paths.h"

#define PLAIN_LOCALE "C.UTF-8"

/* gettext takes its language from $LANGUAGE, and needs no locale for it. But it ignores that
 * variable in a locale named C, or since glibc 2.39 C.UTF-8, and a bare machine has no other. A
 * name that begins with a slash is a path within glibc's locale folders, so this one loads the same
 * files under a name that gettext accepts. See "Locale Names" in the glibc manual. */
#define TRANSLATABLE_LOCALE "/" PLAIN_LOCALE

/* Where glibc keeps those files */
#define PLAIN_LOCALE_FOLDER "/usr/lib/locale/C.utf8"

/* The first is that of the source. */
static const BoardsLanguage languages[] = {
  { "en", "English", "en_US.UTF-8" },
  { "eu", "Euskara", "eu_ES.UTF-8" },
  { "it", "Italiano", "it_IT.UTF-8" },
  { "ro", "Română", "ro_RO.UTF-8" },
};

/* The value of $LANGUAGE that follows the system */
static const char *system_languages;

/* Of LC_MESSAGES */
static const char *system_locale;

static gboolean
is_plain (const char *locale)
{
  return g_str_equal (locale, "C") || g_str_has_prefix (locale, "C.");
}

/* The one that gettext answers in, as the header of its catalogue tells. */
static const BoardsLanguage *
get_shown_language (void)
{
  const char *header_id = ""; /* Not in the call, where xgettext would take it for a message */
  const char *header = dgettext (GETTEXT_PACKAGE, header_id);

  for (guint i = 0; i < G_N_ELEMENTS (languages); i++)
    {
      g_autofree char *field = g_strdup_printf ("\nLanguage: %s\n", languages[i].code);

      if (strstr (header, field) != NULL)
        return &languages[i];
    }

  return &languages[0];
}

/* Loads the plain locale's messages under the name of a locale that is not installed. */
static void
load_plain_locale_as (const char *locale)
{
  g_autofree char *search_path = g_strdup (g_getenv ("LOCPATH"));
  g_autofree char *folder = g_dir_make_tmp ("boards-locale-XXXXXX", NULL);
  g_autoptr (GFile) link = NULL;

  if (folder == NULL)
    return;

  link = g_file_new_build_filename (folder, locale, NULL);
  g_file_make_symbolic_link (link, PLAIN_LOCALE_FOLDER, NULL, NULL);
  g_setenv ("LOCPATH", folder, TRUE);
  setlocale (LC_MESSAGES, locale);
  g_setenv ("LOCPATH", search_path, TRUE);
  g_file_delete (link, NULL, NULL);
  g_rmdir (folder);
}

/* GTK gives a screen reader the name of LC_MESSAGES as the language of every widget. */
static void
name_locale_after (const BoardsLanguage *language)
{
  if (!g_str_has_prefix (system_locale, language->code) &&
      setlocale (LC_MESSAGES, language->locale) == NULL)
    load_plain_locale_as (language->locale);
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
  system_locale = g_intern_string (setlocale (LC_MESSAGES, NULL));
  gtk_disable_setlocale ();

  /* At its first look-up GLib turns translation off for good if the text domain has none for the
   * present language. So that look-up comes before there is a text domain. */
  g_dgettext (GETTEXT_PACKAGE, "");

  bindtextdomain (GETTEXT_PACKAGE, boards_get_locale_dir ());
  bind_textdomain_codeset (GETTEXT_PACKAGE, "UTF-8");

  /* Adding a variable moves the environment under other threads; changing one later does not. */
  g_setenv ("LOCPATH", "", FALSE);
  boards_language_use ("");
}

gboolean
boards_language_use (const char *code)
{
  gboolean known = FALSE;

  for (guint i = 0; i < G_N_ELEMENTS (languages); i++)
    known = known || g_str_equal (languages[i].code, code);

  g_setenv ("LANGUAGE", known ? code : system_languages, TRUE);
  setlocale (LC_MESSAGES, system_locale);

  /* This also makes gettext forget the translations that it has looked up. */
  textdomain (GETTEXT_PACKAGE);
  name_locale_after (get_shown_language ());

  return known;
}
