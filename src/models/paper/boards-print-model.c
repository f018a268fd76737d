/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "boards-print-model.h"

#include <glib/gi18n.h>
#include <string.h>

#include "boards-game-paper.h"
#include "boards-paper-text.h"

enum
{
  /* Choices */
  PROP_KIND = 1,
  PROP_DIAGRAMS,
  PROP_NOTES,
  PROP_ANSWERS,
  PROP_PAPER_SIZE,

  PROP_TITLE,
  PROP_CAPTION,
  PROP_HAS_GAMES,
  PROP_IS_GAMES,
  PROP_IS_WORKSHEET,
  PROP_HAS_KEPT,
  PROP_DEFAULT_TITLE,
  PROP_SUMMARY,
  N_PROPS
};

struct _BoardsPrintModel
{
  GObject parent_instance;

  BoardsPrintSource *source;
  GPtrArray *kept;                    /* Of BoardsExercise, from earlier sources */
  guint choices[PROP_PAPER_SIZE + 1]; /* By property */
  char *title;
  char *caption;
};

G_DEFINE_FINAL_TYPE (BoardsPrintModel, boards_print_model, G_TYPE_OBJECT)

static void
update (BoardsPrintModel *self)
{
  boards_notify_changes (self);
  g_signal_emit_by_name (self, "changed");
}

static gboolean
is_worksheet (BoardsPrintModel *self)
{
  return self->source->table == NULL &&
         (self->choices[PROP_KIND] == BOARDS_PRINT_WORKSHEET || self->source->games->len == 0);
}

/* NULL if it is blank. */
static const char *
get_typed (const char *text)
{
  return text[strspn (text, " ")] != '\0' ? text : NULL;
}

static char *
dup_default_title (BoardsPrintModel *self)
{
  const BoardsRecord *first;
  char *players;

  if (self->source->table != NULL)
    return g_strdup (self->source->table->title);
  if (is_worksheet (self))
    return g_strdup (_ ("Worksheet"));
  if (self->source->games->len > 1 && self->source->name != NULL)
    return g_strdup (self->source->name);

  first = self->source->games->pdata[0];
  players = boards_paper_text_name_players (first);
  return players != NULL ? players : g_strdup (_ (boards_rules_get_info (first->rules)->name));
}

static char *
summarize_worksheet (BoardsPrintModel *self)
{
  guint n_exercises = self->kept->len;
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < self->source->exercises->len; i++)
    n_exercises += !boards_exercise_is_among (self->source->exercises->pdata[i], self->kept);

  g_string_printf (
      text,
      ngettext ("The worksheet has %u position.", "The worksheet has %u positions.", n_exercises),
      n_exercises);
  if (self->source->has_picked)
    g_string_append_printf (
        text, " %s",
        _ ("A whole game gives the position before a move marked “!”, or else its final position. "
           "To choose another, open the game and print from there."));
  return g_string_free (text, FALSE);
}

static char *
summarize (BoardsPrintModel *self)
{
  guint n_games = self->source->games->len;

  if (self->source->table != NULL)
    return g_strdup (self->source->name);
  if (is_worksheet (self))
    return summarize_worksheet (self);

  return g_strdup_printf (ngettext ("%u game to print", "%u games to print", n_games), n_games);
}

static void
boards_print_model_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  BoardsPrintModel *self = BOARDS_PRINT_MODEL (object);

  switch (id)
    {
    case PROP_TITLE:
      g_value_set_string (value, self->title);
      break;
    case PROP_CAPTION:
      g_value_set_string (value, self->caption);
      break;
    case PROP_HAS_GAMES:
      g_value_set_boolean (value, self->source->games->len > 0);
      break;
    case PROP_IS_GAMES:
      g_value_set_boolean (value, self->source->table == NULL && !is_worksheet (self));
      break;
    case PROP_IS_WORKSHEET:
      g_value_set_boolean (value, is_worksheet (self));
      break;
    case PROP_HAS_KEPT:
      g_value_set_boolean (value, self->kept->len > 0);
      break;
    case PROP_DEFAULT_TITLE:
      g_value_take_string (value, dup_default_title (self));
      break;
    case PROP_SUMMARY:
      g_value_take_string (value, summarize (self));
      break;
    default:
      g_value_set_uint (value, self->choices[id]);
    }
}

