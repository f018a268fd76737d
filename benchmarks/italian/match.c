/* SPDX-License-Identifier: GPL-3.0-or-later */

#include <stdlib.h>

#include "boards-italian-hub.h"
#include "boards-italian-think.h"
#include "hub-player.h"
#include "match-score.h"
#include "openings.h"

/* Plays two Hub engines against each other from given openings, each with both colours.
 * Every game goes on until the rules end it. */

#define OPENING_PLIES 4
#define BALANCE_NODES 20000
#define STATUS_SKIPPED 77

typedef struct
{
  HubPlayerSpec specs[2];
  int n_games;
  int n_jobs;
  int seed;
  int balance;
  gboolean numbered;
  gboolean sequential;
  gboolean verbose;
  double min_score, max_score, max_losses;

  GArray *openings;

  GMutex lock; /* For all below */
  guint next_pair;
  MatchScore score;
  MatchVerdict verdict; /* The sequential test's first */
  double seconds[2];
  guint n_choices[2];
  guint n_overruns; /* Of the first player's clock */
  double least_time_left;
  GError *error;
} Match;

static gboolean
is_balanced (const Match *match, const Opening *opening)
{
  g_autoptr (ItalianHash) hash = italian_hash_new (1 << 18);
  ItalianSearchResult result;
  ItalianGame game;

  italian_game_init (&game, &opening->board);
  italian_think (&(ItalianSearchConfig){ italian_get_weights (), NULL, hash }, &game,
                 &(ItalianSearchRequest){ .nodes = BALANCE_NODES }, &result);
  return ABS (result.lines[0].score) <= match->balance;
}

/* Draws different positions at random, leaving out those in which one side is far behind. */
static GArray *
choose_openings (const Match *match)
{
  g_autoptr (GArray) all = list_openings (OPENING_PLIES);
  g_autoptr (GRand) rand = g_rand_new_with_seed (match->seed);
  GArray *chosen = g_array_new (FALSE, FALSE, sizeof (Opening));

  while (all->len > 0 && (int) chosen->len * 2 < match->n_games)
    {
      guint index = g_rand_int_range (rand, 0, (gint32) all->len);

      if (is_balanced (match, &g_array_index (all, Opening, index)))
        g_array_append_val (chosen, g_array_index (all, Opening, index));
      g_array_remove_index_fast (all, index);
    }

  return chosen;
}

static void
record_move (ItalianGame *game, GString *moves, ItalianMove move)
{
  g_autofree char *text = NULL;
  BoardsMove expanded;

  italian_move_expand (move, game->board.turn, &expanded);
  text = italian_hub_format_move (&expanded);
  g_string_append_printf (moves, "%s%s", moves->len > 0 ? " " : "", text);
  italian_game_play (game, move);
}

/* Only moves that leave a choice count towards a player's average time. */
static void
record_time (Match *match, guint player, const ItalianBoard *board, gint64 start)
{
  ItalianMoves legal;

  italian_board_list_moves (board, &legal);
  if (legal.length == 1)
    return;

  g_mutex_lock (&match->lock);
  match->seconds[player] += (double) (g_get_monotonic_time () - start) / G_USEC_PER_SEC;
  match->n_choices[player]++;
  g_mutex_unlock (&match->lock);
}

static void
record_clock (Match *match, double time_left)
{
  g_mutex_lock (&match->lock);
  match->n_overruns += time_left < 0;
  match->least_time_left = MIN (match->least_time_left, time_left);
  g_mutex_unlock (&match->lock);
}

