/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "boards-encoding.h"

#include <string.h>

#define SNIFFED_BYTES 4096
#define SAMPLED_CHARACTERS 4096
#define REPLACEMENT_CHARACTER 0xfffd

/* A tie goes to the earlier. The first includes Latin-1, which the PDN standard names. */
static const char *const code_pages[] = {
  "WINDOWS-1252", "WINDOWS-1250", "WINDOWS-1251", "CP850", "MACINTOSH",
};

/* UTF-16 and UTF-32 */

static gunichar
get_unit (const char *bytes, guint unit, gboolean big_endian)
{
  gunichar value = 0;

  for (guint i = 0; i < unit; i++)
    value = value << 8 | (guchar) bytes[big_endian ? i : unit - 1 - i];

  return value;
}

/* Without a byte-order mark, it is enough that most characters are ASCII, as moves are. */
static gboolean
has_units (const char *bytes, gsize length, guint unit, gboolean big_endian)
{
  gsize n_units = MIN (length, SNIFFED_BYTES) / unit;
  gsize n_ascii = 0;

  if (n_units > 0 && get_unit (bytes, unit, big_endian) == 0xfeff)
    return TRUE;

  for (gsize i = 0; i < n_units; i++)
    {
      gunichar c = get_unit (bytes + i * unit, unit, big_endian);

      n_ascii += c >= '\t' && c <= '~';
    }

  return n_ascii * 3 > n_units * 2;
}

static guint
find_unit (const char *bytes, gsize length, gboolean *big_endian)
{
  for (guint unit = 4; unit > 1; unit /= 2)
    for (*big_endian = FALSE; *big_endian <= TRUE; (*big_endian)++)
      if (has_units (bytes, length, unit, *big_endian))
        return unit;

  *big_endian = FALSE;
  return 1;
}

guint
boards_encoding_get_unit (const char *bytes, gsize length)
{
  gboolean big_endian;

  return find_unit (bytes, length, &big_endian);
}

static gsize
put_character (gunichar c, char *text, gsize offset)
{
  return offset + g_unichar_to_utf8 (c, text != NULL ? text + offset : NULL);
}

static gsize
decode_units (const BoardsEncoding *self, const char *bytes, gsize length, char *text)
{
  gsize size = 0;

  for (gsize i = 0; i + self->unit <= length; i += self->unit)
    {
      gunichar c = get_unit (bytes + i, self->unit, self->big_endian);

      if (self->unit == 2 && c >> 10 == 0xd800 >> 10 && i + 4 <= length)
        {
          gunichar low = get_unit (bytes + i + 2, 2, self->big_endian);

          if (low >> 10 == 0xdc00 >> 10)
            {
              c = 0x10000 + ((c & 0x3ff) << 10 | (low & 0x3ff));
              i += 2;
            }
        }

      size = put_character (g_unichar_validate (c) ? c : REPLACEMENT_CHARACTER, text, size);
    }

  return size;
}

/* Code pages */

/* Like g_utf8_validate_len(), but several times as fast on text that is nearly all ASCII. */
static const char *
skip_utf8 (const char *p, const char *end)
{
  while (p < end)
    {
      guint64 word = G_MAXUINT64;

      if (end - p >= (gssize) sizeof word)
        memcpy (&word, p, sizeof word);

      if ((word & G_GUINT64_CONSTANT (0x8080808080808080)) == 0)
        p += sizeof word;
      else if ((guchar) *p < 0x80 || g_unichar_validate (g_utf8_get_char_validated (p, end - p)))
        p = g_utf8_next_char (p);
      else
        break;
    }

  return p;
}

/* Finds the next line that is not UTF-8. Files are often joined from several sources, so each line
 * is judged alone. Returns `end` if there is none. */
static const char *
find_foreign_line (const char *from, const char *end, const char **line_end)
{
  const char *line = skip_utf8 (from, end);

  *line_end = line;
  if (line == end)
    return end;

  while (*line_end < end && **line_end != '\n' && **line_end != '\r')
    (*line_end)++;
  while (line > from && line[-1] != '\n' && line[-1] != '\r')
    line--;

  return line;
}

/* A byte that the code page lacks is read as Latin-1, as are all if the system lacks the page. */
static gunichar *
load_high_half (const char *code_page)
{
  gunichar *characters = g_new (gunichar, 0x80);

  for (guint i = 0; i < 0x80; i++)
    {
      char byte = (char) (0x80 + i);
      g_autofree char *text = g_convert (&byte, 1, "UTF-8", code_page, NULL, NULL, NULL);

      characters[i] = text != NULL && *text != '\0' ? g_utf8_get_char (text) : 0x80 + i;
    }

  return characters;
}

static const gunichar *
get_high_half (guint index)
{
  static gunichar *halves[G_N_ELEMENTS (code_pages)];

  if (g_once_init_enter (&halves[index]))
    g_once_init_leave (&halves[index], load_high_half (code_pages[index]));

  return halves[index];
}

static gunichar
decode_byte (const BoardsEncoding *self, char byte)
{
  return (guchar) byte < 0x80 ? (gunichar) byte : self->high_half[(guchar) byte - 0x80];
}

