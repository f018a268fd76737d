/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "boards-tournament-model.h"

#include <glib/gi18n.h>

#include "boards-printable.h"
#include "boards-tournament-commands.h"
#include "boards-tournament-entry.h"
#include "boards-tournament-export.h"
#include "boards-tournament-setup-model.h"
#include "boards-tournament-step.h"
#include "boards-tournament-tables.h"
#include "boards-tournament-text.h"

struct _BoardsTournamentModel
{
  BoardsPageModel parent_instance;

  BoardsOnlineSession *session;
  BoardsOnlineTournament *online;
  BoardsTournamentView view;
  guint round;
  BoardsTextTable *table;
  char *typed_name;
  GCancellable *export;
  gboolean covers_game; /* Whether the user's own game goes on in the page below */

  /* As they were last spoken of */
  guint stage;
  char *progress;
};

enum
{
  PROP_VIEW = 1,
  PROP_TYPED_NAME,
  PROP_STAGE,
  PROP_STATUS,
  PROP_NEXT_STEP,
  PROP_ROUND_TITLE,
  PROP_IS_ORGANIZER,
  PROP_IS_STEP_DUE,
  PROP_CAN_ADD,
  PROP_CAN_ENTER_RESULTS,
  PROP_CAN_CHANGE_SETTINGS,
  PROP_CAN_FINISH,
  N_PROPS
};

static void printable_init (BoardsPrintableInterface *iface);

G_DEFINE_FINAL_TYPE_WITH_CODE (BoardsTournamentModel,
                               boards_tournament_model,
                               BOARDS_TYPE_PAGE_MODEL,
                               G_IMPLEMENT_INTERFACE (BOARDS_TYPE_PRINTABLE, printable_init))

/* NULL only when the page is about to go. */
static const BoardsTournament *
get_tournament (BoardsTournamentModel *self)
{
  return boards_session_get_tournament_data (self->session);
}

static gboolean
shows_round (BoardsTournamentModel *self)
{
  return self->view == BOARDS_TOURNAMENT_VIEW_GAMES && get_tournament (self) != NULL &&
         self->round < get_tournament (self)->rounds->len;
}

static BoardsTextTable *
make_table (BoardsTournamentModel *self)
{
  guint own = boards_session_get_own_entrant (self->session);
  const GArray *people =
      boards_online_people_get_all (boards_online_session_get_people (self->session));
  BoardsTextTable *empty;

  if (self->view == BOARDS_TOURNAMENT_VIEW_PLAYERS)
    return boards_tournament_table_of_players (
        boards_online_tournament_get_state (self->online),
        boards_session_is_organizer (self->session) ? people : NULL, own);
  if (self->view == BOARDS_TOURNAMENT_VIEW_STANDINGS)
    return boards_tournament_table_of_standings (get_tournament (self), own);
  if (shows_round (self))
    return boards_tournament_table_of_round (get_tournament (self), self->round, own);

  empty = boards_text_table_new (_ ("Games"), "", NULL);
  g_ptr_array_add (empty->notes,
                   g_strdup (C_ ("tournament", "The first round has not started yet.")));
  return empty;
}

static void
update (BoardsTournamentModel *self)
{
  if (get_tournament (self) == NULL)
    return;

  g_clear_pointer (&self->table, boards_text_table_free);
  self->table = make_table (self);
  boards_page_model_update (self);
}

static void
show_present_stage (BoardsTournamentModel *self)
{
  const BoardsTournament *tournament = get_tournament (self);

  self->round = MAX (tournament->rounds->len, 1) - 1;
  self->view = tournament->finished          ? BOARDS_TOURNAMENT_VIEW_STANDINGS
               : tournament->rounds->len > 0 ? BOARDS_TOURNAMENT_VIEW_GAMES
                                             : BOARDS_TOURNAMENT_VIEW_PLAYERS;
}

static void
on_tournament_changed (BoardsTournamentModel *model)
{
  g_autoptr (BoardsTournamentModel) self = g_object_ref (model);
  guint stage = self->stage;
  g_autofree char *news = boards_tournament_entry_dup_news (self->session, &self->stage);
  g_autofree char *before = g_steal_pointer (&self->progress);
  const BoardsTournament *tournament = get_tournament (self);

  if (tournament == NULL)
    {
      boards_navigator_remove (boards_page_model_get_navigator (self), self);
      return;
    }

  self->progress = boards_tournament_step_describe_progress (self->session);
  if (self->stage != stage)
    show_present_stage (self);
  update (self);
  if (self->stage != stage && boards_session_is_organizer (self->session))
    boards_page_model_request_focus (self);

  /* Single results are not spoken, since a round may have 64. */
  if (news != NULL)
    boards_page_model_speak (self, news);
  else if (g_strcmp0 (self->progress, before) != 0 &&
           boards_tournament_count_missing_results (tournament) == 0)
    boards_page_model_speak (self, self->progress);
}

static void
on_playing_changed (BoardsTournamentModel *self)
{
  self->covers_game = self->covers_game && boards_online_session_is_playing (self->session);
  update (self);
}

