/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "boards-italian-puzzles.h"
#include "puzzle-difficulty.h"
#include "puzzle-solution.h"

/* Keeps the puzzles that it was built with, since players have stars for them, and finds more in
 * games between weak Robots. Then it sorts them all by difficulty, into grades of equal size. */

/* It finds all grades but the first, which is that of data/first-puzzles.inc. */
#define FIRST_GRADE 2
#define N_GRADES (BOARDS_PUZZLE_MAX_GRADE - FIRST_GRADE + 1)

#define HASH_SIZE (1 << 22)
#define MIN_PIECES 4
#define MAX_LEAD 2

#define RANDOM_PLIES 4
#define MAX_QUIET_PLIES 10
#define GAME_NODES 30
#define GAME_MAX_NOISE 30
#define GAME_SKIP_PERCENT 5

typedef struct
{
  guint32 id;
  ItalianBoard board;
  ItalianVariation solution;
  guint difficulty;
} Puzzle;

typedef struct
{
  Tool *tool;
  int nodes;
  GArray *puzzles;
  int wanted[PUZZLE_N_KINDS];
  int counts[PUZZLE_N_KINDS][2]; /* By the solver's side */
  GHashTable *taken;             /* Hashes of the ids, positions and solutions in use */
} Finder;

static int
count_missing (const Finder *finder, PuzzleKind kind)
{
  const int *counts = finder->counts[kind];

  return MAX (finder->wanted[kind] - counts[BOARDS_WHITE] - counts[BOARDS_BLACK], 0);
}

/* The same position with `side` to move. */
static ItalianBoard
turn_board (const ItalianBoard *board, BoardsSide side)
{
  if (board->turn == side)
    return *board;

  return (ItalianBoard){ italian_set_rotate (board->own), italian_set_rotate (board->other),
                         italian_set_rotate (board->kings), side };
}

/* This hash and the next are the same for both colours. */
static gpointer
hash_position (const ItalianBoard *board)
{
  ItalianBoard white = italian_board_as_white (board);

  return GUINT_TO_POINTER ((guint32) italian_board_hash (&white));
}

static gpointer
hash_solution (const Puzzle *puzzle)
{
  guint hash = 0;

  for (guint i = 0; i < puzzle->solution.length; i++)
    {
      ItalianMove move = puzzle->solution.moves[i];
      guint squares = italian_move_from (move) * ITALIAN_N_BITS + italian_move_to (move);

      if (puzzle->board.turn == BOARDS_BLACK)
        squares = ITALIAN_N_BITS * ITALIAN_N_BITS - 1 - squares;
      hash = hash * 1000003 + squares;
    }

  return GUINT_TO_POINTER (hash);
}

/* Whether no other puzzle has its id or its moves, or passes through one of its positions. */
static gboolean
is_new (const Finder *finder, const Puzzle *puzzle)
{
  ItalianBoard board = puzzle->board;

  for (guint i = 0; i + 1 < puzzle->solution.length; i++)
    {
      if (g_hash_table_contains (finder->taken, hash_position (&board)))
        return FALSE;
      board = italian_board_play (&board, puzzle->solution.moves[i]);
    }

  return !g_hash_table_contains (finder->taken, GUINT_TO_POINTER (puzzle->id)) &&
         !g_hash_table_contains (finder->taken, hash_solution (puzzle));
}

static void
add_puzzle (Finder *finder, Puzzle puzzle)
{
  ItalianBoard board = puzzle.board;

  for (guint i = 0; i + 1 < puzzle.solution.length; i++)
    {
      g_hash_table_add (finder->taken, hash_position (&board));
      board = italian_board_play (&board, puzzle.solution.moves[i]);
    }
  g_hash_table_add (finder->taken, GUINT_TO_POINTER (puzzle.id));
  g_hash_table_add (finder->taken, hash_solution (&puzzle));

  finder->counts[puzzle_get_kind (&puzzle.board, &puzzle.solution)][puzzle.board.turn]++;
  puzzle.difficulty = puzzle_measure_difficulty (&puzzle.board, &puzzle.solution);
  g_array_append_val (finder->puzzles, puzzle);
}

