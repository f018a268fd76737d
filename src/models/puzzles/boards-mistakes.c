/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "boards-mistakes.h"

#include <string.h>

#include "boards-parsed-puzzle.h"
#include "boards-settings.h"

#define MAX_PER_ROUND 3

/* Fewer than a review that is asked for: this one need only see what a learner can. */
#define QUIET_REVIEW_NODES (BOARDS_REVIEW_NODES / 10)

#define CANCELLABLE_KEY "boards-mistakes-cancellable"

/* A puzzle with the strings that it points into. */
typedef struct
{
  BoardsPuzzle puzzle;
  char *name;
  GStrv moves;
} Entry;

typedef struct
{
  GSettings *settings; /* Of whoever played the round */
  BoardsRecord *round;
} QuietReview;

static void
entry_free (gpointer data)
{
  Entry *entry = data;

  g_free (entry->name);
  g_strfreev (entry->moves);
  g_free (entry);
}

static char *
dup_prefix (BoardsRules *rules)
{
  return g_strconcat (boards_rules_get_info (rules)->id, " ", NULL);
}

/* Returns NULL if the stored texts are no position with two legal moves. */
static Entry *
entry_new (BoardsRules *rules, const char *name, const char *moves)
{
  Entry *entry = g_new0 (Entry, 1);
  BoardsParsedPuzzle parsed;

  entry->name = g_strdup (name);
  entry->moves = g_strsplit (moves, " ", -1);
  if (g_strv_length (entry->moves) == 2)
    {
      entry->puzzle = (BoardsPuzzle){ .id = entry->name,
                                      .position = strchr (entry->name, ' ') + 1,
                                      .solution = entry->moves[0],
                                      .goal = BOARDS_GOAL_BETTER_MOVE,
                                      .mistake = entry->moves[1] };
      if (boards_parsed_puzzle_init (&parsed, rules, &entry->puzzle, NULL))
        return entry;
    }

  entry_free (entry);
  return NULL;
}

GPtrArray *
boards_mistakes_list (BoardsRules *rules)
{
  g_autoptr (GVariant) stored = NULL;
  g_autofree char *prefix = NULL;
  const char *name, *moves;
  GPtrArray *entries;
  GVariantIter iter;

  g_return_val_if_fail (BOARDS_IS_RULES (rules), NULL);

  stored = g_settings_get_value (boards_settings_get_player (), BOARDS_MISTAKES_KEY);
  prefix = dup_prefix (rules);
  entries = g_ptr_array_new_with_free_func (entry_free);

  g_variant_iter_init (&iter, stored);
  while (g_variant_iter_next (&iter, "{&s&s}", &name, &moves))
    {
      Entry *entry = g_str_has_prefix (name, prefix) ? entry_new (rules, name, moves) : NULL;

      if (entry != NULL)
        g_ptr_array_add (entries, entry);
    }

  return entries;
}

/* Removes the entry `name`, and adds it as the newest if it has `moves`. Of the other entries that
 * begin with `prefix`, only the newest `n_kept` stay. */
static void
rewrite (GSettings *settings, const char *name, const char *moves, const char *prefix, guint n_kept)
{
  g_autoptr (GVariant) stored = g_settings_get_value (settings, BOARDS_MISTAKES_KEY);
  g_autoptr (GPtrArray) kept = g_ptr_array_new_with_free_func ((GDestroyNotify) g_variant_unref);
  guint count = 0;

  for (gsize i = g_variant_n_children (stored); i > 0; i--)
    {
      const char *other;

      g_variant_get_child (stored, i - 1, "{&s&s}", &other, NULL);
      if (!g_str_equal (other, name) && (!g_str_has_prefix (other, prefix) || count++ < n_kept))
        g_ptr_array_insert (kept, 0, g_variant_get_child_value (stored, i - 1));
    }

  if (moves != NULL)
    g_ptr_array_add (kept, g_variant_ref_sink (g_variant_new ("{ss}", name, moves)));

  g_settings_set_value (
      settings, BOARDS_MISTAKES_KEY,
      g_variant_new_array (G_VARIANT_TYPE ("{ss}"), (GVariant **) kept->pdata, kept->len));
}

