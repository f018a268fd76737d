/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "boards-preferences.h"

#include <glib/gi18n.h>

#include "boards-art.h"
#include "boards-compat.h"
#include "boards-dialog.h"
#include "boards-drawing.h"
#include "boards-language.h"
#include "boards-registry.h"
#include "boards-settings.h"
#include "boards-speech.h"
#include "boards-tables-row.h"
#include "boards-theme.h"

#define TILE_SIZE 32
#define N_TILES 3

static const char *const star_keys[] = { "best-stars", "puzzle-stars" };

static void
tell_state (GtkWidget *control, GParamSpec *pspec, GtkAccessible *row)
{
  gboolean active;

  g_object_get (control, "active", &active, NULL);
  gtk_accessible_update_state (row, GTK_ACCESSIBLE_STATE_CHECKED, active, -1);
}

/* To the keyboard and to a screen reader the row is the control, and the widget only its picture.
 */
static GtkWidget *
new_control (GType type)
{
  return g_object_new (type, "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, "can-focus",
                       FALSE, "valign", GTK_ALIGN_CENTER, NULL);
}

static AdwActionRow *
add_row (AdwPreferencesGroup *group, const char *title, GtkAccessibleRole role, GtkWidget *control)
{
  AdwActionRow *row = g_object_new (ADW_TYPE_ACTION_ROW, "accessible-role", role, "use-markup",
                                    FALSE, "title", title, "activatable-widget", control, NULL);

  g_signal_connect_object (control, "notify::active", G_CALLBACK (tell_state), row, 0);
  tell_state (control, NULL, GTK_ACCESSIBLE (row));
  adw_preferences_group_add (group, GTK_WIDGET (row));

  return row;
}

static void
add_switch (AdwPreferencesGroup *group, const char *title, const char *key)
{
  GtkWidget *toggle = new_control (GTK_TYPE_SWITCH);

  g_settings_bind (boards_settings_get (), key, toggle, "active", G_SETTINGS_BIND_DEFAULT);
  adw_action_row_add_suffix (add_row (group, title, GTK_ACCESSIBLE_ROLE_CHECKBOX, toggle), toggle);
}

static gboolean
is_chosen (GValue *active, GVariant *setting, gpointer choice)
{
  g_value_set_boolean (active, g_str_equal (g_variant_get_string (setting, NULL), choice));
  return TRUE;
}

static GVariant *
choose (const GValue *active, const GVariantType *type, gpointer choice)
{
  return g_value_get_boolean (active) ? g_variant_new_string (choice) : NULL;
}

/* One value of a setting. `first` is where the first button of the group is kept. */
static AdwActionRow *
add_choice (AdwPreferencesGroup *group,
            GtkCheckButton **first,
            const char *title,
            const char *key,
            const char *choice)
{
  GtkWidget *button = new_control (GTK_TYPE_CHECK_BUTTON);
  AdwActionRow *row = add_row (group, title, GTK_ACCESSIBLE_ROLE_RADIO, button);

  gtk_check_button_set_group (GTK_CHECK_BUTTON (button), *first);
  if (*first == NULL)
    *first = GTK_CHECK_BUTTON (button);

  g_settings_bind_with_mapping (boards_settings_get (), key, button, "active",
                                G_SETTINGS_BIND_DEFAULT, is_chosen, choose, g_strdup (choice),
                                g_free);
  adw_action_row_add_prefix (row, button);

  return row;
}

/* A strip of the board, with a piece of each side at its ends. */
static GtkWidget *
make_sample (const BoardsTheme *theme)
{
  GtkGrid *sample =
      g_object_new (GTK_TYPE_GRID, "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, "valign",
                    GTK_ALIGN_CENTER, "overflow", GTK_OVERFLOW_HIDDEN, NULL);

  gtk_widget_add_css_class (GTK_WIDGET (sample), "theme-sample");

  for (int i = 0; i < N_TILES; i++)
    gtk_grid_attach (
        sample, boards_drawing_new (i % 2 == 0 ? theme->dark_tile : theme->light_tile, TILE_SIZE),
        i, 0, 1, 1);

  for (int side = 0; side < BOARDS_N_SIDES; side++)
    {
      g_autofree char *art = boards_art_name_side (boards_registry_get_default (), side);

      gtk_grid_attach (sample, boards_drawing_new (art, TILE_SIZE), side * (N_TILES - 1), 0, 1, 1);
    }

  return GTK_WIDGET (sample);
}

