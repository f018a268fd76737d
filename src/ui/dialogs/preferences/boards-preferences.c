/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "boards-preferences.h"

#include <glib/gi18n.h>

#include "boards-art.h"
#include "boards-bindings.h"
#include "boards-compat.h"
#include "boards-dialog.h"
#include "boards-drawing.h"
#include "boards-language.h"
#include "boards-read-aloud.h"
#include "boards-registry.h"
#include "boards-settings.h"
#include "boards-speech.h"
#include "boards-theme.h"
#include "boards-widgets.h"
#include "boards-wording.h"

#define WIDTH 520
#define TILE_SIZE 32
#define N_TILES 3

#define BOARDS_TYPE_PREFERENCES (boards_preferences_get_type ())
G_DECLARE_FINAL_TYPE (BoardsPreferences, boards_preferences, BOARDS, PREFERENCES, GtkBox)

struct _BoardsPreferences
{
  GtkBox parent_instance;

  AdwPreferencesGroup *languages;
  AdwPreferencesGroup *themes;
  AdwPreferencesGroup *switches;
  AdwPreferencesGroup *thinking_times;
  GtkWidget *stars;

  GHashTable *tables_buttons; /* By BoardsTablesJob */
};

G_DEFINE_FINAL_TYPE (BoardsPreferences, boards_preferences, GTK_TYPE_BOX)

static void
update_row_state (GtkWidget *control, GParamSpec *pspec, GtkAccessible *row)
{
  gboolean active;

  g_object_get (control, "active", &active, NULL);
  gtk_accessible_update_state (row, GTK_ACCESSIBLE_STATE_CHECKED, active, -1);
}

/* The row takes the focus and has the role. The control inside it only shows the state. */
static AdwActionRow *
add_row (AdwPreferencesGroup *group, const char *title, GtkAccessibleRole role, GType control_type)
{
  GtkWidget *control =
      g_object_new (control_type, "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, "can-focus",
                    FALSE, "valign", GTK_ALIGN_CENTER, NULL);
  AdwActionRow *row = g_object_new (ADW_TYPE_ACTION_ROW, "accessible-role", role, "use-markup",
                                    FALSE, "title", title, "activatable-widget", control, NULL);

  g_signal_connect_object (control, "notify::active", G_CALLBACK (update_row_state), row, 0);
  update_row_state (control, NULL, GTK_ACCESSIBLE (row));
  adw_preferences_group_add (group, GTK_WIDGET (row));

  return row;
}

static AdwActionRow *
add_switch (AdwPreferencesGroup *group, const char *title, GSettings *settings, const char *key)
{
  AdwActionRow *row = add_row (group, title, GTK_ACCESSIBLE_ROLE_CHECKBOX, GTK_TYPE_SWITCH);
  GtkWidget *control = adw_action_row_get_activatable_widget (row);

  g_settings_bind (settings, key, control, "active", G_SETTINGS_BIND_DEFAULT);
  adw_action_row_add_suffix (row, control);

  return row;
}

static void
show_read_aloud_problem (AdwActionRow *row)
{
  g_autofree char *problem = NULL;

  if (gtk_switch_get_active (GTK_SWITCH (adw_action_row_get_activatable_widget (row))))
    g_object_get (boards_read_aloud_get_default (), "problem", &problem, NULL);

  adw_action_row_set_subtitle (row, problem != NULL ? problem : "");
}

static void
on_read_aloud_switched (AdwActionRow *row, GParamSpec *pspec, GtkSwitch *control)
{
  GtkRoot *window = gtk_widget_get_root (GTK_WIDGET (row));

  show_read_aloud_problem (row);

  /* The switch also follows the button of another window, which has its own text to read. */
  if (gtk_switch_get_active (control) && window != NULL &&
      gtk_window_is_active (GTK_WINDOW (window)))
    {
      boards_read_aloud_turned_on ();
      boards_read_aloud (GTK_WIDGET (row), _ ("Read Aloud is on."));
    }
}

