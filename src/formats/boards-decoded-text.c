/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "boards-decoded-text.h"

#include <glib/gi18n-lib.h>
#include <string.h>
#include <unicode/ucnv.h>
#include <unicode/ucsdet.h>

#include "boards-error.h"
#include "boards-limits.h"

#define BYTE_ORDER_MARK "\xef\xbb\xbf"
#define REPLACEMENT_CHARACTER 0xfffd

/* DOS ends a file with this character. It also replaces NUL, which would end the text. */
#define SUBSTITUTE '\x1a'

#define MAX_CHARACTER_SIZE 4
#define BLOCK_SIZE ((gsize) 4096)
#define SAMPLE_SIZE (4 * BLOCK_SIZE)

/* ICU's confidence in an encoding that the bytes merely allow, and in one that they prove. */
#define CONFIDENCE_NONE 10
#define CONFIDENCE_FULL 100

/* Accented letters grow when they become UTF-8. */
#define MAX_TEXT_SIZE (BOARDS_MAX_FILE_SIZE / 4 * 5)

G_DEFINE_AUTOPTR_CLEANUP_FUNC (UConverter, ucnv_close)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (UCharsetDetector, ucsdet_close)

/* Errors. Each of these functions returns FALSE. */

static gboolean
fail_too_large (GError **error)
{
  g_set_error (error, BOARDS_ERROR, BOARDS_ERROR_TOO_LARGE,
               /* Translators: %u is a number of megabytes. */
               _ ("This file is too large. The limit is %u MB."), BOARDS_MAX_FILE_MEGABYTES);
  return FALSE;
}

static gboolean
fail_not_text (GError **error)
{
  g_set_error_literal (error, BOARDS_ERROR, BOARDS_ERROR_BAD_FILE,
                       _ ("This is not a game file. Games are plain text, in PDN or PGN."));
  return FALSE;
}

static gboolean
fail_invalid (const char *encoding, gsize offset, GError **error)
{
  g_set_error (error, BOARDS_ERROR, BOARDS_ERROR_BAD_FILE,
               /* Translators: %s is the name of an encoding, such as “UTF-8”. %u counts bytes from
                * the start of the file. */
               _ ("This file is not valid %s text near byte %u. Try another encoding."), encoding,
               (guint) offset);
  return FALSE;
}

/* Encodings */

static UConverter *
open_converter (const char *name, GError **error)
{
  UErrorCode status = U_ZERO_ERROR;
  /* ucnv_open() alone would take an unknown name for the path of a table to load. */
  UConverter *converter = ucnv_countAliases (name, &status) > 0 ? ucnv_open (name, &status) : NULL;

  if (converter == NULL)
    g_set_error (error, G_CONVERT_ERROR, G_CONVERT_ERROR_NO_CONVERSION,
                 _ ("There is no encoding called “%s”. Try a name such as UTF-8 or windows-1252."),
                 name);

  return converter;
}

/* ICU takes time for every byte, so it gets a sample from the block that holds `offset`. */
static const char *
detect_encoding (const GString *bytes, gsize offset, gboolean *certain)
{
  UErrorCode status = U_ZERO_ERROR;
  g_autoptr (UCharsetDetector) detector = ucsdet_open (&status);
  gsize start = offset - offset % BLOCK_SIZE;
  const UCharsetMatch *match;
  const char *name;
  int confidence;

  ucsdet_setText (detector, bytes->str + start, (int32_t) MIN (bytes->len - start, SAMPLE_SIZE),
                  &status);
  match = ucsdet_detect (detector, &status);
  confidence = match != NULL ? ucsdet_getConfidence (match, &status) : 0;
  *certain = confidence == CONFIDENCE_FULL;

  /* The PDN standard's default is Latin-1. Windows adds quotes and dashes to it, which may come
   * after the sample. */
  name = confidence > CONFIDENCE_NONE ? ucsdet_getName (match, &status) : "ISO-8859-1";
  return g_str_equal (name, "ISO-8859-1") ? "windows-1252" : g_intern_string (name);
}

/* The length without the padding that old systems leave at the end of a file. */
static gsize
get_unpadded_length (const GString *bytes)
{
  gsize length = bytes->len;

  while (length > 0 && (bytes->str[length - 1] == '\0' || bytes->str[length - 1] == SUBSTITUTE))
    length--;

  return length;
}

/* Replaces `bytes` with UTF-8. Invalid bytes are an error if `strict`, and are otherwise replaced.
 */
static gboolean
convert (GString **bytes, const char *encoding, gboolean strict, GError **error)
{
  UErrorCode status = U_ZERO_ERROR;
  g_autoptr (UConverter) from = open_converter (encoding, error);
  g_autoptr (UConverter) to = ucnv_open ("UTF-8", &status);
  g_autoptr (GString) input = g_steal_pointer (bytes);
  const char *zero = memchr (input->str, '\0', MIN (get_unpadded_length (input), BLOCK_SIZE));
  gsize capacity = MIN (input->len * MAX_CHARACTER_SIZE, MAX_TEXT_SIZE);
  const char *source = input->str;
  char *target;

  if (from == NULL)
    return FALSE;
  if (zero != NULL && ucnv_getMinCharSize (from) == 1)
    return strict ? fail_invalid (encoding, zero - source + 1, error) : fail_not_text (error);

  if (strict)
    ucnv_setToUCallBack (from, UCNV_TO_U_CALLBACK_STOP, NULL, NULL, NULL, &status);

  *bytes = g_string_sized_new (capacity);
  target = (*bytes)->str;
  ucnv_convertEx (to, from, &target, target + capacity, &source, source + input->len, NULL, NULL,
                  NULL, NULL, TRUE, TRUE, &status);
  g_string_set_size (*bytes, target - (*bytes)->str);

  if (status == U_BUFFER_OVERFLOW_ERROR)
    return fail_too_large (error);

  return U_SUCCESS (status) || fail_invalid (encoding, source - input->str, error);
}