static void
add_themes (AdwPreferencesPage *page)
{
  AdwPreferencesGroup *group = boards_dialog_add_group (page, _ ("Board"));
  GtkCheckButton *first = NULL;
  guint n_themes;
  const BoardsTheme *themes = boards_theme_get_all (&n_themes);

  for (const BoardsTheme *theme = themes; theme < themes + n_themes; theme++)
    adw_action_row_add_suffix (add_choice (group, &first,
                                           g_dpgettext2 (GETTEXT_PACKAGE, "theme", theme->name),
                                           "board-theme", theme->id),
                               make_sample (theme));
}

static void
add_switches (AdwPreferencesPage *page)
{
  AdwPreferencesGroup *group = boards_dialog_add_group (page, _ ("Playing"));

  add_switch (group, _ ("Show the names of the squares"), "show-coordinates");
  add_switch (group, _ ("Show where a piece can go"), "show-legal-moves");
  add_switch (group, _ ("Play quiet sounds"), "sounds");
}

static void
add_languages (AdwPreferencesPage *page)
{
  AdwPreferencesGroup *group = boards_dialog_add_group (page, _ ("Language"));
  GtkCheckButton *first = NULL;
  guint n_languages;
  const BoardsLanguage *languages = boards_language_get_all (&n_languages);

  /* Translators: a choice of language. */
  add_choice (group, &first, _ ("Same as the computer"), "language", "");

  for (guint i = 0; i < n_languages; i++)
    add_choice (group, &first, languages[i].name, "language", languages[i].code);
}

static void
add_tables (AdwPreferencesPage *page)
{
  for (guint i = 0; i < boards_registry_get_n_games (); i++)
    {
      BoardsRules *rules = boards_registry_get_game (i);
      GtkWidget *row = boards_tables_row_new (rules);

      if (row != NULL)
        adw_preferences_group_add (
            boards_dialog_add_group (page, _ (boards_rules_get_info (rules)->name)), row);
    }
}

static void
on_reset_answered (gpointer button, gboolean accepted)
{
  if (!accepted)
    return;

  for (guint i = 0; i < G_N_ELEMENTS (star_keys); i++)
    g_settings_reset (boards_settings_get (), star_keys[i]);

  boards_speak (button, _ ("The stars are reset."));
}

static void
on_reset_clicked (GtkWidget *button)
{
  const BoardsAlert alert = {
    .heading = _ ("Reset all stars?"),
    .body = _ ("The stars from matches and puzzles will be gone for good. Saved games stay."),
    .decline = _ ("_Cancel"),
    .accept = _ ("_Reset"),
    .destructive = TRUE,
  };

  boards_alert (button, &alert, on_reset_answered);
}

static void
add_reset (AdwPreferencesPage *page)
{
  AdwPreferencesGroup *group = boards_dialog_add_group (page, _ ("Stars"));
  GtkWidget *button = gtk_button_new_with_label (_ ("Reset Stars"));

  adw_preferences_group_set_description (group, _ ("Let a new player start again with no stars."));
  gtk_widget_set_halign (button, GTK_ALIGN_START);
  gtk_widget_add_css_class (button, "destructive-action");
  g_signal_connect (button, "clicked", G_CALLBACK (on_reset_clicked), NULL);
  adw_preferences_group_add (group, button);
}

AdwPreferencesPage *
boards_preferences_new (void)
{
  AdwPreferencesPage *page =
      g_object_new (ADW_TYPE_PREFERENCES_PAGE, "title", _ ("Preferences"), NULL);

  /* First, so that it has the focus again when a new language makes the page anew. */
  add_languages (page);
  add_themes (page);
  add_switches (page);
  add_tables (page);
  add_reset (page);

  return page;
}
