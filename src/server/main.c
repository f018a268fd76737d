/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include <glib-unix.h>
#include <glib/gi18n.h>
#include <stdio.h>

#include "boards-announcer.h"
#include "boards-paths.h"
#include "boards-program.h"
#include "boards-protocol.h"
#include "boards-registry.h"
#include "boards-server.h"

#define MOST_CONNECTIONS 1000000
#define MOST_SECONDS 86400
#define SHORTEST_SECRET 8

/* Of a number that was not given. */
#define UNSET G_MININT

typedef struct
{
  char *listen;
  char *data;
  char *certificate;
  char *key;
  char *secret_file;
  char *announce;
  char *tournament;
  char *game;
  int entrants;
  int rounds;
  int port;
  int max_connections;
  int max_per_address;
  int away_time;
  int silence_time;
  int idle_time;
  gboolean behind_proxy;
  gboolean version;
} Arguments;

static void
arguments_clear (Arguments *self)
{
  g_free (self->listen);
  g_free (self->data);
  g_free (self->certificate);
  g_free (self->key);
  g_free (self->secret_file);
  g_free (self->announce);
  g_free (self->tournament);
  g_free (self->game);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Arguments, arguments_clear)

static gboolean
check_range (const char *option, int value, int least, int most)
{
  if (value >= least && value <= most)
    return TRUE;

  /* Translators: %s is an option such as --port. */
  boards_program_print_error (_ ("%s must be a number from %d to %d."), option, least, most);
  return FALSE;
}

static gboolean
parse_arguments (Arguments *self, int argc, char **argv)
{
  const GOptionEntry entries[] = {
    { "listen", 0, 0, G_OPTION_ARG_STRING, &self->listen,
      N_ ("The IP address to listen on, if not 127.0.0.1"), "ADDRESS" },
    { "port", 0, 0, G_OPTION_ARG_INT, &self->port, N_ ("The port, or 0 for any that is free"),
      "N" },
    { "data", 0, 0, G_OPTION_ARG_FILENAME, &self->data, N_ ("The folder to keep the games in"),
      "DIR" },
    { "certificate", 0, 0, G_OPTION_ARG_FILENAME, &self->certificate,
      N_ ("The certificate for an encrypted connection"), "FILE" },
    { "key", 0, 0, G_OPTION_ARG_FILENAME, &self->key,
      N_ ("The certificate’s private key, if it is in another file"), "FILE" },
    { "behind-proxy", 0, 0, G_OPTION_ARG_NONE, &self->behind_proxy,
      N_ ("Let a proxy say where each player is from"), NULL },
    { "max-connections", 0, 0, G_OPTION_ARG_INT, &self->max_connections,
      N_ ("How many players may be connected"), "N" },
    { "max-per-address", 0, 0, G_OPTION_ARG_INT, &self->max_per_address,
      N_ ("How many players may share one address"), "N" },
    { "away-time", 0, 0, G_OPTION_ARG_INT, &self->away_time,
      N_ ("How long a player may stay away before losing"), "SECONDS" },
    { "silence-time", 0, 0, G_OPTION_ARG_INT, &self->silence_time,
      N_ ("How long a silent connection is kept"), "SECONDS" },
    { "idle-time", 0, 0, G_OPTION_ARG_INT, &self->idle_time,
      N_ ("How long a player may keep the opponent waiting"), "SECONDS" },
    { "secret-file", 0, 0, G_OPTION_ARG_FILENAME, &self->secret_file,
      N_ ("The file that holds the organizer’s secret"), "FILE" },
    { "announce", 0, 0, G_OPTION_ARG_STRING, &self->announce,
      N_ ("Let the local network find the server under this name"), "NAME" },
    { "tournament", 0, 0, G_OPTION_ARG_STRING, &self->tournament,
      N_ ("Run a tournament with no organizer"), "round-robin|swiss" },
    { "entrants", 0, 0, G_OPTION_ARG_INT, &self->entrants,
      N_ ("How many players the tournament begins with"), "N" },
    { "game", 0, 0, G_OPTION_ARG_STRING, &self->game, N_ ("The tournament’s game, if not italian"),
      "GAME" },
    { "rounds", 0, 0, G_OPTION_ARG_INT, &self->rounds,
      N_ ("How many games each plays in a Swiss tournament"), "N" },
    { "version", 0, 0, G_OPTION_ARG_NONE, &self->version, N_ ("Show the version"), NULL },
    G_OPTION_ENTRY_NULL,
  };
  g_autoptr (GOptionContext) context = g_option_context_new (NULL);
  g_autoptr (GError) error = NULL;

  g_option_context_set_summary (context,
                                _ ("Let people play Boards with each other over a network"));
  g_option_context_add_main_entries (context, entries, GETTEXT_PACKAGE);

  if (!g_option_context_parse (context, &argc, &argv, &error))
    boards_program_print_error ("%s", error->message);
  else if (argc > 1)
    boards_program_print_error (_ ("“%s” is not an option. “boards-server --help” lists them."),
                                argv[1]);
  else if (self->key != NULL && self->certificate == NULL)
    boards_program_print_error (_ ("A key needs its certificate. Give --certificate too."));
  else if (self->announce != NULL && self->certificate != NULL)
    boards_program_print_error (
        _ ("A server with a certificate cannot be announced. Leave out --announce."));
  else
    return check_range ("--port", self->port, 0, G_MAXUINT16) &&
           check_range ("--max-connections", self->max_connections, 1, MOST_CONNECTIONS) &&
           check_range ("--max-per-address", self->max_per_address, 1, MOST_CONNECTIONS) &&
           check_range ("--away-time", self->away_time, 1, MOST_SECONDS) &&
           check_range ("--idle-time", self->idle_time, 1, MOST_SECONDS) &&
           check_range ("--silence-time", self->silence_time, 1, MOST_SECONDS);

  return FALSE;
}

