/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* One line of the Hub protocol: a command, then arguments such as `think`, `depth=8` or
 * `moves="22-18 10-14"`. Hub is read by programs, so none of its messages are translated. */
typedef struct
{
  GHashTable *arguments;
} BoardsHubLine;

/* The first word, which is empty for a blank line. The rest need not be well formed. */
char *boards_hub_line_read_command (const char *text);

BoardsHubLine *boards_hub_line_parse (const char *text, GError **error);
void boards_hub_line_free (BoardsHubLine *self);

/* NULL if the argument is not there, and "" if it has no value. */
const char *boards_hub_line_get (const BoardsHubLine *self, const char *name);

/* Each leaves `value` as it is if the argument is not there. */
gboolean boards_hub_line_get_count (const BoardsHubLine *self,
                                    const char *name,
                                    guint64 min,
                                    guint64 max,
                                    guint64 *value,
                                    GError **error);
gboolean boards_hub_line_get_seconds (const BoardsHubLine *self,
                                      const char *name,
                                      double min,
                                      double *value,
                                      GError **error);

/* Sets `error` and returns FALSE. */
gboolean boards_hub_fail (GError **error, const char *format, ...) G_GNUC_PRINTF (2, 3);

/* Writes a line to standard output, whole and at once, from any thread. */
void boards_hub_send (const char *format, ...) G_GNUC_PRINTF (1, 2);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (BoardsHubLine, boards_hub_line_free)

G_END_DECLS
