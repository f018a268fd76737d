/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "boards-setup-model.h"

#include <glib/gi18n.h>
#include <string.h>

#include "boards-choices.h"
#include "boards-registry.h"
#include "boards-setup-text.h"
#include "boards-wording.h"

/* The most that a server allows */
#define MAX_MINUTES 1440
#define MAX_INCREMENT 600

#define CUSTOM_CLOCK G_N_ELEMENTS (clocks)
#define FIRST_CUSTOM_CLOCK ((BoardsTimeControl){ 1200, 10 })

/* The index of the first table, which follows the free and the balanced opening */
#define FIRST_TABLE 2

static const BoardsTimeControl clocks[] = {
  { 0, 0 }, { 60, 1 }, { 180, 2 }, { 300, 3 }, { 600, 5 }, { 900, 10 }, { 1800, 30 },
};

typedef enum
{
  FOR_HOME,
  FOR_LOBBY,
  FOR_POSITION,
} Purpose;

struct _BoardsSetupModel
{
  GObject parent_instance;

  Purpose purpose;
  BoardsSetup setup;
  guint clock; /* An index, since a custom clock may pass through the values of another */

  /* As they were last set, also while another clock or opening is chosen */
  BoardsTimeControl custom_clock;
  guint number;
};

enum
{
  PROP_GAME = 1,
  PROP_OPPONENT,
  PROP_SIDE,
  PROP_CLOCK,
  PROP_MINUTES,
  PROP_INCREMENT,
  PROP_OPENING,
  PROP_NUMBER,
  PROP_LAST_NUMBER,
  PROP_ABOUT_OPENING,
  PROP_AGAINST_ROBOT,
  PROP_ASKS_GAME,
  PROP_ASKS_OPPONENT,
  PROP_ASKS_SIDE,
  PROP_ASKS_CLOCK,
  PROP_ASKS_MINUTES,
  PROP_ASKS_OPENING,
  PROP_ASKS_NUMBER,
  N_PROPS
};

static GParamSpec *properties[N_PROPS];

G_DEFINE_FINAL_TYPE (BoardsSetupModel, boards_setup_model, G_TYPE_OBJECT)

static const BoardsGameInfo *
get_info (BoardsSetupModel *self)
{
  return boards_rules_get_info (self->setup.rules);
}

static const char *
get_tables (BoardsSetupModel *self)
{
  return get_info (self)->openings != NULL ? get_info (self)->openings->tables : "";
}

/* Follows a setup that has just been read from the settings. */
static void
adopt_setup (BoardsSetupModel *self)
{
  BoardsTimeControl *control = &self->setup.time_control;

  control->increment = control->seconds > 0 ? MIN (control->increment, MAX_INCREMENT) : 0;
  for (self->clock = 0; self->clock < CUSTOM_CLOCK; self->clock++)
    if (clocks[self->clock].seconds == control->seconds &&
        clocks[self->clock].increment == control->increment)
      break;

  self->custom_clock = self->clock == CUSTOM_CLOCK ? *control : FIRST_CUSTOM_CLOCK;
  self->number = MAX (self->setup.opening.number, 1);
}

static guint
get_opening_index (BoardsSetupModel *self)
{
  const BoardsOpeningChoice *choice = &self->setup.opening;

  if (choice->kind == BOARDS_OPENING_FREE || choice->kind == BOARDS_OPENING_BALANCED)
    return choice->kind == BOARDS_OPENING_BALANCED;

  /* A choice by number has no table, and so comes after the last. */
  return FIRST_TABLE + strcspn (get_tables (self), (char[]){ choice->table, '\0' });
}

static BoardsOpeningChoice
get_opening_at (BoardsSetupModel *self, guint index)
{
  const char *tables = get_tables (self);

  if (index == 0 || get_info (self)->openings == NULL)
    return (BoardsOpeningChoice){ BOARDS_OPENING_FREE };
  if (index < FIRST_TABLE)
    return (BoardsOpeningChoice){ BOARDS_OPENING_BALANCED };
  if (index - FIRST_TABLE < strlen (tables))
    return (BoardsOpeningChoice){ BOARDS_OPENING_TABLE, .table = tables[index - FIRST_TABLE] };

  return (BoardsOpeningChoice){ BOARDS_OPENING_NUMBER, .number = self->number };
}

