/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "boards-ssip.h"

#include <string.h>

#include "boards-speechd.h"

/* A line of a reply is a code of three digits, then "-" before an item or " " if it is the last. */
#define CODE_LENGTH 3

#define CANCEL_COMMAND "CANCEL self\r\n"

struct _BoardsSsip
{
  GObject parent_instance;

  GSocketConnection *connection;
  GDataInputStream *input;
  gboolean may_be_speaking;
  gboolean cancel_unanswered;
};

G_DEFINE_FINAL_TYPE (BoardsSsip, boards_ssip, G_TYPE_OBJECT)

G_DEFINE_QUARK (boards_ssip_error, boards_ssip_error)

static void
boards_ssip_finalize (GObject *object)
{
  g_clear_object (&BOARDS_SSIP (object)->input);
  g_clear_object (&BOARDS_SSIP (object)->connection);

  G_OBJECT_CLASS (boards_ssip_parent_class)->finalize (object);
}

static void
boards_ssip_class_init (BoardsSsipClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = boards_ssip_finalize;
}

static void
boards_ssip_init (BoardsSsip *self)
{
}

/* Adds the reply's items to `items`, unless that is NULL. */
static gboolean
read_reply (BoardsSsip *self, GPtrArray *items, GCancellable *cancellable, GError **error)
{
  while (TRUE)
    {
      GError *read_error = NULL;
      g_autofree char *line =
          g_data_input_stream_read_line (self->input, NULL, cancellable, &read_error);

      if (read_error != NULL)
        {
          g_propagate_error (error, read_error);
          return FALSE;
        }

      if (line == NULL || strspn (line, "0123456789") != CODE_LENGTH)
        {
          g_set_error (error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA, "No SSIP reply came");
          return FALSE;
        }

      if (line[CODE_LENGTH] != '-')
        {
          if (line[0] != '2')
            g_set_error (error, BOARDS_SSIP_ERROR, BOARDS_SSIP_ERROR_REFUSED, "SSIP error %.*s",
                         CODE_LENGTH, line);
          return line[0] == '2';
        }

      if (items != NULL)
        g_ptr_array_add (items, g_strdup (line + CODE_LENGTH + 1));
    }
}

/* Sends one line, and reads its reply. */
static G_GNUC_PRINTF (5, 6) gboolean ask (BoardsSsip *self,
                                          GPtrArray *items,
                                          GCancellable *cancellable,
                                          GError **error,
                                          const char *format,
                                          ...)
{
  GOutputStream *output = g_io_stream_get_output_stream (G_IO_STREAM (self->connection));
  g_autoptr (GString) line = g_string_new (NULL);
  va_list arguments;

  va_start (arguments, format);
  g_string_vprintf (line, format, arguments);
  va_end (arguments);
  g_string_append (line, "\r\n");

  return g_output_stream_write_all (output, line->str, line->len, NULL, cancellable, error) &&
         read_reply (self, items, cancellable, error);
}

/* A voice is "NAME<tab>LANGUAGE<tab>VARIANT", where the language may have a region: "en-GB". */
static gboolean
voice_speaks (const char *voice, const char *language)
{
  const char *tab = strchr (voice, '\t');
  gsize length = strlen (language);

  return tab != NULL && g_ascii_strncasecmp (tab + 1, language, length) == 0 &&
         !g_ascii_isalpha (tab[1 + length]);
}

/* Changes to the synthesizer `module` unless that is NULL, and fails with
 * BOARDS_SSIP_ERROR_NO_VOICE if it lacks the language or does not tell. */
static gboolean
try_module (BoardsSsip *self,
            const char *module,
            const char *language,
            GCancellable *cancellable,
            GError **error)
{
  g_autoptr (GPtrArray) voices = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GError) failure = NULL;

  if (module == NULL ||
      ask (self, NULL, cancellable, &failure, "SET self OUTPUT_MODULE %s", module))
    ask (self, voices, cancellable, &failure, "LIST SYNTHESIS_VOICES");

  if (failure != NULL && failure->domain != BOARDS_SSIP_ERROR)
    {
      g_propagate_error (error, g_steal_pointer (&failure));
      return FALSE;
    }

  for (guint i = 0; i < voices->len; i++)
    if (voice_speaks (voices->pdata[i], language))
      return TRUE;

  g_set_error (error, BOARDS_SSIP_ERROR, BOARDS_SSIP_ERROR_NO_VOICE, "No voice for %s", language);
  return FALSE;
}

