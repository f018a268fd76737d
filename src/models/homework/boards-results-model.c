/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "boards-results-model.h"

#include <glib/gi18n.h>
#include <string.h>

#include "boards-bytes-saver.h"
#include "boards-classroom.h"
#include "boards-homework-access.h"
#include "boards-homework-text.h"
#include "boards-results-csv.h"
#include "boards-subject.h"
#include "boards-text.h"
#include "boards-wording.h"

struct _BoardsResultsModel
{
  BoardsPageModel parent_instance;

  GPtrArray *subjects;
  guint subject;
  BoardsResults *results;
  guint first; /* The column at which the page begins */
  guint revision;
};

enum
{
  PROP_SUBJECT = 1,
  PROP_RANGE,
  PROP_NOTE,
  PROP_HAS_ROWS,
  PROP_REVISION,
  N_PROPS
};

static GParamSpec *properties[N_PROPS];

G_DEFINE_FINAL_TYPE (BoardsResultsModel, boards_results_model, BOARDS_TYPE_PAGE_MODEL)

static const BoardsSubject *
get_subject (BoardsResultsModel *self)
{
  return self->subjects->pdata[self->subject];
}

static void
show_columns (BoardsResultsModel *self, guint first)
{
  self->first = first < self->results->columns->len ? first : 0;
  self->revision++;
  boards_page_model_update (self);
}

/* When the room has gone, its last results stay, so that they can still be exported. */
static void
read_results (BoardsResultsModel *self)
{
  BoardsResults *results =
      boards_subject_dup_results (get_subject (self), boards_page_model_get_navigator (self));

  if (results == NULL && self->results != NULL)
    return;

  g_clear_pointer (&self->results, boards_results_free);
  self->results =
      results != NULL ? results : boards_results_new_for_homework (get_subject (self)->homework);
  show_columns (self, self->first);
}

static void
on_classroom_changed (BoardsResultsModel *self)
{
  if (get_subject (self)->kind == BOARDS_SUBJECT_ROOM && boards_page_model_is_shown (self))
    read_results (self);
}

static const char *
get_note (BoardsResultsModel *self)
{
  if (self->results->rows->len == 0)
    return _ ("No pupil has this homework yet.");
  if (self->results->rows->len > BOARDS_MAX_SHOWN_RESULT_ROWS)
    return _ ("The table shows the first 100 pupils. Export it to see them all.");
  for (guint row = 0; row < self->results->rows->len; row++)
    if (boards_results_is_unknown (self->results, row))
      return _ ("A pupil with question marks has solved nothing yet, or has not agreed to send "
                "their stars.");
  return NULL;
}

static char *
describe_range (BoardsResultsModel *self)
{
  return boards_describe_range (self->first, BOARDS_RESULT_COLUMNS_PER_PAGE,
                                self->results->columns->len);
}

static char *
boards_results_model_dup_title (BoardsPageModel *page)
{
  return g_strdup (_ ("Results"));
}

static char *
boards_results_model_dup_subtitle (BoardsPageModel *page)
{
  return boards_describe_finished (BOARDS_RESULTS_MODEL (page)->results);
}

static void
boards_results_model_introduce (BoardsPageModel *page)
{
  BOARDS_PAGE_MODEL_CLASS (boards_results_model_parent_class)->introduce (page);
  boards_page_model_speak (page, get_note (BOARDS_RESULTS_MODEL (page)));
}

static void
boards_results_model_refresh (BoardsPageModel *page)
{
  read_results (BOARDS_RESULTS_MODEL (page));
}

