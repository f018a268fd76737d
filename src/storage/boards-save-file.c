/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "boards-save-file.h"

#include <glib/gi18n-lib.h>
#include <string.h>

#include "boards-disk.h"
#include "boards-history-entry.h"
#include "boards-match-data.h"
#include "boards-saved-match.h"
#include "boards-writer.h"

#define ASIDE_FOLDER "set-aside"
#define MAX_ID_LENGTH 100

/* Another instance may share the directory, so a file is read again before it is replaced. */
struct _BoardsSaveFile
{
  BoardsRules *rules;
  char *directory;
  char *path;

  char *known_text;          /* What this instance last loaded from the file or wrote to it */
  gboolean played_elsewhere; /* Whether that text changed a match that may still be open here */
  GHashTable *seen_ids;      /* Of every match that this instance has loaded or saved */
  GHashTable *own_entries;   /* From a path in the history to the text that was put there */
  char *reported_id;         /* The last match whose save met another instance's */
};

/* What a file holds. Both are NULL if there is no file. */
typedef struct
{
  GPtrArray *rounds;
  char *text;
} Contents;

static void
contents_clear (Contents *contents)
{
  g_clear_pointer (&contents->rounds, g_ptr_array_unref);
  g_clear_pointer (&contents->text, g_free);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Contents, contents_clear)

BoardsSaveFile *
boards_save_file_new (const char *directory, BoardsRules *rules)
{
  BoardsSaveFile *self = g_new0 (BoardsSaveFile, 1);

  self->rules = g_object_ref (rules);
  self->directory = g_strdup (directory);
  self->path = boards_disk_build_path (directory, boards_rules_get_info (rules)->id, 1,
                                       boards_get_file_extension (rules));
  self->seen_ids = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  self->own_entries = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free);

  return self;
}

void
boards_save_file_free (BoardsSaveFile *self)
{
  g_object_unref (self->rules);
  g_free (self->directory);
  g_free (self->path);
  g_free (self->known_text);
  g_hash_table_unref (self->seen_ids);
  g_hash_table_unref (self->own_entries);
  g_free (self->reported_id);
  g_free (self);
}

static void
replace_string (char **string, const char *value)
{
  g_free (*string);
  *string = g_strdup (value);
}

/* Returns whether the match had been seen before. */
static gboolean
mark_seen (BoardsSaveFile *self, const GPtrArray *rounds)
{
  const char *id = boards_saved_match_get_id (rounds);

  return id != NULL && !g_hash_table_add (self->seen_ids, g_strdup (id));
}

/* Nothing ever replaces a file with such a name. */
static char *
find_dated_path (BoardsSaveFile *self, const char *folder_name)
{
  g_autofree char *folder = g_build_filename (self->directory, folder_name, NULL);
  g_autoptr (GDateTime) now = g_date_time_new_now_local ();
  g_autofree char *time = g_date_time_format (now, "%Y%m%d-%H%M%S");
  g_autofree char *stem = g_strjoin ("-", boards_rules_get_info (self->rules)->id, time, NULL);

  return boards_disk_find_free_path (folder, stem, boards_get_file_extension (self->rules));
}

static gboolean
set_aside (BoardsSaveFile *self, const char *cause, BoardsSaveReport *report)
{
  g_autofree char *path = find_dated_path (self, ASIDE_FOLDER);
  g_autofree char *name = g_filename_display_name (path);

  if (!boards_disk_move (self->path, path, &report->error))
    {
      g_prefix_error (&report->error, "%s ", cause);
      return FALSE;
    }

  /* Translators: the first %s is a sentence that says what is wrong, the second a file. */
  report->problem = g_strdup_printf (_ ("%s It was kept as “%s”."), cause, name);
  return TRUE;
}

