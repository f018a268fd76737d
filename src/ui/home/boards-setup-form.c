/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "boards-setup-form.h"

#include <glib/gi18n.h>

#include "boards-choices.h"
#include "boards-drop-down.h"
#include "boards-speech.h"
#include "boards-widgets.h"

struct _BoardsSetupForm
{
  GtkWidget parent_instance;

  BoardsSetup setup;
  GtkDropDown *opponent;
  GtkDropDown *side;
  GtkDropDown *clock;
  GtkDropDown *opening;
  GtkLabel *about_opponent;
  guint n_rows;
};

G_DEFINE_FINAL_TYPE (BoardsSetupForm, boards_setup_form, GTK_TYPE_WIDGET)

static void
show_opponent (BoardsSetupForm *self)
{
  const BoardsLevel *level = self->setup.level;
  const char *text = level != NULL ? _ (level->description) : _ ("Take turns at this computer.");

  gtk_label_set_text (self->about_opponent, text);
  boards_set_accessible_description (GTK_WIDGET (self->opponent), text);
  boards_set_accessible_description (gtk_widget_get_first_child (GTK_WIDGET (self->opponent)),
                                     text);
  if (self->side != NULL)
    gtk_widget_set_sensitive (GTK_WIDGET (self->side), level != NULL);
}

static void
on_chosen (BoardsSetupForm *self)
{
  const BoardsGameInfo *info = boards_rules_get_info (self->setup.rules);
  guint opponent = gtk_drop_down_get_selected (self->opponent);

  self->setup.level = opponent < info->n_levels ? &info->levels[opponent] : NULL;
  if (self->side != NULL)
    self->setup.side = gtk_drop_down_get_selected (self->side);
  if (self->clock != NULL)
    self->setup.time_control = boards_drop_down_get_clock (self->clock);
  if (self->opening != NULL)
    self->setup.random_opening = gtk_drop_down_get_selected (self->opening) != 0;

  boards_choices_write_setup (&self->setup);
  show_opponent (self);
}

static void
attach (BoardsSetupForm *self, GtkWidget *child, int column, int span)
{
  GtkLayoutManager *layout = gtk_widget_get_layout_manager (GTK_WIDGET (self));

  gtk_widget_set_parent (child, GTK_WIDGET (self));
  g_object_set (gtk_layout_manager_get_layout_child (layout, child), "row", self->n_rows, "column",
                column, "column-span", span, NULL);
  self->n_rows += column > 0;
}

static GtkDropDown *
add_drop_down (BoardsSetupForm *self, const char *title, GtkDropDown *drop_down)
{
  attach (self, g_object_new (GTK_TYPE_LABEL, "label", title, "xalign", 0.0, "wrap", TRUE, NULL), 0,
          1);
  attach (self, GTK_WIDGET (drop_down), 1, 1);
  g_signal_connect_object (drop_down, "notify::selected", G_CALLBACK (on_chosen), self,
                           G_CONNECT_SWAPPED);

  return drop_down;
}

/* Takes the list of choices. */
static GtkDropDown *
add_row (BoardsSetupForm *self, const char *title, GtkStringList *choices, guint selected)
{
  return add_drop_down (self, title, boards_drop_down_new (title, choices, selected));
}

static void
add_opponents (BoardsSetupForm *self, const BoardsGameInfo *info)
{
  GtkStringList *names = gtk_string_list_new (NULL);

  for (guint i = 0; i < info->n_levels; i++)
    {
      const BoardsLevel *level = &info->levels[i];

      if (g_ascii_isdigit (*level->id))
        gtk_string_list_take (names, g_strdup_printf ("%s. %s", level->id, _ (level->robot_name)));
      else
        gtk_string_list_append (names, _ (level->robot_name));
    }
  gtk_string_list_append (names, _ ("Two Players"));

  self->opponent =
      add_row (self, _ ("Opponent"), names,
               self->setup.level != NULL ? self->setup.level - info->levels : info->n_levels);

  self->about_opponent = g_object_new (GTK_TYPE_LABEL, "xalign", 0.0, "wrap", TRUE, "css-classes",
                                       (const char *[]){ "caption", "note", NULL }, NULL);
  attach (self, GTK_WIDGET (self->about_opponent), 1, 1);
}

static void
add_sides (BoardsSetupForm *self, const BoardsGameInfo *info)
{
  const char *names[] = { g_dpgettext2 (NULL, "side", info->side_names[BOARDS_WHITE]),
                          g_dpgettext2 (NULL, "side", info->side_names[BOARDS_BLACK]), NULL };

  self->side = add_row (self, _ ("Your Side"), gtk_string_list_new (names), self->setup.side);
}

static void
add_openings (BoardsSetupForm *self)
{
  const char *names[] = { C_ ("opening", "Free"), C_ ("opening", "3 Random Moves"), NULL };

  self->opening =
      add_row (self, _ ("Opening"), gtk_string_list_new (names), self->setup.random_opening);
}

static void
boards_setup_form_dispose (GObject *object)
{
  boards_widget_remove_children (GTK_WIDGET (object));

  G_OBJECT_CLASS (boards_setup_form_parent_class)->dispose (object);
}

static void
boards_setup_form_class_init (BoardsSetupFormClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = boards_setup_form_dispose;

  gtk_widget_class_set_css_name (widget_class, "setup");
  gtk_widget_class_set_layout_manager_type (widget_class, GTK_TYPE_GRID_LAYOUT);
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
}

static void
boards_setup_form_init (BoardsSetupForm *self)
{
}

GtkWidget *
boards_setup_form_new (BoardsRules *rules)
{
  BoardsSetupForm *self = g_object_new (BOARDS_TYPE_SETUP_FORM, NULL);
  const BoardsGameInfo *info = boards_rules_get_info (rules);

  boards_choices_read_setup (rules, &self->setup);

  add_opponents (self, info);
  if (info->n_rounds == 1)
    add_sides (self, info);
  if (info->competitive)
    self->clock = add_drop_down (self, _ ("Clock"),
                                 boards_drop_down_new_for_clocks (self->setup.time_control));
  if (info->openings != NULL)
    add_openings (self);
  show_opponent (self);

  return GTK_WIDGET (self);
}
