/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "boards-opened-game.h"

#include <glib/gi18n.h>

#include "boards-art.h"
#include "boards-file-dialogs.h"
#include "boards-speech.h"
#include "boards-study-page.h"
#include "boards-text.h"
#include "boards-wording.h"

#define NOTICES_WIDTH_CHARS 36
#define NOTICES_MAX_HEIGHT 320

/* Returns NULL if neither player is known. */
static char *
name_players (BoardsFileEntry *entry)
{
  return boards_name_pairing (boards_file_entry_get_field (entry, BOARDS_FIELD_WHITE),
                              boards_file_entry_get_field (entry, BOARDS_FIELD_BLACK));
}

static char *
describe_occasion (BoardsFileEntry *entry)
{
  GString *text = g_string_new (NULL);

  boards_text_append_item (text, " · ", boards_file_entry_get_field (entry, BOARDS_FIELD_EVENT));
  boards_text_append_item (text, " · ", boards_file_entry_get_field (entry, BOARDS_FIELD_SITE));
  boards_text_append_item (text, " · ", boards_file_entry_get_field (entry, BOARDS_FIELD_DATE));

  return g_string_free (text, FALSE);
}

static char *
describe_notice (const BoardsDiagnostic *notice)
{
  /* Translators: a place in a file, and then a sentence that says what is wrong there. */
  return g_strdup_printf (_ ("Line %u, column %u: %s"), notice->line, notice->column,
                          notice->message);
}

/* The first fault, or else the first warning. */
static char *
describe_main_notice (const BoardsParsedGame *reading)
{
  for (guint i = 0; i < reading->notices->len; i++)
    if (g_array_index (reading->notices, BoardsDiagnostic, i).kind == BOARDS_DIAGNOSTIC_FAULT)
      return describe_notice (&g_array_index (reading->notices, BoardsDiagnostic, i));

  return describe_notice (&g_array_index (reading->notices, BoardsDiagnostic, 0));
}

void
boards_opened_game_fill_row (BoardsFileEntry *entry, BoardsGameRow *row)
{
  BoardsRules *rules = boards_file_entry_get_rules (entry);
  BoardsResult result = boards_file_entry_get_result (entry);
  g_autofree char *players = name_players (entry);
  g_autofree char *occasion = describe_occasion (entry);
  g_autofree char *title = NULL;
  g_autofree char *art = NULL;
  g_autofree char *notice = NULL;

  if (players == NULL)
    players = g_strdup (rules != NULL ? _ (boards_rules_get_info (rules)->name) : "?");
  title = g_strdup_printf ("%u. %s", boards_file_entry_get_number (entry), players);

  if (boards_file_entry_has_notices (entry))
    {
      g_autoptr (BoardsParsedGame) reading = boards_file_entry_read (entry);

      notice = describe_main_notice (reading);
    }
  else
    art = boards_art_name_side (rules,
                                result == BOARDS_RESULT_BLACK_WINS ? BOARDS_BLACK : BOARDS_WHITE);

  boards_game_row_show (row,
                        &(BoardsSummary){
                            .art = art,
                            .title = title,
                            .detail = occasion,
                            .result = notice != NULL ? notice : boards_name_result (rules, result),
                        });
}

static char *
list_notices (const GArray *notices)
{
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < notices->len; i++)
    {
      g_autofree char *line = describe_notice (&g_array_index (notices, BoardsDiagnostic, i));

      g_string_append_printf (text, "%s%s", i > 0 ? "\n\n" : "", line);
    }

  return g_string_free (text, FALSE);
}

static GtkWidget *
create_notices_button (const GArray *notices)
{
  const char *name = _ ("Problems in the File");
  g_autofree char *text = list_notices (notices);
  GtkWidget *label = g_object_new (
      GTK_TYPE_LABEL, "label", text, "wrap", TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR, "xalign", 0.0,
      "width-chars", NOTICES_WIDTH_CHARS, "max-width-chars", NOTICES_WIDTH_CHARS, NULL);
  GtkWidget *scroller = g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", label, "hscrollbar-policy",
                                      GTK_POLICY_NEVER, "propagate-natural-height", TRUE,
                                      "max-content-height", NOTICES_MAX_HEIGHT, NULL);
  GtkWidget *button = g_object_new (GTK_TYPE_MENU_BUTTON, "icon-name", "dialog-warning-symbolic",
                                    "tooltip-text", name, "popover",
                                    g_object_new (GTK_TYPE_POPOVER, "child", scroller, NULL), NULL);

  gtk_widget_add_css_class (label, "notices");
  boards_set_accessible_name (scroller, text);
  boards_set_accessible_name (button, name);
  boards_set_accessible_name (gtk_widget_get_first_child (button), name);

  return button;
}

void
boards_opened_game_show (BoardsFileEntry *entry, BoardsWindow *window, const char *source)
{
  g_autoptr (BoardsParsedGame) reading = boards_file_entry_read (entry);
  g_autofree char *notice = reading->notices != NULL ? describe_main_notice (reading) : NULL;
  g_autofree char *players = name_players (entry);
  BoardsPage *page;

  if (reading->record == NULL)
    {
      boards_tell_cannot_open (window, players != NULL ? players : source, notice);
      return;
    }

  page = boards_study_page_new (g_steal_pointer (&reading->record));
  g_object_set (page, "subtitle", source, NULL);
  if (players != NULL)
    g_object_set (page, "title", players, NULL);
  boards_window_push (window, page);

  if (notice != NULL)
    {
      AdwToast *toast = adw_toast_new ("");

      adw_header_bar_pack_start (boards_page_get_header_bar (page),
                                 create_notices_button (reading->notices));
      boards_page_tie_toast (page, toast);
      boards_window_add_toast (window, toast, notice);
    }
}
