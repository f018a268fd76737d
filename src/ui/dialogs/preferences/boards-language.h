/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

typedef struct
{
  const char *code;   /* A value of the "language" setting */
  const char *name;   /* In that language, so it is never translated */
  const char *locale; /* What a screen reader is told, unless the system's is of this language */
} BoardsLanguage;

const BoardsLanguage *boards_language_get_all (guint *n_languages);

/* Sets up the locale and gettext for the system's language. Call it first of all, while there is
 * one thread. */
void boards_language_init (void);

/* Makes gettext answer in a language from now on, whether or not the system has its locale, and
 * tells screen readers of it. For any code that we have no language for, it follows the system, and
 * returns FALSE. */
gboolean boards_language_use (const char *code);

G_END_DECLS