static gboolean
read_tournament (const Arguments *self, BoardsTournamentSettings *settings)
{
  g_autoptr (GError) error = NULL;

  if (self->tournament == NULL && self->game == NULL && self->entrants == UNSET &&
      self->rounds == UNSET)
    return TRUE;

  settings->rules = boards_registry_find_game (self->game != NULL ? self->game : "italian", &error);
  settings->n_rounds = MAX (self->rounds, 0);

  if (!boards_system_parse (self->tournament, &settings->system))
    /* Translators: both %s are names that are typed as they stand. */
    boards_program_print_error (_ ("Give --tournament with %s or %s."),
                                boards_system_to_string (BOARDS_SYSTEM_ROUND_ROBIN),
                                boards_system_to_string (BOARDS_SYSTEM_SWISS));
  else if (settings->rules == NULL)
    boards_program_print_error ("%s", error->message);
  else if (self->rounds != UNSET && settings->system != BOARDS_SYSTEM_SWISS)
    /* Translators: %s is an option such as --port. */
    boards_program_print_error (_ ("%s is only for a Swiss tournament."), "--rounds");
  else
    return check_range ("--entrants", self->entrants, 2, BOARDS_MAX_ENTRANTS) &&
           (self->rounds == UNSET ||
            check_range ("--rounds", self->rounds, 1, BOARDS_MAX_SWISS_ROUNDS));

  return FALSE;
}

static gboolean
on_stop (gpointer loop)
{
  g_main_loop_quit (loop);
  return G_SOURCE_CONTINUE;
}

static BoardsExitStatus
serve (const BoardsServerOptions *options, const char *announced_name)
{
  g_autoptr (GMainLoop) loop = g_main_loop_new (NULL, FALSE);
  g_autoptr (GError) error = NULL;
  g_autoptr (BoardsServer) server = boards_server_new (options, &error);
  g_autofree char *host = g_inet_address_to_string (options->address);
  g_autofree char *url = NULL;
  BoardsAnnouncer *announcer = NULL;

  if (server == NULL)
    {
      boards_program_print_error ("%s", error->message);
      return BOARDS_EXIT_BAD_INPUT;
    }

  g_unix_signal_add (SIGINT, on_stop, loop);
  g_unix_signal_add (SIGTERM, on_stop, loop);

  url = g_uri_join (G_URI_FLAGS_NONE, options->certificate != NULL ? "wss" : "ws", NULL, host,
                    boards_server_get_port (server), "", NULL, NULL);
  g_print ("listening on %s\n", url);
  fflush (stdout);

  if (announced_name != NULL)
    announcer =
        boards_announcer_new (announced_name, options->address, boards_server_get_port (server));

  g_main_loop_run (loop);
  g_clear_object (&announcer);
  return BOARDS_EXIT_DONE;
}

static GInetAddress *
parse_address (const char *text)
{
  GInetAddress *address = text == NULL || g_str_equal (text, "localhost")
                              ? g_inet_address_new_loopback (G_SOCKET_FAMILY_IPV4)
                              : g_inet_address_new_from_string (text);

  if (address == NULL)
    boards_program_print_error (
        _ ("“%s” is not an IP address. To listen on every network, give 0.0.0.0."), text);

  return address;
}