static char *
describe_opening (BoardsSetupModel *self)
{
  const BoardsOpeningList *list = get_info (self)->openings;
  const BoardsOpeningChoice *choice = &self->setup.opening;
  guint n_openings = 0;

  if (choice->kind == BOARDS_OPENING_NUMBER)
    return g_strdup (boards_opening_lookup (self->setup.rules, choice->number)->moves);
  if (choice->kind != BOARDS_OPENING_TABLE)
    return NULL;

  for (guint i = 0; i < list->n_items; i++)
    n_openings += strchr (list->items[i].tables, choice->table) != NULL;

  return g_strdup_printf (ngettext ("Drawn from %u opening", "Drawn from %u openings", n_openings),
                          n_openings);
}

static gboolean
asks (BoardsSetupModel *self, guint id)
{
  switch (id)
    {
    case PROP_ASKS_GAME:
      return self->purpose == FOR_LOBBY;
    case PROP_ASKS_OPPONENT:
      return self->purpose == FOR_POSITION;
    case PROP_ASKS_SIDE:
      return self->purpose == FOR_POSITION ||
             (self->purpose == FOR_HOME && get_info (self)->n_rounds == 1);
    case PROP_ASKS_CLOCK:
      return get_info (self)->competitive;
    case PROP_ASKS_MINUTES:
      return self->clock == CUSTOM_CLOCK;
    case PROP_ASKS_OPENING:
      return self->purpose != FOR_POSITION && get_info (self)->openings != NULL;
    case PROP_ASKS_NUMBER:
      return self->setup.opening.kind == BOARDS_OPENING_NUMBER;
    default:
      g_return_val_if_reached (FALSE);
    }
}

static void
boards_setup_model_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  BoardsSetupModel *self = BOARDS_SETUP_MODEL (object);
  const BoardsGameInfo *info = get_info (self);
  const BoardsSetup *setup = &self->setup;

  switch (id)
    {
    case PROP_GAME:
      g_value_set_uint (value, boards_registry_get_index (setup->rules));
      break;
    case PROP_OPPONENT:
      g_value_set_uint (value, setup->level != NULL ? setup->level - info->levels : info->n_levels);
      break;
    case PROP_SIDE:
      g_value_set_uint (value, setup->side);
      break;
    case PROP_CLOCK:
      g_value_set_uint (value, self->clock);
      break;
    case PROP_MINUTES:
      g_value_set_uint (value, MAX (self->custom_clock.seconds / 60, 1));
      break;
    case PROP_INCREMENT:
      g_value_set_uint (value, self->custom_clock.increment);
      break;
    case PROP_OPENING:
      g_value_set_uint (value, get_opening_index (self));
      break;
    case PROP_NUMBER:
      g_value_set_uint (value, self->number);
      break;
    case PROP_LAST_NUMBER:
      g_value_set_uint (value, MAX (boards_opening_count (setup->rules), 1));
      break;
    case PROP_ABOUT_OPENING:
      g_value_take_string (value, describe_opening (self));
      break;
    case PROP_AGAINST_ROBOT:
      g_value_set_boolean (value, setup->level != NULL);
      break;
    default:
      g_value_set_boolean (value, asks (self, id));
    }
}

static void
remember (BoardsSetupModel *self)
{
  if (self->purpose == FOR_HOME)
    boards_choices_write_setup (&self->setup);
  else if (self->purpose == FOR_LOBBY)
    boards_choices_write_online (&self->setup);
  else
    boards_choices_write_position_clock (&self->setup);
}

