/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "boards-game-card-model.h"

#include <glib/gi18n.h>

#include "boards-art-names.h"
#include "boards-best-stars.h"
#include "boards-choices.h"
#include "boards-puzzle-stars.h"
#include "boards-settings.h"
#include "boards-text.h"
#include "boards-wins.h"
#include "boards-wording.h"

struct _BoardsGameCardModel
{
  GObject parent_instance;

  BoardsNavigator *navigator;
  BoardsSetupModel *choices;
  const BoardsSetup *setup; /* That of `choices` */
  BoardsMatchData *unfinished;
  GArray *others; /* Of BoardsProfile: every player but the one who is playing */
  guint partner;  /* 0 for a guest, or else one more than an index into `others` */
};

enum
{
  PROP_TITLE = 1,
  PROP_SUMMARY,
  PROP_UNFINISHED,
  PROP_UNFINISHED_ART,
  PROP_PREVIEW,
  PROP_DESCRIPTION,
  PROP_LESSON_STARS,
  PROP_LESSON_DESCRIPTION,
  PROP_PUZZLE_STARS,
  PROP_PUZZLE_DESCRIPTION,
  PROP_OPPONENT_ART,
  PROP_OPPONENT_NAME,
  PROP_ABOUT_OPPONENT,
  PROP_ASKS_PARTNER,
  PROP_OPPONENT,
  PROP_PARTNER,
  N_PROPS
};

static GParamSpec *properties[N_PROPS];

G_DEFINE_FINAL_TYPE (BoardsGameCardModel, boards_game_card_model, G_TYPE_OBJECT)

static void
read_unfinished (BoardsGameCardModel *self)
{
  g_clear_pointer (&self->unfinished, boards_match_data_free);
  self->unfinished = boards_autosave_dup_unfinished (
      boards_navigator_get_autosave (self->navigator), self->setup->rules);
  boards_notify_changes (self);
}

static void
read_others (BoardsGameCardModel *self)
{
  BoardsProfiles *profiles = boards_navigator_get_profiles (self->navigator);
  const BoardsProfile current = boards_profiles_get_current (profiles);
  g_autoptr (GArray) players = boards_profiles_list (profiles);
  BoardsProfile partner;
  gboolean has_partner = boards_choices_read_partner (profiles, &partner);

  self->others = g_array_new (FALSE, FALSE, sizeof (BoardsProfile));
  for (guint i = 0; i < players->len; i++)
    {
      const BoardsProfile *player = &g_array_index (players, BoardsProfile, i);

      if (!g_str_equal (player->id, current.id))
        g_array_append_vals (self->others, player, 1);
      if (has_partner && g_str_equal (player->id, partner.id))
        self->partner = self->others->len;
    }
}

static void
set_partner (BoardsGameCardModel *self, guint index)
{
  self->partner = index <= self->others->len ? index : 0;
  boards_choices_write_partner (
      self->partner > 0 ? &g_array_index (self->others, BoardsProfile, self->partner - 1) : NULL);
}

/* In these three, a NULL level stands for two people. */
static char *
dup_face (const BoardsLevel *level)
{
  return level != NULL ? boards_art_name_robot (level, BOARDS_MOOD_CALM)
                       : g_strdup ("faces/two-people");
}

static const char *
name_opponent (const BoardsLevel *level)
{
  return level != NULL ? _ (level->robot_name) : _ ("Two Players");
}

static const char *
describe_opponent (const BoardsLevel *level)
{
  return level != NULL ? _ (level->description) : _ ("Take turns at this computer.");
}

static char *
describe_winnings (BoardsGameCardModel *self)
{
  const BoardsGameInfo *info = boards_rules_get_info (self->setup->rules);
  GString *text = g_string_new (NULL);

  boards_text_append_sentence (text, _ (info->name));
  for (guint i = 0; i < info->n_levels; i++)
    {
      g_auto (BoardsSummary) robot = boards_game_card_model_summarize_opponent (self, i);

      if (robot.result != NULL)
        g_string_append_printf (text, " %s: %s.", robot.title, robot.result);
    }
  return g_string_free (text, FALSE);
}

