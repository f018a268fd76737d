/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "boards-json.h"

#include "boards-net-error.h"
#include "boards-protocol.h"
#include "boards-registry.h"

#define MAX_CLOCK_SECONDS 86400
#define MAX_INCREMENT 600
#define MAX_DEPTH 8

#define SPACE "[ \\t\\r\\n]*+"
#define NUMBER "-? (?: 0 | [1-9][0-9]*+ ) (?: \\.[0-9]++ )? (?: [eE][+-]?[0-9]++ )?"
#define SURROGATE_PAIR "u(?i:d[89ab][0-9a-f]{2}) \\\\u(?i:d[c-f][0-9a-f]{2})"
#define ESCAPE "\\\\ (?: [\"\\\\/bfnrt] | u(?i:(?!0000|d[89a-f])[0-9a-f]{4}) | " SURROGATE_PAIR ")"
#define STRING "\" (?: [^\"\\\\\\x00-\\x1f]++ | " ESCAPE ")*+ \""
#define SCALAR STRING "| true | false | null |" NUMBER
#define LIST_OF(item) "(?: " item " (?: , " item ")*+ | " SPACE ")"
#define ARRAY "\\[" LIST_OF ("(?&value%u)") "\\]"
#define OBJECT "\\{" LIST_OF (SPACE STRING SPACE ": (?&value%u)") "\\}"

/* RFC 8259's grammar of an object, to MAX_DEPTH levels, without NUL or half of a surrogate pair.
 *
 * json-glib 1.6 cannot be given anything else. Deep nesting overflows its stack, it leaks memory on
 * "{}{}" and on a wrong surrogate pair, and it makes invalid UTF-8 of a lone surrogate. It also
 * accepts comments and assignments, which the protocol refuses. */
static gpointer
compile_grammar (gpointer data)
{
  g_autoptr (GString) pattern = g_string_new ("\\A (?=" SPACE "\\{) (?&value0) \\z (?(DEFINE)");

  /* The arrays and objects of one depth hold values of the next, and the last has only scalars. */
  for (guint next = 1; next <= MAX_DEPTH; next++)
    g_string_append_printf (pattern,
                            "(?<value%u>" SPACE "(?>" SCALAR "|" ARRAY "|" OBJECT ")" SPACE ")",
                            next - 1, next, next, next, next);
  g_string_append_printf (pattern, "(?<value%u>" SPACE "(?>" SCALAR ")" SPACE "))", MAX_DEPTH);

  return g_regex_new (pattern->str, G_REGEX_EXTENDED | G_REGEX_RAW, G_REGEX_MATCH_DEFAULT, NULL);
}

static gboolean
is_strict_json (const char *text, gsize length)
{
  static GOnce grammar = G_ONCE_INIT;

  return length > 0 && g_utf8_validate_len (text, length, NULL) &&
         g_regex_match_full (g_once (&grammar, compile_grammar, NULL), text, (gssize) length, 0,
                             G_REGEX_MATCH_DEFAULT, NULL, NULL);
}

JsonObject *
boards_json_read (const char *text, gsize length, GError **error)
{
  g_autoptr (JsonParser) parser = json_parser_new ();

  if (!is_strict_json (text, length) ||
      !json_parser_load_from_data (parser, text, (gssize) length, NULL))
    {
      g_set_error_literal (error, BOARDS_NET_ERROR, BOARDS_NET_ERROR_BAD_MESSAGE,
                           "A message has to be one JSON object.");
      return NULL;
    }

  return json_node_dup_object (json_parser_get_root (parser));
}

char *
boards_json_write (JsonObject *object)
{
  g_autoptr (JsonNode) node = json_node_init_object (json_node_alloc (), object);
  g_autofree char *text = json_to_string (node, FALSE);
  GString *mended;

  if (strchr (text, '\x1f') == NULL)
    return g_steal_pointer (&text);

  /* json-glib 1.6 escapes every control character but this one. */
  mended = g_string_new (text);
  g_string_replace (mended, "\x1f", "\\u001f", 0);
  return g_string_free (mended, FALSE);
}

JsonObject *
boards_json_new_message (const char *type)
{
  JsonObject *message = json_object_new ();

  json_object_set_string_member (message, "type", type);
  return message;
}

static JsonNode *
find_member (JsonObject *object, const char *name, GType type)
{
  JsonNode *node = object != NULL ? json_object_get_member (object, name) : NULL;

  return node != NULL && json_node_get_value_type (node) == type ? node : NULL;
}

const char *
boards_json_get_string (JsonObject *object, const char *name)
{
  JsonNode *node = find_member (object, name, G_TYPE_STRING);

  return node != NULL ? json_node_get_string (node) : NULL;
}

gboolean
boards_json_get_flag (JsonObject *object, const char *name)
{
  JsonNode *node = find_member (object, name, G_TYPE_BOOLEAN);

  return node != NULL && json_node_get_boolean (node);
}

guint
boards_json_count_items (JsonObject *object, const char *name)
{
  JsonNode *node = find_member (object, name, JSON_TYPE_ARRAY);

  return node != NULL ? json_array_get_length (json_node_get_array (node)) : 0;
}

