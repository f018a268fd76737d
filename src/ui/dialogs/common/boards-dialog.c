/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "boards-dialog.h"

#include "boards-speech.h"

#define DEFAULT_WIDTH 520
#define DEFAULT_HEIGHT 720
#define MIN_SIZE 320

struct _BoardsDialog
{
  AdwWindow parent_instance;

  AdwBin *content;
  BoardsDialogFunc make_page;
};

G_DEFINE_FINAL_TYPE (BoardsDialog, boards_dialog, ADW_TYPE_WINDOW)

/* Of a group of choices, only the chosen one counts. */
static gboolean
focus_first_row (GtkWidget *widget)
{
  if (ADW_IS_ACTION_ROW (widget))
    {
      GtkWidget *control = adw_action_row_get_activatable_widget (ADW_ACTION_ROW (widget));

      return (!GTK_IS_CHECK_BUTTON (control) ||
              gtk_check_button_get_active (GTK_CHECK_BUTTON (control))) &&
             gtk_widget_grab_focus (widget);
    }

  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    if (focus_first_row (child))
      return TRUE;

  return FALSE;
}

static void
boards_dialog_class_init (BoardsDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_w, GDK_CONTROL_MASK, "window.close",
                                       NULL);
}

static void
boards_dialog_init (BoardsDialog *self)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);

  self->content = g_object_new (ADW_TYPE_BIN, "vexpand", TRUE, NULL);
  gtk_box_append (GTK_BOX (box), adw_header_bar_new ());
  gtk_box_append (GTK_BOX (box), GTK_WIDGET (self->content));
  adw_window_set_content (ADW_WINDOW (self), box);

  gtk_widget_set_size_request (GTK_WIDGET (self), MIN_SIZE, MIN_SIZE);
  gtk_window_set_destroy_with_parent (GTK_WINDOW (self), TRUE);
}

void
boards_dialog_present (GtkWindow *parent, BoardsDialogFunc make_page)
{
  GtkApplication *application = gtk_window_get_application (parent);
  BoardsDialog *self = NULL;

  for (GList *l = gtk_application_get_windows (application); l != NULL; l = l->next)
    if (BOARDS_IS_DIALOG (l->data) && BOARDS_DIALOG (l->data)->make_page == make_page)
      self = l->data;

  if (self == NULL)
    {
      /* Without the role, GTK 4.8 calls a second window a filler, and never active. */
      self = g_object_new (BOARDS_TYPE_DIALOG, "accessible-role", GTK_ACCESSIBLE_ROLE_WINDOW,
                           "application", application, "transient-for", parent, NULL);
      self->make_page = make_page;
      gtk_window_set_default_size (
          GTK_WINDOW (self), CLAMP (gtk_widget_get_width (GTK_WIDGET (parent)), 1, DEFAULT_WIDTH),
          CLAMP (gtk_widget_get_height (GTK_WIDGET (parent)), 1, DEFAULT_HEIGHT));
      boards_dialog_reload (self);
    }

  gtk_window_present (GTK_WINDOW (self));
}

void
boards_dialog_reload (BoardsDialog *self)
{
  AdwPreferencesPage *page = self->make_page ();

  gtk_window_set_focus (GTK_WINDOW (self), NULL);
  adw_bin_set_child (self->content, GTK_WIDGET (page));
  gtk_window_set_title (GTK_WINDOW (self), adw_preferences_page_get_title (page));
  boards_set_accessible_name (GTK_WIDGET (page), adw_preferences_page_get_title (page));
  focus_first_row (GTK_WIDGET (page));
}

AdwPreferencesGroup *
boards_dialog_add_group (AdwPreferencesPage *page, const char *title)
{
  AdwPreferencesGroup *group = ADW_PREFERENCES_GROUP (adw_preferences_group_new ());
  g_autofree char *markup = g_markup_escape_text (title, -1);

  adw_preferences_group_set_title (group, markup);
  adw_preferences_page_add (page, group);

  return group;
}
