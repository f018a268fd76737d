/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "boards-counter.h"

#include "boards-art.h"
#include "boards-drawing.h"
#include "boards-speech.h"
#include "boards-widgets.h"
#include "boards-wording.h"

#define LOW_SECONDS 20

struct _BoardsCounter
{
  GtkWidget parent_instance;

  GtkWidget *count;
  GtkLabel *label;
  GtkProgressBar *bar;

  BoardsRules *rules;
  BoardsClock *clock;
  GtkWidget *dials[BOARDS_N_SIDES];
  GtkLabel *times[BOARDS_N_SIDES];
};

G_DEFINE_FINAL_TYPE (BoardsCounter, boards_counter, GTK_TYPE_WIDGET)

static void
update_clocks (BoardsCounter *self)
{
  for (BoardsSide side = 0; side < BOARDS_N_SIDES; side++)
    {
      guint left = (boards_clock_get_left (self->clock, side) + 999) / 1000;
      g_autofree char *digits = g_strdup_printf ("%u:%02u", left / 60, left % 60);
      g_autofree char *words = boards_describe_time (self->rules, self->clock, side);

      gtk_label_set_text (self->times[side], digits);
      boards_set_accessible_name (self->dials[side], words);
      boards_widget_set_css_class (self->dials[side], "running",
                                   boards_clock_is_running (self->clock, side));
      boards_widget_set_css_class (self->dials[side], "low", left < LOW_SECONDS);
    }
}

static void
update_visibility (BoardsCounter *self)
{
  gtk_widget_set_visible (GTK_WIDGET (self),
                          self->clock != NULL || *gtk_label_get_text (self->label) != '\0');
}

static void
boards_counter_dispose (GObject *object)
{
  BoardsCounter *self = BOARDS_COUNTER (object);

  if (self->clock != NULL)
    g_signal_handlers_disconnect_by_data (self->clock, self);
  g_clear_object (&self->clock);
  boards_widget_remove_children (GTK_WIDGET (self));

  G_OBJECT_CLASS (boards_counter_parent_class)->dispose (object);
}

static void
boards_counter_class_init (BoardsCounterClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = boards_counter_dispose;

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/example/Boards/ui/boards-counter.ui");
  gtk_widget_class_bind_template_child (widget_class, BoardsCounter, count);
  gtk_widget_class_bind_template_child (widget_class, BoardsCounter, label);
  gtk_widget_class_bind_template_child (widget_class, BoardsCounter, bar);

  gtk_widget_class_set_css_name (widget_class, "counter");
  gtk_widget_class_set_layout_manager_type (widget_class, GTK_TYPE_BOX_LAYOUT);
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
}

static void
boards_counter_init (BoardsCounter *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  update_visibility (self);
}

void
boards_counter_set_position (BoardsCounter *self,
                             BoardsRules *rules,
                             const BoardsPosition *position)
{
  double fraction;
  g_autofree char *text = boards_rules_describe_counter (rules, position, &fraction);

  boards_label_show_text (self->label, text);
  gtk_progress_bar_set_fraction (self->bar, fraction);
  gtk_widget_set_visible (GTK_WIDGET (self->bar), text != NULL);
  update_visibility (self);
}

static void
add_dials (BoardsCounter *self, BoardsRules *rules)
{
  for (BoardsSide side = 0; side < BOARDS_N_SIDES; side++)
    {
      g_autofree char *art = boards_art_name_side (rules, side);
      GtkWidget *dial = g_object_new (GTK_TYPE_BOX, "accessible-role", GTK_ACCESSIBLE_ROLE_TIMER,
                                      "valign", GTK_ALIGN_CENTER, NULL);

      self->dials[side] = dial;
      self->times[side] = GTK_LABEL (gtk_label_new (NULL));
      gtk_widget_add_css_class (dial, "dial");
      gtk_box_append (GTK_BOX (dial), boards_drawing_new (art, 24));
      gtk_box_append (GTK_BOX (dial), GTK_WIDGET (self->times[side]));
      gtk_widget_insert_before (dial, GTK_WIDGET (self), side == BOARDS_WHITE ? self->count : NULL);
    }
}

void
boards_counter_set_clock (BoardsCounter *self, BoardsRules *rules, BoardsClock *clock)
{
  if (clock == NULL)
    return;

  if (self->clock == NULL)
    add_dials (self, rules);
  else
    g_signal_handlers_disconnect_by_data (self->clock, self);

  self->rules = rules;
  g_set_object (&self->clock, clock);
  g_signal_connect_swapped (clock, "tick", G_CALLBACK (update_clocks), self);
  update_clocks (self);
  update_visibility (self);
}