static void
boards_results_model_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  BoardsResultsModel *self = BOARDS_RESULTS_MODEL (object);

  switch (id)
    {
    case PROP_SUBJECT:
      g_value_set_uint (value, self->subject);
      break;
    case PROP_RANGE:
      g_value_take_string (value, describe_range (self));
      break;
    case PROP_NOTE:
      g_value_set_string (value, get_note (self));
      break;
    case PROP_HAS_ROWS:
      g_value_set_boolean (value, self->results->rows->len > 0);
      break;
    case PROP_REVISION:
      g_value_set_uint (value, self->revision);
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
set_subject (BoardsResultsModel *self, guint subject)
{
  if (subject >= self->subjects->len || (subject == self->subject && self->results != NULL))
    return;

  self->subject = subject;
  self->first = 0;
  g_clear_pointer (&self->results, boards_results_free);
  read_results (self);
}

static void
boards_results_model_set_property (GObject *object,
                                   guint id,
                                   const GValue *value,
                                   GParamSpec *pspec)
{
  if (id == PROP_SUBJECT)
    set_subject (BOARDS_RESULTS_MODEL (object), g_value_get_uint (value));
  else
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
}

static void
boards_results_model_finalize (GObject *object)
{
  g_ptr_array_unref (BOARDS_RESULTS_MODEL (object)->subjects);
  boards_results_free (BOARDS_RESULTS_MODEL (object)->results);

  G_OBJECT_CLASS (boards_results_model_parent_class)->finalize (object);
}

static void
boards_results_model_class_init (BoardsResultsModelClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  BoardsPageModelClass *page_class = BOARDS_PAGE_MODEL_CLASS (klass);

  object_class->get_property = boards_results_model_get_property;
  object_class->set_property = boards_results_model_set_property;
  object_class->finalize = boards_results_model_finalize;
  page_class->dup_title = boards_results_model_dup_title;
  page_class->dup_subtitle = boards_results_model_dup_subtitle;
  page_class->introduce = boards_results_model_introduce;
  page_class->show = boards_results_model_refresh;
  page_class->change_language = boards_results_model_refresh;

  properties[PROP_SUBJECT] =
      g_param_spec_uint ("subject", NULL, NULL, 0, G_MAXUINT, 0, BOARDS_PARAM_WRITABLE);
  properties[PROP_RANGE] = g_param_spec_string ("range", NULL, NULL, NULL, BOARDS_PARAM_READABLE);
  properties[PROP_NOTE] = g_param_spec_string ("note", NULL, NULL, NULL, BOARDS_PARAM_READABLE);
  properties[PROP_HAS_ROWS] =
      g_param_spec_boolean ("has-rows", NULL, NULL, FALSE, BOARDS_PARAM_READABLE);
  properties[PROP_REVISION] =
      g_param_spec_uint ("revision", NULL, NULL, 0, G_MAXUINT, 0, BOARDS_PARAM_READABLE);
  g_object_class_install_properties (object_class, N_PROPS, properties);
}

static void
boards_results_model_init (BoardsResultsModel *self)
{
}

void
boards_results_model_open (BoardsNavigator *navigator, BoardsHomework *homework)
{
  g_autoptr (BoardsResultsModel) self =
      boards_page_model_new (BOARDS_TYPE_RESULTS_MODEL, navigator);
  guint subject;

  self->subjects = boards_subjects_list (navigator, homework, &subject);
  set_subject (self, subject);
  g_signal_connect_object (boards_classroom_get (navigator), "changed",
                           G_CALLBACK (on_classroom_changed), self, G_CONNECT_SWAPPED);
  boards_navigator_push (navigator, self, NULL);
}

GStrv
boards_results_model_name_subjects (BoardsResultsModel *self)
{
  GStrv names = g_new0 (char *, self->subjects->len + 1);

  for (guint i = 0; i < self->subjects->len; i++)
    names[i] = boards_subject_dup_name (self->subjects->pdata[i]);
  return names;
}

guint
boards_results_model_get_n_rows (BoardsResultsModel *self)
{
  return MIN (self->results->rows->len, BOARDS_MAX_SHOWN_RESULT_ROWS);
}

guint
boards_results_model_get_n_columns (BoardsResultsModel *self)
{
  return 1 + MIN (self->results->columns->len - self->first, BOARDS_RESULT_COLUMNS_PER_PAGE);
}

const char *
boards_results_model_get_name (BoardsResultsModel *self, guint row)
{
  g_return_val_if_fail (row < self->results->rows->len, NULL);
  return g_array_index (self->results->rows, BoardsResultRow, row).name;
}

static const BoardsResultColumn *
get_column (BoardsResultsModel *self, guint column)
{
  return &g_array_index (self->results->columns, BoardsResultColumn, self->first + column - 1);
}

const char *
boards_results_model_get_heading (BoardsResultsModel *self, guint column)
{
  g_return_val_if_fail (column < boards_results_model_get_n_columns (self), NULL);
  return column > 0 ? get_column (self, column)->heading : C_ ("column", "Solved");
}

gboolean
boards_results_model_is_puzzle (BoardsResultsModel *self, guint column)
{
  g_return_val_if_fail (column < boards_results_model_get_n_columns (self), FALSE);
  return column > 0 &&
         !g_str_equal (get_column (self, column)->heading, get_column (self, column)->title);
}

gboolean
boards_results_model_is_unknown (BoardsResultsModel *self, guint row)
{
  return boards_results_is_unknown (self->results, row);
}

BoardsPuzzleTally
boards_results_model_get_tally (BoardsResultsModel *self, guint row, guint column)
{
  return column > 0 ? boards_results_get_cell (self->results, row, self->first + column - 1)
                    : boards_results_get_total (self->results, row);
}

char *
boards_results_model_describe_cell (BoardsResultsModel *self, guint row, guint column)
{
  const BoardsPuzzleTally tally = boards_results_model_get_tally (self, row, column);
  g_autofree char *solved = boards_describe_solved (tally);
  g_autofree char *stars = boards_stars_describe (tally.stars, tally.possible);
  GString *text = g_string_new (boards_results_model_get_name (self, row));

  boards_text_append_item (text, ", ", column > 0 ? get_column (self, column)->title : NULL);
  if (boards_results_is_unknown (self->results, row))
    /* Translators: follows the name of a pupil, whose stars the teacher has not received. */
    boards_text_append_item (text, ", ", _ ("no stars sent"));
  else if (column == 0)
    boards_text_append_item (text, ", ", solved);
  else if (tally.n_solved < tally.n_all)
    /* Translators: follows a pupil's name, and that of a lesson or a puzzle. */
    boards_text_append_item (text, ", ",
                             tally.n_solved > 0 ? _ ("not finished") : _ ("not solved"));
  boards_text_append_item (text, ", ", tally.stars > 0 ? stars : NULL);
  return g_string_free (text, FALSE);
}

static void
turn_page (BoardsResultsModel *self, gboolean forward)
{
  g_autofree char *range = NULL;

  show_columns (self, boards_turn_range (self->first, BOARDS_RESULT_COLUMNS_PER_PAGE,
                                         self->results->columns->len, forward));
  range = describe_range (self);
  boards_page_model_speak (self, range);
}

void
boards_results_model_next_page (BoardsResultsModel *self)
{
  turn_page (self, TRUE);
}

void
boards_results_model_previous_page (BoardsResultsModel *self)
{
  turn_page (self, FALSE);
}

void
boards_results_model_export (BoardsResultsModel *self)
{
  char *text = boards_results_write_csv (self->results, boards_csv_get_separator ());
  g_autoptr (GBytes) bytes = g_bytes_new_take (text, strlen (text));
  g_autofree char *subject = boards_subject_dup_name (get_subject (self));
  g_autofree char *name = boards_name_homework_file (subject, "csv");

  boards_save_bytes (boards_page_model_get_navigator (self), bytes, name);
}
