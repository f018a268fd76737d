/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "boards-tournament-wall.h"

#include "boards-text.h"
#include "boards-tournament-tables.h"
#include "boards-tournament-text.h"

#define PAGE_SECONDS 10
#define CLOCK_INTERVAL_MS 250

struct _BoardsTournamentWall
{
  GObject parent_instance;

  BoardsOnlineSession *session;
  BoardsTextTable *games;
  BoardsTextTable *standings;
  gboolean shows_boards;
  guint n_rounds;
  int n_turns;
  guint timer;
  guint clock_timer;
};

G_DEFINE_FINAL_TYPE (BoardsTournamentWall, boards_tournament_wall, G_TYPE_OBJECT)

static gboolean
on_page_due (gpointer data)
{
  BoardsTournamentWall *self = data;

  self->n_turns++;
  g_signal_emit_by_name (self, "changed");
  return G_SOURCE_CONTINUE;
}

static gboolean
on_clocks_due (gpointer data)
{
  g_signal_emit_by_name (data, "tick");
  return G_SOURCE_CONTINUE;
}

static void
restart (BoardsTournamentWall *self)
{
  self->n_turns = 0;
  g_clear_handle_id (&self->timer, g_source_remove);
  self->timer = g_timeout_add_seconds (PAGE_SECONDS, on_page_due, self);
}

static gboolean
has_online_game (const BoardsTournament *tournament)
{
  const BoardsTournamentRound *round =
      boards_tournament_get_round (tournament, tournament->rounds->len - 1);

  for (guint board = 0; board < round->pairings->len; board++)
    if (!boards_tournament_is_wooden_game (tournament,
                                           boards_tournament_round_get_pairing (round, board)))
      return TRUE;

  return FALSE;
}

static void
on_tournament_changed (BoardsTournamentWall *self)
{
  const BoardsTournament *tournament = boards_session_get_tournament_data (self->session);
  guint n_rounds = tournament != NULL && !tournament->finished ? tournament->rounds->len : 0;

  g_clear_pointer (&self->games, boards_text_table_free);
  g_clear_pointer (&self->standings, boards_text_table_free);
  if (tournament != NULL)
    self->standings = boards_tournament_table_of_standings (tournament, BOARDS_NO_ENTRANT);
  if (n_rounds > 0)
    self->games = boards_tournament_table_of_round (tournament, n_rounds - 1, BOARDS_NO_ENTRANT);
  self->shows_boards = n_rounds > 0 && has_online_game (tournament);

  g_clear_handle_id (&self->clock_timer, g_source_remove);
  if (self->shows_boards && tournament->settings.control.seconds > 0)
    self->clock_timer = g_timeout_add (CLOCK_INTERVAL_MS, on_clocks_due, self);

  if (n_rounds != self->n_rounds)
    restart (self);
  self->n_rounds = n_rounds;
  g_signal_emit_by_name (self, "changed");
}

static void
on_boards_changed (BoardsTournamentWall *self)
{
  g_signal_emit_by_name (self, "boards-changed");
}

static void
boards_tournament_wall_finalize (GObject *object)
{
  BoardsTournamentWall *self = BOARDS_TOURNAMENT_WALL (object);

  boards_online_tournament_follow_boards (boards_online_session_get_tournament (self->session),
                                          FALSE);
  g_clear_handle_id (&self->timer, g_source_remove);
  g_clear_handle_id (&self->clock_timer, g_source_remove);
  g_clear_pointer (&self->games, boards_text_table_free);
  g_clear_pointer (&self->standings, boards_text_table_free);
  g_object_unref (self->session);

  G_OBJECT_CLASS (boards_tournament_wall_parent_class)->finalize (object);
}

static void
boards_tournament_wall_class_init (BoardsTournamentWallClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = boards_tournament_wall_finalize;

  g_signal_new ("changed", BOARDS_TYPE_TOURNAMENT_WALL, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                G_TYPE_NONE, 0);
  g_signal_new ("boards-changed", BOARDS_TYPE_TOURNAMENT_WALL, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                NULL, G_TYPE_NONE, 0);
  g_signal_new ("tick", BOARDS_TYPE_TOURNAMENT_WALL, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                G_TYPE_NONE, 0);
}

static void
boards_tournament_wall_init (BoardsTournamentWall *self)
{
  restart (self);
}

BoardsTournamentWall *
boards_tournament_wall_new (BoardsOnlineSession *session)
{
  BoardsTournamentWall *self = g_object_new (BOARDS_TYPE_TOURNAMENT_WALL, NULL);
  BoardsOnlineTournament *online = boards_online_session_get_tournament (session);

  self->session = g_object_ref (session);
  g_object_connect (online, "swapped-object-signal::changed", on_tournament_changed, self,
                    "swapped-object-signal::boards-changed", on_boards_changed, self, NULL);
  boards_online_tournament_follow_boards (online, TRUE);
  on_tournament_changed (self);

  return self;
}

const BoardsTextTable *
boards_tournament_wall_get_games (BoardsTournamentWall *self)
{
  return self->games;
}