/* Sets `points` to the half points of the first player. */
static gboolean
play_game (Match *match, HubPlayer **players, guint number, guint *points, GError **error)
{
  const Opening *opening =
      &g_array_index (match->openings, Opening, number / 2 % match->openings->len);
  BoardsSide first_side = number % 2 == 0 ? BOARDS_WHITE : BOARDS_BLACK;
  g_autoptr (GString) moves = g_string_new (NULL);
  ItalianBoard start = italian_board_start ();
  ItalianGame game;

  for (guint i = 0; i < 2; i++)
    if (!hub_player_start_game (players[i], match->seed + 2 * number + i, error))
      return FALSE;

  italian_game_init (&game, &start);
  for (guint ply = 0; ply < opening->length; ply++)
    record_move (&game, moves, opening->moves[ply]);

  while (italian_board_can_move (&game.board) && !italian_game_is_drawn (&game))
    {
      guint player = game.board.turn == first_side ? 0 : 1;
      gint64 asked = g_get_monotonic_time ();
      ItalianMove move;

      if (!hub_player_choose (players[player], moves->str, &game.board, &move, error))
        return FALSE;

      record_time (match, player, &game.board, asked);
      record_move (&game, moves, move);
    }

  if (match->specs[0].clock > 0)
    record_clock (match, hub_player_get_time_left (players[0]));

  *points = italian_board_can_move (&game.board) ? 1 : game.board.turn == first_side ? 0 : 2;
  if (match->verbose)
    {
      g_autofree char *end = italian_hub_format_board (&game.board);

      g_print ("game %u\t%.1f\t%s\t%s\n", number + 1, *points / 2.0, end, moves->str);
    }

  return TRUE;
}

static gboolean
claim_pair (Match *match, guint *pair)
{
  gboolean claimed;

  g_mutex_lock (&match->lock);
  *pair = match->next_pair++;
  claimed =
      match->error == NULL && match->verdict == MATCH_UNDECIDED && (int) *pair * 2 < match->n_games;
  g_mutex_unlock (&match->lock);

  return claimed;
}

static gpointer
play_pairs (gpointer data)
{
  Match *match = data;
  g_autoptr (GError) error = NULL;
  g_autoptr (HubPlayer) first = hub_player_new (&match->specs[0], &error);
  g_autoptr (HubPlayer) second = first != NULL ? hub_player_new (&match->specs[1], &error) : NULL;
  HubPlayer *players[] = { first, second };
  guint pair, as_white, as_black;

  while (second != NULL && claim_pair (match, &pair) &&
         play_game (match, players, 2 * pair, &as_white, &error) &&
         play_game (match, players, 2 * pair + 1, &as_black, &error))
    {
      g_mutex_lock (&match->lock);
      match_score_add_pair (&match->score, as_white, as_black);
      if (match->sequential && match->verdict == MATCH_UNDECIDED)
        match->verdict = match_score_test (&match->score);
      g_mutex_unlock (&match->lock);
    }

  g_mutex_lock (&match->lock);
  if (match->error == NULL)
    match->error = g_steal_pointer (&error);
  g_mutex_unlock (&match->lock);

  return NULL;
}

static gboolean
report (const Match *match)
{
  static const char *const verdicts[] = { "is undecided", "shows a gain", "shows no gain" };
  const guint *games = match->score.games;
  guint n_games = match_score_count_games (&match->score);
  double score = match_score_get_percent (&match->score);
  double losses = 100.0 * games[0] / n_games;

  g_print ("%u games: %u won, %u drawn, %u lost. Score %.1f%% +/- %.1f, losses %.1f%%. "
           "Time a move %.1f ms against %.1f ms.\n",
           n_games, games[2], games[1], games[0], score, match_score_get_margin (&match->score),
           losses, 1000 * match->seconds[0] / MAX (match->n_choices[0], 1),
           1000 * match->seconds[1] / MAX (match->n_choices[1], 1));

  if (match->specs[0].clock > 0)
    g_print ("The clock was overrun in %u games. The least time left was %.0f ms.\n",
             match->n_overruns, 1000 * match->least_time_left);

  if (match->sequential)
    g_print ("The sequential test %s.\n", verdicts[match->verdict]);

  return score >= match->min_score && score <= match->max_score && losses <= match->max_losses &&
         match->n_overruns == 0 && (!match->sequential || match->verdict == MATCH_GAIN);
}

