/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "boards-tournament-setup-model.h"

#include <glib/gi18n.h>

#include "boards-tournament-commands.h"
#include "boards-tournament-entry.h"
#include "boards-tournament-text.h"

#define MAX_OFFERED_ROUNDS 15

struct _BoardsTournamentSetupModel
{
  BoardsPageModel parent_instance;

  BoardsOnlineSession *session;
  BoardsSetupModel *choices;
  BoardsSystem system;
  guint n_rounds;
  gboolean has_asked;
};

enum
{
  PROP_SYSTEM = 1,
  PROP_ROUNDS,
  PROP_ASKS_ROUNDS,
  PROP_ABOUT_SYSTEM,
  N_PROPS
};

G_DEFINE_FINAL_TYPE (BoardsTournamentSetupModel,
                     boards_tournament_setup_model,
                     BOARDS_TYPE_PAGE_MODEL)

static void
on_tournament_changed (BoardsTournamentSetupModel *model)
{
  g_autoptr (BoardsTournamentSetupModel) self = g_object_ref (model);
  const BoardsTournament *tournament = boards_session_get_tournament_data (self->session);
  BoardsNavigator *navigator = boards_page_model_get_navigator (self);

  if (!self->has_asked || tournament == NULL || tournament->finished)
    return;

  self->has_asked = FALSE;
  if (boards_page_model_is_shown (self))
    boards_tournament_entry_open (navigator, self->session);
  boards_navigator_remove (navigator, self);
}

static char *
boards_tournament_setup_model_dup_title (BoardsPageModel *page)
{
  return g_strdup (_ ("New Tournament"));
}

static void
boards_tournament_setup_model_get_property (GObject *object,
                                            guint id,
                                            GValue *value,
                                            GParamSpec *pspec)
{
  BoardsTournamentSetupModel *self = BOARDS_TOURNAMENT_SETUP_MODEL (object);

  switch (id)
    {
    case PROP_SYSTEM:
      g_value_set_uint (value, self->system);
      break;
    case PROP_ROUNDS:
      g_value_set_uint (value, self->n_rounds);
      break;
    case PROP_ASKS_ROUNDS:
      g_value_set_boolean (value, self->system == BOARDS_SYSTEM_SWISS);
      break;
    case PROP_ABOUT_SYSTEM:
      g_value_set_string (
          value,
          self->system == BOARDS_SYSTEM_SWISS
              ? C_ ("tournament",
                    "Players with similar points meet. A few rounds are enough for a whole class.")
              : _ ("Everybody plays everybody once. It suits a small group."));
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
boards_tournament_setup_model_set_property (GObject *object,
                                            guint id,
                                            const GValue *value,
                                            GParamSpec *pspec)
{
  BoardsTournamentSetupModel *self = BOARDS_TOURNAMENT_SETUP_MODEL (object);

  if (id == PROP_SYSTEM)
    self->system = g_value_get_uint (value);
  else if (id == PROP_ROUNDS)
    self->n_rounds = g_value_get_uint (value);
  else
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
  boards_page_model_update (self);
}

static void
boards_tournament_setup_model_finalize (GObject *object)
{
  BoardsTournamentSetupModel *self = BOARDS_TOURNAMENT_SETUP_MODEL (object);

  g_object_unref (self->session);
  g_object_unref (self->choices);

  G_OBJECT_CLASS (boards_tournament_setup_model_parent_class)->finalize (object);
}

static void
boards_tournament_setup_model_class_init (BoardsTournamentSetupModelClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  static GParamSpec *properties[N_PROPS];

  object_class->get_property = boards_tournament_setup_model_get_property;
  object_class->set_property = boards_tournament_setup_model_set_property;
  object_class->finalize = boards_tournament_setup_model_finalize;
  BOARDS_PAGE_MODEL_CLASS (klass)->dup_title = boards_tournament_setup_model_dup_title;

  properties[PROP_SYSTEM] = g_param_spec_uint ("system", NULL, NULL, 0, BOARDS_SYSTEM_SWISS,
                                               BOARDS_SYSTEM_SWISS, BOARDS_PARAM_WRITABLE);
  properties[PROP_ROUNDS] =
      g_param_spec_uint ("rounds", NULL, NULL, 0, MAX_OFFERED_ROUNDS, 0, BOARDS_PARAM_WRITABLE);
  properties[PROP_ASKS_ROUNDS] =
      g_param_spec_boolean ("asks-rounds", NULL, NULL, TRUE, BOARDS_PARAM_READABLE);
  properties[PROP_ABOUT_SYSTEM] =
      g_param_spec_string ("about-system", NULL, NULL, NULL, BOARDS_PARAM_READABLE);
  g_object_class_install_properties (object_class, N_PROPS, properties);
}

static void
boards_tournament_setup_model_init (BoardsTournamentSetupModel *self)
{
  self->choices = boards_setup_model_new_for_lobby ();
  self->system = BOARDS_SYSTEM_SWISS;
}

void
boards_tournament_setup_open (BoardsNavigator *navigator, BoardsOnlineSession *session)
{
  g_autoptr (BoardsTournamentSetupModel) self =
      boards_page_model_new (BOARDS_TYPE_TOURNAMENT_SETUP_MODEL, navigator);
  const BoardsTournament *last = boards_session_get_tournament_data (session);

  self->session = g_object_ref (session);
  if (last != NULL)
    {
      self->system = last->settings.system;
      self->n_rounds = MIN (last->settings.n_rounds, MAX_OFFERED_ROUNDS);
    }

  g_signal_connect_object (boards_online_session_get_tournament (session), "changed",
                           G_CALLBACK (on_tournament_changed), self, G_CONNECT_SWAPPED);
  boards_navigator_push (navigator, self, NULL);
}

BoardsSetupModel *
boards_tournament_setup_model_get_choices (BoardsTournamentSetupModel *self)
{
  return self->choices;
}

GStrv
boards_tournament_setup_list_systems (void)
{
  GStrv names = g_new0 (char *, BOARDS_SYSTEM_SWISS + 2);

  for (BoardsSystem system = 0; system <= BOARDS_SYSTEM_SWISS; system++)
    names[system] = g_strdup (boards_tournament_text_name_system (system));
  return names;
}

GStrv
boards_tournament_setup_list_rounds (void)
{
  GStrv names = g_new0 (char *, MAX_OFFERED_ROUNDS + 2);

  names[0] = g_strdup (C_ ("number of rounds", "Automatic"));
  for (guint n = 1; n <= MAX_OFFERED_ROUNDS; n++)
    names[n] = g_strdup_printf ("%u", n);
  return names;
}

void
boards_tournament_setup_model_create (BoardsTournamentSetupModel *self)
{
  const BoardsSetup *setup = boards_setup_model_get_setup (self->choices);
  const BoardsTournamentSettings settings = {
    setup->rules,        self->system,   self->system == BOARDS_SYSTEM_SWISS ? self->n_rounds : 0,
    setup->time_control, setup->opening,
  };

  self->has_asked = TRUE;
  boards_tournament_command_create (boards_page_model_get_navigator (self), self->session,
                                    &settings);
}