static char *
describe_tally (BoardsRules *rules, BoardsPuzzleTally tally)
{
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
  const BoardsSetup *setup = self->setup;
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
    case PROP_UNFINISHED_ART:
      g_value_take_string (
          value, self->unfinished != NULL ? dup_face (self->unfinished->setup.level) : NULL);
      break;
    case PROP_DESCRIPTION:
      g_value_take_string (value, describe_winnings (self));
      break;
    case PROP_LESSON_STARS:
      g_value_set_uint (value, boards_lesson_stars_add_up (setup->rules, NULL).stars);
      break;
    case PROP_LESSON_DESCRIPTION:
      g_value_take_string (
          value, describe_tally (setup->rules, boards_lesson_stars_add_up (setup->rules, NULL)));
      break;
    case PROP_PUZZLE_STARS:
      g_value_set_uint (value, boards_puzzle_stars_add_up (setup->rules, BOARDS_EVERY_GRADE).stars);
      break;
    case PROP_PUZZLE_DESCRIPTION:
      g_value_take_string (
          value, describe_tally (setup->rules,
                                 boards_puzzle_stars_add_up (setup->rules, BOARDS_EVERY_GRADE)));
      break;
    case PROP_OPPONENT_ART:
      g_value_take_string (value, dup_face (setup->level));
      break;
    case PROP_OPPONENT_NAME:
      g_value_set_string (value, name_opponent (setup->level));
      break;
    case PROP_ABOUT_OPPONENT:
      g_value_set_string (value, describe_opponent (setup->level));
      break;
    case PROP_ASKS_PARTNER:
      g_value_set_boolean (value, setup->level == NULL && self->others->len > 0);
      break;
    case PROP_PARTNER:
      g_value_set_uint (value, self->partner);
      break;
    case PROP_OPPONENT:
      g_object_get_property (G_OBJECT (self->choices), "opponent", value);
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
  BoardsGameCardModel *self = BOARDS_GAME_CARD_MODEL (object);

  if (id == PROP_OPPONENT)
    g_object_set_property (G_OBJECT (self->choices), "opponent", value);
  else if (id == PROP_PARTNER)
    set_partner (self, g_value_get_uint (value));
  else
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
  boards_notify_changes (object);
}

