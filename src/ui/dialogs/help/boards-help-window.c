/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "boards-help-window.h"

#include <glib/gi18n.h>

#include "boards-drawing.h"
#include "boards-figure.h"
#include "boards-paragraph.h"

#define PIECE_SIZE 64

/* How much of the page is kept in view above and below what has the focus */
#define CONTEXT 96

struct _BoardsHelpWindow
{
  AdwWindow parent_instance;

  GtkScrolledWindow *scroller;
  GtkWidget *clamp;
  GtkBox *page;

  gboolean pointer_in_use;
  guint follow_source;
};

G_DEFINE_FINAL_TYPE (BoardsHelpWindow, boards_help_window, ADW_TYPE_WINDOW)

static void
reveal (BoardsHelpWindow *self, GtkWidget *widget, int margin)
{
  GtkAdjustment *adjustment = gtk_scrolled_window_get_vadjustment (self->scroller);
  graphene_rect_t bounds;
  double spare;

  if (!gtk_widget_compute_bounds (widget, self->clamp, &bounds))
    return;

  spare = CLAMP ((gtk_adjustment_get_page_size (adjustment) - bounds.size.height) / 2, 0, margin);
  gtk_adjustment_clamp_page (adjustment, bounds.origin.y - spare,
                             bounds.origin.y + bounds.size.height + spare);
}

/* GTK would show only the focused square of a figure, and would scroll it from under a finger. */
static void
follow_focus (BoardsHelpWindow *self)
{
  GtkWidget *focus = gtk_window_get_focus (GTK_WINDOW (self));
  GtkWidget *figure;

  if (focus == NULL || self->pointer_in_use || !gtk_widget_get_mapped (focus) ||
      !gtk_widget_is_ancestor (focus, GTK_WIDGET (self->page)))
    return;

  figure = gtk_widget_get_ancestor (focus, BOARDS_TYPE_FIGURE);
  reveal (self, figure != NULL ? figure : focus, CONTEXT);

  /* The figure may be taller than the window. A square that is new has no place in it yet. */
  if (gtk_widget_get_height (focus) > 0)
    reveal (self, focus, 0);
}

static void
follow_focus_after_layout (gpointer data)
{
  BoardsHelpWindow *self = data;

  self->follow_source = 0;
  follow_focus (self);
}

/* An exercise changes the height of its figure, which could push the focus out of view. */
static void
on_page_height_changed (BoardsHelpWindow *self)
{
  if (self->follow_source == 0 &&
      BOARDS_IS_FIGURE (gtk_widget_get_focus_child (GTK_WIDGET (self->page))))
    self->follow_source = g_idle_add_once (follow_focus_after_layout, self);
}

static gboolean
watch_pointer (BoardsHelpWindow *self, GdkEvent *event)
{
  GdkEventType type = gdk_event_get_event_type (event);

  if (type == GDK_BUTTON_PRESS || type == GDK_TOUCH_BEGIN || type == GDK_SCROLL)
    self->pointer_in_use = TRUE;
  else if (type == GDK_KEY_PRESS)
    self->pointer_in_use = FALSE;

  return GDK_EVENT_PROPAGATE;
}

static void
on_exercise_started (BoardsHelpWindow *self, GtkWidget *started)
{
  /* Its board comes into view, even if it was begun with a click. */
  self->pointer_in_use = FALSE;

  /* One at a time, so that a screen reader finds only one board with cells. */
  for (GtkWidget *child = gtk_widget_get_first_child (GTK_WIDGET (self->page)); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    if (BOARDS_IS_FIGURE (child) && child != started)
      boards_figure_stop (BOARDS_FIGURE (child));
}

static void
add_title (BoardsHelpWindow *self, const BoardsGameInfo *info)
{
  GtkWidget *pieces = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 0);
  GtkWidget *title = boards_paragraph_new_heading (_ (info->name), 1);

  for (guint i = 0; i < info->n_pieces; i++)
    {
      g_autofree char *art = g_strjoin ("/", info->id, info->pieces[i].art, NULL);

      gtk_box_append (GTK_BOX (pieces), boards_drawing_new (art, PIECE_SIZE));
    }

  gtk_widget_add_css_class (pieces, "pieces");
  gtk_widget_set_halign (pieces, GTK_ALIGN_CENTER);
  gtk_widget_set_halign (title, GTK_ALIGN_CENTER);
  gtk_box_append (self->page, pieces);
  gtk_box_append (self->page, title);
  gtk_window_set_focus (GTK_WINDOW (self), title);
}