/* Clean text */

static void
remove_zeros (GString *text)
{
  const char *end = text->str + g_string_truncate (text, get_unpadded_length (text))->len;

  for (char *p = text->str; (p = memchr (p, '\0', end - p)) != NULL;)
    *p++ = SUBSTITUTE;
}

/* The size of the line end at `p`, other than a plain "\n", or 0. */
static gsize
measure_line_end (const char *p)
{
  /* A file that was twice converted for Windows has two returns. */
  if (*p == '\r')
    return p[1] == '\n' ? 2 : (p[1] == '\r' && p[2] == '\n' ? 3 : 1);
  if (p[0] == '\xc2')
    return p[1] == '\x85' ? 2 : 0;

  return strncmp (p, "\u2028", 3) == 0 || strncmp (p, "\u2029", 3) == 0 ? 3 : 0;
}

/* Also removes a byte-order mark. Returns the new length. */
static gsize
unify_line_ends (char *text)
{
  const char *from = text + (g_str_has_prefix (text, BYTE_ORDER_MARK) ? 3 : 0);
  char *to = text;

  for (;;)
    {
      gsize size = strcspn (from, "\r\xc2\xe2");

      memmove (to, from, size);
      to += size;
      from += size;
      if (*from == '\0')
        break;

      size = measure_line_end (from);
      *to++ = size > 0 ? '\n' : *from;
      from += MAX (size, 1);
    }

  *to = '\0';
  return to - text;
}

/* Whether there is a letter outside ASCII, or a byte that the encoding had no character for. */
static gboolean
may_be_garbled (const char *text)
{
  for (const char *p = text; *p != '\0'; p = g_utf8_next_char (p))
    {
      gunichar c = (guchar) *p >= 0x80 ? g_utf8_get_char (p) : 0;

      if (c != 0 && (g_unichar_isalpha (c) || g_unichar_iscntrl (c) || c == REPLACEMENT_CHARACTER))
        return TRUE;
    }

  return FALSE;
}

/* Public functions */

gboolean
boards_encoding_check_name (const char *name, GError **error)
{
  g_autoptr (UConverter) converter = NULL;

  g_return_val_if_fail (name != NULL, FALSE);

  converter = open_converter (name, error);
  return converter != NULL;
}

gboolean
boards_decoded_text_check_size (guint64 size, GError **error)
{
  return size <= BOARDS_MAX_FILE_SIZE || fail_too_large (error);
}

BoardsDecodedText *
boards_decoded_text_new (const char *bytes, gsize length, const char *encoding, GError **error)
{
  g_return_val_if_fail (bytes != NULL || length == 0, NULL);

  return boards_decoded_text_new_take (g_string_new_len (bytes, (gssize) length), encoding, error);
}

BoardsDecodedText *
boards_decoded_text_new_take (GString *bytes, const char *encoding, GError **error)
{
  g_autoptr (GString) text = bytes;
  const char *detected = NULL;
  gboolean certain = TRUE;
  BoardsDecodedText *self;
  const char *invalid;
  gsize length;

  g_return_val_if_fail (bytes != NULL, NULL);

  length = get_unpadded_length (text);
  if ((length == 0 && text->len > 1) || g_str_has_prefix (text->str, "{\\rtf") ||
      g_str_has_prefix (text->str, "%PDF-"))
    {
      fail_not_text (error);
      return NULL;
    }

  if (!boards_decoded_text_check_size (text->len, error))
    return NULL;

  /* Valid UTF-8 needs no detection, and ICU can take it for Latin-1 if it has few accents. */
  if (encoding == NULL && !g_utf8_validate_len (text->str, length, &invalid))
    encoding = detected = detect_encoding (text, invalid - text->str, &certain);

  if (encoding != NULL && !convert (&text, encoding, detected == NULL, error))
    return NULL;

  remove_zeros (text);

  self = g_atomic_rc_box_new0 (BoardsDecodedText);
  self->encoding = g_intern_string (encoding);
  self->length = unify_line_ends (text->str);
  self->text = g_realloc (g_string_free (g_steal_pointer (&text), FALSE), self->length + 1);
  self->guessed_encoding = !certain && may_be_garbled (self->text) ? detected : NULL;

  return self;
}

BoardsDecodedText *
boards_decoded_text_ref (BoardsDecodedText *self)
{
  return g_atomic_rc_box_acquire (self);
}

static void
clear (gpointer data)
{
  BoardsDecodedText *self = data;

  g_free (self->text);
}

void
boards_decoded_text_unref (BoardsDecodedText *self)
{
  g_atomic_rc_box_release_full (self, clear);
}
