/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "boards-game-card-model.h"

#include <glib/gi18n.h>

#include "boards-best-stars.h"
#include "boards-choices.h"
#include "boards-clock-choices.h"
#include "boards-puzzle-stars.h"
#include "boards-settings.h"
#include "boards-text.h"
#include "boards-wording.h"

struct _BoardsGameCardModel
{
  GObject parent_instance;

  BoardsNavigator *navigator;
  BoardsSetup setup;
  BoardsMatchData *unfinished;
};

enum
{
  PROP_TITLE = 1,
  PROP_SUMMARY,
  PROP_UNFINISHED,
  PROP_PREVIEW,
  PROP_DESCRIPTION,
  PROP_PUZZLE_STARS,
  PROP_PUZZLE_DESCRIPTION,
  PROP_ABOUT_OPPONENT,
  PROP_AGAINST_ROBOT,
  PROP_OPPONENT,
  PROP_SIDE,
  PROP_CLOCK,
  PROP_OPENING,
  N_PROPS
};

static GParamSpec *properties[N_PROPS];

G_DEFINE_FINAL_TYPE (BoardsGameCardModel, boards_game_card_model, G_TYPE_OBJECT)

static void
read_unfinished (BoardsGameCardModel *self)
{
  g_clear_pointer (&self->unfinished, boards_match_data_free);
  self->unfinished = boards_autosave_dup_unfinished (
      boards_navigator_get_autosave (self->navigator), self->setup.rules);
  boards_notify_changes (self);
}

static char *
describe_best_stars (BoardsRules *rules)
{
  const BoardsGameInfo *info = boards_rules_get_info (rules);
  GString *text = g_string_new (NULL);

  boards_text_append_sentence (text, _ (info->name));
  for (guint i = 0; info->max_stars > 0 && i < info->n_levels; i++)
    {
      guint best = boards_best_stars_get (rules, &info->levels[i]);
      g_autofree char *count = boards_stars_describe (best, info->max_stars * info->n_rounds);

      if (best > 0)
        g_string_append_printf (text, " %s: %s.", _ (info->levels[i].robot_name), count);
    }
  return g_string_free (text, FALSE);
}

static char *
format_puzzle_stars (BoardsRules *rules)
{
  guint stars = boards_puzzle_stars_add_up (rules, BOARDS_EVERY_GRADE).stars;

  return stars > 0 ? g_strdup_printf ("%u", stars) : NULL;
}

static char *
describe_puzzle_stars (BoardsRules *rules)
{
  BoardsPuzzleTally tally = boards_puzzle_stars_add_up (rules, BOARDS_EVERY_GRADE);
  g_autofree char *count = boards_stars_describe (tally.stars, tally.possible);
  GString *text = g_string_new (NULL);

  boards_text_append_sentence (text, _ (boards_rules_get_info (rules)->name));
  boards_text_append_sentence (text, count);
  return g_string_free (text, FALSE);
}

