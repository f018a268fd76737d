/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "boards-registry.h"

#include <glib/gi18n-lib.h>
#include <string.h>

#include "boards-italian-rules.h"
#include "boards-queen-knight-rules.h"

#define DEFAULT_GAME "italian"

/* In the order of the home page. */
static GType (*const game_types[]) (void) = {
  boards_queen_knight_rules_get_type,
  boards_italian_rules_get_type,
};

guint
boards_registry_get_n_games (void)
{
  return G_N_ELEMENTS (game_types);
}

BoardsRules *
boards_registry_get_game (guint index)
{
  static BoardsRules *games[G_N_ELEMENTS (game_types)];

  g_return_val_if_fail (index < G_N_ELEMENTS (game_types), NULL);

  if (g_once_init_enter (&games[index]))
    g_once_init_leave (&games[index], g_object_new (game_types[index](), NULL));

  return games[index];
}

char *
boards_registry_list_ids (void)
{
  const char *ids[G_N_ELEMENTS (game_types) + 1] = { NULL };

  for (guint i = 0; i < G_N_ELEMENTS (game_types); i++)
    ids[i] = boards_rules_get_info (boards_registry_get_game (i))->id;

  return g_strjoinv (", ", (GStrv) ids);
}

guint
boards_registry_get_index (BoardsRules *rules)
{
  for (guint i = 0; i < G_N_ELEMENTS (game_types); i++)
    if (boards_registry_get_game (i) == rules)
      return i;
  g_return_val_if_reached (0);
}

BoardsRules *
boards_registry_find_game (const char *id, GError **error)
{
  g_autofree char *ids = NULL;

  g_return_val_if_fail (id != NULL, NULL);

  for (guint i = 0; i < G_N_ELEMENTS (game_types); i++)
    if (g_str_equal (id, boards_rules_get_info (boards_registry_get_game (i))->id))
      return boards_registry_get_game (i);

  ids = boards_registry_list_ids ();
  g_set_error (error, BOARDS_ERROR, BOARDS_ERROR_UNKNOWN_GAME,
               _ ("There is no game called “%s”. The games are: %s."), id, ids);
  return NULL;
}

BoardsRules *
boards_registry_get_default (void)
{
  return boards_registry_find_game (DEFAULT_GAME, NULL);
}

/* Whether the text is divided more than once by the sign that divides this game's positions. */
static gboolean
resembles_position (BoardsRules *rules, const char *text)
{
  const char *example = boards_rules_get_info (rules)->preview;
  char sign = example[strspn (example, G_CSET_A_2_Z G_CSET_a_2_z G_CSET_DIGITS)];

  return strchr (text, sign) != strrchr (text, sign);
}

BoardsRules *
boards_registry_parse_position (BoardsRules *preferred,
                                const char *text,
                                BoardsPosition *position,
                                GError **error)
{
  BoardsRules *likeliest = preferred;

  if (boards_rules_parse_position (preferred, text, position, NULL))
    return preferred;

  for (guint i = 0; i < G_N_ELEMENTS (game_types); i++)
    {
      BoardsRules *rules = boards_registry_get_game (i);

      if (boards_rules_parse_position (rules, text, position, NULL))
        return rules;
      if (resembles_position (rules, text) && !resembles_position (likeliest, text))
        likeliest = rules;
    }

  boards_rules_parse_position (likeliest, text, position, error);
  return NULL;
}
