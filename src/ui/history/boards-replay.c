/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "boards-replay.h"

#include <glib/gi18n.h>

#include "boards-history-summary.h"
#include "boards-study-page.h"
#include "boards-widgets.h"
#include "boards-window.h"

typedef struct
{
  BoardsHistoryEntry *entry;
  guint round;
} Link;

static void
link_free (gpointer data, GClosure *closure)
{
  Link *link = data;

  g_object_unref (link->entry);
  g_free (link);
}

static void
follow_link (GtkWidget *button, Link *link)
{
  boards_window_replace (boards_window_of (button),
                         boards_replay_new (link->entry, link->round, NULL));
}

static void
add_link (BoardsPage *page, Link target, const char *icon, const char *name)
{
  GtkWidget *button = boards_icon_button_new (GTK_TYPE_BUTTON, icon, name, NULL);

  g_object_ref (target.entry);
  g_signal_connect_data (button, "clicked", G_CALLBACK (follow_link),
                         g_memdup2 (&target, sizeof target), link_free, 0);
  adw_header_bar_pack_start (boards_page_get_header_bar (page), button);
}

BoardsPage *
boards_replay_new (BoardsHistoryEntry *entry, guint round, GError **error)
{
  g_autoptr (BoardsMatchData) card = boards_history_read (entry, error);
  g_autofree char *subtitle = NULL;
  BoardsPage *page;

  if (card == NULL)
    return NULL;

  page = boards_study_page_new (
      boards_record_copy (boards_game_get_record (card->rounds->pdata[round])));

  if (card->rounds->len > 1)
    subtitle = g_strdup_printf (_ ("Round %u of %u"), round + 1, card->rounds->len);
  g_object_set (page, "subtitle", subtitle != NULL ? subtitle : boards_history_name_opponent (card),
                NULL);

  if (boards_setup_has_own_seat (&card->setup))
    boards_board_set_flipped (boards_page_get_board (page),
                              boards_setup_get_side (&card->setup, BOARDS_FIRST_SEAT, round) ==
                                  BOARDS_BLACK);

  if (round > 0)
    add_link (page, (Link){ entry, round - 1 }, "media-skip-backward-symbolic",
              _ ("Previous Round"));
  if (round + 1 < card->rounds->len)
    add_link (page, (Link){ entry, round + 1 }, "media-skip-forward-symbolic", _ ("Next Round"));

  return page;
}
