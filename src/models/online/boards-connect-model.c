/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "boards-connect-model.h"

#include <glib/gi18n.h>

#include "boards-address.h"
#include "boards-found-hosts.h"
#include "boards-lobby-model.h"
#include "boards-net-error.h"
#include "boards-settings.h"

struct _BoardsConnectModel
{
  BoardsPageModel parent_instance;

  char *name;
  char *address;
  char *secret;
  char *error;
  gboolean has_typed;
  gboolean is_closed; /* Whether the last room refused a newcomer */

  BoardsFoundHosts *hosts;
  gboolean is_loading; /* The saved session */

  /* The ways to the server that was last chosen */
  GStrv addresses;
  guint n_tried;
  BoardsConnectField origin;

  /* While it is connecting */
  GCancellable *cancellable;
  BoardsOnlineSession *session;
  char *problem; /* What the session reported before it had a lobby */
  gboolean is_resuming;
};

enum
{
  PROP_NAME = 1,
  PROP_ADDRESS,
  PROP_SECRET,
  PROP_MESSAGE,
  PROP_CLOSED,
  PROP_SEARCHING,
  N_PROPS
};

static GParamSpec *properties[N_PROPS];

G_DEFINE_FINAL_TYPE (BoardsConnectModel, boards_connect_model, BOARDS_TYPE_PAGE_MODEL)

static void join_next_address (BoardsConnectModel *self);

static void
stop_connecting (BoardsConnectModel *self)
{
  if (self->session != NULL)
    g_signal_handlers_disconnect_by_data (boards_online_session_get_client (self->session), self);
  g_cancellable_cancel (self->cancellable);
  g_clear_object (&self->cancellable);
  g_clear_object (&self->session);
  g_clear_pointer (&self->error, g_free);
}

static void
fail (BoardsConnectModel *self, BoardsConnectField field, const GError *error)
{
  char *message = g_strdup (error->message);

  stop_connecting (self);
  self->error = message;
  self->is_closed = g_error_matches (error, BOARDS_NET_ERROR, BOARDS_NET_ERROR_CLOSED) ||
                    g_error_matches (error, BOARDS_NET_ERROR, BOARDS_NET_ERROR_WRONG_SECRET);
  boards_found_hosts_start (self->hosts);
  boards_page_model_set_cursor (self, field);
  boards_page_model_update (self);
  boards_page_model_request_focus (self);
  boards_page_model_stop_speech (self);
  boards_page_model_speak (self, message);
}

static void
show_lobby (BoardsConnectModel *self)
{
  BoardsNavigator *navigator = boards_page_model_get_navigator (self);
  g_autoptr (BoardsLobbyModel) lobby = boards_lobby_model_new (navigator, self->session);
  g_autofree char *problem = g_steal_pointer (&self->problem);

  g_object_set (self, "secret", "", NULL);
  self->is_closed = FALSE;
  boards_navigator_push (navigator, lobby, self->is_resuming ? self : NULL);
  if (problem != NULL)
    boards_navigator_show_message (navigator, problem);
}

static void
on_problem (BoardsConnectModel *self, const char *message)
{
  if (self->session == NULL)
    return;

  g_free (self->problem);
  self->problem = g_strdup (message);
}

static void
on_status_changed (BoardsConnectModel *self, BoardsClient *client)
{
  const GError *error = boards_client_get_error (client);

  if (self->origin == BOARDS_CONNECT_FOUND && self->addresses[self->n_tried] != NULL &&
      g_error_matches (error, BOARDS_NET_ERROR, BOARDS_NET_ERROR_UNREACHABLE))
    {
      join_next_address (self);
      return;
    }
  if (error != NULL)
    {
      fail (self, self->origin, error);
      return;
    }

  if (self->origin == BOARDS_CONNECT_ADDRESS)
    g_settings_set_string (boards_settings_get (), "server", self->addresses[0]);
  show_lobby (self);
}