static void
boards_game_card_model_finalize (GObject *object)
{
  BoardsGameCardModel *self = BOARDS_GAME_CARD_MODEL (object);

  g_clear_pointer (&self->unfinished, boards_match_data_free);
  g_array_unref (self->others);
  g_object_unref (self->choices);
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
  properties[PROP_UNFINISHED_ART] =
      g_param_spec_string ("unfinished-art", NULL, NULL, NULL, BOARDS_PARAM_READABLE);
  properties[PROP_PREVIEW] =
      g_param_spec_string ("preview", NULL, NULL, NULL, BOARDS_PARAM_READABLE);
  properties[PROP_DESCRIPTION] =
      g_param_spec_string ("description", NULL, NULL, NULL, BOARDS_PARAM_READABLE);
  properties[PROP_LESSON_STARS] =
      g_param_spec_uint ("lesson-stars", NULL, NULL, 0, G_MAXUINT, 0, BOARDS_PARAM_READABLE);
  properties[PROP_LESSON_DESCRIPTION] =
      g_param_spec_string ("lesson-description", NULL, NULL, NULL, BOARDS_PARAM_READABLE);
  properties[PROP_PUZZLE_STARS] =
      g_param_spec_uint ("puzzle-stars", NULL, NULL, 0, G_MAXUINT, 0, BOARDS_PARAM_READABLE);
  properties[PROP_PUZZLE_DESCRIPTION] =
      g_param_spec_string ("puzzle-description", NULL, NULL, NULL, BOARDS_PARAM_READABLE);
  properties[PROP_OPPONENT_ART] =
      g_param_spec_string ("opponent-art", NULL, NULL, NULL, BOARDS_PARAM_READABLE);
  properties[PROP_OPPONENT_NAME] =
      g_param_spec_string ("opponent-name", NULL, NULL, NULL, BOARDS_PARAM_READABLE);
  properties[PROP_ABOUT_OPPONENT] =
      g_param_spec_string ("about-opponent", NULL, NULL, NULL, BOARDS_PARAM_READABLE);
  properties[PROP_ASKS_PARTNER] =
      g_param_spec_boolean ("asks-partner", NULL, NULL, FALSE, BOARDS_PARAM_READABLE);
  properties[PROP_OPPONENT] =
      g_param_spec_uint ("opponent", NULL, NULL, 0, G_MAXUINT, 0, BOARDS_PARAM_WRITABLE);
  properties[PROP_PARTNER] =
      g_param_spec_uint ("partner", NULL, NULL, 0, G_MAXUINT, 0, BOARDS_PARAM_WRITABLE);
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
  self->choices = boards_setup_model_new_for_home (rules);
  self->setup = boards_setup_model_get_setup (self->choices);
  read_others (self);
  g_signal_connect_object (boards_navigator_get_autosave (navigator), "changed",
                           G_CALLBACK (read_unfinished), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (boards_settings_get_player (), "changed",
                           G_CALLBACK (boards_notify_changes), self, G_CONNECT_SWAPPED);
  read_unfinished (self);
  return self;
}

BoardsRules *
boards_game_card_model_get_rules (BoardsGameCardModel *self)
{
  return self->setup->rules;
}

BoardsSetupModel *
boards_game_card_model_get_choices (BoardsGameCardModel *self)
{
  return self->choices;
}

BoardsSummary
boards_game_card_model_summarize_opponent (BoardsGameCardModel *self, guint index)
{
  BoardsRules *rules = self->setup->rules;
  const BoardsGameInfo *info = boards_rules_get_info (rules);
  const BoardsLevel *level = index < info->n_levels ? &info->levels[index] : NULL;
  BoardsSummary summary = {
    .art = dup_face (level),
    .title = g_strdup (name_opponent (level)),
    .detail = g_strdup (describe_opponent (level)),
  };

  if (level == NULL)
    return summary;

  summary.possible_stars = info->max_stars * info->n_rounds;
  summary.stars = summary.possible_stars > 0
                      ? MIN (boards_best_stars_get (rules, level), summary.possible_stars)
                      : boards_wins_get (rules, level);
  if (summary.stars > 0 && summary.possible_stars > 0)
    summary.result = boards_stars_describe (summary.stars, summary.possible_stars);
  else if (summary.stars > 0)
    summary.result =
        g_strdup_printf (ngettext ("%u medal", "%u medals", summary.stars), summary.stars);
  return summary;
}

GStrv
boards_game_card_model_list_partners (BoardsGameCardModel *self)
{
  GStrv names = g_new0 (char *, self->others->len + 2);

  names[0] = g_strdup (_ ("Guest"));
  for (guint i = 0; i < self->others->len; i++)
    names[i + 1] =
        g_strdup (boards_profile_get_name (&g_array_index (self->others, BoardsProfile, i)));
  return names;
}

void
boards_game_card_model_play (BoardsGameCardModel *self)
{
  boards_setup_model_play (self->choices, self->navigator);
}

void
boards_game_card_model_continue (BoardsGameCardModel *self)
{
  boards_navigator_open (self->navigator,
                         &(BoardsRoute){ BOARDS_ROUTE_RESUME, self->setup->rules });
}

void
boards_game_card_model_open_course (BoardsGameCardModel *self)
{
  boards_navigator_open (self->navigator,
                         &(BoardsRoute){ BOARDS_ROUTE_COURSE, self->setup->rules });
}

void
boards_game_card_model_open_puzzles (BoardsGameCardModel *self)
{
  boards_navigator_open (self->navigator,
                         &(BoardsRoute){ BOARDS_ROUTE_PUZZLES, self->setup->rules });
}

void
boards_game_card_model_open_endgames (BoardsGameCardModel *self)
{
  boards_navigator_open (self->navigator,
                         &(BoardsRoute){ BOARDS_ROUTE_ENDGAMES, self->setup->rules });
}

void
boards_game_card_model_enter_game (BoardsGameCardModel *self)
{
  boards_navigator_open (self->navigator,
                         &(BoardsRoute){ BOARDS_ROUTE_ENTER_GAME, self->setup->rules });
}