static gboolean
is_one_of (gunichar c, const char *characters)
{
  return g_utf8_strchr (characters, -1, c) != NULL;
}

static gboolean
is_in_script (gunichar c, GUnicodeScript script)
{
  return g_unichar_get_script (c) == script;
}

/* How odd the character `c` looks between its neighbours, from 0 for not at all. */
static guint
rate_oddness (gunichar before, gunichar c, gunichar after)
{
  guint n_letters = g_unichar_isalpha (before) + g_unichar_isalpha (after);

  if (g_unichar_iscntrl (c))
    return 4;
  if (is_one_of (c, "’–—\u00a0"))
    return 0;
  if (is_one_of (c, "“”‘„«»…°´®™"))
    return n_letters == 2 ? 2 : 0;
  if (is_one_of (c, "ºª"))
    return g_unichar_isalpha (after) || g_unichar_islower (before) ? 2 : 0;
  if (!g_unichar_isalpha (c))
    return n_letters > 0 && !is_one_of (c, "¿¡") ? 2 : 0;
  if (g_unichar_isdigit (before) || (g_unichar_islower (before) && g_unichar_isupper (c)))
    return 2;
  if (is_in_script (c, G_UNICODE_SCRIPT_CYRILLIC))
    return is_in_script (before, G_UNICODE_SCRIPT_LATIN) ||
                   is_in_script (after, G_UNICODE_SCRIPT_LATIN)
               ? 3
               : n_letters == 0;

  /* Latin words seldom have three accents in a row. */
  return before > 0x7f && after > 0x7f && n_letters == 2 ? 2 : is_one_of (c, "ˆˇƒµ") * 2;
}

static guint
rate_code_page (const BoardsEncoding *self, const char *bytes, const char *end)
{
  guint oddness = 0;
  guint n_sampled = 0;

  while (bytes < end && n_sampled < SAMPLED_CHARACTERS)
    {
      const char *line = find_foreign_line (bytes, end, &bytes);

      for (const char *p = line; p < bytes && n_sampled < SAMPLED_CHARACTERS; p++)
        if ((guchar) *p >= 0x80)
          {
            oddness +=
                rate_oddness (p > line ? decode_byte (self, p[-1]) : ' ', decode_byte (self, *p),
                              p + 1 < bytes ? decode_byte (self, p[1]) : ' ');
            n_sampled++;
          }
    }

  return oddness;
}

static void
guess_code_page (BoardsEncoding *self, const char *bytes, const char *end)
{
  BoardsEncoding candidate = *self;
  guint least = G_MAXUINT;

  for (guint i = 0; i < G_N_ELEMENTS (code_pages) && least > 0; i++)
    {
      guint oddness;

      candidate.code_page = code_pages[i];
      candidate.high_half = get_high_half (i);
      oddness = rate_code_page (&candidate, bytes, end);
      if (oddness < least)
        {
          least = oddness;
          *self = candidate;
          self->doubtful = i > 0 || oddness > 0;
        }
    }
}

static gsize
decode_lines (const BoardsEncoding *self, const char *bytes, const char *end, char *text)
{
  gsize size = 0;

  while (bytes < end)
    {
      const char *line_end;
      const char *line = find_foreign_line (bytes, end, &line_end);

      if (text != NULL)
        memcpy (text + size, bytes, line - bytes);
      size += line - bytes;

      for (bytes = line; bytes < line_end; bytes++)
        size = put_character (decode_byte (self, *bytes), text, size);
    }

  return size;
}

gboolean
boards_encoding_is_text (const char *bytes, gsize length)
{
  static const char *const documents[] = { "{\\rtf", "%PDF-" };
  gsize sniffed = MIN (length, SNIFFED_BYTES);
  const char *zero = memchr (bytes, '\0', sniffed);

  for (guint i = 0; i < G_N_ELEMENTS (documents); i++)
    if (length >= strlen (documents[i]) && memcmp (bytes, documents[i], strlen (documents[i])) == 0)
      return FALSE;

  if (zero == NULL || boards_encoding_get_unit (bytes, length) > 1)
    return TRUE;

  /* Zeros may pad the end of a text. */
  return zero > bytes && memcmp (zero, zero + 1, bytes + sniffed - zero - 1) == 0;
}

gboolean
boards_encoding_detect (BoardsEncoding *self, const char *bytes, gsize length)
{
  const char *end = bytes + length;
  const char *line_end;
  const char *line;

  *self = (BoardsEncoding){ 0 };
  self->unit = find_unit (bytes, length, &self->big_endian);
  if (self->unit > 1)
    return TRUE;

  line = find_foreign_line (bytes, end, &line_end);
  if (line < end)
    guess_code_page (self, line, end);

  return line < end;
}

gsize
boards_encoding_decode (const BoardsEncoding *self, const char *bytes, gsize length, char *text)
{
  return self->unit > 1 ? decode_units (self, bytes, length, text)
                        : decode_lines (self, bytes, bytes + length, text);
}