static void
on_session_started (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (GError) error = NULL;
  BoardsOnlineSession *session = boards_online_session_new_finish (result, &error);
  BoardsConnectModel *self = data;

  if (session == NULL)
    {
      if (!g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
        fail (self, BOARDS_CONNECT_HOST, error);
      return;
    }

  self->session = session;
  g_signal_connect_object (session, "problem", G_CALLBACK (on_problem), self, G_CONNECT_SWAPPED);
  /* A resumed session keeps trying, which the lobby shows. */
  if (self->is_resuming)
    show_lobby (self);
  else
    g_signal_connect_swapped (boards_online_session_get_client (session), "status-changed",
                              G_CALLBACK (on_status_changed), self);
}

static void
start_session (BoardsConnectModel *self, const BoardsSavedSession *saved, gboolean is_resuming)
{
  stop_connecting (self);
  self->is_resuming = is_resuming;
  self->cancellable = g_cancellable_new ();
  boards_online_session_new_async (
      saved, boards_navigator_get_autosave (boards_page_model_get_navigator (self)),
      self->cancellable, on_session_started, self);

  boards_page_model_update (self);
  boards_page_model_stop_speech (self);
  boards_page_model_speak (self, _ ("Connecting…"));
}

static void
on_saved_session_read (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (BoardsConnectModel) self = data;
  g_autoptr (BoardsSavedSession) saved = boards_saved_session_load_finish (result);

  self->is_loading = FALSE;
  if (!boards_page_model_is_shown (self))
    return;

  if (saved != NULL && self->cancellable == NULL)
    start_session (self, saved, TRUE);
  else
    boards_found_hosts_start (self->hosts);
}

/* Without an address it hosts. */
static void
connect_to (BoardsConnectModel *self, const char *address)
{
  g_autoptr (BoardsSavedSession) saved = g_new0 (BoardsSavedSession, 1);
  g_autoptr (GError) error = NULL;

  saved->is_host = address == NULL;
  g_strlcpy (saved->secret, self->secret, sizeof saved->secret);
  g_strstrip (saved->secret);
  if (!boards_name_parse (self->name, saved->name, &error))
    {
      fail (self, BOARDS_CONNECT_NAME, error);
      return;
    }

  g_settings_set_string (boards_settings_get_player (), "nickname", saved->name);
  if (address != NULL)
    saved->address = boards_address_parse (address, &error);
  if (error != NULL)
    fail (self, BOARDS_CONNECT_ADDRESS, error);
  else
    start_session (self, saved, FALSE);
}

static void
join_next_address (BoardsConnectModel *self)
{
  connect_to (self, self->addresses[self->n_tried++]);
}

/* Takes the addresses. The secret was for another server. */
static void
join (BoardsConnectModel *self, BoardsConnectField origin, GStrv addresses)
{
  g_object_set (self, "secret", "", NULL);
  g_strfreev (self->addresses);
  self->addresses = addresses;
  self->n_tried = 0;
  self->origin = origin;
  join_next_address (self);
}

static char *
boards_connect_model_dup_title (BoardsPageModel *page)
{
  return g_strdup (_ ("Play Online"));
}

static void
boards_connect_model_show (BoardsPageModel *page)
{
  BoardsConnectModel *self = BOARDS_CONNECT_MODEL (page);

  self->has_typed = FALSE;
  if (!self->is_loading)
    boards_found_hosts_start (self->hosts);
  boards_connect_model_focus_next_field (self);
}

static void
boards_connect_model_hide (BoardsPageModel *page)
{
  stop_connecting (BOARDS_CONNECT_MODEL (page));
  boards_found_hosts_stop (BOARDS_CONNECT_MODEL (page)->hosts);
}

static void
boards_connect_model_change_language (BoardsPageModel *page)
{
  g_clear_pointer (&BOARDS_CONNECT_MODEL (page)->error, g_free);
}

static void
boards_connect_model_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  BoardsConnectModel *self = BOARDS_CONNECT_MODEL (object);

  switch (id)
    {
    case PROP_NAME:
      g_value_set_string (value, self->name);
      break;
    case PROP_ADDRESS:
      g_value_set_string (value, self->address);
      break;
    case PROP_SECRET:
      g_value_set_string (value, self->secret);
      break;
    case PROP_CLOSED:
      g_value_set_boolean (value, self->is_closed);
      break;
    case PROP_SEARCHING:
      g_value_set_boolean (value, boards_found_hosts_is_searching (self->hosts));
      break;
    case PROP_MESSAGE:
      g_value_set_string (value, self->cancellable != NULL ? _ ("Connecting…") : self->error);
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
boards_connect_model_set_property (GObject *object,
                                   guint id,
                                   const GValue *value,
                                   GParamSpec *pspec)
{
  BoardsConnectModel *self = BOARDS_CONNECT_MODEL (object);
  char **texts[] = {
    [PROP_NAME] = &self->name, [PROP_ADDRESS] = &self->address, [PROP_SECRET] = &self->secret
  };
  char **text = texts[id];

  self->has_typed |= g_strcmp0 (*text, g_value_get_string (value)) != 0;
  g_free (*text);
  *text = g_value_dup_string (value);
  boards_notify_changes (self);
}

static void
boards_connect_model_finalize (GObject *object)
{
  BoardsConnectModel *self = BOARDS_CONNECT_MODEL (object);

  stop_connecting (self);
  g_free (self->name);
  g_free (self->address);
  g_free (self->secret);
  g_free (self->problem);
  g_strfreev (self->addresses);
  g_object_unref (self->hosts);

  G_OBJECT_CLASS (boards_connect_model_parent_class)->finalize (object);
}

static void
boards_connect_model_class_init (BoardsConnectModelClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  BoardsPageModelClass *page_class = BOARDS_PAGE_MODEL_CLASS (klass);

  object_class->get_property = boards_connect_model_get_property;
  object_class->set_property = boards_connect_model_set_property;
  object_class->finalize = boards_connect_model_finalize;
  page_class->dup_title = boards_connect_model_dup_title;
  page_class->show = boards_connect_model_show;
  page_class->hide = boards_connect_model_hide;
  page_class->change_language = boards_connect_model_change_language;

  properties[PROP_NAME] = g_param_spec_string ("name", NULL, NULL, NULL, BOARDS_PARAM_WRITABLE);
  properties[PROP_ADDRESS] =
      g_param_spec_string ("address", NULL, NULL, NULL, BOARDS_PARAM_WRITABLE);
  properties[PROP_SECRET] = g_param_spec_string ("secret", NULL, NULL, NULL, BOARDS_PARAM_WRITABLE);
  properties[PROP_CLOSED] =
      g_param_spec_boolean ("closed", NULL, NULL, FALSE, BOARDS_PARAM_READABLE);
  properties[PROP_SEARCHING] =
      g_param_spec_boolean ("searching", NULL, NULL, FALSE, BOARDS_PARAM_READABLE);
  properties[PROP_MESSAGE] =
      g_param_spec_string ("message", NULL, NULL, NULL, BOARDS_PARAM_READABLE);
  g_object_class_install_properties (object_class, N_PROPS, properties);
}

static void
boards_connect_model_init (BoardsConnectModel *self)
{
  self->name = g_settings_get_string (boards_settings_get_player (), "nickname");
  self->address = g_settings_get_string (boards_settings_get (), "server");
  self->secret = g_strdup ("");
  self->origin = BOARDS_CONNECT_HOST;
  self->hosts = boards_found_hosts_new ();
  g_signal_connect_object (self->hosts, "changed", G_CALLBACK (boards_page_model_update), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->hosts, "arrived", G_CALLBACK (boards_page_model_speak), self,
                           G_CONNECT_SWAPPED);
}

void
boards_connect_model_open (BoardsNavigator *navigator)
{
  const GType types[] = { BOARDS_TYPE_ONLINE_MATCH_MODEL, BOARDS_TYPE_LOBBY_MODEL,
                          BOARDS_TYPE_CONNECT_MODEL };
  BoardsLobbyModel *lobby = boards_navigator_find (navigator, BOARDS_TYPE_LOBBY_MODEL);
  BoardsConnectModel *self;

  if (!boards_navigator_check_leaving (navigator) ||
      (lobby != NULL && boards_lobby_model_show_challenge (lobby)))
    return;

  for (guint i = 0; i < G_N_ELEMENTS (types); i++)
    if (boards_navigator_find (navigator, types[i]) != NULL)
      {
        boards_navigator_return_to (navigator, boards_navigator_find (navigator, types[i]));
        return;
      }

  self = boards_page_model_new (BOARDS_TYPE_CONNECT_MODEL, navigator);
  if (*self->name == '\0')
    {
      const BoardsProfile player =
          boards_profiles_get_current (boards_navigator_get_profiles (navigator));

      g_free (self->name);
      self->name = g_strdup (player.name);
    }
  self->is_loading = TRUE;
  boards_navigator_push (navigator, self, NULL);
  boards_saved_session_load_async (
      boards_autosave_get_store (boards_navigator_get_autosave (navigator)), on_saved_session_read,
      self);
}

void
boards_connect_model_host (BoardsConnectModel *self)
{
  self->origin = BOARDS_CONNECT_HOST;
  connect_to (self, NULL);
}

void
boards_connect_model_join (BoardsConnectModel *self)
{
  join (self, BOARDS_CONNECT_ADDRESS, g_strdupv ((char *[]){ self->address, NULL }));
}

GArray *
boards_connect_model_list_hosts (BoardsConnectModel *self)
{
  return boards_found_hosts_list_rows (self->hosts);
}

void
boards_connect_model_join_host (BoardsConnectModel *self, const char *name)
{
  GStrv addresses = boards_found_hosts_list_addresses (self->hosts, name);

  if (addresses != NULL)
    join (self, BOARDS_CONNECT_FOUND, addresses);
}

void
boards_connect_model_join_with_secret (BoardsConnectModel *self)
{
  self->n_tried = 0;
  if (self->addresses != NULL)
    join_next_address (self);
}

void
boards_connect_model_offer_host (BoardsConnectModel *self)
{
  if (!self->has_typed && self->cancellable == NULL && self->error == NULL && *self->name != '\0')
    boards_connect_model_focus_next_field (self);
}

void
boards_connect_model_focus_next_field (BoardsConnectModel *self)
{
  if (*self->name == '\0')
    boards_page_model_set_cursor (self, BOARDS_CONNECT_NAME);
  else if (boards_found_hosts_count (self->hosts) > 0)
    boards_page_model_set_cursor (self, BOARDS_CONNECT_FOUND);
  else
    boards_page_model_set_cursor (self, *self->address != '\0' ? BOARDS_CONNECT_ADDRESS
                                                               : BOARDS_CONNECT_HOST);
  boards_page_model_update (self);
  boards_page_model_request_focus (self);
}
