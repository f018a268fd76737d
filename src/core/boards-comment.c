/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "boards-comment.h"

#include <string.h>

#include "boards-text.h"

#define COMMAND_START "[%"
#define QUOTED_COMMAND_START "[%%" /* How the text holds those two characters */
#define SQUARES_COMMAND "csl"
#define ARROWS_COMMAND "cal"
#define SPACES " \t\n"

/* By BoardsShapeColor */
static const char color_letters[] = { 'G', 'R', 'Y', 'B' };

/* Text and commands */

/* Returns where the command at `p` ends, or NULL if there is none. */
static const char *
match_command (const char *p)
{
  gboolean quoted = FALSE;

  if (p[0] != '[' || p[1] != '%' || !g_ascii_isalpha (p[2]))
    return NULL;

  for (p++; *p != '\0' && *p != '['; p++)
    if (*p == '"')
      quoted = !quoted;
    else if (*p == ']' && !quoted)
      return p + 1;

  return NULL;
}

static GPtrArray *
list_commands (const char *comment)
{
  GPtrArray *commands = g_ptr_array_new_with_free_func (g_free);

  for (const char *p = comment; p != NULL && (p = strchr (p, '[')) != NULL; p++)
    {
      const char *end = match_command (p);

      if (end != NULL)
        g_ptr_array_add (commands, g_strndup (p, end - p));
    }

  return commands;
}

static gboolean
is_blank (const char *text)
{
  return text == NULL || text[strspn (text, SPACES)] == '\0';
}

char *
boards_comment_dup_text (const char *comment)
{
  GString *text = g_string_new (NULL);

  for (const char *p = comment; p != NULL && *p != '\0';)
    {
      const char *end = match_command (p);
      gboolean spaced = text->len == 0 || g_ascii_isspace (text->str[text->len - 1]);

      /* A command takes with it the space that set it apart. */
      if (end != NULL)
        {
          if (*end == '\0')
            g_string_truncate (text, strlen (g_strchomp (text->str)));
          p = spaced && g_ascii_isspace (*end) ? end + 1 : end;
        }
      else if (strncmp (p, QUOTED_COMMAND_START, strlen (QUOTED_COMMAND_START)) == 0)
        {
          g_string_append (text, COMMAND_START);
          p += strlen (QUOTED_COMMAND_START);
        }
      else
        g_string_append_c (text, *p++);
    }

  return g_string_free (text, is_blank (text->str));
}

/* The commands come first, so that the text keeps any spaces at its ends. */
static void
replace_comment (char **comment, const GPtrArray *commands, const char *text)
{
  GString *joined = g_string_new (NULL);

  for (guint i = 0; i < commands->len; i++)
    boards_text_append_item (joined, " ", commands->pdata[i]);

  if (!is_blank (text))
    {
      g_autoptr (GString) quoted = g_string_new (text);

      g_string_replace (quoted, COMMAND_START, QUOTED_COMMAND_START, 0);
      boards_text_append_item (joined, " ", quoted->str);
    }

  g_free (*comment);
  *comment = g_string_free (joined, joined->len == 0);
}

void
boards_comment_set_text (char **comment, const char *text)
{
  g_autoptr (GPtrArray) commands = NULL;

  g_return_if_fail (comment != NULL);

  commands = list_commands (*comment);
  replace_comment (comment, commands, text);
}

/* Returns what follows the name, or NULL for a command of another name. */
static const char *
find_operands (const char *command, const char *name)
{
  const char *start = command + strlen (COMMAND_START);

  return g_str_has_prefix (start, name) && !g_ascii_isalnum (start[strlen (name)])
             ? start + strlen (name)
             : NULL;
}

char *
boards_comment_dup_command (const char *comment, const char *name)
{
  g_autoptr (GPtrArray) commands = list_commands (comment);

  for (guint i = 0; i < commands->len; i++)
    {
      const char *operands = find_operands (commands->pdata[i], name);

      if (operands != NULL)
        return g_strstrip (g_strndup (operands, strlen (operands) - 1));
    }

  return NULL;
}

void
boards_comment_set_command (char **comment, const char *name, const char *operands)
{
  g_autoptr (GPtrArray) commands = NULL;
  g_autofree char *text = NULL;

  g_return_if_fail (comment != NULL && name != NULL);

  text = boards_comment_dup_text (*comment);
  commands = list_commands (*comment);
  for (guint i = commands->len; i > 0; i--)
    if (find_operands (commands->pdata[i - 1], name) != NULL)
      g_ptr_array_remove_index (commands, i - 1);

  if (operands != NULL)
    g_ptr_array_add (commands, g_strconcat (COMMAND_START, name, " ", operands, "]", NULL));
  replace_comment (comment, commands, text);
}

/* Shapes */