/* The daemon accepts any language, and a synthesizer that lacks it would use another's voice. The
 * user's own choice of synthesizer for the language is tried first. */
static gboolean
choose_voice (BoardsSsip *self, const char *language, GCancellable *cancellable, GError **error)
{
  g_autoptr (GPtrArray) modules = g_ptr_array_new_with_free_func (g_free);
  GError *failure = NULL;

  g_ptr_array_add (modules, NULL);
  if (!ask (self, NULL, cancellable, error, "SET self LANGUAGE %s", language) ||
      !ask (self, modules, cancellable, error, "LIST OUTPUT_MODULES"))
    return FALSE;

  for (guint i = 0; i < modules->len; i++)
    {
      g_clear_error (&failure);
      if (try_module (self, modules->pdata[i], language, cancellable, &failure))
        return TRUE;
      if (failure->domain != BOARDS_SSIP_ERROR)
        break;
    }

  g_propagate_error (error, failure);
  return FALSE;
}

BoardsSsip *
boards_ssip_open (const char *language, GCancellable *cancellable, GError **error)
{
  g_autoptr (BoardsSsip) self = NULL;

  g_return_val_if_fail (language != NULL && strpbrk (language, " \r\n") == NULL, NULL);

  self = g_object_new (BOARDS_TYPE_SSIP, NULL);
  self->connection = boards_speechd_connect (cancellable, error);
  if (self->connection == NULL)
    return NULL;

  self->input =
      g_data_input_stream_new (g_io_stream_get_input_stream (G_IO_STREAM (self->connection)));
  g_data_input_stream_set_newline_type (self->input, G_DATA_STREAM_NEWLINE_TYPE_CR_LF);

  /* The priority "text" gives way to a screen reader's messages. */
  if (!ask (self, NULL, cancellable, error, "SET self CLIENT_NAME user:boards:main") ||
      !ask (self, NULL, cancellable, error, "SET self PRIORITY text") ||
      !choose_voice (self, language, cancellable, error))
    return NULL;

  return g_steal_pointer (&self);
}

/* Makes one line of UTF-8, and doubles a dot at its start, as a lone dot ends the text. SSML mode
 * is never turned on, so the daemon itself escapes markup. */
static char *
escape_text (const char *text)
{
  g_autofree char *valid = g_utf8_make_valid (text, -1);

  for (char *c = valid; *c != '\0'; c++)
    if (g_ascii_iscntrl (*c))
      *c = ' ';

  return g_strconcat (valid[0] == '.' ? "." : "", valid, NULL);
}

gboolean
boards_ssip_speak (BoardsSsip *self, const char *text, GCancellable *cancellable, GError **error)
{
  g_autofree char *line = NULL;

  g_return_val_if_fail (BOARDS_IS_SSIP (self), FALSE);
  g_return_val_if_fail (text != NULL, FALSE);

  if (self->cancel_unanswered && !read_reply (self, NULL, cancellable, error))
    return FALSE;
  self->cancel_unanswered = FALSE;

  /* The text waits for the answer to SPEAK. After a refusal it would be read as a command. */
  line = escape_text (text);
  self->may_be_speaking = ask (self, NULL, cancellable, error, "SPEAK") &&
                          ask (self, NULL, cancellable, error, "%s\r\n.", line);
  return self->may_be_speaking;
}

void
boards_ssip_cancel (BoardsSsip *self)
{
  g_return_if_fail (BOARDS_IS_SSIP (self));

  if (!self->may_be_speaking)
    return;

  /* The daemon has read all that was sent before, so there is room. If it has gone, the next text
   * finds that out. */
  g_socket_send_with_blocking (g_socket_connection_get_socket (self->connection), CANCEL_COMMAND,
                               strlen (CANCEL_COMMAND), FALSE, NULL, NULL);
  self->may_be_speaking = FALSE;
  self->cancel_unanswered = TRUE;
}
