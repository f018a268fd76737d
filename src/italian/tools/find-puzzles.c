/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "tool.h"

/* Finds combinations in games between weak Robots. In a combination the solver gives pieces up,
 * every reply is a compulsory capture, and the solver ends with more pieces than the other side.
 * A deep search then has to agree that each move of the solver wins, and that no other does. */

/* It finds all grades but the first, which is that of data/first-puzzles.inc. */
#define FIRST_GRADE 2
#define N_GRADES (BOARDS_PUZZLE_MAX_GRADE - FIRST_GRADE + 1)

#define HASH_SIZE (1 << 22)
#define MAX_PLIES 11
#define MIN_PIECES 7
#define MIN_CHOICE 3

#define RANDOM_PLIES 4
#define GAME_NODES 30
#define GAME_MAX_NOISE 30
#define GAME_SKIP_PERCENT 5

#define SCREENING_NODES 4000
#define WINNING_FROM 90
#define NOT_WINNING_UP_TO 35

#define NO_LEAD (-ITALIAN_MAX_PIECES - 1)

typedef struct
{
  int lead; /* The solver's, in pieces, at the end */
  ItalianVariation line;
} Combination;

typedef struct
{
  Tool *tool;
  int nodes;
  GString *rows[N_GRADES];
  int wanted[N_GRADES];
  int n_wanted;
  GHashTable *solutions; /* So that no two puzzles have the same moves */
} Finder;

static int
count_lead (const ItalianBoard *board)
{
  return (int) italian_set_count (board->own) - (int) italian_set_count (board->other);
}

/* The solver wants the largest lead and the shortest way to it, and the other side the opposite. */
static int
rate (const Combination *combination)
{
  return combination->lead * BOARDS_MAX_LINE - (int) combination->line.length;
}

/* `line` has led to `board`. The solver is to move if its length is even. */
static Combination
find_combination (const ItalianBoard *board, ItalianVariation line)
{
  gboolean solver = line.length % 2 == 0;
  Combination best = { NO_LEAD, line };
  ItalianMoves list;

  if (!solver && !italian_board_must_capture (board))
    {
      if (italian_move_captured (line.moves[line.length - 1]) != 0)
        best.lead = -count_lead (board);
      return best;
    }

  if (line.length == MAX_PLIES)
    return best;

  italian_board_list_moves (board, &list);
  line.length++;
  for (guint i = 0; i < list.length; i++)
    {
      ItalianBoard next = italian_board_play (board, list.moves[i]);
      Combination found;

      line.moves[line.length - 1] = list.moves[i];
      found = find_combination (&next, line);
      if (i == 0 || (solver ? rate (&found) > rate (&best) : rate (&found) < rate (&best)))
        best = found;
    }

  return best;
}

/* Longer lines are harder, and the shortest are harder to see on a crowded board. */
static guint
grade (const ItalianBoard *board, const ItalianVariation *line)
{
  if (line->length == 3)
    return italian_board_count (board) <= 14 ? 1 : 2;

  return MIN ((line->length + 1) / 2, N_GRADES);
}

/* The first move gets all of `nodes`. The later ones, which are nearer the end, need fewer. */
static gboolean
is_only_win (Tool *tool, ItalianBoard board, const ItalianVariation *line, int nodes)
{
  for (guint ply = 0; ply < line->length; ply++)
    {
      ItalianSearchResult result;
      ItalianMoves legal;

      italian_board_list_moves (&board, &legal);
      if (ply % 2 == 0 && legal.length > 1)
        {
          tool_think_from_board (tool, &board, ply == 0 ? nodes : nodes / 8, 2, &result);
          if (result.lines[0].variation.moves[0] != line->moves[ply] ||
              result.lines[0].score < WINNING_FROM || result.lines[1].score > NOT_WINNING_UP_TO)
            return FALSE;
        }

      board = italian_board_play (&board, line->moves[ply]);
    }

  return TRUE;
}

