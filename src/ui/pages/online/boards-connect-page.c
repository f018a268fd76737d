/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "boards-connect-page.h"

#include <glib/gi18n.h>

#include "boards-connect-model.h"
#include "boards-drawing.h"
#include "boards-online-rows.h"
#include "boards-speech.h"

struct _BoardsConnectPage
{
  BoardsPage parent_instance;

  BoardsOnlineRows *hosts;
  GtkWidget *secret_entry;
  GtkWidget *name_entry;
  GtkWidget *host_button;
  GtkWidget *address_entry;
};

G_DEFINE_FINAL_TYPE (BoardsConnectPage, boards_connect_page, BOARDS_TYPE_PAGE)

static const BoardsModelAction actions[] = {
  { "connect.host", G_CALLBACK (boards_connect_model_host) },
  { "connect.join", G_CALLBACK (boards_connect_model_join) },
  { "connect.join-with-secret", G_CALLBACK (boards_connect_model_join_with_secret) },
  { NULL },
};

static void
on_name_activated (BoardsConnectPage *self)
{
  boards_connect_model_focus_next_field (boards_page_get_model (self));
}

static void
on_address_activated (BoardsConnectPage *self)
{
  boards_connect_model_join (boards_page_get_model (self));
}

static void
on_secret_activated (BoardsConnectPage *self)
{
  boards_connect_model_join_with_secret (boards_page_get_model (self));
}

static void
join_host_action (GtkWidget *widget, const char *action, GVariant *name)
{
  boards_connect_model_join_host (boards_page_get_model (widget),
                                  g_variant_get_string (name, NULL));
}

/* Where the cursor is, or where it would be without any host. */
static GtkWidget *
get_field (BoardsConnectPage *self)
{
  GtkWidget *fields[] = { [BOARDS_CONNECT_NAME] = self->name_entry,
                          [BOARDS_CONNECT_HOST] = self->host_button,
                          [BOARDS_CONNECT_ADDRESS] = self->address_entry,
                          [BOARDS_CONNECT_FOUND] = self->address_entry };

  return fields[boards_page_model_get_cursor (boards_page_get_model (self))];
}

static void
show_hosts (BoardsConnectPage *self)
{
  BoardsConnectModel *model = boards_page_get_model (self);
  g_autoptr (GArray) rows = boards_connect_model_list_hosts (model);
  gboolean had_none = !gtk_widget_get_visible (GTK_WIDGET (self->hosts));
  GtkWidget *field = get_field (self);

  boards_online_rows_show (self->hosts, rows);
  if (had_none && rows->len > 0 &&
      (gtk_widget_is_focus (field) || gtk_widget_get_focus_child (field) != NULL))
    boards_connect_model_offer_host (model);
}

static gboolean
boards_connect_page_grab_focus (GtkWidget *widget)
{
  BoardsConnectPage *self = BOARDS_CONNECT_PAGE (widget);

  if (boards_page_model_get_cursor (boards_page_get_model (self)) == BOARDS_CONNECT_FOUND &&
      boards_online_rows_focus_first (self->hosts))
    return TRUE;
  return gtk_widget_grab_focus (get_field (self));
}

static void
boards_connect_page_constructed (GObject *object)
{
  BoardsConnectPage *self = BOARDS_CONNECT_PAGE (object);

  G_OBJECT_CLASS (boards_connect_page_parent_class)->constructed (object);
  boards_follow_signal (boards_page_get_model (self), "updated", G_CALLBACK (show_hosts), self);
  boards_bind_text (boards_page_get_model (self), "secret", self->secret_entry);
  boards_bind_text (boards_page_get_model (self), "name", self->name_entry);
  boards_bind_text (boards_page_get_model (self), "address", self->address_entry);
}

static void
boards_connect_page_class_init (BoardsConnectPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->constructed = boards_connect_page_constructed;
  widget_class->grab_focus = boards_connect_page_grab_focus;

  g_type_ensure (BOARDS_TYPE_DRAWING);
  g_type_ensure (BOARDS_TYPE_ONLINE_ROWS);
  boards_install_model_actions (widget_class, actions);
  gtk_widget_class_install_action (widget_class, "connect.join-host", "s", join_host_action);
  boards_page_class_set_template (widget_class, "boards-connect-page.ui");
  gtk_widget_class_bind_template_child (widget_class, BoardsConnectPage, name_entry);
  gtk_widget_class_bind_template_child (widget_class, BoardsConnectPage, host_button);
  gtk_widget_class_bind_template_child (widget_class, BoardsConnectPage, address_entry);
  gtk_widget_class_bind_template_child (widget_class, BoardsConnectPage, hosts);
  gtk_widget_class_bind_template_child (widget_class, BoardsConnectPage, secret_entry);
  gtk_widget_class_bind_template_callback (widget_class, on_secret_activated);
  gtk_widget_class_bind_template_callback (widget_class, on_name_activated);
  gtk_widget_class_bind_template_callback (widget_class, on_address_activated);
}

static void
boards_connect_page_init (BoardsConnectPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  boards_set_accessible_description (self->name_entry,
                                     _ ("Others see only this. Do not use your full name."));
  boards_set_accessible_description (self->host_button,
                                     _ ("Let others on your network join this computer."));
  boards_set_accessible_description (self->address_entry,
                                     _ ("Type the address that the host shows."));
}
