/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "boards-diagnostic.h"

#include <glib/gi18n-lib.h>
#include <string.h>

#include "boards-limits.h"
#include "boards-text.h"

#define MAX_QUOTED_CHARACTERS 40

void
boards_place_advance (BoardsPlace *self, const char *to)
{
  for (const char *end; (end = memchr (self->at, '\n', to - self->at)) != NULL;)
    *self = (BoardsPlace){ end + 1, self->line + 1, 1 };

  self->column += g_utf8_strlen (self->at, to - self->at);
  self->at = to;
}

static void
clear_diagnostic (gpointer data)
{
  BoardsDiagnostic *diagnostic = data;

  g_free (diagnostic->message);
}

void
boards_diagnostics_add (BoardsDiagnostics *self,
                        BoardsDiagnosticKind kind,
                        const char *at,
                        const char *format,
                        ...)
{
  gboolean first_fault = kind == BOARDS_DIAGNOSTIC_FAULT && self->n_faults++ == 0;
  g_autofree char *message = NULL;
  BoardsDiagnostic diagnostic;
  va_list arguments;

  if (self->list == NULL)
    {
      self->list = g_array_new (FALSE, FALSE, sizeof (BoardsDiagnostic));
      g_array_set_clear_func (self->list, clear_diagnostic);
    }

  if (self->list->len >= BOARDS_MAX_DIAGNOSTICS && !first_fault)
    return;

  if (self->latest.at == NULL || at < self->latest.at)
    self->latest = self->origin;
  boards_place_advance (&self->latest, at);

  va_start (arguments, format);
  message = g_strdup_vprintf (format, arguments);
  va_end (arguments);

  diagnostic = (BoardsDiagnostic){ kind, self->latest.line, self->latest.column,
                                   boards_text_make_printable (message) };
  g_array_append_val (self->list, diagnostic);
}

gboolean
boards_diagnostics_check_size (BoardsDiagnostics *self,
                               const char *game_start,
                               const BoardsToken *token)
{
  if (token->kind == BOARDS_TOKEN_END || (gsize) (token->end - game_start) <= BOARDS_MAX_GAME_SIZE)
    return TRUE;

  boards_diagnostics_add (self, BOARDS_DIAGNOSTIC_FAULT, token->start,
                          /* Translators: %u is a number of megabytes. */
                          _ ("This game is too large. The limit is %u MB."),
                          BOARDS_MAX_GAME_MEGABYTES);
  return FALSE;
}

char *
boards_diagnostic_quote (const char *text, gsize length)
{
  const char *end = text;

  for (guint i = 0; i < MAX_QUOTED_CHARACTERS && end < text + length; i++)
    end = g_utf8_next_char (end);

  return g_strdup_printf ("%.*s%s", (int) (end - text), text, end < text + length ? "…" : "");
}