static void
set_text (char **text, const char *value)
{
  g_free (*text);
  *text = g_strdup (value != NULL ? value : "");
}

static void
boards_print_model_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  BoardsPrintModel *self = BOARDS_PRINT_MODEL (object);

  if (id == PROP_TITLE || id == PROP_CAPTION)
    set_text (id == PROP_TITLE ? &self->title : &self->caption, g_value_get_string (value));
  else
    self->choices[id] = g_value_get_uint (value);
  update (self);
}

static void
boards_print_model_finalize (GObject *object)
{
  BoardsPrintModel *self = BOARDS_PRINT_MODEL (object);

  boards_print_source_free (self->source);
  g_ptr_array_unref (self->kept);
  g_free (self->title);
  g_free (self->caption);

  G_OBJECT_CLASS (boards_print_model_parent_class)->finalize (object);
}

static GParamSpec *
make_choice (const char *name, guint last)
{
  return g_param_spec_uint (name, NULL, NULL, 0, last, 0, BOARDS_PARAM_WRITABLE);
}

static void
add_signal (const char *name, GType parameter)
{
  g_signal_new (name, BOARDS_TYPE_PRINT_MODEL, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                parameter != G_TYPE_NONE, parameter);
}

static void
boards_print_model_class_init (BoardsPrintModelClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  static GParamSpec *properties[N_PROPS];

  object_class->get_property = boards_print_model_get_property;
  object_class->set_property = boards_print_model_set_property;
  object_class->finalize = boards_print_model_finalize;

  properties[PROP_KIND] = make_choice ("kind", BOARDS_PRINT_WORKSHEET);
  properties[PROP_DIAGRAMS] = make_choice ("diagrams", BOARDS_DIAGRAMS_AT_ENDS);
  properties[PROP_NOTES] = make_choice ("notes", BOARDS_PRINT_LEFT_OUT);
  properties[PROP_ANSWERS] = make_choice ("answers", BOARDS_PRINT_LEFT_OUT);
  properties[PROP_PAPER_SIZE] = make_choice ("paper-size", BOARDS_PAPER_LETTER);
  properties[PROP_TITLE] = g_param_spec_string ("title", NULL, NULL, "", BOARDS_PARAM_WRITABLE);
  properties[PROP_CAPTION] = g_param_spec_string ("caption", NULL, NULL, "", BOARDS_PARAM_WRITABLE);
  properties[PROP_HAS_GAMES] =
      g_param_spec_boolean ("has-games", NULL, NULL, FALSE, BOARDS_PARAM_READABLE);
  properties[PROP_IS_GAMES] =
      g_param_spec_boolean ("is-games", NULL, NULL, FALSE, BOARDS_PARAM_READABLE);
  properties[PROP_IS_WORKSHEET] =
      g_param_spec_boolean ("is-worksheet", NULL, NULL, TRUE, BOARDS_PARAM_READABLE);
  properties[PROP_HAS_KEPT] =
      g_param_spec_boolean ("has-kept", NULL, NULL, FALSE, BOARDS_PARAM_READABLE);
  properties[PROP_DEFAULT_TITLE] =
      g_param_spec_string ("default-title", NULL, NULL, NULL, BOARDS_PARAM_READABLE);
  properties[PROP_SUMMARY] =
      g_param_spec_string ("summary", NULL, NULL, NULL, BOARDS_PARAM_READABLE);
  g_object_class_install_properties (object_class, N_PROPS, properties);

  add_signal ("changed", G_TYPE_NONE);
  add_signal ("print", G_TYPE_NONE);
  add_signal ("save-pdf", G_TYPE_NONE);
  add_signal ("kept", G_TYPE_STRING);
}

static void
boards_print_model_init (BoardsPrintModel *self)
{
  self->source = boards_print_source_new ();
  self->kept = boards_exercise_array_new ();
  set_text (&self->title, NULL);
  set_text (&self->caption, NULL);
}

BoardsPrintModel *
boards_print_model_new (void)
{
  return g_object_new (BOARDS_TYPE_PRINT_MODEL, NULL);
}

static gboolean
has_moves (const GPtrArray *records)
{
  for (guint i = 0; i < records->len; i++)
    if (((const BoardsRecord *) records->pdata[i])->root->next != NULL)
      return TRUE;
  return FALSE;
}

