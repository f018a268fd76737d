/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "boards-hub.h"

#include <stdio.h>

#include "boards-hub-line.h"
#include "boards-hub-search.h"
#include "boards-italian-engine.h"
#include "boards-italian-hub.h"
#include "boards-italian-rules.h"
#include "boards-text.h"

#define MAX_DEPTH 1000
#define MAX_MOVES_TO_GO 10000
#define MAX_ERROR_LENGTH 200

/* The moves that a clock is assumed to be for */
#define USUAL_MOVES_TO_GO 24

/* The seconds that a move may lose outside the search, in waiting for a core on a busy computer */
#define MOVE_OVERHEAD 0.02
#define SHORTEST_TIME 0.0002

/* A script that ends with `go think` still gets a searched move. */
#define SECONDS_AT_END_OF_INPUT 1.0

typedef struct
{
  BoardsRules *rules;
  BoardsEngine *engine;
  GArray *history; /* Of BoardsPosition. It is replaced and never changed, as a search shares it. */
  BoardsLimits limits;
  BoardsHubSearch *search;
  gboolean pondering;
  gboolean quitting;
} Hub;

static void
finish_search (Hub *hub, double seconds)
{
  if (hub->search != NULL)
    boards_hub_search_finish (g_steal_pointer (&hub->search), seconds);
  hub->pondering = FALSE;
}

/* Lets a search that will end by itself do so. */
static gboolean
wait_for_search (Hub *hub, GError **error)
{
  if (hub->search != NULL && boards_hub_search_is_endless (hub->search))
    return boards_hub_fail (error, "the search has to be stopped first");

  finish_search (hub, G_MAXINT);
  return TRUE;
}

/* Has the engine allocate and open what it needs, so that no timed search has to. */
static void
warm_up (Hub *hub)
{
  BoardsAnalysis analysis;
  BoardsPosition ending;

  boards_rules_parse_position (hub->rules, "W:W29,30,31:B1,2,3", &ending, NULL);
  boards_engine_think (hub->engine, &ending, 1,
                       &(BoardsLimits){ .level = hub->limits.level, .depth = 1 }, NULL, NULL, NULL,
                       &analysis);
}

static gboolean
run_hub (Hub *hub, const BoardsHubLine *line, GError **error)
{
  guint n_levels = boards_rules_get_info (hub->rules)->n_levels;

  boards_hub_send ("id name=Boards version=%s", PACKAGE_VERSION);
  boards_hub_send ("param name=threads value=%u type=int min=1 max=%u", hub->limits.threads,
                   ITALIAN_MAX_THREADS);
  boards_hub_send ("param name=book value=%s type=bool", hub->limits.book ? "true" : "false");
  boards_hub_send ("param name=level value=%s type=int min=1 max=%u", hub->limits.level->id,
                   n_levels);
  boards_hub_send ("wait");
  return TRUE;
}

static gboolean
run_init (Hub *hub, const BoardsHubLine *line, GError **error)
{
  if (hub->search == NULL)
    warm_up (hub);

  boards_hub_send ("ready");
  return TRUE;
}

static gboolean
run_ping (Hub *hub, const BoardsHubLine *line, GError **error)
{
  boards_hub_send ("pong");
  return TRUE;
}

static gboolean
run_set_param (Hub *hub, const BoardsHubLine *line, GError **error)
{
  const BoardsGameInfo *info = boards_rules_get_info (hub->rules);
  const char *name = boards_hub_line_get (line, "name");
  const char *value = boards_hub_line_get (line, "value");
  guint64 number = 1;

  if (name == NULL || value == NULL)
    return boards_hub_fail (error, "set-param needs a name and a value");

  if (g_str_equal (name, "threads"))
    {
      if (!boards_hub_line_get_count (line, "value", 1, ITALIAN_MAX_THREADS, &number, error))
        return FALSE;
      hub->limits.threads = number;
    }
  else if (g_str_equal (name, "level"))
    {
      if (!boards_hub_line_get_count (line, "value", 1, info->n_levels, &number, error))
        return FALSE;
      hub->limits.level = &info->levels[number - 1];
    }
  else if (g_str_equal (name, "book"))
    {
      if (!g_str_equal (value, "true") && !g_str_equal (value, "false"))
        return boards_hub_fail (error, "value has to be true or false");
      hub->limits.book = g_str_equal (value, "true");
    }

  return TRUE;
}

