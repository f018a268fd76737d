/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "boards-connect-page.h"

#include <glib/gi18n.h>

#include "boards-address.h"
#include "boards-drawing.h"
#include "boards-keys.h"
#include "boards-lobby-page.h"
#include "boards-online.h"
#include "boards-settings.h"
#include "boards-speech.h"
#include "boards-widgets.h"

struct _BoardsConnectPage
{
  BoardsPage parent_instance;

  GtkEditable *name_entry;
  GtkEditable *address_entry;
  GtkWidget *host_button;
  GtkLabel *message;

  BoardsOnlineSession *visit; /* While it is connecting */
  gboolean is_hosting;
};

G_DEFINE_FINAL_TYPE (BoardsConnectPage, boards_connect_page, BOARDS_TYPE_PAGE)

static void
say (BoardsConnectPage *self, const char *message)
{
  boards_label_show_text (self->message, message);
  boards_speech_cancel (GTK_WIDGET (self));
  boards_speak (GTK_WIDGET (self), message);
}

static void
complain (BoardsConnectPage *self, gpointer culprit, const GError *error)
{
  gtk_widget_grab_focus (culprit);
  say (self, error->message);
}

/* For the caller to unref. */
static BoardsOnlineSession *
take_visit (BoardsConnectPage *self)
{
  if (self->visit != NULL)
    g_signal_handlers_disconnect_by_data (boards_online_session_get_client (self->visit), self);

  return g_steal_pointer (&self->visit);
}

static void
give_up (BoardsConnectPage *self)
{
  BoardsOnlineSession *visit = take_visit (self);

  if (visit != NULL)
    g_object_unref (visit);
  boards_label_show_text (self->message, NULL);
}

static void
on_status_changed (BoardsConnectPage *self)
{
  g_autoptr (BoardsOnlineSession) visit = take_visit (self);
  const GError *error = boards_client_get_error (boards_online_session_get_client (visit));
  BoardsWindow *window = boards_window_of (self);

  if (error != NULL)
    {
      complain (self, self->is_hosting ? self->host_button : GTK_WIDGET (self->address_entry),
                error);
      return;
    }

  if (!self->is_hosting)
    g_settings_set_string (boards_settings_get (), "server",
                           gtk_editable_get_text (self->address_entry));
  boards_window_push (window, boards_lobby_page_new (window, visit));
}

static gboolean
read_ticket (BoardsConnectPage *self, BoardsSavedSession *ticket)
{
  g_autoptr (GError) error = NULL;

  if (!boards_name_parse (gtk_editable_get_text (self->name_entry), ticket->name, &error))
    {
      complain (self, self->name_entry, error);
      return FALSE;
    }

  g_settings_set_string (boards_settings_get (), "nickname", ticket->name);
  if (!ticket->is_host)
    ticket->address = boards_address_parse (gtk_editable_get_text (self->address_entry), &error);
  if (error != NULL)
    complain (self, self->address_entry, error);

  return error == NULL;
}

static void
connect_action (GtkWidget *widget, const char *action, GVariant *parameter)
{
  BoardsConnectPage *self = BOARDS_CONNECT_PAGE (widget);
  g_autoptr (BoardsSavedSession) ticket = g_new0 (BoardsSavedSession, 1);
  g_autoptr (GError) error = NULL;

  give_up (self);
  self->is_hosting = ticket->is_host = g_str_equal (action, "connect.host");
  if (!read_ticket (self, ticket))
    return;

  self->visit = boards_online_start_session (boards_window_of (self), ticket, &error);
  if (self->visit == NULL)
    {
      complain (self, self->host_button, error);
      return;
    }

  g_signal_connect_swapped (boards_online_session_get_client (self->visit), "status-changed",
                            G_CALLBACK (on_status_changed), self);
  say (self, _ ("Connecting…"));
}

static void
on_address_activated (GtkWidget *self)
{
  connect_action (self, "connect.join", NULL);
}

static gboolean
boards_connect_page_grab_focus (GtkWidget *widget)
{
  BoardsConnectPage *self = BOARDS_CONNECT_PAGE (widget);

  if (*gtk_editable_get_text (self->name_entry) == '\0')
    return gtk_widget_grab_focus (GTK_WIDGET (self->name_entry));

  return gtk_widget_grab_focus (*gtk_editable_get_text (self->address_entry) != '\0'
                                    ? GTK_WIDGET (self->address_entry)
                                    : self->host_button);
}

static void
boards_connect_page_unroot (GtkWidget *widget)
{
  give_up (BOARDS_CONNECT_PAGE (widget));

  GTK_WIDGET_CLASS (boards_connect_page_parent_class)->unroot (widget);
}

static void
boards_connect_page_class_init (BoardsConnectPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  static const BoardsAction actions[] = {
    { "connect.host", connect_action },
    { "connect.join", connect_action },
  };

  widget_class->grab_focus = boards_connect_page_grab_focus;
  widget_class->unroot = boards_connect_page_unroot;
  boards_install_actions (widget_class, actions, G_N_ELEMENTS (actions));

  g_type_ensure (BOARDS_TYPE_DRAWING);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/example/Boards/ui/boards-connect-page.ui");
  gtk_widget_class_bind_template_child (widget_class, BoardsConnectPage, name_entry);
  gtk_widget_class_bind_template_child (widget_class, BoardsConnectPage, address_entry);
  gtk_widget_class_bind_template_child (widget_class, BoardsConnectPage, host_button);
  gtk_widget_class_bind_template_child (widget_class, BoardsConnectPage, message);
  gtk_widget_class_bind_template_callback (widget_class, on_address_activated);
  gtk_widget_class_bind_template_callback (widget_class, boards_connect_page_grab_focus);
}

static void
boards_connect_page_init (BoardsConnectPage *self)
{
  g_autofree char *name = g_settings_get_string (boards_settings_get (), "nickname");
  g_autofree char *address = g_settings_get_string (boards_settings_get (), "server");

  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_editable_set_text (self->name_entry, name);
  gtk_editable_set_text (self->address_entry, address);

  boards_set_accessible_description (GTK_WIDGET (self->name_entry),
                                     _ ("Others see only this. Do not use your full name."));
  boards_set_accessible_description (self->host_button,
                                     _ ("Let others on your network join this computer."));
  boards_set_accessible_description (GTK_WIDGET (self->address_entry),
                                     _ ("Type the address that the host shows."));
}

BoardsPage *
boards_connect_page_new (void)
{
  return g_object_new (BOARDS_TYPE_CONNECT_PAGE, NULL);
}