/* Each side's awards share a card. */
static void
add_awards (BoardsHelpWindow *self, const BoardsHelpSection *section, guint max_stars)
{
  GtkWidget *card = NULL;

  for (guint i = 0; i < section->n_awards; i++)
    {
      const BoardsHelpAward *award = &section->awards[i];

      if (i == 0 || award->side != section->awards[i - 1].side)
        {
          card = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);
          gtk_widget_add_css_class (card, "card");
          gtk_box_append (self->page, card);
        }

      gtk_box_append (GTK_BOX (card),
                      boards_paragraph_new_award (_ (award->text), award->stars, max_stars));
    }
}

static void
add_section (BoardsHelpWindow *self, BoardsRules *rules, const BoardsHelpSection *section)
{
  gtk_box_append (self->page, boards_paragraph_new_heading (_ (section->title), 2));

  for (const char *const *text = section->paragraphs; *text != NULL; text++)
    gtk_box_append (self->page, boards_paragraph_new (_ (*text)));

  add_awards (self, section, boards_rules_get_info (rules)->max_stars);

  for (guint i = 0; i < section->n_diagrams; i++)
    {
      GtkWidget *figure = boards_figure_new (rules, &section->diagrams[i]);

      g_signal_connect_swapped (figure, "started", G_CALLBACK (on_exercise_started), self);
      gtk_box_append (self->page, figure);
    }
}

/* The window is not one of the application's, so that it never counts as the active game. */
static gboolean
quit (GtkWidget *widget, GVariant *arguments, gpointer data)
{
  GtkWindow *parent = gtk_window_get_transient_for (GTK_WINDOW (widget));

  return parent != NULL && gtk_widget_activate_action (GTK_WIDGET (parent), "win.quit", NULL);
}

static void
boards_help_window_dispose (GObject *object)
{
  g_clear_handle_id (&BOARDS_HELP_WINDOW (object)->follow_source, g_source_remove);

  G_OBJECT_CLASS (boards_help_window_parent_class)->dispose (object);
}

static void
boards_help_window_class_init (BoardsHelpWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = boards_help_window_dispose;

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/example/Boards/ui/boards-help-window.ui");
  gtk_widget_class_bind_template_child (widget_class, BoardsHelpWindow, scroller);
  gtk_widget_class_bind_template_child (widget_class, BoardsHelpWindow, clamp);
  gtk_widget_class_bind_template_child (widget_class, BoardsHelpWindow, page);
  gtk_widget_class_bind_template_callback (widget_class, follow_focus);
  gtk_widget_class_bind_template_callback (widget_class, watch_pointer);

  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_w, GDK_CONTROL_MASK, "window.close",
                                       NULL);
  gtk_widget_class_add_binding (widget_class, GDK_KEY_q, GDK_CONTROL_MASK, quit, NULL);
}

static void
boards_help_window_init (BoardsHelpWindow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  g_signal_connect_object (gtk_scrolled_window_get_vadjustment (self->scroller), "notify::upper",
                           G_CALLBACK (on_page_height_changed), self, G_CONNECT_SWAPPED);
}

GtkWindow *
boards_help_window_new (GtkWindow *parent, BoardsRules *rules)
{
  BoardsHelpWindow *self = g_object_new (BOARDS_TYPE_HELP_WINDOW, "transient-for", parent, NULL);
  const BoardsGameInfo *info = boards_rules_get_info (rules);

  add_title (self, info);
  for (guint i = 0; i < info->help->n_sections; i++)
    add_section (self, rules, &info->help->sections[i]);

  return GTK_WINDOW (self);
}
