/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "boards-details.h"

#include <glib/gi18n.h>

#include "boards-setup.h"
#include "boards-speech.h"
#include "boards-tags.h"
#include "boards-text.h"
#include "boards-widgets.h"
#include "boards-wording.h"

/* A tag may be very long, and a label is slow to lay that out. */
#define MAX_TAG_CHARS 1000

/* Files name the players of our own games in English. */
static char *
name_player (const BoardsRecord *record, BoardsField field)
{
  static const char *const people[] = { N_ ("Player"), N_ ("Player 1"), N_ ("Player 2"), NULL };
  g_autofree char *name = boards_tags_dup_field (record->tags, field);
  BoardsSetup setup;
  gboolean is_ours = boards_setup_read (&setup, record, NULL);

  if (name == NULL || (is_ours && setup.online))
    return g_steal_pointer (&name);

  if (g_strv_contains (people, name) ||
      (is_ours && setup.level != NULL && g_str_equal (name, setup.level->robot_name)))
    return g_strdup (_ (name));

  return g_steal_pointer (&name);
}

static char *
name_players (const BoardsRecord *record)
{
  g_autofree char *white = name_player (record, BOARDS_FIELD_WHITE);
  g_autofree char *black = name_player (record, BOARDS_FIELD_BLACK);
  char *pairing = boards_name_pairing (white, black);

  return pairing != NULL ? pairing : g_strdup (_ ("About This Game"));
}

static char *
describe_occasion (const BoardsRecord *record)
{
  GString *text = g_string_new (NULL);

  boards_text_append_item (text, " · ", boards_name_result (record->rules, record->result));

  for (BoardsField field = BOARDS_FIELD_EVENT; field <= BOARDS_FIELD_DATE; field++)
    {
      g_autofree char *value = boards_tags_dup_field (record->tags, field);

      /* The event of our own games is the game's name, which the title has. */
      if (g_strcmp0 (value, boards_rules_get_info (record->rules)->name) != 0)
        boards_text_append_item (text, " · ", value);
    }

  return g_string_free (text, FALSE);
}

static char *
list_tags (const BoardsRecord *record)
{
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < record->tags->len; i++)
    {
      const BoardsTag *tag = &g_array_index (record->tags, BoardsTag, i);
      g_autofree char *line = g_strjoin (": ", tag->name, tag->value, NULL);
      g_autofree char *start =
          g_utf8_substring (line, 0, MIN (g_utf8_strlen (line, -1), MAX_TAG_CHARS));
      g_autofree char *printable = boards_text_make_printable (start);

      boards_text_append_item (text, "\n", printable);
    }

  return g_string_free (text, FALSE);
}

static GtkWidget *
make_label (const char *text, const char *css_class)
{
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "xalign", 0.0, "wrap", TRUE, "wrap-mode",
                                   PANGO_WRAP_WORD_CHAR, "hexpand", TRUE, NULL);

  boards_label_show_text (GTK_LABEL (label), text);
  gtk_widget_add_css_class (label, css_class);
  return label;
}

GtkWidget *
boards_details_new (const BoardsRecord *record)
{
  g_autofree char *players = name_players (record);
  g_autofree char *occasion = describe_occasion (record);
  g_autofree char *tags = list_tags (record);
  GtkWidget *heading, *list, *expander;

  if (*occasion == '\0' && *tags == '\0')
    return NULL;

  heading =
      g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "margin-start", 6, NULL);
  gtk_box_append (GTK_BOX (heading), make_label (players, "heading"));
  gtk_box_append (GTK_BOX (heading), make_label (occasion, "caption"));

  /* Selectable, so that the keyboard and a screen reader can reach it */
  list = make_label (tags, "caption");
  g_object_set (list, "selectable", TRUE, "margin-top", 8, NULL);

  expander = g_object_new (GTK_TYPE_EXPANDER, "label-widget", heading, "child", list, NULL);
  gtk_widget_add_css_class (expander, "card");
  gtk_widget_add_css_class (expander, "details");
  boards_set_accessible_name (expander, players);
  boards_set_accessible_description (expander, occasion);

  return expander;
}