static ItalianMove
read_move (const Tool *tool, const ItalianBoard *board, const char *text)
{
  ItalianMoves legal;

  italian_board_list_moves (board, &legal);
  for (guint i = 0; i < legal.length; i++)
    {
      g_autoptr (GString) name = g_string_new (NULL);

      tool_append_moves (tool, name, *board, &legal.moves[i], 1);
      if (g_str_equal (name->str, text))
        return legal.moves[i];
    }

  g_error ("A puzzle has the illegal move %s", text);
}

static Puzzle
read_puzzle (const Tool *tool, const BoardsPuzzle *data)
{
  g_auto (GStrv) words = g_strsplit (data->solution, " ", BOARDS_MAX_LINE);
  Puzzle puzzle = { (guint32) g_ascii_strtoull (data->id, NULL, 16) };
  BoardsPosition position;
  ItalianBoard board;

  if (!boards_rules_parse_position (tool->rules, data->position, &position, NULL))
    g_error ("A puzzle has the illegal position %s", data->position);

  board = puzzle.board = italian_board_from_position (&position);
  for (char **word = words; *word != NULL; word++)
    {
      ItalianMove move = read_move (tool, &board, *word);

      puzzle.solution.moves[puzzle.solution.length++] = move;
      board = italian_board_play (&board, move);
    }

  return puzzle;
}

static void
keep_puzzles (Finder *finder, gboolean check)
{
  for (guint i = 0; i < ITALIAN_N_PUZZLES; i++)
    {
      BoardsPuzzle data = italian_get_puzzle (i);
      Puzzle puzzle;

      if (data.grade < FIRST_GRADE)
        continue;

      puzzle = read_puzzle (finder->tool, &data);
      add_puzzle (finder, puzzle);
      if (check && !puzzle_confirm (finder->tool, puzzle.board, &puzzle.solution, finder->nodes))
        g_printerr ("Puzzle %s is kept, but not confirmed\n", data.id);
    }
}

/* The board is turned for the side that has fewer puzzles of this kind. */
static gboolean
try_position (Finder *finder, const ItalianBoard *board, PuzzleKind kind)
{
  const int *counts = finder->counts[kind];
  BoardsSide side = counts[BOARDS_BLACK] < counts[BOARDS_WHITE] ? BOARDS_BLACK : BOARDS_WHITE;
  Puzzle puzzle = { .board = turn_board (board, side) };

  /* The id comes from the position alone, so it lasts for as long as the puzzle does. */
  puzzle.id = (guint32) italian_board_hash (&puzzle.board);

  if (count_missing (finder, kind) == 0 ||
      g_hash_table_contains (finder->taken, hash_position (board)) ||
      !puzzle_propose_solution (finder->tool, &puzzle.board, kind, &puzzle.solution) ||
      !is_new (finder, &puzzle) ||
      !puzzle_confirm (finder->tool, puzzle.board, &puzzle.solution, finder->nodes))
    return FALSE;

  add_puzzle (finder, puzzle);
  return TRUE;
}

/* One game gives at most one puzzle. */
static void
search_game (Finder *finder, ItalianSearchConfig *weak_config)
{
  Tool *tool = finder->tool;
  ItalianBoard start = italian_board_start ();
  ItalianGame game;

  italian_game_init (&game, &start);
  weak_config->seed = g_rand_int (tool->rand);

  for (guint ply = 0;
       italian_board_can_move (&game.board) && italian_board_count (&game.board) >= MIN_PIECES &&
       ABS (puzzle_count_lead (&game.board)) <= MAX_LEAD && game.quiet_plies <= MAX_QUIET_PLIES;
       ply++)
    {
      ItalianSearchResult result;

      for (PuzzleKind kind = 0; kind < PUZZLE_N_KINDS; kind++)
        if (try_position (finder, &game.board, kind))
          return;

      italian_think (weak_config, &game, &(ItalianSearchRequest){ .nodes = GAME_NODES }, &result);
      italian_game_play (&game, ply < RANDOM_PLIES ? tool_pick_random_move (tool, &game)
                                                   : result.lines[0].variation.moves[0]);
    }
}