static void
add_read_aloud (AdwPreferencesGroup *group)
{
  AdwActionRow *row = add_switch (group, _ ("Read tasks and help aloud"),
                                  boards_settings_get_player (), "read-aloud");

  g_signal_connect_object (adw_action_row_get_activatable_widget (row), "notify::active",
                           G_CALLBACK (on_read_aloud_switched), row, G_CONNECT_SWAPPED);
  boards_follow_signal (boards_read_aloud_get_default (), "notify::problem",
                        G_CALLBACK (show_read_aloud_problem), row);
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
  AdwActionRow *row = add_row (group, title, GTK_ACCESSIBLE_ROLE_RADIO, GTK_TYPE_CHECK_BUTTON);
  GtkWidget *button = adw_action_row_get_activatable_widget (row);

  gtk_check_button_set_group (GTK_CHECK_BUTTON (button), *first);
  if (*first == NULL)
    *first = GTK_CHECK_BUTTON (button);
  /* GTK 4.22 has made radio buttons of both. */
  g_object_set (button, "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
  g_object_set (*first, "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);

  g_settings_bind_with_mapping (boards_settings_get (), key, button, "active",
                                G_SETTINGS_BIND_DEFAULT, is_chosen, choose, g_strdup (choice),
                                g_free);
  adw_action_row_add_prefix (row, button);

  /* Orca reads the label of a radio button as the name of its group, and then reads the name. */
  gtk_accessible_reset_relation (GTK_ACCESSIBLE (row), GTK_ACCESSIBLE_RELATION_LABELLED_BY);
  boards_set_accessible_name (GTK_WIDGET (row), title);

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

      gtk_grid_attach (sample, boards_drawing_new_with_style (art, TILE_SIZE, theme->art_style),
                       side * (N_TILES - 1), 0, 1, 1);
    }

  return GTK_WIDGET (sample);
}

static void
add_themes (AdwPreferencesGroup *group)
{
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
add_thinking_times (AdwPreferencesGroup *group)
{
  static const char *const choices[] = { "1", "auto", "5", "15", "60" };
  GtkCheckButton *first = NULL;

  for (guint i = 0; i < G_N_ELEMENTS (choices); i++)
    {
      g_autofree char *title = boards_name_thinking_time (choices[i]);

      add_choice (group, &first, title, "thinking-time", choices[i]);
    }
}

/* Returns the row of the language that is chosen. */
static GtkWidget *
add_languages (AdwPreferencesGroup *group)
{
  g_autofree char *code = g_settings_get_string (boards_settings_get (), "language");
  GtkCheckButton *first = NULL;
  guint n_languages;
  const BoardsLanguage *languages = boards_language_get_all (&n_languages);
  /* Translators: a choice of language. */
  AdwActionRow *chosen = add_choice (group, &first, _ ("Same as the computer"), "language", "");

  for (guint i = 0; i < n_languages; i++)
    {
      AdwActionRow *row =
          add_choice (group, &first, languages[i].name, "language", languages[i].code);

      if (g_str_equal (code, languages[i].code))
        chosen = row;
    }

  return GTK_WIDGET (chosen);
}

/* Once the button has gone, the row has the focus and tells a screen reader the status. */
static void
on_tables_status (BoardsTablesJob *job, GParamSpec *pspec, GtkWidget *button)
{
  GtkWidget *row = gtk_widget_get_ancestor (button, ADW_TYPE_PREFERENCES_ROW);
  g_autofree char *status = NULL;
  GtkWidget *label = g_object_get_data (G_OBJECT (button), "status");
  gboolean had_status = gtk_widget_get_visible (label);
  gboolean busy, ready, moves_focus;

  g_object_get (job, "status", &status, "busy", &busy, "ready", &ready, NULL);
  boards_label_show_text (GTK_LABEL (label), status);
  boards_set_accessible_description (row, ready ? status : NULL);
  moves_focus = ready && gtk_widget_is_focus (button);
  if (moves_focus)
    gtk_widget_grab_focus (row);

  g_object_set (button, "label", busy ? C_ ("making tables", "Stop") : _ ("Make Tables"), "visible",
                !ready, NULL);

  /* Not when the first check finds the tables, which is no news. */
  if (gtk_widget_get_mapped (row) && (had_status || busy) && !moves_focus)
    boards_speak (row, status);
}

/* Returns its button. */
static GtkWidget *
add_tables_row (AdwPreferencesGroup *group, BoardsTablesJob *job)
{
  g_autoptr (GtkBuilder) builder = gtk_builder_new ();
  g_autofree char *title = NULL, *description = NULL;
  GObject *row, *button;

  gtk_builder_expose_object (builder, "job", G_OBJECT (job));
  gtk_builder_add_from_resource (builder, "/org/example/Boards/ui/boards-tables-row.ui", NULL);
  row = gtk_builder_get_object (builder, "row");
  button = gtk_builder_get_object (builder, "button");

  g_object_get (job, "title", &title, "description", &description, NULL);
  boards_set_accessible_name (GTK_WIDGET (row), title);
  boards_set_accessible_name (GTK_WIDGET (gtk_builder_get_object (builder, "progress")), title);
  boards_set_accessible_description (GTK_WIDGET (button), description);
  g_object_set_data (button, "status", gtk_builder_get_object (builder, "status"));
  adw_preferences_group_add (group, GTK_WIDGET (row));

  g_signal_connect_swapped (button, "clicked", G_CALLBACK (boards_tables_job_toggle), job);
  g_signal_connect_object (job, "notify::status", G_CALLBACK (on_tables_status), button, 0);
  on_tables_status (job, NULL, GTK_WIDGET (button));
  boards_tables_job_check (job);
  return GTK_WIDGET (button);
}

static void
add_tables (BoardsPreferences *self, BoardsRules *rules)
{
  const GPtrArray *jobs = boards_tables_job_get_all (rules);
  g_autofree char *title = g_markup_escape_text (_ (boards_rules_get_info (rules)->name), -1);
  GtkWidget *group;

  if (jobs->len == 0)
    return;

  group = g_object_new (ADW_TYPE_PREFERENCES_GROUP, "title", title, NULL);
  gtk_widget_insert_before (group, GTK_WIDGET (self), self->stars);
  for (guint i = 0; i < jobs->len; i++)
    g_hash_table_insert (self->tables_buttons, jobs->pdata[i],
                         add_tables_row (ADW_PREFERENCES_GROUP (group), jobs->pdata[i]));
}

static void
on_reset_answered (gpointer window, BoardsAnswer answer)
{
  static const char *const keys[] = {
    "best-stars", "puzzle-stars", "lesson-stars", "wins", "mistakes",
  };

  if (answer != BOARDS_ANSWER_ACCEPT)
    return;

  for (guint i = 0; i < G_N_ELEMENTS (keys); i++)
    g_settings_reset (boards_settings_get_player (), keys[i]);
  boards_speak (window, _ ("The stars are reset."));
}

static void
reset_stars_action (GtkWidget *widget, const char *action, GVariant *parameter)
{
  const BoardsAlert alert = {
    .heading = _ ("Reset all stars?"),
    .body = _ ("Your stars, your wins against the Robots and the puzzles from your mistakes will "
               "be gone for good. Saved games stay."),
    .decline = _ ("_Cancel"),
    .accept = _ ("_Reset"),
    .destructive = TRUE,
  };

  boards_alert (GTK_WIDGET (gtk_widget_get_root (widget)), &alert, on_reset_answered);
}

static void
boards_preferences_finalize (GObject *object)
{
  g_hash_table_unref (BOARDS_PREFERENCES (object)->tables_buttons);

  G_OBJECT_CLASS (boards_preferences_parent_class)->finalize (object);
}

static void
boards_preferences_class_init (BoardsPreferencesClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = boards_preferences_finalize;

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/example/Boards/ui/boards-preferences.ui");
  gtk_widget_class_bind_template_child (widget_class, BoardsPreferences, languages);
  gtk_widget_class_bind_template_child (widget_class, BoardsPreferences, themes);
  gtk_widget_class_bind_template_child (widget_class, BoardsPreferences, switches);
  gtk_widget_class_bind_template_child (widget_class, BoardsPreferences, thinking_times);
  gtk_widget_class_bind_template_child (widget_class, BoardsPreferences, stars);
  gtk_widget_class_install_action (widget_class, "preferences.reset-stars", NULL,
                                   reset_stars_action);
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
}

static void
boards_preferences_init (BoardsPreferences *self)
{
  GSettings *settings = boards_settings_get ();

  gtk_widget_init_template (GTK_WIDGET (self));
  self->tables_buttons = g_hash_table_new (NULL, NULL);

  add_themes (self->themes);
  add_thinking_times (self->thinking_times);
  add_switch (self->switches, _ ("Show the names of the squares"), settings, "show-coordinates");
  add_switch (self->switches, _ ("Show where a piece can go"), settings, "show-legal-moves");
  add_switch (self->switches, _ ("Play quiet sounds"), settings, "sounds");
  add_read_aloud (self->switches);
  for (guint i = 0; i < boards_registry_get_n_games (); i++)
    add_tables (self, boards_registry_get_game (i));
}

static void
build (BoardsDialog *dialog, gpointer data)
{
  BoardsPreferences *self = g_object_new (BOARDS_TYPE_PREFERENCES, NULL);

  boards_dialog_set_page (dialog, _ ("Preferences"), GTK_WIDGET (self),
                          add_languages (self->languages));
}

void
boards_preferences_present (GtkWindow *parent)
{
  boards_dialog_present (parent, WIDTH, build, NULL);
}

void
boards_preferences_present_tables (GtkWindow *parent, BoardsTablesJob *job)
{
  BoardsDialog *dialog = boards_dialog_present (parent, WIDTH, build, NULL);
  BoardsPreferences *self = BOARDS_PREFERENCES (boards_dialog_get_page (dialog));
  GtkWidget *button = g_hash_table_lookup (self->tables_buttons, job);
  GHashTableIter iter;
  gpointer other;

  g_return_if_fail (button != NULL);

  /* While tables of another size are being made, only their button works. */
  g_hash_table_iter_init (&iter, self->tables_buttons);
  while (!gtk_widget_get_sensitive (button) && g_hash_table_iter_next (&iter, NULL, &other))
    button = other;

  boards_dialog_go_to (dialog, gtk_widget_get_visible (button)
                                   ? button
                                   : gtk_widget_get_ancestor (button, ADW_TYPE_PREFERENCES_ROW));
}
