/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "boards-tournament-commands.h"

#include <glib/gi18n.h>

#include "boards-tournament-text.h"

#define BOARDS_TYPE_TOURNAMENT_COMMAND (boards_tournament_command_get_type ())
G_DECLARE_FINAL_TYPE (BoardsTournamentCommand,
                      boards_tournament_command,
                      BOARDS,
                      TOURNAMENT_COMMAND,
                      GObject)

typedef enum
{
  KIND_CREATE,
  KIND_WITHDRAW,
  KIND_SET_RESULT,
  KIND_FINISH,
  KIND_DELETE,
} Kind;

typedef struct
{
  Kind kind;
  BoardsTournamentSettings settings;
  guint entrant, round, board;
  BoardsResult result;
  gboolean forfeit;
} Change;

/* A change that waits for the user's answer. */
struct _BoardsTournamentCommand
{
  GObject parent_instance;

  BoardsOnlineSession *session;
  Change change;
};

G_DEFINE_FINAL_TYPE (BoardsTournamentCommand, boards_tournament_command, G_TYPE_OBJECT)

static void
boards_tournament_command_finalize (GObject *object)
{
  g_object_unref (BOARDS_TOURNAMENT_COMMAND (object)->session);

  G_OBJECT_CLASS (boards_tournament_command_parent_class)->finalize (object);
}

static void
boards_tournament_command_class_init (BoardsTournamentCommandClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = boards_tournament_command_finalize;
}

static void
boards_tournament_command_init (BoardsTournamentCommand *self)
{
}

static void
send_change (BoardsOnlineSession *session, const Change *change)
{
  BoardsOnlineTournament *online = boards_online_session_get_tournament (session);

  switch (change->kind)
    {
    case KIND_CREATE:
      boards_online_tournament_create (online, &change->settings);
      break;
    case KIND_WITHDRAW:
      boards_online_tournament_set_withdrawn (online, change->entrant, TRUE);
      break;
    case KIND_SET_RESULT:
      boards_online_tournament_set_result (online, change->round, change->board, change->result,
                                           change->forfeit);
      break;
    case KIND_FINISH:
      boards_online_tournament_finish (online);
      break;
    case KIND_DELETE:
      boards_online_tournament_discard (online);
      break;
    default:
      g_return_if_reached ();
    }
}

static void
on_answered (gpointer owner, BoardsAnswer answer)
{
  BoardsTournamentCommand *self = owner;

  if (answer == BOARDS_ANSWER_ACCEPT)
    send_change (self->session, &self->change);
}

/* Sends it at once if there is no `question`. */
static void
confirm (BoardsNavigator *navigator,
         BoardsOnlineSession *session,
         BoardsAlert *question,
         const Change *change)
{
  g_autoptr (BoardsTournamentCommand) self = NULL;

  if (question == NULL)
    {
      send_change (session, change);
      return;
    }

  self = g_object_new (BOARDS_TYPE_TOURNAMENT_COMMAND, NULL);
  self->session = g_object_ref (session);
  self->change = *change;
  question->decline = _ ("_Cancel");
  question->destructive = TRUE;
  boards_navigator_ask_for (navigator, self, question, on_answered);
}

static const char *
get_loss_warning (void)
{
  return _ ("Its standings and games will be lost, unless you have printed or saved them.");
}

void
boards_tournament_command_create (BoardsNavigator *navigator,
                                  BoardsOnlineSession *session,
                                  const BoardsTournamentSettings *settings)
{
  const BoardsTournament *old = boards_session_get_tournament_data (session);
  BoardsAlert question = { _ ("Replace the Last Tournament?"), get_loss_warning (),
                           .accept = _ ("_Replace") };

  confirm (navigator, session, old != NULL && old->rounds->len > 0 ? &question : NULL,
           &(Change){ KIND_CREATE, .settings = *settings });
}