/* A square's name has two characters here, so that an arrow needs no sign: "Gd1d4", "G0510". */
static void
append_square (GString *out, BoardsRules *rules, BoardsSquare square)
{
  const char *name = boards_rules_get_square_name (rules, square);

  g_string_append_printf (out, "%s%s", name[1] == '\0' ? "0" : "", name);
}

static BoardsSquare
parse_square (BoardsRules *rules, const char *text, gsize length)
{
  gsize n_zeros = length > 1 && *text == '0';

  for (BoardsSquare square = 0; square < BOARDS_N_SQUARES; square++)
    {
      const char *name = boards_rules_get_square_name (rules, square);

      if (name != NULL && strlen (name) == length - n_zeros &&
          g_ascii_strncasecmp (name, text + n_zeros, length - n_zeros) == 0)
        return square;
    }

  return BOARDS_NO_SQUARE;
}

/* Reads "G22", "G2218" or "G22-18". */
static gboolean
parse_shape (BoardsRules *rules, const char *item, BoardsShape *shape)
{
  const char *color = memchr (color_letters, g_ascii_toupper (*item), sizeof color_letters);
  const char *from = item + 1;
  const char *to;
  gsize length;

  if (color == NULL)
    return FALSE;

  length = MIN (strcspn (from, "-x"), 2);
  to = from + length + strspn (from + length, "-x");

  shape->color = color - color_letters;
  shape->from = parse_square (rules, from, length);
  shape->to = from[length] == '\0' ? shape->from : parse_square (rules, to, strlen (to));

  return shape->from != BOARDS_NO_SQUARE && shape->to != BOARDS_NO_SQUARE;
}

/* The operands of a command of that name, some of which may be empty. NULL for another command. */
static GStrv
split_operands (const char *command, const char *name)
{
  const char *operands = find_operands (command, name);

  return operands != NULL ? g_strsplit_set (operands, ",]" SPACES, -1) : NULL;
}

GArray *
boards_comment_dup_shapes (const char *comment, BoardsRules *rules)
{
  g_autoptr (GPtrArray) commands = list_commands (comment);
  GArray *shapes = g_array_new (FALSE, FALSE, sizeof (BoardsShape));

  for (guint i = 0; i < commands->len; i++)
    {
      g_auto (GStrv) items = split_operands (commands->pdata[i], SQUARES_COMMAND);
      BoardsShape shape;

      if (items == NULL)
        items = split_operands (commands->pdata[i], ARROWS_COMMAND);

      for (char **item = items; item != NULL && *item != NULL; item++)
        if (parse_shape (rules, *item, &shape))
          g_array_append_val (shapes, shape);
    }

  return shapes;
}

/* Replaces the commands of that name with one for `items`, and for what they held but shapes. */
static void
replace_shapes (GPtrArray *commands, BoardsRules *rules, const char *name, GString *items)
{
  for (guint i = commands->len; i > 0; i--)
    {
      g_auto (GStrv) old = split_operands (commands->pdata[i - 1], name);
      BoardsShape shape;

      if (old == NULL)
        continue;

      for (char **item = old; *item != NULL; item++)
        if (**item != '\0' && strchr (*item, '"') == NULL && !parse_shape (rules, *item, &shape))
          boards_text_append_item (items, ",", *item);
      g_ptr_array_remove_index (commands, i - 1);
    }

  if (items->len > 0)
    g_ptr_array_add (commands, g_strconcat (COMMAND_START, name, " ", items->str, "]", NULL));
}

void
boards_comment_set_shapes (char **comment,
                           BoardsRules *rules,
                           const BoardsShape *shapes,
                           guint n_shapes)
{
  g_autoptr (GString) squares = g_string_new (NULL);
  g_autoptr (GString) arrows = g_string_new (NULL);
  g_autoptr (GPtrArray) commands = NULL;
  g_autofree char *text = NULL;

  g_return_if_fail (comment != NULL);

  for (guint i = 0; i < n_shapes; i++)
    {
      const BoardsShape *shape = &shapes[i];
      GString *items = shape->from == shape->to ? squares : arrows;

      g_return_if_fail (boards_rules_get_square_name (rules, shape->from) != NULL &&
                        boards_rules_get_square_name (rules, shape->to) != NULL);

      g_string_append_printf (items, "%s%c", items->len > 0 ? "," : "",
                              color_letters[shape->color]);
      append_square (items, rules, shape->from);
      if (items == arrows)
        append_square (items, rules, shape->to);
    }

  text = boards_comment_dup_text (*comment);
  commands = list_commands (*comment);
  replace_shapes (commands, rules, SQUARES_COMMAND, squares);
  replace_shapes (commands, rules, ARROWS_COMMAND, arrows);
  replace_comment (comment, commands, text);
}
