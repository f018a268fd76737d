/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "online-fixture.h"

#include "boards-registry.h"

gpointer
open_connect_page (Fixture *self)
{
  g_object_set (open_route (self, (BoardsRoute){ BOARDS_ROUTE_ONLINE }), "name", "Anna", NULL);
  return get_page (self);
}

gpointer
host (Fixture *self)
{
  boards_connect_model_host (open_connect_page (self));
  WAIT_UNTIL (is_logged (self, "speak: 1 player connected"));
  g_assert_true (BOARDS_IS_LOBBY_MODEL (get_page (self)));
  g_object_set (boards_lobby_model_get_parts (get_page (self))->choices, "game",
                boards_registry_get_index (italian ()), NULL);
  return get_page (self);
}

void
quit (Fixture *self)
{
  assert_notified (self);
  boards_navigator_close (self->navigator);
  boards_online_session_flush ();
  restart (self);
}