static BoardsPrintSource *
dup_print_source (BoardsPrintable *printable)
{
  BoardsTournamentModel *self = BOARDS_TOURNAMENT_MODEL (printable);

  return boards_tournament_dup_print_source (boards_online_tournament_get_state (self->online),
                                             shows_round (self) ? &self->round : NULL);
}

static void
printable_init (BoardsPrintableInterface *iface)
{
  iface->dup_source = dup_print_source;
}

static char *
boards_tournament_model_dup_title (BoardsPageModel *page)
{
  return g_strdup (_ ("Tournament"));
}

static char *
boards_tournament_model_dup_subtitle (BoardsPageModel *page)
{
  const BoardsTournament *tournament = get_tournament (BOARDS_TOURNAMENT_MODEL (page));

  return tournament != NULL ? boards_tournament_text_describe_settings (&tournament->settings)
                            : NULL;
}

static void
boards_tournament_model_introduce (BoardsPageModel *page)
{
  g_autofree char *stage = NULL, *status = NULL;

  g_object_get (page, "stage", &stage, "status", &status, NULL);
  boards_page_model_speak (page, stage);
  boards_page_model_speak (page, status);
}

/* The live boards have the rooms in which to watch. */
static void
boards_tournament_model_show (BoardsPageModel *page)
{
  boards_online_tournament_follow_boards (BOARDS_TOURNAMENT_MODEL (page)->online, TRUE);
}

static void
boards_tournament_model_hide (BoardsPageModel *page)
{
  boards_online_tournament_follow_boards (BOARDS_TOURNAMENT_MODEL (page)->online, FALSE);
  g_cancellable_cancel (BOARDS_TOURNAMENT_MODEL (page)->export);
}

static const char *
boards_tournament_model_get_leave_blocker (BoardsPageModel *page)
{
  return BOARDS_TOURNAMENT_MODEL (page)->covers_game ? _ ("Finish or leave your online game first.")
                                                     : NULL;
}

static void
boards_tournament_model_change_language (BoardsPageModel *page)
{
  update (BOARDS_TOURNAMENT_MODEL (page));
}

