/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "boards-wording.h"

#include <glib/gi18n.h>

#include "boards-tags.h"
#include "boards-text.h"

static const char *const mark_names[BOARDS_N_MARKS] = {
  /* Translators: this and the next few are read out after a square: “e4, empty, can move here”. */
  [BOARDS_MARK_TARGET] = NC_ ("square", "can move here"),
  [BOARDS_MARK_CAPTURE] = NC_ ("square", "can capture here"),
  [BOARDS_MARK_SELECTED] = NC_ ("square", "picked up"),
  [BOARDS_MARK_MUST_CAPTURE] = NC_ ("square", "must capture"),
  [BOARDS_MARK_JUMPED] = NC_ ("square", "jumped over"),
  [BOARDS_MARK_DANGER] = NC_ ("square", "danger"),
  [BOARDS_MARK_DONE] = NC_ ("square", "found"),
  [BOARDS_MARK_STAR] = NC_ ("square", "star"),
  [BOARDS_MARK_QUARRY] = NC_ ("square", "marked"),
  [BOARDS_MARK_EXIT] = NC_ ("square", "horseshoe"),
};

const char *
boards_name_piece (BoardsRules *rules, BoardsPiece piece)
{
  const BoardsPieceInfo *info = boards_game_info_get_piece (boards_rules_get_info (rules), piece);

  return info != NULL ? g_dpgettext2 (NULL, "piece", info->name) : C_ ("square", "empty");
}

char *
boards_describe_square (BoardsRules *rules,
                        const BoardsPosition *position,
                        const BoardsMarks *marks,
                        BoardsSquare square)
{
  const char *name = boards_rules_get_square_name (rules, square);
  GString *text;

  if (name == NULL)
    return g_strdup (_ ("light square"));

  text = g_string_new (name);
  boards_text_append_item (text, ", ", boards_name_piece (rules, position->squares[square]));

  for (BoardsMark mark = 0; marks != NULL && mark < BOARDS_N_MARKS; mark++)
    if (mark_names[mark] != NULL && boards_square_set_has (marks->squares[mark], square))
      boards_text_append_item (text, ", ", g_dpgettext2 (NULL, "square", mark_names[mark]));

  return g_string_free (text, FALSE);
}

const char *
boards_name_result (BoardsRules *rules, BoardsResult result)
{
  const BoardsGameInfo *info = boards_rules_get_info (rules);

  switch (result)
    {
    case BOARDS_RESULT_WHITE_WINS:
      return _ (info->win_texts[BOARDS_WHITE]);
    case BOARDS_RESULT_BLACK_WINS:
      return _ (info->win_texts[BOARDS_BLACK]);
    case BOARDS_RESULT_DRAW:
      return C_ ("result", "Draw");
    case BOARDS_RESULT_BOTH_LOSE:
      return _ ("Both sides lose");
    default:
      return NULL;
    }
}

char *
boards_name_pairing (const char *white, const char *black)
{
  if (white == NULL && black == NULL)
    return NULL;

  return g_strjoin (" – ", white != NULL ? white : "?", black != NULL ? black : "?", NULL);
}

/* Files name the players of our own games in English. */
char *
boards_name_recorded_player (const BoardsRecord *record, BoardsSide side)
{
  static const char *const people[] = { N_ ("Player"), N_ ("Player 1"), N_ ("Player 2"),
                                        N_ ("Guest"), NULL };
  g_autofree char *name = boards_tags_dup_field (
      record->tags, side == BOARDS_WHITE ? BOARDS_FIELD_WHITE : BOARDS_FIELD_BLACK);
  BoardsSetup setup;
  gboolean is_ours = boards_setup_read (&setup, record, NULL);

  if (name == NULL || (is_ours && setup.online))
    return g_steal_pointer (&name);

  if (g_strv_contains (people, name) ||
      (is_ours && setup.level != NULL && g_str_equal (name, setup.level->robot_name)))
    return g_strdup (_ (name));

  return g_steal_pointer (&name);
}

char *
boards_list_squares (BoardsRules *rules, BoardsSquareSet squares)
{
  GString *list = g_string_new (NULL);

  for (BoardsSquare square = 0; square < BOARDS_N_SQUARES; square++)
    if (boards_square_set_has (squares, square))
      boards_text_append_item (list, ", ", boards_rules_get_square_name (rules, square));

  return g_string_free (list, FALSE);
}

char *
boards_list_moves (BoardsRules *rules, const BoardsPosition *position, const BoardsMoveList *moves)
{
  GString *list = g_string_new (NULL);

  for (guint i = 0; i < moves->length; i++)
    {
      g_autofree char *text =
          boards_rules_format_move (rules, position, &moves->moves[i], BOARDS_NOTATION_DISPLAY);

      boards_text_append_item (list, ", ", text);
    }

  return g_string_free (list, FALSE);
}

char *
boards_stars_describe (guint earned, guint possible)
{
  /* Translators: the stars earned, then the most that there could be, which picks the plural. */
  return g_strdup_printf (ngettext ("%u of %u star", "%u of %u stars", possible), earned, possible);
}

char *
boards_describe_time (BoardsRules *rules, BoardsClock *clock, BoardsSide side)
{
  guint left = (boards_clock_get_left (clock, side) + 999) / 1000;
  g_autofree char *minutes =
      g_strdup_printf (ngettext ("%u minute", "%u minutes", left / 60), left / 60);
  g_autofree char *seconds =
      g_strdup_printf (ngettext ("%u second", "%u seconds", left % 60), left % 60);

  if (left < 60)
    return g_strdup_printf ("%s: %s", boards_name_side (rules, side), seconds);
  return g_strdup_printf ("%s: %s, %s", boards_name_side (rules, side), minutes, seconds);
}

const char *
boards_name_side (BoardsRules *rules, BoardsSide side)
{
  return g_dpgettext2 (NULL, "side", boards_rules_get_info (rules)->side_names[side]);
}

const char *
boards_name_board (BoardsRules *rules)
{
  const BoardsGameInfo *info = boards_rules_get_info (rules);

  return g_dpgettext2 (NULL, info->id, info->board_name);
}

const char *
boards_name_opponent (const BoardsSetup *setup)
{
  if (setup->online)
    return setup->names[BOARDS_SECOND_SEAT];
  return setup->level != NULL ? _ (setup->level->robot_name) : _ ("Two Players");
}

const char *
boards_name_seat (const BoardsSetup *setup, BoardsSeat seat)
{
  if (!boards_setup_has_names (setup))
    return seat == BOARDS_FIRST_SEAT ? _ ("Player 1") : _ ("Player 2");

  /* Translators: a second person at the computer, who is not one of its players. */
  return setup->names[seat][0] != '\0' ? setup->names[seat] : _ ("Guest");
}

char *
boards_name_file (GFile *file)
{
  g_autofree char *base = g_file_get_basename (file);
  g_autofree char *name = base != NULL ? g_filename_display_name (base) : g_file_get_uri (file);

  return boards_text_make_printable (name);
}

char *
boards_name_thinking_time (const char *choice)
{
  guint seconds = (guint) g_ascii_strtoull (choice, NULL, 10);

  if (seconds == 0)
    /* Translators: a choice of the Robot’s thinking time. */
    return g_strdup (_ ("Up to 2 seconds"));
  return g_strdup_printf (ngettext ("%u second", "%u seconds", seconds), seconds);
}
