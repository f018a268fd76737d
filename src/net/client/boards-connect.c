/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "boards-connect.h"

#include <glib/gi18n-lib.h>

#include "boards-address.h"
#include "boards-net-error.h"
#include "boards-paths.h"

static void
free_certificates (gpointer certificates)
{
  g_list_free_full (certificates, g_object_unref);
}

static void
load_trusted_in_thread (GTask *task, gpointer source, gpointer path, GCancellable *cancellable)
{
  g_task_return_pointer (task, g_tls_certificate_list_new_from_file (path, NULL),
                         free_certificates);
}

static gboolean
on_accept_certificate (SoupMessage *message,
                       GTlsCertificate *certificate,
                       GTlsCertificateFlags errors,
                       gpointer data)
{
  const GList *trusted = g_object_get_data (G_OBJECT (message), "boards-trusted");
  g_autoptr (GSocketConnectable) identity =
      g_network_address_new (g_uri_get_host (soup_message_get_uri (message)), 0);

  for (const GList *l = trusted; l != NULL; l = l->next)
    if (g_tls_certificate_verify (certificate, identity, l->data) == 0)
      return TRUE;

  return FALSE;
}

GError *
boards_connect_new_timeout_error (GUri *address)
{
  g_autofree char *name = boards_address_format (address);

  return g_error_new (BOARDS_NET_ERROR, BOARDS_NET_ERROR_UNREACHABLE,
                      _ ("There is no answer from %s. Are you both on the same network? Check the "
                         "address and the host’s firewall too."),
                      name);
}

static GError *
describe_error (GUri *address, const GError *cause)
{
  g_autofree char *name = boards_address_format (address);

  if (g_error_matches (cause, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    return g_error_copy (cause);

  if (cause->domain == G_RESOLVER_ERROR)
    return g_error_new (
        BOARDS_NET_ERROR, BOARDS_NET_ERROR_UNREACHABLE,
        _ ("No computer called “%s” was found. Check the address and your network."),
        g_uri_get_host (address));

  if (g_error_matches (cause, G_IO_ERROR, G_IO_ERROR_CONNECTION_REFUSED))
    return g_error_new (
        BOARDS_NET_ERROR, BOARDS_NET_ERROR_UNREACHABLE,
        _ ("Nobody is listening at %s. Check the address, and that the host has started."), name);

  if (g_error_matches (cause, G_TLS_ERROR, G_TLS_ERROR_BAD_CERTIFICATE))
    return g_error_new (
        BOARDS_NET_ERROR, BOARDS_NET_ERROR_UNTRUSTED,
        _ ("The certificate of %s is not trusted. Check the address, or ask the server’s owner."),
        name);

  if (g_error_matches (cause, G_TLS_ERROR, G_TLS_ERROR_UNAVAILABLE))
    return g_error_new_literal (BOARDS_NET_ERROR, BOARDS_NET_ERROR_UNTRUSTED,
                                _ ("To use an encrypted connection, install glib-networking."));

  if (cause->domain != G_IO_ERROR || cause->code == G_IO_ERROR_CONNECTION_CLOSED ||
      cause->code == G_IO_ERROR_PARTIAL_INPUT)
    return g_error_new (BOARDS_NET_ERROR, BOARDS_NET_ERROR_UNREACHABLE,
                        _ ("What answers at %s is not a Boards server. Check the port, and whether "
                           "the address begins with wss://."),
                        name);

  return boards_connect_new_timeout_error (address);
}

static void
on_connected (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (GTask) task = data;
  g_autoptr (GError) error = NULL;
  SoupWebsocketConnection *socket =
      soup_session_websocket_connect_finish (SOUP_SESSION (source), result, &error);

  if (socket == NULL)
    g_task_return_error (task, describe_error (g_task_get_task_data (task), error));
  else
    g_task_return_pointer (task, socket, g_object_unref);
}

/* A web proxy cannot reach this computer or most local networks, and breaks plain WebSockets. */
static gboolean
may_use_proxy (GUri *address)
{
  const char *host = g_uri_get_host (address);

  return g_str_equal (g_uri_get_scheme (address), "wss") && !g_hostname_is_ip_address (host) &&
         !g_str_equal (host, "localhost");
}

/* Takes the task and the certificates. */
static void
send_upgrade (GTask *task, GList *trusted)
{
  GUri *address = g_task_get_task_data (task);
  g_autoptr (SoupSession) session = soup_session_new ();
  g_autoptr (SoupMessage) message = soup_message_new_from_uri (SOUP_METHOD_GET, address);
  g_autoptr (GProxyResolver) direct = g_simple_proxy_resolver_new (NULL, NULL);

  if (!may_use_proxy (address))
    soup_session_set_proxy_resolver (session, direct);
  soup_session_remove_feature_by_type (session, SOUP_TYPE_WEBSOCKET_EXTENSION_MANAGER);

  /* A seat's token goes to the address that the player gave, and to no other. */
  soup_message_add_flags (message, SOUP_MESSAGE_NO_REDIRECT);
  g_object_set_data_full (G_OBJECT (message), "boards-trusted", trusted, free_certificates);
  g_signal_connect (message, "accept-certificate", G_CALLBACK (on_accept_certificate), NULL);

  soup_session_websocket_connect_async (session, message, NULL, NULL, G_PRIORITY_DEFAULT,
                                        g_task_get_cancellable (task), on_connected, task);
}

static void
on_trusted_loaded (GObject *source, GAsyncResult *result, gpointer task)
{
  send_upgrade (task, g_task_propagate_pointer (G_TASK (result), NULL));
}

void
boards_connect_async (GUri *address,
                      GCancellable *cancellable,
                      GAsyncReadyCallback callback,
                      gpointer user_data)
{
  GTask *task = g_task_new (NULL, cancellable, callback, user_data);

  g_task_set_source_tag (task, boards_connect_async);
  g_task_set_task_data (task, g_uri_ref (address), (GDestroyNotify) g_uri_unref);

  if (g_str_equal (g_uri_get_scheme (address), "wss"))
    {
      g_autoptr (GTask) loading = g_task_new (NULL, NULL, on_trusted_loaded, task);
      g_autofree char *folder = boards_dup_user_dir ();

      g_task_set_task_data (loading, g_build_filename (folder, "trusted.pem", NULL), g_free);
      g_task_run_in_thread (loading, load_trusted_in_thread);
    }
  else
    {
      send_upgrade (task, NULL);
    }
}

SoupWebsocketConnection *
boards_connect_finish (GAsyncResult *result, GError **error)
{
  g_return_val_if_fail (g_task_is_valid (result, NULL), NULL);

  return g_task_propagate_pointer (G_TASK (result), error);
}