static void
boards_tournament_model_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  BoardsTournamentModel *self = BOARDS_TOURNAMENT_MODEL (object);
  const BoardsTournament *tournament = get_tournament (self);
  gboolean is_organizer = boards_session_is_organizer (self->session);

  if (tournament == NULL)
    return;

  switch (id)
    {
    case PROP_VIEW:
      g_value_set_uint (value, self->view);
      break;
    case PROP_TYPED_NAME:
      g_value_set_string (value, self->typed_name);
      break;
    case PROP_STAGE:
      g_value_take_string (value, boards_tournament_text_name_stage (tournament));
      break;
    case PROP_STATUS:
      g_value_take_string (value, boards_tournament_step_describe_status (self->session));
      break;
    case PROP_NEXT_STEP:
      g_value_take_string (value, boards_tournament_step_dup_name (self->session));
      break;
    case PROP_ROUND_TITLE:
      g_value_set_string (value, shows_round (self) ? self->table->title : NULL);
      break;
    case PROP_IS_ORGANIZER:
      g_value_set_boolean (value, is_organizer);
      break;
    case PROP_IS_STEP_DUE:
      g_value_set_boolean (value, boards_tournament_step_is_due (self->session));
      break;
    case PROP_CAN_ADD:
      g_value_set_boolean (value, is_organizer && !tournament->finished &&
                                      self->view == BOARDS_TOURNAMENT_VIEW_PLAYERS);
      break;
    case PROP_CAN_ENTER_RESULTS:
      g_value_set_boolean (value, is_organizer && shows_round (self));
      break;
    case PROP_CAN_CHANGE_SETTINGS:
      g_value_set_boolean (value, is_organizer && tournament->rounds->len == 0);
      break;
    case PROP_CAN_FINISH:
      g_value_set_boolean (value,
                           is_organizer && tournament->rounds->len > 0 && !tournament->finished);
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
boards_tournament_model_set_property (GObject *object,
                                      guint id,
                                      const GValue *value,
                                      GParamSpec *pspec)
{
  BoardsTournamentModel *self = BOARDS_TOURNAMENT_MODEL (object);

  switch (id)
    {
    case PROP_VIEW:
      self->view = g_value_get_uint (value);
      boards_page_model_set_cursor (self, 0);
      update (self);
      break;
    case PROP_TYPED_NAME:
      g_free (self->typed_name);
      self->typed_name = g_value_dup_string (value);
      boards_notify_changes (self);
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
boards_tournament_model_finalize (GObject *object)
{
  BoardsTournamentModel *self = BOARDS_TOURNAMENT_MODEL (object);

  g_object_unref (self->session);
  g_clear_object (&self->export);
  boards_text_table_free (self->table);
  g_free (self->typed_name);
  g_free (self->progress);

  G_OBJECT_CLASS (boards_tournament_model_parent_class)->finalize (object);
}

static void
boards_tournament_model_class_init (BoardsTournamentModelClass *klass)
{
  static const char *const names[N_PROPS] = {
    [PROP_STAGE] = "stage",
    "status",
    "next-step",
    "round-title",
    [PROP_IS_ORGANIZER] = "is-organizer",
    "is-step-due",
    "can-add",
    "can-enter-results",
    "can-change-settings",
    "can-finish",
  };
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  BoardsPageModelClass *page_class = BOARDS_PAGE_MODEL_CLASS (klass);
  static GParamSpec *properties[N_PROPS];

  object_class->get_property = boards_tournament_model_get_property;
  object_class->set_property = boards_tournament_model_set_property;
  object_class->finalize = boards_tournament_model_finalize;
  page_class->has_projector_view = TRUE;
  page_class->dup_title = boards_tournament_model_dup_title;
  page_class->dup_subtitle = boards_tournament_model_dup_subtitle;
  page_class->introduce = boards_tournament_model_introduce;
  page_class->show = boards_tournament_model_show;
  page_class->hide = boards_tournament_model_hide;
  page_class->get_leave_blocker = boards_tournament_model_get_leave_blocker;
  page_class->change_language = boards_tournament_model_change_language;

  properties[PROP_VIEW] = g_param_spec_uint (
      "view", NULL, NULL, 0, BOARDS_TOURNAMENT_VIEW_STANDINGS, 0, BOARDS_PARAM_WRITABLE);
  properties[PROP_TYPED_NAME] =
      g_param_spec_string ("typed-name", NULL, NULL, NULL, BOARDS_PARAM_WRITABLE);
  for (guint id = PROP_STAGE; id < N_PROPS; id++)
    properties[id] =
        id < PROP_IS_ORGANIZER
            ? g_param_spec_string (names[id], NULL, NULL, NULL, BOARDS_PARAM_READABLE)
            : g_param_spec_boolean (names[id], NULL, NULL, FALSE, BOARDS_PARAM_READABLE);
  g_object_class_install_properties (object_class, N_PROPS, properties);
}

static void
boards_tournament_model_init (BoardsTournamentModel *self)
{
  self->typed_name = g_strdup ("");
}

BoardsTournamentModel *
boards_tournament_model_new (BoardsNavigator *navigator, BoardsOnlineSession *session)
{
  BoardsTournamentModel *self;

  g_return_val_if_fail (boards_session_get_tournament_data (session) != NULL, NULL);

  self = boards_page_model_new (BOARDS_TYPE_TOURNAMENT_MODEL, navigator);
  self->session = g_object_ref (session);
  self->online = boards_online_session_get_tournament (session);
  g_object_connect (self->online, "swapped-object-signal::changed", on_tournament_changed, self,
                    NULL);
  g_object_connect (boards_online_session_get_people (session), "swapped-object-signal::changed",
                    update, self, NULL);
  g_object_connect (boards_online_session_get_client (session),
                    "swapped-object-signal::status-changed", update, self,
                    "swapped-object-signal::organizer-changed", update, self, NULL);
  g_object_connect (session, "swapped-object-signal::notify::playing", on_playing_changed, self,
                    NULL);
  self->covers_game = boards_online_session_is_playing (session);
  on_tournament_changed (self);

  return self;
}

BoardsOnlineSession *
boards_tournament_model_get_session (BoardsTournamentModel *self)
{
  return self->session;
}

const BoardsTextTable *
boards_tournament_model_get_table (BoardsTournamentModel *self)
{
  return self->table;
}

void
boards_tournament_model_take_next_step (BoardsTournamentModel *self)
{
  boards_tournament_step_take (boards_page_model_get_navigator (self), self->session);
}

static void
show_round (BoardsTournamentModel *self, guint round)
{
  if (round < get_tournament (self)->rounds->len)
    self->round = round;

  update (self);
  boards_page_model_speak (self, self->table->title);
}

void
boards_tournament_model_show_earlier_round (BoardsTournamentModel *self)
{
  show_round (self, MAX (self->round, 1) - 1);
}

void
boards_tournament_model_show_later_round (BoardsTournamentModel *self)
{
  show_round (self, self->round + 1);
}

gboolean
boards_tournament_model_get_round (BoardsTournamentModel *self, guint *round)
{
  *round = self->round;
  return shows_round (self);
}

void
boards_tournament_model_export (BoardsTournamentModel *self)
{
  g_cancellable_cancel (self->export);
  g_clear_object (&self->export);
  self->export = g_cancellable_new ();
  boards_tournament_export (BOARDS_PAGE_MODEL (self), self->session, self->export);
}

void
boards_tournament_model_set_up (BoardsTournamentModel *self)
{
  boards_tournament_setup_open (boards_page_model_get_navigator (self), self->session);
}

void
boards_tournament_model_finish (BoardsTournamentModel *self)
{
  boards_tournament_command_finish (boards_page_model_get_navigator (self), self->session);
}

void
boards_tournament_model_delete (BoardsTournamentModel *self)
{
  boards_tournament_command_delete (boards_page_model_get_navigator (self), self->session);
}