void
boards_print_model_set_source (BoardsPrintModel *self, BoardsPrintSource *source)
{
  g_return_if_fail (BOARDS_IS_PRINT_MODEL (self) && source != NULL);

  boards_print_source_free (self->source);
  self->source = source;
  self->choices[PROP_KIND] = self->kept->len == 0 && has_moves (source->games)
                                 ? BOARDS_PRINT_GAMES
                                 : BOARDS_PRINT_WORKSHEET;
  set_text (&self->caption, NULL);
  if (self->kept->len == 0)
    set_text (&self->title, NULL);
  update (self);
}

BoardsPaperSize
boards_print_model_get_paper_size (BoardsPrintModel *self)
{
  return self->choices[PROP_PAPER_SIZE];
}

static GPtrArray *
list_exercises (BoardsPrintModel *self)
{
  GPtrArray *exercises = boards_exercise_array_new ();
  const GPtrArray *offered = self->source->exercises;

  for (guint i = 0; i < self->kept->len; i++)
    g_ptr_array_add (exercises, boards_exercise_copy (self->kept->pdata[i], NULL));
  for (guint i = 0; i < offered->len; i++)
    if (!boards_exercise_is_among (offered->pdata[i], self->kept))
      g_ptr_array_add (exercises,
                       boards_exercise_copy (offered->pdata[i], get_typed (self->caption)));
  return exercises;
}

static void
add_worksheet (BoardsPrintModel *self, BoardsPaper *paper)
{
  g_autoptr (GPtrArray) exercises = list_exercises (self);

  boards_paper_add_exercises (paper, exercises);
  if (self->choices[PROP_ANSWERS] == BOARDS_PRINT_INCLUDED)
    boards_paper_add_answers (paper, exercises);
}

static void
add_games (BoardsPrintModel *self, BoardsPaper *paper)
{
  const BoardsGameStyle style = { self->choices[PROP_DIAGRAMS],
                                  self->choices[PROP_NOTES] == BOARDS_PRINT_INCLUDED,
                                  self->source->flipped };

  if (get_typed (self->title) != NULL)
    boards_blocks_add (boards_paper_add_section (paper, 1)->header, BOARDS_BLOCK_BANNER,
                       self->title);
  for (guint i = 0; i < self->source->games->len; i++)
    boards_paper_add_game (paper, self->source->games->pdata[i], &style);
}

static void
add_table (BoardsPrintModel *self, BoardsPaper *paper)
{
  BoardsSection *section = boards_paper_add_section (paper, 1);

  boards_blocks_add (section->header, BOARDS_BLOCK_BANNER, paper->title);
  if (get_typed (self->title) != NULL)
    boards_blocks_add (section->header, BOARDS_BLOCK_TITLE, self->source->table->title);
  boards_blocks_add (section->header, BOARDS_BLOCK_SUBTITLE, self->source->name);
  boards_blocks_add_table (section->body, self->source->table);
}

BoardsPaper *
boards_print_model_make_paper (BoardsPrintModel *self)
{
  g_autofree char *default_title = dup_default_title (self);
  BoardsPaper *paper =
      boards_paper_new (get_typed (self->title) != NULL ? self->title : default_title);

  if (self->source->table != NULL)
    add_table (self, paper);
  else if (is_worksheet (self))
    add_worksheet (self, paper);
  else
    add_games (self, paper);
  return paper;
}

void
boards_print_model_print (BoardsPrintModel *self)
{
  g_signal_emit_by_name (self, "print");
}

void
boards_print_model_save_pdf (BoardsPrintModel *self)
{
  g_signal_emit_by_name (self, "save-pdf");
}

void
boards_print_model_keep (BoardsPrintModel *self)
{
  GPtrArray *exercises = list_exercises (self);

  g_ptr_array_unref (self->kept);
  self->kept = exercises;
  boards_print_model_set_source (self, boards_print_source_new ());
  g_signal_emit_by_name (self, "kept",
                         _ ("The worksheet is kept. Go to the next position, and print again."));
}

void
boards_print_model_drop_kept (BoardsPrintModel *self)
{
  g_ptr_array_set_size (self->kept, 0);
  update (self);
}