JsonObject *
boards_json_get_item (JsonObject *object, const char *name, guint index)
{
  JsonNode *item;

  if (index >= boards_json_count_items (object, name))
    return NULL;

  item = json_array_get_element (json_object_get_array_member (object, name), index);
  return JSON_NODE_HOLDS_OBJECT (item) ? json_node_get_object (item) : NULL;
}

JsonObject *
boards_json_add_item (JsonObject *object, const char *name)
{
  JsonObject *item = json_object_new ();

  if (!json_object_has_member (object, name))
    json_object_set_array_member (object, name, json_array_new ());
  json_array_add_object_element (json_object_get_array_member (object, name), item);

  return item;
}

JsonObject *
boards_json_get_object (JsonObject *object, const char *name)
{
  JsonNode *node = find_member (object, name, JSON_TYPE_OBJECT);

  return node != NULL ? json_node_get_object (node) : NULL;
}

void
boards_json_set_unless_empty (JsonObject *object, const char *name, const char *text)
{
  if (*text != '\0')
    json_object_set_string_member (object, name, text);
}

void
boards_json_set_flag (JsonObject *object, const char *name, gboolean flag)
{
  if (flag)
    json_object_set_boolean_member (object, name, TRUE);
}

gboolean
boards_json_read_number (JsonObject *object,
                         const char *name,
                         guint max,
                         guint *number,
                         GError **error)
{
  JsonNode *node = find_member (object, name, G_TYPE_INT64);
  gint64 value = node != NULL ? json_node_get_int (node) : -1;

  if (value < 0 || value > max)
    return boards_net_fail_member (error, name);

  *number = value;
  return TRUE;
}

gboolean
boards_json_read_hex (JsonObject *object, const char *name, gsize length, char *hex, GError **error)
{
  return boards_hex_parse (boards_json_get_string (object, name), length, hex) ||
         boards_net_fail_member (error, name);
}

gboolean
boards_json_read_optional_hex (JsonObject *object,
                               const char *name,
                               gsize length,
                               char *hex,
                               GError **error)
{
  return object == NULL || !json_object_has_member (object, name) ||
         boards_json_read_hex (object, name, length, hex, error);
}

const char *
boards_json_read_text (JsonObject *object, const char *name, gsize max, GError **error)
{
  const char *text = boards_json_get_string (object, name);

  if (text != NULL && strlen (text) <= max)
    return text;

  boards_net_fail_member (error, name);
  return NULL;
}

gboolean
boards_json_read_name (JsonObject *object, char *name, GError **error)
{
  const char *text = boards_json_get_string (object, "name");

  return boards_name_parse (text != NULL ? text : "", name, error);
}

gboolean
boards_json_read_code (JsonObject *object, char *code, GError **error)
{
  const char *text = boards_json_get_string (object, "code");

  return boards_code_parse (text != NULL ? text : "", code, error);
}

gboolean
boards_json_read_game (JsonObject *object,
                       BoardsRules **rules,
                       BoardsTimeControl *control,
                       GError **error)
{
  const char *id = boards_json_get_string (object, "game");
  JsonNode *clock = find_member (object, "clock", JSON_TYPE_OBJECT);

  if (id == NULL)
    return boards_net_fail_member (error, "game");

  *rules = boards_registry_find_game (id, NULL);
  if (*rules == NULL)
    return boards_net_fail (error, BOARDS_NET_ERROR_UNKNOWN_GAME);

  *control = (BoardsTimeControl){ 0, 0 };
  if (clock == NULL)
    return !json_object_has_member (object, "clock") || boards_net_fail_member (error, "clock");

  if (!boards_json_read_number (json_node_get_object (clock), "seconds",
                                boards_rules_get_info (*rules)->competitive ? MAX_CLOCK_SECONDS : 0,
                                &control->seconds, error))
    return FALSE;

  return boards_json_read_number (json_node_get_object (clock), "increment",
                                  control->seconds > 0 ? MAX_INCREMENT : 0, &control->increment,
                                  error);
}

void
boards_json_set_game (JsonObject *object, BoardsRules *rules, const BoardsTimeControl *control)
{
  JsonObject *clock;

  json_object_set_string_member (object, "game", boards_rules_get_info (rules)->id);
  if (control == NULL)
    return;

  clock = json_object_new ();
  json_object_set_int_member (clock, "seconds", control->seconds);
  json_object_set_int_member (clock, "increment", control->increment);
  json_object_set_object_member (object, "clock", clock);
}

gboolean
boards_json_read_opening (JsonObject *object,
                          BoardsRules *rules,
                          BoardsOpeningChoice *opening,
                          GError **error)
{
  return boards_opening_choice_parse (opening, rules, boards_json_get_string (object, "opening")) ||
         !json_object_has_member (object, "opening") || boards_net_fail_member (error, "opening");
}

void
boards_json_set_opening (JsonObject *object, BoardsOpeningChoice opening)
{
  g_autofree char *text = boards_opening_choice_format (opening);

  if (opening.kind != BOARDS_OPENING_FREE)
    json_object_set_string_member (object, "opening", text);
}