static gboolean
run_new_game (Hub *hub, const BoardsHubLine *line, GError **error)
{
  finish_search (hub, 0);
  g_object_unref (hub->engine);
  hub->engine = boards_rules_create_engine (hub->rules);
  warm_up (hub);
  return TRUE;
}

static gboolean
append_moves (Hub *hub, GArray *history, const char *text, GError **error)
{
  g_auto (GStrv) words = g_strsplit_set (text, " \t", -1);

  for (guint i = 0; words[i] != NULL; i++)
    {
      BoardsPosition position = g_array_index (history, BoardsPosition, history->len - 1);
      ItalianBoard board = italian_board_from_position (&position);
      ItalianMove found;
      BoardsMove move;

      if (*words[i] == '\0')
        continue;
      if (!italian_hub_parse_move (&board, words[i], &found))
        return boards_hub_fail (error, "move %u is not legal: %s", history->len, words[i]);

      italian_move_expand (found, board.turn, &move);
      boards_rules_apply (hub->rules, &position, &move);
      g_array_append_val (history, position);
    }

  return TRUE;
}

static gboolean
run_pos (Hub *hub, const BoardsHubLine *line, GError **error)
{
  g_autoptr (GArray) history = g_array_new (FALSE, FALSE, sizeof (BoardsPosition));
  const char *squares = boards_hub_line_get (line, "pos");
  const char *moves = boards_hub_line_get (line, "moves");
  BoardsPosition position;

  if (squares == NULL && moves == NULL && boards_hub_line_get (line, "start") == NULL)
    return boards_hub_fail (error, "pos needs pos, start or moves");

  if (squares == NULL)
    boards_rules_get_start (hub->rules, &position);
  else if (!italian_hub_parse_position (squares, &position))
    return boards_hub_fail (error, "pos has to be W or B, then 32 of the letters e w b W B");
  else if (!boards_rules_check_position (hub->rules, &position, error))
    return FALSE;

  g_array_append_val (history, position);
  if (moves != NULL && !append_moves (hub, history, moves, error))
    return FALSE;

  g_array_unref (hub->history);
  hub->history = g_steal_pointer (&history);
  return TRUE;
}

/* In Hub the increment is added before the move. */
static double
allocate_time (double time, double increment, guint64 moves_to_go)
{
  double left = time + increment;
  double share = time / (double) (moves_to_go > 0 ? moves_to_go : USUAL_MOVES_TO_GO) + increment;

  return MAX (MIN (share, 0.9 * left) - MOVE_OVERHEAD, SHORTEST_TIME);
}

static gboolean
run_level (Hub *hub, const BoardsHubLine *line, GError **error)
{
  gboolean infinite = boards_hub_line_get (line, "infinite") != NULL;
  double seconds = -1, time = 0, increment = 0;
  guint64 depth = 0, nodes = 0, moves_to_go = 0;

  /* A client that takes the increment off first may send a time below zero. */
  if (!boards_hub_line_get_seconds (line, "move-time", 0, &seconds, error) ||
      !boards_hub_line_get_seconds (line, "inc", 0, &increment, error) ||
      !boards_hub_line_get_seconds (line, "time", -increment, &time, error) ||
      !boards_hub_line_get_count (line, "depth", 1, MAX_DEPTH, &depth, error) ||
      !boards_hub_line_get_count (line, "nodes", 1, G_MAXINT64, &nodes, error) ||
      !boards_hub_line_get_count (line, "moves", 0, MAX_MOVES_TO_GO, &moves_to_go, error))
    return FALSE;

  if (seconds >= 0)
    seconds = MAX (seconds, SHORTEST_TIME);
  else if (boards_hub_line_get (line, "time") != NULL)
    seconds = allocate_time (time, increment, moves_to_go);
  else if (depth == 0 && nodes == 0 && !infinite)
    return boards_hub_fail (error, "level needs move-time, time, depth, nodes or infinite");

  hub->limits.seconds = MAX (seconds, 0);
  hub->limits.depth = depth;
  hub->limits.nodes = nodes;
  hub->limits.infinite = infinite;
  return TRUE;
}

