/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "boards-address.h"

#include <gio/gio.h>
#include <glib/gi18n-lib.h>

#include "boards-net-error.h"
#include "boards-protocol.h"

#define HOST_CHARACTERS G_CSET_a_2_z G_CSET_A_2_Z G_CSET_DIGITS ".-_"

static gboolean
is_host (const char *host)
{
  return host != NULL && *host != '\0' &&
         (g_hostname_is_ip_address (host) || host[strspn (host, HOST_CHARACTERS)] == '\0');
}

static GUri *
parse (const char *text)
{
  gboolean is_url = strstr (text, "://") != NULL;
  gboolean needs_brackets =
      !is_url && strchr (text, ':') != NULL && g_hostname_is_ip_address (text);
  g_autofree char *url = needs_brackets ? g_strdup_printf ("ws://[%s]", text)
                                        : g_strconcat (is_url ? "" : "ws://", text, NULL);
  g_autoptr (GUri) uri = g_uri_parse (url, G_URI_FLAGS_ENCODED, NULL);
  gboolean is_secure = uri != NULL && g_str_equal (g_uri_get_scheme (uri), "wss");
  int port;

  if (uri == NULL || (!is_secure && !g_str_equal (g_uri_get_scheme (uri), "ws")) ||
      !is_host (g_uri_get_host (uri)) || g_uri_get_userinfo (uri) != NULL ||
      g_uri_get_port (uri) == 0 || strpbrk (text, " \t\r\n") != NULL)
    return NULL;

  port = g_uri_get_port (uri);
  if (port < 0)
    port = !is_url ? BOARDS_DEFAULT_PORT : is_secure ? 443 : 80;

  return g_uri_build (G_URI_FLAGS_ENCODED, g_uri_get_scheme (uri), NULL, g_uri_get_host (uri), port,
                      *g_uri_get_path (uri) != '\0' ? g_uri_get_path (uri) : "/",
                      g_uri_get_query (uri), NULL);
}

GUri *
boards_address_parse (const char *text, GError **error)
{
  g_autofree char *clean = boards_pasted_text_clean (text);
  GUri *address = parse (clean);

  if (address == NULL)
    g_set_error_literal (
        error, BOARDS_NET_ERROR, BOARDS_NET_ERROR_BAD_ADDRESS,
        _ ("That is not an address. Type the one that the host shows, such as 192.168.1.20:8622."));

  return address;
}

char *
boards_address_format (GUri *address)
{
  g_autofree char *text = g_uri_to_string (address);

  if (!g_str_equal (g_uri_get_path (address), "/") || g_uri_get_query (address) != NULL)
    return g_steal_pointer (&text);

  text[strlen (text) - 1] = '\0';
  return g_strdup (g_str_has_prefix (text, "ws://") ? text + strlen ("ws://") : text);
}

static gboolean
is_local (const char *host)
{
  g_autoptr (GInetAddress) address = g_inet_address_new_from_string (host);

  if (address == NULL)
    return strchr (host, '.') == NULL || g_str_has_suffix (host, ".local");

  return g_inet_address_get_is_loopback (address) || g_inet_address_get_is_link_local (address) ||
         g_inet_address_get_is_site_local (address);
}

char *
boards_address_derive_key (GUri *address, const char *seed)
{
  g_autofree char *host = g_ascii_strdown (g_uri_get_host (address), -1);

  return g_compute_hmac_for_string (G_CHECKSUM_SHA256, (const guchar *) seed, strlen (seed),
                                    is_local (host) ? "" : host, -1);
}