const BoardsTextTable *
boards_tournament_wall_get_standings (BoardsTournamentWall *self)
{
  return self->standings;
}

gboolean
boards_tournament_wall_shows_boards (BoardsTournamentWall *self)
{
  return self->shows_boards;
}

const BoardsLiveBoard *
boards_tournament_wall_get_board (BoardsTournamentWall *self, guint board)
{
  return boards_session_find_live_board (self->session, board);
}

/* NULL if the boards were told of a change before the wall. */
static const BoardsPairing *
get_pairing (BoardsTournamentWall *self, guint board)
{
  const BoardsTournament *tournament = boards_session_get_tournament_data (self->session);

  if (tournament == NULL || tournament->rounds->len != self->n_rounds)
    return NULL;

  return boards_tournament_round_get_pairing (
      boards_tournament_get_round (tournament, self->n_rounds - 1), board);
}

gboolean
boards_tournament_wall_is_wooden (BoardsTournamentWall *self, guint board)
{
  const BoardsPairing *pairing = get_pairing (self, board);

  return pairing != NULL && boards_tournament_is_wooden_game (
                                boards_session_get_tournament_data (self->session), pairing);
}

BoardsResult
boards_tournament_wall_get_result (BoardsTournamentWall *self, guint board)
{
  const BoardsPairing *pairing = get_pairing (self, board);

  return pairing != NULL ? pairing->result : BOARDS_RESULT_NONE;
}

gboolean
boards_tournament_wall_read_clock (BoardsTournamentWall *self,
                                   guint board,
                                   BoardsSide side,
                                   gint64 now,
                                   BoardsWallClock *clock)
{
  const BoardsLiveBoard *live = boards_tournament_wall_get_board (self, board);
  gint64 since = boards_online_tournament_get_boards_time (
      boards_online_session_get_tournament (self->session));
  gint64 left;

  if (self->clock_timer == 0 || live == NULL || live->room[0] == '\0')
    return FALSE;

  if (live->match_round % 2 == 1)
    side = boards_side_other (side);
  clock->is_running = live->running && live->position.turn == side;
  left = live->clocks[side] - (clock->is_running ? (now - since) / G_TIME_SPAN_MILLISECOND : 0);
  clock->seconds = (MAX (left, 0) + 999) / 1000;
  return TRUE;
}

char *
boards_tournament_wall_dup_heading (BoardsTournamentWall *self)
{
  const BoardsTournament *tournament = boards_session_get_tournament_data (self->session);
  g_autofree char *stage = NULL;
  g_autoptr (GString) text = g_string_new (NULL);

  if (tournament != NULL && self->games == NULL)
    stage = boards_tournament_text_describe_settings (&tournament->settings);
  else if (tournament != NULL)
    stage = boards_tournament_text_name_stage (tournament);

  boards_text_append_item (text, "", stage);
  for (guint i = 0; self->games != NULL && i < self->games->notes->len; i++)
    boards_text_append_item (text, " · ", self->games->notes->pdata[i]);
  for (guint i = 0; self->games != NULL && self->shows_boards && i < self->games->rows->len; i++)
    if (((BoardsTextRow *) self->games->rows->pdata[i])->key == NULL)
      boards_text_append_item (text, " · ",
                               ((BoardsTextRow *) self->games->rows->pdata[i])->description);

  return self->games != NULL ? boards_tournament_wall_number_page (self, self->games, text->str)
                             : g_strdup (text->str);
}

BoardsWallRange
boards_tournament_wall_get_range (BoardsTournamentWall *self, const BoardsTextTable *table)
{
  gboolean as_boards = table == self->games && self->shows_boards;
  guint n_rows = table->rows->len;
  BoardsWallRange range;
  guint per_page;

  /* A bye has no board. */
  while (as_boards && ((BoardsTextRow *) table->rows->pdata[n_rows - 1])->key == NULL)
    n_rows--;

  range.n_pages = MAX ((n_rows + BOARDS_WALL_PAGE_LENGTH - 1) / BOARDS_WALL_PAGE_LENGTH, 1);
  range.page = (self->n_turns % (int) range.n_pages + range.n_pages) % range.n_pages;
  per_page = (n_rows + range.n_pages - 1) / range.n_pages;
  range.first = range.page * per_page;
  range.length = MIN (per_page, n_rows - range.first);

  return range;
}

char *
boards_tournament_wall_number_page (BoardsTournamentWall *self,
                                    const BoardsTextTable *table,
                                    const char *title)
{
  BoardsWallRange range = boards_tournament_wall_get_range (self, table);

  return range.n_pages > 1 ? g_strdup_printf ("%s · %u/%u", title, range.page + 1, range.n_pages)
                           : g_strdup (title);
}

void
boards_tournament_wall_turn (BoardsTournamentWall *self, int step)
{
  g_clear_handle_id (&self->timer, g_source_remove);
  self->n_turns += step;
  g_signal_emit_by_name (self, "changed");
}
