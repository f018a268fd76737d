/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "boards-save-file.h"

#include <glib/gi18n-lib.h>
#include <string.h>

#include "boards-disk.h"
#include "boards-saved-match.h"
#include "boards-writer.h"

#define ASIDE_FOLDER "set-aside"
#define MAX_ID_LENGTH 100

struct _BoardsSaveFile
{
  BoardsRules *rules;
  char *directory;
  char *path;
  gboolean archived;

  /* What has failed, and has to be done before the file may be written over */
  gboolean owes_archiving;
  gboolean owes_setting_aside;
};

BoardsSaveFile *
boards_save_file_new (const char *directory, BoardsRules *rules)
{
  BoardsSaveFile *self = g_new0 (BoardsSaveFile, 1);

  self->rules = g_object_ref (rules);
  self->directory = g_strdup (directory);
  self->path = g_strdup_printf ("%s/%s.%s", directory, boards_rules_get_info (rules)->id,
                                boards_get_file_extension (rules));

  return self;
}

void
boards_save_file_free (BoardsSaveFile *self)
{
  g_object_unref (self->rules);
  g_free (self->directory);
  g_free (self->path);
  g_free (self);
}

static char *
find_dated_path (BoardsSaveFile *self, const char *folder)
{
  g_autoptr (GDateTime) now = g_date_time_new_now_local ();
  g_autofree char *time = g_date_time_format (now, "%Y%m%d-%H%M%S");
  g_autofree char *stem = g_strjoin ("-", boards_rules_get_info (self->rules)->id, time, NULL);

  return boards_disk_find_free_path (folder, stem, boards_get_file_extension (self->rules));
}

char *
boards_save_file_set_aside (BoardsSaveFile *self, GError **error)
{
  g_autofree char *folder = g_build_filename (self->directory, ASIDE_FOLDER, NULL);
  g_autofree char *path = find_dated_path (self, folder);

  self->owes_setting_aside = boards_disk_has (self->path);
  if (!self->owes_setting_aside || !boards_disk_move (self->path, path, error))
    return NULL;

  self->owes_setting_aside = FALSE;
  self->owes_archiving = FALSE;
  return g_steal_pointer (&path);
}

/* Returns NULL with no error if there is no file. */
static GPtrArray *
read_rounds (BoardsSaveFile *self, GError **error)
{
  g_autoptr (GPtrArray) rounds =
      boards_disk_has (self->path) ? boards_saved_match_load (self->path, error) : NULL;

  if (rounds == NULL || ((BoardsRecord *) rounds->pdata[0])->rules == self->rules)
    return g_steal_pointer (&rounds);

  g_set_error_literal (error, BOARDS_ERROR, BOARDS_ERROR_BAD_FILE,
                       _ ("This saved game is damaged."));
  return NULL;
}

GPtrArray *
boards_save_file_load (BoardsSaveFile *self, GError **error)
{
  g_autoptr (GError) damage = NULL;
  g_autoptr (GError) failure = NULL;
  GPtrArray *rounds = read_rounds (self, &damage);
  g_autofree char *path = NULL;
  g_autofree char *name = NULL;
  g_autofree char *sequel = NULL;

  if (damage == NULL)
    return rounds;

  path = boards_save_file_set_aside (self, &failure);
  name = g_filename_display_name (path != NULL ? path : self->path);
  /* Translators: %s is the path of a file. This follows “This saved game is damaged.” */
  sequel = g_strdup_printf (_ ("Its file is kept as “%s”."), name);
  g_set_error (error, damage->domain, damage->code, "%s %s", damage->message, sequel);

  return NULL;
}

static gboolean
is_safe_name (const char *id)
{
  return id != NULL && g_ascii_isalnum (id[0]) && strlen (id) <= MAX_ID_LENGTH &&
         id[strspn (id, G_CSET_A_2_Z G_CSET_a_2_z G_CSET_DIGITS "-_.")] == '\0';
}

/* The match's own entry is replaced, but no other file that has its name. */
static char *
find_history_path (BoardsSaveFile *self, const char *id)
{
  g_autofree char *folder = g_build_filename (self->directory, BOARDS_HISTORY_FOLDER, NULL);
  const char *extension = boards_get_file_extension (self->rules);
  g_autoptr (GPtrArray) earlier = NULL;
  g_autofree char *path = NULL;

  if (!is_safe_name (id))
    return find_dated_path (self, folder);

  path = g_strdup_printf ("%s/%s.%s", folder, id, extension);
  earlier = boards_saved_match_load (path, NULL);
  if (earlier != NULL && g_strcmp0 (boards_saved_match_get_id (earlier), id) == 0)
    return g_steal_pointer (&path);

  return boards_disk_find_free_path (folder, id, extension);
}

static gboolean
has_begun (const GPtrArray *rounds)
{
  for (guint i = 0; i < rounds->len; i++)
    {
      const BoardsRecord *record = rounds->pdata[i];

      if (record->root->next != NULL || record->result != BOARDS_RESULT_NONE ||
          !boards_record_has_usual_start (record))
        return TRUE;
    }

  return FALSE;
}

/* `rounds` is what the file holds, or NULL if there is none. */
static gboolean
archive_rounds (BoardsSaveFile *self, const GPtrArray *rounds, GError **error)
{
  self->owes_archiving = rounds != NULL && has_begun (rounds);
  if (self->owes_archiving)
    {
      g_autofree char *path = find_history_path (self, boards_saved_match_get_id (rounds));

      self->owes_archiving = !boards_disk_move (self->path, path, error);
      self->archived |= !self->owes_archiving;
    }

  return !self->owes_archiving;
}

gboolean
boards_save_file_archive (BoardsSaveFile *self, GError **error)
{
  g_autoptr (GError) damage = NULL;
  g_autoptr (GPtrArray) rounds = boards_save_file_load (self, &damage);

  if (damage == NULL)
    return archive_rounds (self, rounds, error);

  g_propagate_error (error, g_steal_pointer (&damage));
  return FALSE;
}

/* The file is read again before each write, since an earlier run or another program may have left
 * something else in it. */
static gboolean
make_way (BoardsSaveFile *self, const char *id, GError **error)
{
  g_autoptr (GError) damage = NULL;
  g_autoptr (GPtrArray) rounds = read_rounds (self, &damage);

  if (damage != NULL || self->owes_setting_aside)
    {
      g_free (boards_save_file_set_aside (self, error));
      return !self->owes_setting_aside;
    }

  /* A match may always write over itself. Without ids, only a failed archiving tells it apart. */
  if (rounds != NULL && g_strcmp0 (boards_saved_match_get_id (rounds), id) == 0 &&
      (id != NULL || !self->owes_archiving))
    return TRUE;

  return archive_rounds (self, rounds, error);
}

gboolean
boards_save_file_save (BoardsSaveFile *self, const char *text, const char *id, GError **error)
{
  return make_way (self, id, error) && boards_disk_write (self->path, text, strlen (text), error);
}

gboolean
boards_save_file_record (BoardsSaveFile *self, const char *text, const char *id, GError **error)
{
  g_autofree char *path = find_history_path (self, id);

  if (!boards_disk_write (path, text, strlen (text), error))
    return FALSE;

  self->archived = TRUE;
  return TRUE;
}

gboolean
boards_save_file_take_archived (BoardsSaveFile *self)
{
  gboolean archived = self->archived;

  self->archived = FALSE;
  return archived;
}