static void
search_games (Finder *finder)
{
  g_autoptr (ItalianHash) hash = italian_hash_new (1 << 12);
  ItalianSearchConfig weak_config = { .weights = italian_get_weights (),
                                      .hash = hash,
                                      .max_noise = GAME_MAX_NOISE,
                                      .skip_percent = GAME_SKIP_PERCENT };

  for (guint game = 0;; game++)
    {
      int n_combinations = count_missing (finder, PUZZLE_COMBINATION);
      int n_quiet = count_missing (finder, PUZZLE_QUIET);
      int n_endings = count_missing (finder, PUZZLE_ENDING);

      if (n_combinations + n_quiet + n_endings == 0)
        return;

      if (game % 1000 == 0)
        g_printerr ("%u games; %d combinations, %d quiet moves and %d endings to go\n", game,
                    n_combinations, n_quiet, n_endings);
      search_game (finder, &weak_config);
    }
}

static int
compare_difficulty (gconstpointer a, gconstpointer b)
{
  const Puzzle *first = a, *second = b;

  if (first->difficulty != second->difficulty)
    return first->difficulty < second->difficulty ? -1 : 1;

  return (first->id > second->id) - (first->id < second->id);
}

static int
save_puzzles (Finder *finder)
{
  g_autoptr (GString) text = g_string_new (
      "/* Made by tools/find-puzzles.c: id, grade, difficulty, position and solution. */\n");

  g_array_sort (finder->puzzles, compare_difficulty);
  for (guint i = 0; i < finder->puzzles->len; i++)
    {
      const Puzzle *puzzle = &g_array_index (finder->puzzles, Puzzle, i);
      g_autofree char *fen = NULL;
      BoardsPosition position;

      italian_board_to_position (&puzzle->board, &position);
      fen = boards_rules_format_position (finder->tool->rules, &position);
      g_string_append_printf (text, "PUZZLE (%08x, %u, %u, \"%s\", \"", puzzle->id,
                              FIRST_GRADE + i * N_GRADES / finder->puzzles->len, puzzle->difficulty,
                              fen);
      tool_append_moves (finder->tool, text, puzzle->board, puzzle->solution.moves,
                         puzzle->solution.length);
      g_string_append (text, "\")\n");
    }

  return tool_save (finder->tool, text->str, text->len);
}

int
main (int argc, char **argv)
{
  static const int shares[PUZZLE_N_KINDS] = { 10, 6, 5 };
  Finder finder = { .nodes = 1000000 };
  gboolean check = FALSE;
  int size = 50;
  const GOptionEntry options[] = {
    { "size", 0, 0, G_OPTION_ARG_INT, &size, "Sets of 21 puzzles to have in all", "N" },
    { "nodes", 0, 0, G_OPTION_ARG_INT, &finder.nodes, "Nodes to confirm a first move", "N" },
    { "check", 0, 0, G_OPTION_ARG_NONE, &check, "Confirm the puzzles that are kept too", NULL },
    G_OPTION_ENTRY_NULL,
  };
  g_autoptr (Tool) tool = tool_new (argv, "Finds puzzles and grades them.", options, HASH_SIZE);
  g_autoptr (GArray) puzzles = g_array_new (FALSE, FALSE, sizeof (Puzzle));
  g_autoptr (GHashTable) taken = g_hash_table_new (NULL, NULL);

  finder.tool = tool;
  finder.puzzles = puzzles;
  finder.taken = taken;
  for (PuzzleKind kind = 0; kind < PUZZLE_N_KINDS; kind++)
    finder.wanted[kind] = CLAMP (size, 0, G_MAXUINT16) * shares[kind];

  keep_puzzles (&finder, check);
  search_games (&finder);
  return save_puzzles (&finder);
}