/* Sets the file aside unless it is a match of this game. Returns FALSE if that fails. */
static gboolean
read_file (BoardsSaveFile *self, Contents *contents, BoardsSaveReport *report)
{
  g_autoptr (GError) damage = NULL;
  g_autoptr (GPtrArray) rounds = NULL;
  g_autoptr (BoardsMatchData) match = NULL;

  if (!boards_disk_has (self->path))
    return TRUE;

  rounds = boards_saved_match_load (self->path, &damage);
  if (rounds != NULL)
    match = boards_match_data_read (rounds, &damage);
  if (match != NULL && match->setup.rules == self->rules)
    contents->text = boards_disk_read (self->path);
  if (contents->text == NULL)
    return set_aside (self, damage != NULL ? damage->message : _ ("This saved game is damaged."),
                      report);

  contents->rounds = g_steal_pointer (&rounds);
  return TRUE;
}

static gboolean
is_safe_name (const char *id)
{
  return id != NULL && g_ascii_isalnum (id[0]) && strlen (id) <= MAX_ID_LENGTH &&
         id[strspn (id, G_CSET_A_2_Z G_CSET_a_2_z G_CSET_DIGITS "-_.")] == '\0';
}

/* An entry gives way to its own match, if this instance wrote it or if none of it is lost. */
static gboolean
may_replace_entry (BoardsSaveFile *self, const char *path, const GPtrArray *rounds)
{
  g_autoptr (GPtrArray) entry = boards_saved_match_load (path, NULL);
  g_autofree char *text = NULL;

  if (entry == NULL || !boards_saved_match_is_same (entry, rounds))
    return FALSE;

  text = boards_disk_read (path);
  return boards_saved_match_continues (rounds, entry) ||
         (text != NULL && g_strcmp0 (text, g_hash_table_lookup (self->own_entries, path)) == 0);
}

static char *
find_history_path (BoardsSaveFile *self, const GPtrArray *rounds)
{
  g_autofree char *folder = g_build_filename (self->directory, BOARDS_HISTORY_FOLDER, NULL);
  const char *id = boards_saved_match_get_id (rounds);

  if (!is_safe_name (id))
    return find_dated_path (self, BOARDS_HISTORY_FOLDER);

  for (guint number = 1;; number++)
    {
      g_autofree char *path =
          boards_disk_build_path (folder, id, number, boards_get_file_extension (self->rules));

      if (!boards_disk_has (path) || may_replace_entry (self, path, rounds))
        return g_steal_pointer (&path);
    }
}

static gboolean
has_begun (const GPtrArray *rounds)
{
  const BoardsRecord *first = rounds != NULL ? rounds->pdata[0] : NULL;

  return first != NULL && (first->root->next != NULL || first->result != BOARDS_RESULT_NONE ||
                           !boards_record_has_usual_start (first));
}

static gboolean
is_known (BoardsSaveFile *self, const Contents *contents)
{
  return g_strcmp0 (contents->text, self->known_text) == 0;
}

/* Another instance's version becomes an entry of its own. */
static gboolean
move_to_history (BoardsSaveFile *self, const Contents *contents, BoardsSaveReport *report)
{
  gboolean own = is_known (self, contents) && !self->played_elsewhere;
  g_autofree char *path = NULL;

  if (!has_begun (contents->rounds))
    return TRUE;

  path = own ? find_history_path (self, contents->rounds)
             : find_dated_path (self, BOARDS_HISTORY_FOLDER);
  if (!boards_disk_move (self->path, path, &report->error))
    return FALSE;

  if (own)
    g_hash_table_insert (self->own_entries, g_steal_pointer (&path), g_strdup (contents->text));

  replace_string (&self->known_text, NULL);
  report->history_changed = TRUE;
  return TRUE;
}

GPtrArray *
boards_save_file_load (BoardsSaveFile *self, BoardsSaveReport *report)
{
  g_auto (Contents) contents = { NULL };
  g_autoptr (BoardsMatchData) match = NULL;

  if (!read_file (self, &contents, report) || contents.rounds == NULL)
    return NULL;

  if (!is_known (self, &contents))
    {
      replace_string (&self->known_text, contents.text);
      self->played_elsewhere = mark_seen (self, contents.rounds);

      /* What is played from here on must not replace a game that this instance has finished. */
      if (self->played_elsewhere)
        g_hash_table_remove_all (self->own_entries);
    }

  match = boards_match_data_read (contents.rounds, NULL);
  if (boards_match_data_get_state (match) == BOARDS_MATCH_OVER)
    move_to_history (self, &contents, report);

  return g_steal_pointer (&contents.rounds);
}