static void
boards_setup_model_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  BoardsSetupModel *self = BOARDS_SETUP_MODEL (object);
  const BoardsGameInfo *info = get_info (self);
  BoardsSetup *setup = &self->setup;
  guint number = g_value_get_uint (value);

  switch (id)
    {
    case PROP_GAME:
      g_return_if_fail (self->purpose == FOR_LOBBY && number < boards_registry_get_n_games ());
      boards_choices_read_online (boards_registry_get_game (number), setup);
      adopt_setup (self);
      break;
    case PROP_OPPONENT:
      setup->level = number < info->n_levels ? &info->levels[number] : NULL;
      break;
    case PROP_SIDE:
      setup->side = number;
      break;
    case PROP_CLOCK:
      self->clock = info->competitive ? number : 0;
      break;
    case PROP_MINUTES:
      self->custom_clock.seconds = number * 60;
      break;
    case PROP_INCREMENT:
      self->custom_clock.increment = number;
      break;
    case PROP_OPENING:
      setup->opening = get_opening_at (self, number);
      break;
    case PROP_NUMBER:
      self->number = MAX (MIN (number, boards_opening_count (setup->rules)), 1);
      setup->opening = get_opening_at (self, get_opening_index (self));
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }

  setup->time_control = self->clock == CUSTOM_CLOCK ? self->custom_clock : clocks[self->clock];
  remember (self);
  boards_notify_changes (self);
}

static GParamSpec *
make_choice (const char *name, guint min, guint max)
{
  return g_param_spec_uint (name, NULL, NULL, min, max, min, BOARDS_PARAM_WRITABLE);
}

static GParamSpec *
make_flag (const char *name)
{
  return g_param_spec_boolean (name, NULL, NULL, FALSE, BOARDS_PARAM_READABLE);
}

static void
boards_setup_model_class_init (BoardsSetupModelClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = boards_setup_model_get_property;
  object_class->set_property = boards_setup_model_set_property;

  properties[PROP_GAME] = make_choice ("game", 0, G_MAXUINT);
  properties[PROP_OPPONENT] = make_choice ("opponent", 0, G_MAXUINT);
  properties[PROP_SIDE] = make_choice ("side", BOARDS_WHITE, BOARDS_BLACK);
  properties[PROP_CLOCK] = make_choice ("clock", 0, CUSTOM_CLOCK);
  properties[PROP_MINUTES] = make_choice ("minutes", 1, MAX_MINUTES);
  properties[PROP_INCREMENT] = make_choice ("increment", 0, MAX_INCREMENT);
  properties[PROP_OPENING] = make_choice ("opening", 0, G_MAXUINT);
  properties[PROP_NUMBER] = make_choice ("number", 1, G_MAXUINT);
  properties[PROP_LAST_NUMBER] =
      g_param_spec_uint ("last-number", NULL, NULL, 1, G_MAXUINT, 1, BOARDS_PARAM_READABLE);
  properties[PROP_ABOUT_OPENING] =
      g_param_spec_string ("about-opening", NULL, NULL, NULL, BOARDS_PARAM_READABLE);
  properties[PROP_AGAINST_ROBOT] = make_flag ("against-robot");
  properties[PROP_ASKS_GAME] = make_flag ("asks-game");
  properties[PROP_ASKS_OPPONENT] = make_flag ("asks-opponent");
  properties[PROP_ASKS_SIDE] = make_flag ("asks-side");
  properties[PROP_ASKS_CLOCK] = make_flag ("asks-clock");
  properties[PROP_ASKS_MINUTES] = make_flag ("asks-minutes");
  properties[PROP_ASKS_OPENING] = make_flag ("asks-opening");
  properties[PROP_ASKS_NUMBER] = make_flag ("asks-number");
  g_object_class_install_properties (object_class, N_PROPS, properties);
}

static void
boards_setup_model_init (BoardsSetupModel *self)
{
}

static BoardsSetupModel *
create (Purpose purpose, const BoardsSetup *setup)
{
  BoardsSetupModel *self = g_object_new (BOARDS_TYPE_SETUP_MODEL, NULL);

  self->purpose = purpose;
  self->setup = *setup;
  adopt_setup (self);
  boards_notify_changes (self);
  return self;
}

