/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "boards-game-text.h"

#include <string.h>

#include "boards-guess.h"
#include "boards-line-builder.h"
#include "boards-writer.h"

gsize
boards_game_text_measure (const char *text, gsize length)
{
  while (length > 0 && g_ascii_isspace (text[length - 1]))
    length--;

  return length;
}

GArray *
boards_game_text_list_comments (const BoardsDecodedText *input,
                                const char *start,
                                const char *end,
                                char **joined)
{
  GArray *spans = g_array_new (FALSE, FALSE, sizeof (BoardsSpan));
  GString *comment = NULL;
  BoardsToken token;

  for (boards_token_init (&token, input->text, start); token.start < end;)
    {
      if (token.kind == BOARDS_TOKEN_COMMENT && !token.unclosed)
        {
          g_array_append_vals (spans, &(BoardsSpan){ token.start, token.end }, 1);
          boards_line_builder_append_comment (&comment, &token);
        }

      if (token.kind == BOARDS_TOKEN_COMMENT || token.kind == BOARDS_TOKEN_RESULT)
        boards_token_next (&token);
      else
        boards_token_skip_prose (&token, boards_guess_opens_game);
    }

  *joined = NULL;
  boards_line_builder_join (joined, comment);
  return spans;
}

/* Each is followed by a line end, which a comment that begins with "%" or ";" needs. */
static void
append_comments (GString *out, const BoardsDecodedText *input, const char *start, const char *end)
{
  g_autofree char *joined = NULL;
  g_autoptr (GArray) spans = boards_game_text_list_comments (input, start, end, &joined);

  for (guint i = 0; i < spans->len; i++)
    {
      BoardsSpan span = g_array_index (spans, BoardsSpan, i);

      g_string_append_len (out, span.start, span.end - span.start);
      g_string_append_c (out, '\n');
    }
}

BoardsExtent
boards_game_text_append (GString *out, BoardsReader reader, gboolean flat)
{
  const char *before = reader.place.at;
  g_autoptr (BoardsParsedGame) game = boards_reader_next (&reader);
  BoardsExtent extent = { out->len };

  if (flat && !game->faulty && game->record != NULL)
    {
      boards_write_flat_record (out, game->record);
      extent.length = out->len - 1 - extent.start;
      return extent;
    }

  append_comments (out, reader.input, before, game->text);
  extent = (BoardsExtent){ out->len,
                           boards_game_text_measure (game->text, game->text_end - game->text) };
  g_string_append_len (out, game->text, (gssize) extent.length);
  g_string_append (out, game->terminated ? "\n" : "\n*\n");
  append_comments (out, reader.input, game->text_end, reader.place.at);

  return extent;
}

char *
boards_game_text_write (const BoardsRecord *record, GError **error)
{
  GString *written = g_string_new (NULL);
  g_autoptr (BoardsDecodedText) text = NULL;
  g_autoptr (BoardsParsedGame) game = NULL;
  BoardsReader reader;

  boards_write_record (written, record);
  text = boards_decoded_text_new_take (written, NULL, error);
  if (text == NULL || !boards_reader_init (&reader, text, error))
    return NULL;

  game = boards_reader_next (&reader);
  for (guint i = 0; game->faulty && i < game->diagnostics->len; i++)
    {
      const BoardsDiagnostic *diagnostic = &g_array_index (game->diagnostics, BoardsDiagnostic, i);

      if (diagnostic->kind == BOARDS_DIAGNOSTIC_FAULT)
        {
          g_set_error_literal (error, BOARDS_ERROR, BOARDS_ERROR_BAD_FILE, diagnostic->message);
          return NULL;
        }
    }

  return g_strchomp (g_strdup (text->text));
}