static gboolean
try_position (Finder *finder, const ItalianBoard *board)
{
  g_autoptr (GString) solution = NULL;
  g_autofree char *fen = NULL;
  BoardsPosition position;
  Combination found;
  guint index;

  if (italian_board_must_capture (board) || count_lead (board) > 0 ||
      italian_board_count_steps (board) < MIN_CHOICE)
    return FALSE;

  found = find_combination (board, (ItalianVariation){ 0 });
  if (found.lead <= 0)
    return FALSE;

  index = grade (board, &found.line) - 1;
  solution = g_string_new (NULL);
  tool_append_moves (finder->tool, solution, *board, found.line.moves, found.line.length);

  if (finder->wanted[index] == 0 || g_hash_table_contains (finder->solutions, solution->str) ||
      !is_only_win (finder->tool, *board, &found.line, SCREENING_NODES) ||
      !is_only_win (finder->tool, *board, &found.line, finder->nodes))
    return FALSE;

  italian_board_to_position (board, &position);
  fen = boards_rules_format_position (finder->tool->rules, &position);

  /* The id comes from the position alone, so it lasts for as long as the puzzle does. */
  g_string_append_printf (finder->rows[index], "{ \"%08x\", \"%s\", \"%s\", %u },\n",
                          (guint32) italian_board_hash (board), fen, solution->str,
                          index + FIRST_GRADE);
  g_hash_table_add (finder->solutions, g_strdup (solution->str));
  finder->wanted[index]--;
  finder->n_wanted--;
  return TRUE;
}

/* One game gives at most one puzzle, which is always turned so that White solves it. */
static void
search_game (Finder *finder, ItalianSearchConfig *weak_config)
{
  Tool *tool = finder->tool;
  ItalianBoard start = italian_board_start ();
  ItalianGame game;

  italian_game_init (&game, &start);
  weak_config->seed = g_rand_int (tool->rand);

  for (guint ply = 0; !tool_is_decided (tool, &game); ply++)
    {
      ItalianBoard white = italian_board_as_white (&game.board);
      ItalianSearchResult result;

      if (italian_board_count (&white) < MIN_PIECES || ABS (count_lead (&white)) > 2 ||
          game.quiet_plies > RANDOM_PLIES || try_position (finder, &white))
        return;

      italian_think (weak_config, &game, &(ItalianSearchRequest){ .nodes = GAME_NODES }, &result);
      italian_game_play (&game, ply < RANDOM_PLIES ? tool_pick_random_move (tool, &game)
                                                   : result.lines[0].variation.moves[0]);
    }
}

int
main (int argc, char **argv)
{
  /* Long combinations are rare. */
  static const int shares[N_GRADES] = { 5, 5, 6, 4, 1 };
  Finder finder = { .nodes = 1000000 };
  int size = 10;
  const GOptionEntry options[] = {
    { "size", 0, 0, G_OPTION_ARG_INT, &size, "Sets of 21 puzzles to find", "N" },
    { "nodes", 0, 0, G_OPTION_ARG_INT, &finder.nodes, "Nodes to confirm a first move", "N" },
    G_OPTION_ENTRY_NULL,
  };
  g_autoptr (Tool) tool = tool_new (argv, "Finds combinations.", options, HASH_SIZE);
  g_autoptr (GString) text = g_string_new ("/* Made by tools/find-puzzles.c. */\n");
  g_autoptr (GHashTable) solutions = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr (ItalianHash) hash = italian_hash_new (1 << 12);
  ItalianSearchConfig weak_config = { .weights = italian_get_weights (),
                                      .hash = hash,
                                      .max_noise = GAME_MAX_NOISE,
                                      .skip_percent = GAME_SKIP_PERCENT };

  finder.tool = tool;
  finder.solutions = solutions;
  for (guint i = 0; i < N_GRADES; i++)
    {
      finder.rows[i] = g_string_new (NULL);
      finder.wanted[i] = MAX (size, 0) * shares[i];
      finder.n_wanted += finder.wanted[i];
    }

  for (guint game = 0; finder.n_wanted > 0; game++)
    {
      if (game % 1000 == 0)
        g_printerr ("%u games, %d puzzles to go\n", game, finder.n_wanted);
      search_game (&finder, &weak_config);
    }

  for (guint i = 0; i < N_GRADES; i++)
    {
      g_string_append (text, finder.rows[i]->str);
      g_string_free (finder.rows[i], TRUE);
    }

  return tool_save (tool, text->str, text->len);
}