void
boards_tournament_command_withdraw (BoardsNavigator *navigator,
                                    BoardsOnlineSession *session,
                                    guint entrant)
{
  const BoardsTournament *tournament = boards_session_get_tournament_data (session);
  const BoardsPairing *pairing =
      tournament->rounds->len == 0
          ? NULL
          : boards_tournament_round_find (
                boards_tournament_get_round (tournament, tournament->rounds->len - 1), entrant,
                NULL);
  g_autofree char *body =
      g_strdup_printf (C_ ("tournament", "%s will lose the game of this round."),
                       boards_tournament_get_entrant (tournament, entrant)->name);
  BoardsAlert question = { _ ("Withdraw During a Game?"), body, .accept = _ ("_Withdraw") };

  confirm (navigator, session,
           pairing != NULL && pairing->result == BOARDS_RESULT_NONE ? &question : NULL,
           &(Change){ KIND_WITHDRAW, .entrant = entrant });
}

void
boards_tournament_command_set_result (BoardsNavigator *navigator,
                                      BoardsOnlineSession *session,
                                      guint round,
                                      guint board,
                                      BoardsResult result,
                                      gboolean forfeit)
{
  const BoardsTournament *tournament = boards_session_get_tournament_data (session);
  BoardsPairing wanted =
      *boards_tournament_round_get_pairing (boards_tournament_get_round (tournament, round), board);
  gboolean is_online = round + 1 == tournament->rounds->len && !tournament->finished &&
                       !boards_tournament_is_wooden_game (tournament, &wanted);
  gboolean stops_or_restarts =
      is_online && (wanted.result == BOARDS_RESULT_NONE) != (result == BOARDS_RESULT_NONE);
  g_autofree char *name = NULL, *body = NULL;
  BoardsAlert question = { _ ("Stop This Game?"), .accept = _ ("_Stop the Game") };

  wanted.result = result;
  wanted.forfeit = forfeit;
  name = boards_tournament_text_name_result (tournament, &wanted);
  /* Translators: %s is a result, such as "Ana wins" or "Draw". */
  body = g_strdup_printf (_ ("It is still being played. Its result will be: %s."), name);
  question.body = body;

  if (result == BOARDS_RESULT_NONE)
    question = (BoardsAlert){ _ ("Have This Game Played Again?"),
                              _ ("Its result and its moves will be lost."),
                              .accept = _ ("_Restart the Game") };

  confirm (navigator, session, stops_or_restarts ? &question : NULL,
           &(Change){ KIND_SET_RESULT, .round = round, .board = board, .result = result,
                      .forfeit = forfeit });
}

void
boards_tournament_command_start_round (BoardsNavigator *navigator, BoardsOnlineSession *session)
{
  g_autoptr (GError) error = NULL;

  if (boards_tournament_check_next_round (boards_session_get_tournament_data (session), &error))
    boards_online_tournament_start_round (boards_online_session_get_tournament (session));
  else
    boards_page_model_show_message (boards_navigator_get_page (navigator), error->message, NULL);
}

void
boards_tournament_command_finish (BoardsNavigator *navigator, BoardsOnlineSession *session)
{
  const BoardsTournament *tournament = boards_session_get_tournament_data (session);
  g_autoptr (BoardsTournament) trial = boards_tournament_copy (tournament);
  BoardsAlert question = { _ ("Finish the Tournament Early?"),
                           C_ ("tournament", "The remaining rounds will not be played."),
                           .accept = _ ("_Finish") };
  g_autoptr (GError) error = NULL;

  if (boards_tournament_finish (trial, &error))
    confirm (navigator, session,
             boards_tournament_check_next_round (tournament, NULL) ? &question : NULL,
             &(Change){ KIND_FINISH });
  else
    boards_page_model_show_message (boards_navigator_get_page (navigator), error->message, NULL);
}

void
boards_tournament_command_delete (BoardsNavigator *navigator, BoardsOnlineSession *session)
{
  BoardsAlert question = { _ ("Delete the Tournament?"), get_loss_warning (),
                           .accept = _ ("_Delete") };

  confirm (navigator, session, &question, &(Change){ KIND_DELETE });
}