static gboolean
run_go (Hub *hub, const BoardsHubLine *line, GError **error)
{
  gboolean ponder = boards_hub_line_get (line, "ponder") != NULL;
  gboolean analyze = boards_hub_line_get (line, "analyze") != NULL;
  BoardsLimits limits = hub->limits;
  BoardsMoveList moves;

  if (!ponder && !analyze && boards_hub_line_get (line, "think") == NULL)
    return boards_hub_fail (error, "go needs think, ponder or analyze");

  boards_rules_list_moves (
      hub->rules, &g_array_index (hub->history, BoardsPosition, hub->history->len - 1), &moves);
  if (moves.length == 0)
    return boards_hub_fail (error, "the side to move has no move");

  if (!wait_for_search (hub, error))
    return FALSE;

  limits.seed = hub->limits.seed = g_random_int ();
  limits.infinite |= ponder;
  if (analyze)
    {
      limits.book = FALSE;
      limits.infinite |= limits.seconds == 0 && limits.depth == 0 && limits.nodes == 0;
    }

  hub->search = boards_hub_search_start (hub->engine, hub->history, &limits,
                                         ponder || (analyze && limits.infinite));
  hub->pondering = ponder;
  return TRUE;
}

/* The new search finds the work of the old one in the hash table. A client may send this after
 * the pondering has ended, and then it means nothing. */
static gboolean
run_ponder_hit (Hub *hub, const BoardsHubLine *line, GError **error)
{
  if (!hub->pondering)
    return TRUE;

  hub->search = boards_hub_search_restart (hub->search, &hub->limits);
  hub->pondering = FALSE;
  return TRUE;
}

static gboolean
run_stop (Hub *hub, const BoardsHubLine *line, GError **error)
{
  finish_search (hub, 0);
  return TRUE;
}

static gboolean
run_quit (Hub *hub, const BoardsHubLine *line, GError **error)
{
  finish_search (hub, 0);
  hub->quitting = TRUE;
  return TRUE;
}

static gboolean
run_line (Hub *hub, const char *text, GError **error)
{
  static const struct
  {
    const char *name;
    gboolean (*run) (Hub *hub, const BoardsHubLine *line, GError **error);
  } commands[] = {
    { "hub", run_hub },   { "init", run_init },           { "ping", run_ping },
    { "pos", run_pos },   { "set-param", run_set_param }, { "new-game", run_new_game },
    { "go", run_go },     { "level", run_level },         { "ponder-hit", run_ponder_hit },
    { "stop", run_stop }, { "quit", run_quit },
  };
  g_autofree char *command = boards_hub_line_read_command (text);

  for (guint i = 0; i < G_N_ELEMENTS (commands); i++)
    if (g_str_equal (command, commands[i].name))
      {
        g_autoptr (BoardsHubLine) line = boards_hub_line_parse (text, error);

        return line != NULL && commands[i].run (hub, line, error);
      }

  /* The protocol has unknown commands ignored, so that it can be extended. */
  return TRUE;
}

/* The message may repeat a client's text, and Hub has no way to put a quote inside a value. */
static void
send_error (const char *message)
{
  g_autofree char *shortened = g_strndup (message, MAX_ERROR_LENGTH);
  g_autofree char *printable = boards_text_make_printable (shortened);

  boards_hub_send ("error message=\"%s\"", g_strdelimit (printable, "\"", '\''));
}

void
boards_hub_run (void)
{
  g_autoptr (BoardsRules) rules = boards_italian_rules_new ();
  const BoardsGameInfo *info = boards_rules_get_info (rules);
  Hub hub = {
    .rules = rules,
    .engine = boards_rules_create_engine (rules),
    .history = g_array_new (FALSE, FALSE, sizeof (BoardsPosition)),
    .limits = { .level = &info->levels[info->n_levels - 1], .threads = 1, .book = TRUE },
  };
  BoardsPosition start;
  g_autofree char *text = NULL;
  size_t capacity = 0;

  boards_rules_get_start (rules, &start);
  g_array_append_val (hub.history, start);

  while (!hub.quitting && getline (&text, &capacity, stdin) >= 0)
    {
      g_autoptr (GError) error = NULL;

      if (!run_line (&hub, text, &error))
        send_error (error->message);
    }

  finish_search (&hub, SECONDS_AT_END_OF_INPUT);
  g_array_unref (hub.history);
  g_object_unref (hub.engine);
}