static void
boards_game_card_model_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  BoardsGameCardModel *self = BOARDS_GAME_CARD_MODEL (object);
  const BoardsSetup *setup = &self->setup;
  const BoardsGameInfo *info = boards_rules_get_info (setup->rules);

  switch (id)
    {
    case PROP_TITLE:
      g_value_set_string (value, _ (info->name));
      break;
    case PROP_SUMMARY:
      g_value_set_string (value, _ (info->summary));
      break;
    case PROP_UNFINISHED:
      g_value_set_boolean (value, self->unfinished != NULL);
      break;
    case PROP_PREVIEW:
      if (self->unfinished != NULL)
        g_value_take_string (value,
                             boards_rules_format_position (
                                 setup->rules, boards_game_get_final_position (
                                                   boards_match_data_get_game (self->unfinished))));
      else
        g_value_set_string (value, info->preview);
      break;
    case PROP_DESCRIPTION:
      g_value_take_string (value, describe_best_stars (setup->rules));
      break;
    case PROP_PUZZLE_STARS:
      g_value_take_string (value, format_puzzle_stars (setup->rules));
      break;
    case PROP_PUZZLE_DESCRIPTION:
      g_value_take_string (value, describe_puzzle_stars (setup->rules));
      break;
    case PROP_ABOUT_OPPONENT:
      g_value_set_string (value, setup->level != NULL ? _ (setup->level->description)
                                                      : _ ("Take turns at this computer."));
      break;
    case PROP_AGAINST_ROBOT:
      g_value_set_boolean (value, setup->level != NULL);
      break;
    case PROP_OPPONENT:
      g_value_set_uint (value, setup->level != NULL ? setup->level - info->levels : info->n_levels);
      break;
    case PROP_SIDE:
      g_value_set_uint (value, setup->side);
      break;
    case PROP_CLOCK:
      g_value_set_uint (value, boards_clock_choices_find (setup->time_control));
      break;
    case PROP_OPENING:
      g_value_set_uint (value, setup->random_opening);
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
boards_game_card_model_set_property (GObject *object,
                                     guint id,
                                     const GValue *value,
                                     GParamSpec *pspec)
{
  BoardsSetup *setup = &BOARDS_GAME_CARD_MODEL (object)->setup;
  const BoardsGameInfo *info = boards_rules_get_info (setup->rules);
  guint index = g_value_get_uint (value);

  switch (id)
    {
    case PROP_OPPONENT:
      setup->level = index < info->n_levels ? &info->levels[index] : NULL;
      break;
    case PROP_SIDE:
      setup->side = MIN (index, BOARDS_BLACK);
      break;
    case PROP_CLOCK:
      setup->time_control = boards_clock_choices_get (index);
      break;
    case PROP_OPENING:
      setup->random_opening = index != 0;
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
  boards_choices_write_setup (setup);
  boards_notify_changes (object);
}

static void
boards_game_card_model_finalize (GObject *object)
{
  BoardsGameCardModel *self = BOARDS_GAME_CARD_MODEL (object);

  g_clear_pointer (&self->unfinished, boards_match_data_free);
  g_object_unref (self->navigator);

  G_OBJECT_CLASS (boards_game_card_model_parent_class)->finalize (object);
}

static void
boards_game_card_model_class_init (BoardsGameCardModelClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = boards_game_card_model_get_property;
  object_class->set_property = boards_game_card_model_set_property;
  object_class->finalize = boards_game_card_model_finalize;

  properties[PROP_TITLE] = g_param_spec_string ("title", NULL, NULL, NULL, BOARDS_PARAM_READABLE);
  properties[PROP_SUMMARY] =
      g_param_spec_string ("summary", NULL, NULL, NULL, BOARDS_PARAM_READABLE);
  properties[PROP_UNFINISHED] =
      g_param_spec_boolean ("unfinished", NULL, NULL, FALSE, BOARDS_PARAM_READABLE);
  properties[PROP_PREVIEW] =
      g_param_spec_string ("preview", NULL, NULL, NULL, BOARDS_PARAM_READABLE);
  properties[PROP_DESCRIPTION] =
      g_param_spec_string ("description", NULL, NULL, NULL, BOARDS_PARAM_READABLE);
  properties[PROP_PUZZLE_STARS] =
      g_param_spec_string ("puzzle-stars", NULL, NULL, NULL, BOARDS_PARAM_READABLE);
  properties[PROP_PUZZLE_DESCRIPTION] =
      g_param_spec_string ("puzzle-description", NULL, NULL, NULL, BOARDS_PARAM_READABLE);
  properties[PROP_ABOUT_OPPONENT] =
      g_param_spec_string ("about-opponent", NULL, NULL, NULL, BOARDS_PARAM_READABLE);
  properties[PROP_AGAINST_ROBOT] =
      g_param_spec_boolean ("against-robot", NULL, NULL, FALSE, BOARDS_PARAM_READABLE);
  properties[PROP_OPPONENT] =
      g_param_spec_uint ("opponent", NULL, NULL, 0, G_MAXUINT, 0, BOARDS_PARAM_WRITABLE);
  properties[PROP_SIDE] =
      g_param_spec_uint ("side", NULL, NULL, 0, G_MAXUINT, 0, BOARDS_PARAM_WRITABLE);
  properties[PROP_CLOCK] =
      g_param_spec_uint ("clock", NULL, NULL, 0, G_MAXUINT, 0, BOARDS_PARAM_WRITABLE);
  properties[PROP_OPENING] =
      g_param_spec_uint ("opening", NULL, NULL, 0, G_MAXUINT, 0, BOARDS_PARAM_WRITABLE);
  g_object_class_install_properties (object_class, N_PROPS, properties);
}

static void
boards_game_card_model_init (BoardsGameCardModel *self)
{
}

BoardsGameCardModel *
boards_game_card_model_new (BoardsNavigator *navigator, BoardsRules *rules)
{
  BoardsGameCardModel *self = g_object_new (BOARDS_TYPE_GAME_CARD_MODEL, NULL);

  self->navigator = g_object_ref (navigator);
  boards_choices_read_setup (rules, &self->setup);
  g_signal_connect_object (boards_navigator_get_autosave (navigator), "changed",
                           G_CALLBACK (read_unfinished), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (boards_settings_get_player (), "changed::" BOARDS_BEST_STARS_KEY,
                           G_CALLBACK (boards_notify_changes), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (boards_settings_get_player (), "changed::" BOARDS_PUZZLE_STARS_KEY,
                           G_CALLBACK (boards_notify_changes), self, G_CONNECT_SWAPPED);
  read_unfinished (self);
  return self;
}

BoardsRules *
boards_game_card_model_get_rules (BoardsGameCardModel *self)
{
  return self->setup.rules;
}

GStrv
boards_game_card_model_list_opponents (BoardsGameCardModel *self)
{
  const BoardsGameInfo *info = boards_rules_get_info (self->setup.rules);
  GStrv names = g_new0 (char *, info->n_levels + 2);

  for (guint i = 0; i < info->n_levels; i++)
    {
      const BoardsLevel *level = &info->levels[i];

      names[i] = g_ascii_isdigit (*level->id)
                     ? g_strdup_printf ("%s. %s", level->id, _ (level->robot_name))
                     : g_strdup (_ (level->robot_name));
    }
  names[info->n_levels] = g_strdup (_ ("Two Players"));
  return names;
}

void
boards_game_card_model_play (BoardsGameCardModel *self)
{
  BoardsSetup setup;

  boards_choices_read_setup (self->setup.rules, &setup);
  boards_navigator_open (self->navigator, &(BoardsRoute){ BOARDS_ROUTE_PLAY, .setup = &setup });
}

void
boards_game_card_model_continue (BoardsGameCardModel *self)
{
  boards_navigator_open (self->navigator, &(BoardsRoute){ BOARDS_ROUTE_RESUME, self->setup.rules });
}

void
boards_game_card_model_open_puzzles (BoardsGameCardModel *self)
{
  boards_navigator_open (self->navigator,
                         &(BoardsRoute){ BOARDS_ROUTE_PUZZLES, self->setup.rules });
}