void
boards_mistakes_remove (const char *id)
{
  g_return_if_fail (id != NULL);

  rewrite (boards_settings_get_player (), id, NULL, "", G_MAXUINT);
}

static void
store (GSettings *settings, const BoardsReview *review, const BoardsMistake *mistake)
{
  const BoardsPosition *position = boards_review_get_position (review, mistake->ply);
  g_autofree char *prefix = dup_prefix (review->rules);
  g_autofree char *text = boards_rules_format_position (review->rules, position);
  g_autofree char *better = boards_rules_format_move (
      review->rules, position, &mistake->better.moves[0], BOARDS_NOTATION_FULL);
  g_autofree char *played = boards_rules_format_move (
      review->rules, position, &mistake->played.moves[0], BOARDS_NOTATION_FULL);
  g_autofree char *name = g_strconcat (prefix, text, NULL);
  g_autofree char *moves = g_strjoin (" ", better, played, NULL);

  rewrite (settings, name, moves, prefix, BOARDS_MAX_MISTAKES - 1);
}

static void
add (GSettings *settings, const BoardsReview *review, const BoardsRecord *round)
{
  /* A slight mistake makes no puzzle: too many moves are about as good as the best. */
  static const BoardsSeverity grave_first[] = { BOARDS_SEVERITY_GRAVE, BOARDS_SEVERITY_MISTAKE };
  BoardsSetup setup;
  guint count = 0;

  if (!boards_setup_read (&setup, round, NULL) || !boards_setup_has_own_seat (&setup))
    return;

  for (guint pass = 0; pass < G_N_ELEMENTS (grave_first); pass++)
    for (guint i = 0; i < review->mistakes->len && count < MAX_PER_ROUND; i++)
      {
        const BoardsMistake *mistake = &g_array_index (review->mistakes, BoardsMistake, i);

        if (mistake->severity == grave_first[pass] &&
            boards_review_get_position (review, mistake->ply)->turn == setup.side)
          {
            store (settings, review, mistake);
            count++;
          }
      }
}

void
boards_mistakes_add (const BoardsReview *review, const BoardsRecord *round)
{
  g_return_if_fail (review != NULL && round != NULL);

  add (boards_settings_get_player (), review, round);
}

static void
on_reviewed (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (BoardsReview) review = boards_review_new_finish (result, NULL);
  QuietReview *job = data;

  if (review != NULL)
    add (job->settings, review, job->round);

  g_object_unref (job->settings);
  boards_record_free (job->round);
  g_free (job);
}

static void
on_state_changed (BoardsMatch *match, GParamSpec *pspec, GCancellable *cancellable)
{
  QuietReview *job;

  if (boards_match_get_state (match) == BOARDS_MATCH_PLAYING)
    return;

  job = g_new (QuietReview, 1);
  job->settings = g_object_ref (boards_settings_get_player ());
  job->round = boards_record_copy (boards_game_get_record (boards_match_get_game (match)));
  boards_review_new_async (job->round, QUIET_REVIEW_NODES, NULL, cancellable, on_reviewed, job);
}

static void
cancel_and_unref (gpointer cancellable)
{
  g_cancellable_cancel (cancellable);
  g_object_unref (cancellable);
}

void
boards_mistakes_watch (BoardsMatch *match, GObject *owner)
{
  GCancellable *cancellable;

  g_return_if_fail (BOARDS_IS_MATCH (match) && G_IS_OBJECT (owner));

  if (boards_match_get_data (match)->setup.level == NULL)
    return;

  cancellable = g_object_get_data (owner, CANCELLABLE_KEY);
  if (cancellable == NULL)
    {
      cancellable = g_cancellable_new ();
      g_object_set_data_full (owner, CANCELLABLE_KEY, cancellable, cancel_and_unref);
    }

  g_signal_connect_object (match, "notify::state", G_CALLBACK (on_state_changed), cancellable,
                           G_CONNECT_DEFAULT);
}
