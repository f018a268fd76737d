/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "boards-game-archive.h"

#include "boards-json.h"
#include "boards-writer.h"

#define KIND "game"

struct _BoardsGameArchive
{
  BoardsDatabase *database;
  GHashTable *games; /* From get_key() to BoardsRoomState */
  GHashTable *texts; /* From a round to its games as they were last written */
};

static gpointer
get_key (guint round, guint board)
{
  return GUINT_TO_POINTER (round * BOARDS_MAX_ENTRANTS + board);
}

static gboolean
restore (JsonObject *document, gpointer data)
{
  BoardsGameArchive *self = data;
  g_autoptr (BoardsRoomState) room = boards_room_state_read (document, NULL);
  gpointer key;

  if (room == NULL || !room->in_tournament || !boards_room_state_has_begun (room))
    return FALSE;

  key = get_key (room->tournament_round, room->board);
  g_hash_table_insert (self->games, key, g_steal_pointer (&room));
  return TRUE;
}

BoardsGameArchive *
boards_game_archive_load (BoardsDatabase *database, GError **error)
{
  BoardsGameArchive *self = g_new0 (BoardsGameArchive, 1);

  self->database = database;
  self->games = g_hash_table_new_full (NULL, NULL, NULL, (GDestroyNotify) boards_room_state_free);
  self->texts = g_hash_table_new_full (NULL, NULL, NULL, g_free);

  if (!boards_database_load_documents (database, KIND, restore, self, error))
    g_clear_pointer (&self, boards_game_archive_free);

  return self;
}

void
boards_game_archive_free (BoardsGameArchive *self)
{
  g_hash_table_unref (self->games);
  g_hash_table_unref (self->texts);
  g_free (self);
}

void
boards_game_archive_add (BoardsGameArchive *self, const BoardsRoomState *room)
{
  g_autofree char *key = g_strdup_printf ("%u.%u", room->tournament_round, room->board);
  g_autofree char *text = boards_room_state_write (room);
  g_autoptr (JsonObject) document = boards_json_read (text, strlen (text), NULL);

  restore (document, self);
  boards_database_put_document (self->database, KIND, key, text);
  boards_game_archive_invalidate (self, room->tournament_round);
}

const BoardsRoomState *
boards_game_archive_find (BoardsGameArchive *self, guint round, guint board)
{
  return g_hash_table_lookup (self->games, get_key (round, board));
}

void
boards_game_archive_clear (BoardsGameArchive *self)
{
  g_hash_table_remove_all (self->games);
  g_hash_table_remove_all (self->texts);
  boards_database_remove_documents (self->database, KIND);
}

void
boards_game_archive_invalidate (BoardsGameArchive *self, guint round)
{
  g_hash_table_remove (self->texts, GUINT_TO_POINTER (round));
}

/* The result as it reads in a round of a match, in which the sides may be swapped. */
static BoardsResult
get_result_in (BoardsResult result, guint match_round)
{
  if (match_round % 2 == 1 && result == BOARDS_RESULT_WHITE_WINS)
    return BOARDS_RESULT_BLACK_WINS;

  return match_round % 2 == 1 && result == BOARDS_RESULT_BLACK_WINS ? BOARDS_RESULT_WHITE_WINS
                                                                    : result;
}

/* A record for each round of the match, or one with no moves if `match` is NULL. The organizer's
 * result replaces that of a single game. In a longer match it is in the tag MatchResult. */
static GPtrArray *
make_records (const BoardsTournament *tournament,
              const BoardsPairing *pairing,
              const BoardsMatchData *match)
{
  GPtrArray *records = boards_record_array_new ();
  gboolean is_adjudicated =
      match != NULL && boards_tournament_score_match (match) != pairing->result;
  guint n_records = match != NULL ? match->rounds->len : 1;

  for (guint i = 0; i < n_records; i++)
    {
      BoardsRecord *record =
          match != NULL ? boards_record_copy (boards_game_get_record (match->rounds->pdata[i]))
                        : boards_record_new (tournament->settings.rules, NULL);
      BoardsResult result = get_result_in (pairing->result, i);

      boards_record_set_tag (record, "BoardsOnlineSide", NULL);
      if (n_records > 1)
        boards_record_set_tag (record, "MatchResult", boards_result_to_string (result));

      if (record->result == BOARDS_RESULT_NONE || (n_records == 1 && is_adjudicated))
        {
          record->result = result;
          boards_record_set_tag (record, BOARDS_TAG_ENDING, NULL);
        }

      if (pairing->forfeit || is_adjudicated)
        boards_record_set_tag (record, "Termination",
                               pairing->forfeit ? "abandoned" : "adjudication");
      g_ptr_array_add (records, record);
    }

  return records;
}

static void
write_game (BoardsGameArchive *self,
            const BoardsTournamentState *state,
            guint round,
            guint board,
            GString *out)
{
  const BoardsTournament *tournament = state->tournament;
  const BoardsPairing *pairing =
      boards_tournament_round_get_pairing (boards_tournament_get_round (tournament, round), board);
  const BoardsRoomState *room = boards_game_archive_find (self, round, board);
  g_autoptr (BoardsMatchData) match =
      room != NULL ? boards_room_state_replay (room, BOARDS_FIRST_SEAT, NULL) : NULL;
  g_autoptr (GPtrArray) records = make_records (tournament, pairing, match);
  g_autoptr (GDateTime) began = g_date_time_new_from_unix_local (state->began);
  g_autofree char *date = g_date_time_format (began, "%Y.%m.%d");
  g_autofree char *event = g_strdup_printf (
      "%s %s", tournament->settings.system == BOARDS_SYSTEM_SWISS ? "Swiss" : "Round robin", date);
  g_autofree char *board_number = g_strdup_printf ("%u", board + 1);

  for (guint i = 0; i < records->len; i++)
    {
      BoardsRecord *record = records->pdata[i];
      g_autofree char *round_number = records->len > 1 ? g_strdup_printf ("%u.%u", round + 1, i + 1)
                                                       : g_strdup_printf ("%u", round + 1);

      boards_record_set_tag (record, "Event", event);
      if (match == NULL)
        boards_record_set_tag (record, "Date", date);
      boards_record_set_tag (record, "Round", round_number);
      boards_record_set_tag (record, "Board", board_number);
      for (BoardsSide side = 0; side < BOARDS_N_SIDES; side++)
        boards_record_set_tag (record, side == BOARDS_WHITE ? "White" : "Black",
                               boards_tournament_get_entrant (
                                   tournament, pairing->entrants[(side + i) % BOARDS_N_SIDES])
                                   ->name);

      boards_write_record (out, record);
      g_string_append_c (out, '\n');
    }
}

const char *
boards_game_archive_write_round (BoardsGameArchive *self,
                                 const BoardsTournamentState *state,
                                 guint round)
{
  const BoardsTournamentRound *games = boards_tournament_get_round (state->tournament, round);

  if (!g_hash_table_contains (self->texts, GUINT_TO_POINTER (round)))
    {
      GString *out = g_string_new (NULL);

      for (guint board = 0; board < games->pairings->len; board++)
        if (boards_tournament_round_get_pairing (games, board)->result != BOARDS_RESULT_NONE)
          write_game (self, state, round, board, out);

      g_hash_table_insert (self->texts, GUINT_TO_POINTER (round), g_string_free (out, FALSE));
    }

  return g_hash_table_lookup (self->texts, GUINT_TO_POINTER (round));
}