BoardsSetupModel *
boards_setup_model_new_for_home (BoardsRules *rules)
{
  BoardsSetup setup;

  g_return_val_if_fail (BOARDS_IS_RULES (rules), NULL);

  boards_choices_read_setup (rules, &setup);
  return create (FOR_HOME, &setup);
}

BoardsSetupModel *
boards_setup_model_new_for_lobby (void)
{
  BoardsSetup setup;

  boards_choices_read_online (NULL, &setup);
  return create (FOR_LOBBY, &setup);
}

BoardsSetupModel *
boards_setup_model_new_from_here (BoardsBoardModel *page)
{
  g_autoptr (GPtrArray) records = NULL;
  g_autoptr (GError) error = NULL;
  BoardsSetup setup, original;

  g_return_val_if_fail (BOARDS_IS_BOARD_MODEL (page), NULL);

  records = boards_board_model_dup_records (page);
  if (records == NULL)
    return NULL;

  boards_choices_read_robot (boards_page_model_get_rules (page), &setup);
  boards_choices_read_position_clock (&setup);
  if (boards_setup_read (&original, records->pdata[0], NULL) && original.level != NULL)
    setup.level = original.level;

  if (boards_setup_set_start (&setup, boards_board_model_get_position (page), &error))
    return create (FOR_POSITION, &setup);

  boards_board_model_say (page, error->message);
  return NULL;
}

const BoardsSetup *
boards_setup_model_get_setup (BoardsSetupModel *self)
{
  return &self->setup;
}

gboolean
boards_setup_model_has_choices (BoardsSetupModel *self)
{
  for (guint id = PROP_ASKS_GAME; id <= PROP_ASKS_NUMBER; id++)
    if (asks (self, id))
      return TRUE;
  return FALSE;
}

GStrv
boards_setup_model_list_games (BoardsSetupModel *self)
{
  GStrv names = g_new0 (char *, boards_registry_get_n_games () + 1);

  for (guint i = 0; i < boards_registry_get_n_games (); i++)
    names[i] = g_strdup (_ (boards_rules_get_info (boards_registry_get_game (i))->name));
  return names;
}

GStrv
boards_setup_model_list_opponents (BoardsSetupModel *self)
{
  GStrv names = g_new0 (char *, get_info (self)->n_levels + 1);

  for (guint i = 0; i < get_info (self)->n_levels; i++)
    names[i] = g_strdup (_ (get_info (self)->levels[i].robot_name));
  return names;
}

GStrv
boards_setup_model_list_sides (BoardsSetupModel *self)
{
  GStrv names = g_new0 (char *, BOARDS_N_SIDES + 1);

  for (BoardsSide side = 0; side < BOARDS_N_SIDES; side++)
    names[side] = g_strdup (boards_name_side (self->setup.rules, side));
  return names;
}

GStrv
boards_setup_model_list_clocks (BoardsSetupModel *self)
{
  GStrv names = g_new0 (char *, CUSTOM_CLOCK + 2);

  for (guint i = 0; i < CUSTOM_CLOCK; i++)
    names[i] = boards_name_clock (clocks[i]);
  names[CUSTOM_CLOCK] = g_strdup (C_ ("clock", "Custom"));
  return names;
}

GStrv
boards_setup_model_list_openings (BoardsSetupModel *self)
{
  guint by_number = FIRST_TABLE + strlen (get_tables (self));
  GStrv names = g_new0 (char *, by_number + 2);

  names[0] = g_strdup (C_ ("opening", "Free"));
  if (get_info (self)->openings == NULL)
    return names;

  for (guint i = 1; i < by_number; i++)
    names[i] = boards_name_opening_choice (get_opening_at (self, i));
  names[by_number] = g_strdup (C_ ("opening", "By Number"));
  return names;
}

void
boards_setup_model_play (BoardsSetupModel *self, BoardsNavigator *navigator)
{
  /* The page that owns the model may go before the route has been followed. */
  const BoardsSetup setup = self->setup;

  boards_navigator_open (navigator, &(BoardsRoute){ BOARDS_ROUTE_PLAY, .setup = &setup });
}