/* Moves `old` to the history unless `new` may replace it. */
static gboolean
make_way (BoardsSaveFile *self, const Contents *old, const Contents *new, BoardsSaveReport *report)
{
  const char *id = boards_saved_match_get_id (new->rounds);
  gboolean known = is_known (self, old);
  gboolean same_match;

  if (!has_begun (old->rounds) || g_str_equal (old->text, new->text))
    return TRUE;

  same_match = boards_saved_match_is_same (old->rounds, new->rounds);
  if (known && same_match &&
      (!self->played_elsewhere || boards_saved_match_continues (new->rounds, old->rounds)))
    return TRUE;

  if (!move_to_history (self, old, report))
    return FALSE;

  if ((same_match || !known) && g_strcmp0 (self->reported_id, id) != 0)
    {
      replace_string (&self->reported_id, id);
      report->problem = g_strdup (
          _ ("Boards was also played somewhere else. The game from there is now in the History."));
    }

  return TRUE;
}

/* A match that is in progress again leaves the history, if nothing of its entry is lost. */
static void
remove_continued_entry (BoardsSaveFile *self, const GPtrArray *rounds, BoardsSaveReport *report)
{
  g_autofree char *path = find_history_path (self, rounds);
  g_autoptr (GPtrArray) entry = boards_saved_match_load (path, NULL);

  if (entry != NULL && boards_saved_match_continues (rounds, entry) &&
      boards_disk_delete (path, &report->error))
    report->history_changed = TRUE;
}

void
boards_save_file_save (BoardsSaveFile *self,
                       GPtrArray *rounds,
                       gboolean finished,
                       BoardsSaveReport *report)
{
  g_auto (Contents) new = { g_ptr_array_ref (rounds), boards_saved_match_format (rounds) };
  g_auto (Contents) old = { NULL };

  mark_seen (self, rounds);
  if (!read_file (self, &old, report) || !make_way (self, &old, &new, report) ||
      !boards_disk_write (self->path, new.text, &report->error))
    return;

  replace_string (&self->known_text, new.text);
  self->played_elsewhere = FALSE;
  if (finished)
    move_to_history (self, &new, report);
  else if (old.rounds == NULL || !boards_saved_match_is_same (old.rounds, rounds))
    remove_continued_entry (self, rounds, report);
}

/* After failed saves the file may hold an earlier version of a match that is being recorded. If
 * that reached the history later, it would replace the record. */
static gboolean
archive_earlier_version (BoardsSaveFile *self, const GPtrArray *rounds, BoardsSaveReport *report)
{
  const char *id = boards_saved_match_get_id (rounds);
  g_auto (Contents) old = { NULL };

  if (id == NULL || !g_hash_table_contains (self->seen_ids, id))
    return TRUE;
  if (!read_file (self, &old, report))
    return FALSE;

  return old.rounds == NULL || !boards_saved_match_is_same (old.rounds, rounds) ||
         move_to_history (self, &old, report);
}

void
boards_save_file_record (BoardsSaveFile *self, GPtrArray *rounds, BoardsSaveReport *report)
{
  g_autofree char *path = NULL;
  g_autofree char *text = NULL;

  if (!has_begun (rounds) || !archive_earlier_version (self, rounds, report))
    return;

  path = find_history_path (self, rounds);
  text = boards_saved_match_format (rounds);
  if (!boards_disk_write (path, text, &report->error))
    return;

  g_hash_table_insert (self->own_entries, g_steal_pointer (&path), g_steal_pointer (&text));
  report->history_changed = TRUE;
}
