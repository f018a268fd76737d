/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "boards-poller.h"

#include <errno.h>
#include <gio/gio.h>
#include <glib-unix.h>
#include <sys/epoll.h>

#define MAX_EVENTS_PER_ITERATION 512

struct _BoardsPoller
{
  int fd;
  GSource *source;
  BoardsPollerFunc func;
};

static gboolean
on_ready (int fd, GIOCondition condition, gpointer data)
{
  BoardsPoller *self = data;
  struct epoll_event events[MAX_EVENTS_PER_ITERATION];
  int n_events = epoll_wait (fd, events, G_N_ELEMENTS (events), 0);

  /* An error or a hang-up shows when the socket is read. */
  for (int i = 0; i < n_events; i++)
    self->func (events[i].data.ptr, (events[i].events & ~EPOLLOUT) != 0,
                (events[i].events & EPOLLOUT) != 0);

  return G_SOURCE_CONTINUE;
}

BoardsPoller *
boards_poller_new (BoardsPollerFunc func, GError **error)
{
  int fd = epoll_create1 (EPOLL_CLOEXEC);
  BoardsPoller *self;

  if (fd < 0)
    {
      int code = errno;

      g_set_error_literal (error, G_IO_ERROR, g_io_error_from_errno (code), g_strerror (code));
      return NULL;
    }

  self = g_new (BoardsPoller, 1);
  *self = (BoardsPoller){ fd, g_unix_fd_source_new (fd, G_IO_IN), func };
  g_source_set_callback (self->source, G_SOURCE_FUNC (on_ready), self, NULL);
  g_source_attach (self->source, g_main_context_get_thread_default ());

  return self;
}

void
boards_poller_free (BoardsPoller *self)
{
  g_source_destroy (self->source);
  g_source_unref (self->source);
  close (self->fd);
  g_free (self);
}

gboolean
boards_poller_watch (BoardsPoller *self, int fd, gboolean writing, gpointer data)
{
  struct epoll_event event = { EPOLLIN | (writing ? EPOLLOUT : 0), { .ptr = data } };

  return epoll_ctl (self->fd, EPOLL_CTL_MOD, fd, &event) == 0 ||
         epoll_ctl (self->fd, EPOLL_CTL_ADD, fd, &event) == 0;
}

void
boards_poller_unwatch (BoardsPoller *self, int fd)
{
  epoll_ctl (self->fd, EPOLL_CTL_DEL, fd, NULL);
}