static int
run (Match *match)
{
  g_autoptr (GArray) openings =
      match->numbered ? list_numbered_openings () : choose_openings (match);
  g_autoptr (GPtrArray) jobs = g_ptr_array_new ();
  g_autoptr (GError) error = NULL;

  if (openings->len == 0 || match->n_games < 1)
    {
      g_printerr ("There is no game to play: see --games and --balance.\n");
      return EXIT_FAILURE;
    }

  match->openings = openings;
  match->least_time_left = match->specs[0].clock;
  for (int i = 0; i < MAX (match->n_jobs, 1); i++)
    g_ptr_array_add (jobs, g_thread_new ("match", play_pairs, match));
  for (guint i = 0; i < jobs->len; i++)
    g_thread_join (jobs->pdata[i]);

  error = match->error;
  if (error != NULL)
    g_printerr ("%s\n", error->message);
  else if (!report (match))
    g_printerr ("The target is missed.\n");
  else
    return EXIT_SUCCESS;

  return EXIT_FAILURE;
}

static void
set_default (char **text, const char *fallback)
{
  if (*text == NULL)
    *text = g_strdup (fallback);
}

int
main (int argc, char **argv)
{
  static Match match = {
    .n_games = 200, .n_jobs = 1, .seed = 1, .balance = 40, .max_score = 100, .max_losses = 100
  };
  HubPlayerSpec *first = &match.specs[0], *second = &match.specs[1];
  const GOptionEntry options[] = {
    { "first", 0, 0, G_OPTION_ARG_STRING, &first->command, "An engine, or random", "COMMAND" },
    { "second", 0, 0, G_OPTION_ARG_STRING, &second->command, "Else $BOARDS_HUB_PEER", "COMMAND" },
    { "first-params", 0, 0, G_OPTION_ARG_STRING, &first->params, "Such as level=5", "PARAMS" },
    { "second-params", 0, 0, G_OPTION_ARG_STRING, &second->params, "The same", "PARAMS" },
    { "first-limit", 0, 0, G_OPTION_ARG_STRING, &first->limit, "Else move-time=0.05", "LIMIT" },
    { "second-limit", 0, 0, G_OPTION_ARG_STRING, &second->limit, "The same", "LIMIT" },
    { "first-clock", 0, 0, G_OPTION_ARG_DOUBLE, &first->clock, "For a whole game", "SECONDS" },
    { "games", 0, 0, G_OPTION_ARG_INT, &match.n_games, "Else 200", "N" },
    { "jobs", 0, 0, G_OPTION_ARG_INT, &match.n_jobs, "Games at once", "N" },
    { "seed", 0, 0, G_OPTION_ARG_INT, &match.seed, "Chooses the openings", "N" },
    { "balance", 0, 0, G_OPTION_ARG_INT, &match.balance, "An opening's largest lead", "SCORE" },
    { "numbered", 0, 0, G_OPTION_ARG_NONE, &match.numbered, "The federation's openings", NULL },
    { "sequential", 0, 0, G_OPTION_ARG_NONE, &match.sequential, "Stop at a verdict", NULL },
    { "verbose", 0, 0, G_OPTION_ARG_NONE, &match.verbose, "Print each game", NULL },
    { "min-score", 0, 0, G_OPTION_ARG_DOUBLE, &match.min_score, "Fail below it", "PERCENT" },
    { "max-score", 0, 0, G_OPTION_ARG_DOUBLE, &match.max_score, "Fail above it", "PERCENT" },
    { "max-losses", 0, 0, G_OPTION_ARG_DOUBLE, &match.max_losses, "Fail above it", "PERCENT" },
    G_OPTION_ENTRY_NULL,
  };
  g_autoptr (GOptionContext) context = g_option_context_new (NULL);
  g_autoptr (GError) error = NULL;

  g_option_context_add_main_entries (context, options, NULL);
  if (!g_option_context_parse (context, &argc, &argv, &error) || first->command == NULL)
    {
      g_printerr ("%s\n", error != NULL ? error->message : "Name an engine with --first.");
      return EXIT_FAILURE;
    }

  set_default (&first->limit, "move-time=0.05");
  set_default (&second->limit, "move-time=0.05");
  set_default (&second->command, g_getenv ("BOARDS_HUB_PEER"));
  if (second->command == NULL)
    {
      g_print ("Set BOARDS_HUB_PEER to the command of a Hub engine to play against.\n");
      return STATUS_SKIPPED;
    }

  return run (&match);
}