static GTlsCertificate *
load_certificate (const char *path, const char *key)
{
  g_autoptr (GError) error = NULL;
  GTlsCertificate *certificate =
      g_tls_certificate_new_from_files (path, key != NULL ? key : path, &error);

  if (certificate == NULL)
    boards_program_print_error (_ ("The certificate cannot be used: %s"), error->message);

  return certificate;
}

static char *
load_secret (const char *path)
{
  g_autoptr (GError) error = NULL;
  g_autofree char *text = NULL;
  g_autofree char *secret = NULL;
  gsize length;

  if (!g_file_get_contents (path, &text, &length, &error))
    {
      boards_program_print_error ("%s", error->message);
      return NULL;
    }

  secret = boards_pasted_text_clean (text);
  if (g_utf8_validate_len (text, length, NULL) && strpbrk (secret, "\r\n") == NULL &&
      strlen (secret) >= SHORTEST_SECRET && strlen (secret) <= BOARDS_MAX_SECRET_SIZE)
    return g_steal_pointer (&secret);

  boards_program_print_error (_ ("The secret must be one line of %d to %d bytes, in UTF-8."),
                              SHORTEST_SECRET, BOARDS_MAX_SECRET_SIZE);
  return NULL;
}

int
main (int argc, char **argv)
{
  BoardsServerOptions options = BOARDS_SERVER_OPTIONS_INIT;
  g_auto (Arguments) arguments = {
    .port = BOARDS_DEFAULT_PORT,
    .max_connections = options.max_connections,
    .max_per_address = options.max_per_address,
    .away_time = options.away_seconds,
    .silence_time = options.silence_seconds,
    .idle_time = options.idle_seconds,
    .entrants = UNSET,
    .rounds = UNSET,
  };
  BoardsTournamentSettings tournament = { 0 };
  g_autofree char *secret = NULL;
  g_autoptr (GInetAddress) address = NULL;
  g_autoptr (GTlsCertificate) certificate = NULL;

  boards_program_init ("boards-server");

  if (!parse_arguments (&arguments, argc, argv) || !read_tournament (&arguments, &tournament))
    return BOARDS_EXIT_BAD_USAGE;

  if (arguments.version)
    {
      g_print ("boards-server %s\n", PACKAGE_VERSION);
      return BOARDS_EXIT_DONE;
    }

  address = parse_address (arguments.listen);
  if (address == NULL)
    return BOARDS_EXIT_BAD_USAGE;

  if (arguments.announce != NULL && g_inet_address_get_is_loopback (address))
    {
      boards_program_print_error (
          _ ("Only this computer can reach that address. To be found, give --listen 0.0.0.0 too."));
      return BOARDS_EXIT_BAD_USAGE;
    }

  if (arguments.secret_file != NULL)
    {
      secret = load_secret (arguments.secret_file);
      if (secret == NULL)
        return BOARDS_EXIT_BAD_INPUT;
    }

  if (arguments.certificate != NULL)
    {
      certificate = load_certificate (arguments.certificate, arguments.key);
      if (certificate == NULL)
        return BOARDS_EXIT_BAD_INPUT;
    }

  /* Not otherwise: a service may have no home, and GLib would warn of that. */
  if (arguments.data == NULL)
    {
      g_autofree char *user_dir = boards_dup_user_dir ();

      arguments.data = g_build_filename (user_dir, "server", NULL);
    }

  options = (BoardsServerOptions){
    .address = address,
    .port = arguments.port,
    .directory = arguments.data,
    .certificate = certificate,
    .behind_proxy = arguments.behind_proxy,
    .max_connections = boards_server_reserve_files (arguments.max_connections),
    .max_per_address = arguments.max_per_address,
    .away_seconds = arguments.away_time,
    .silence_seconds = arguments.silence_time,
    .idle_seconds = arguments.idle_time,
    .secret = secret,
    .tournament = tournament,
    .n_entrants = MAX (arguments.entrants, 0),
  };

  if (options.max_connections < (guint) arguments.max_connections)
    boards_program_print_error (_ ("The limit on open files lowers --max-connections to %u."),
                                options.max_connections);

  /* A file that may grow no more is then an error to report, like a full disk. */
  signal (SIGXFSZ, SIG_IGN);

  return serve (&options, arguments.announce);
}
