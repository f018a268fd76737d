/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "boards-help-offer.h"

#include <glib/gi18n.h>

#include "boards-settings.h"
#include "boards-widgets.h"

static gboolean
claim_offer (const char *game)
{
  g_auto (GStrv) offered = g_settings_get_strv (boards_settings_get (), "help-offered");
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();
  g_auto (GStrv) updated = NULL;

  if (g_strv_contains ((const char *const *) offered, game))
    return FALSE;

  g_strv_builder_addv (builder, (const char **) offered);
  g_strv_builder_add (builder, game);
  updated = g_strv_builder_end (builder);
  g_settings_set_strv (boards_settings_get (), "help-offered", (const char *const *) updated);

  return TRUE;
}

GtkWidget *
boards_help_offer_new (BoardsRules *rules)
{
  GtkWidget *card;
  GtkWidget *button;

  if (!claim_offer (boards_rules_get_info (rules)->id))
    return NULL;

  card = g_object_new (GTK_TYPE_BOX, "spacing", 12, "css-classes",
                       (const char *[]){ "card", "offer", NULL }, NULL);
  button = boards_text_button_new (_ ("How to Play"), "win.help");
  gtk_widget_set_valign (button, GTK_ALIGN_CENTER);
  gtk_widget_set_focus_on_click (button, FALSE);

  gtk_box_append (GTK_BOX (card),
                  g_object_new (GTK_TYPE_LABEL, "label", _ ("New to this game?"), "wrap", TRUE,
                                "xalign", 0.0, "hexpand", TRUE, NULL));
  gtk_box_append (GTK_BOX (card), button);

  return card;
}
