/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "boards-address-card.h"

#include <glib/gi18n.h>

#include "boards-speech.h"
#include "boards-widgets.h"
#include "boards-window.h"

struct _BoardsAddressCard
{
  GtkBox parent_instance;

  GtkLabel *address;
  GtkLabel *about_address;
  GtkWidget *copy_button;
};

G_DEFINE_FINAL_TYPE (BoardsAddressCard, boards_address_card, GTK_TYPE_BOX)

static void
copy_action (GtkWidget *widget, const char *action, GVariant *parameter)
{
  gdk_clipboard_set_text (gtk_widget_get_clipboard (widget),
                          gtk_label_get_text (BOARDS_ADDRESS_CARD (widget)->address));
  boards_window_notify (boards_window_of (widget), _ ("The address was copied."));
}

static void
boards_address_card_class_init (BoardsAddressCardClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_install_action (widget_class, "address.copy", NULL, copy_action);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/example/Boards/ui/boards-address-card.ui");
  gtk_widget_class_bind_template_child (widget_class, BoardsAddressCard, address);
  gtk_widget_class_bind_template_child (widget_class, BoardsAddressCard, about_address);
  gtk_widget_class_bind_template_child (widget_class, BoardsAddressCard, copy_button);
}

static void
boards_address_card_init (BoardsAddressCard *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

static char *
advise (GStrv addresses)
{
  g_autofree char *others = NULL;

  if (addresses[0] == NULL)
    return g_strdup (_ ("This computer is not on a network. Connect to one, then host again."));
  if (addresses[1] == NULL)
    return NULL;

  others = g_strjoinv (", ", addresses + 1);
  /* Translators: %s is a list of addresses. */
  return g_strdup_printf (_ ("If that does not work, they can try %s."), others);
}

void
boards_address_card_show (BoardsAddressCard *self, GStrv addresses)
{
  g_autofree char *advice = addresses != NULL ? advise (addresses) : NULL;
  const char *address = addresses != NULL ? addresses[0] : NULL;

  gtk_widget_set_visible (GTK_WIDGET (self), addresses != NULL);
  boards_label_show_text (self->address, address);
  boards_label_show_text (self->about_address, advice);
  gtk_widget_set_visible (self->copy_button, address != NULL);
  boards_set_accessible_description (self->copy_button, address);
}

void
boards_address_card_speak (BoardsAddressCard *self)
{
  if (*gtk_label_get_text (self->address) != '\0')
    boards_speak (GTK_WIDGET (self), _ ("Others join with this address"));

  boards_speak (GTK_WIDGET (self), gtk_label_get_text (self->address));
  boards_speak (GTK_WIDGET (self), gtk_label_get_text (self->about_address));
}
