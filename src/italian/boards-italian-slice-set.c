/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "boards-italian-slice-set.h"

#include <stdatomic.h>

#define N_COUNTS (ITALIAN_MAX_OF_A_KIND + 1)

struct _ItalianSliceSet
{
  char *folder;
  guint n_pieces;
  GArray *layouts;

  GMutex lock;
  GPtrArray *opened; /* Also those that have been replaced, which a search may still be reading */
  ItalianSlice **latest; /* For each layout, even if it is damaged */
  ItalianSlice *_Atomic slices[N_COUNTS][N_COUNTS][N_COUNTS][N_COUNTS];
};

static void
add_layout (ItalianSliceSet *self, guint men, guint kings, guint other_men, guint other_kings)
{
  if (italian_is_stronger_or_equal (men, kings, other_men, other_kings))
    {
      ItalianLayout layout = italian_layout_new (men, kings, other_men, other_kings);

      g_array_append_val (self->layouts, layout);
    }
}

static void
add_layouts_with_men (ItalianSliceSet *self, guint n_men)
{
  for (guint own = 1; own < self->n_pieces; own++)
    for (guint men = 0; men <= MIN (own, n_men); men++)
      if (n_men - men <= self->n_pieces - own)
        add_layout (self, men, own - men, n_men - men, self->n_pieces - own - (n_men - men));
}

ItalianSliceSet *
italian_slice_set_new (const char *folder, guint n_pieces)
{
  ItalianSliceSet *self;

  g_return_val_if_fail (n_pieces >= 3 && n_pieces <= ITALIAN_MAX_OF_A_KIND + 1, NULL);

  self = g_new0 (ItalianSliceSet, 1);
  self->folder = g_strdup (folder);
  self->n_pieces = n_pieces;
  self->layouts = g_array_new (FALSE, FALSE, sizeof (ItalianLayout));
  self->opened = g_ptr_array_new_with_free_func ((GDestroyNotify) italian_slice_free);
  g_mutex_init (&self->lock);

  /* The slice with a piece more takes longest, so it comes as early as it can. */
  add_layouts_with_men (self, 0);
  add_layout (self, 0, n_pieces / 2 + 1, 0, (n_pieces + 1) / 2);
  for (guint n_men = 1; n_men <= n_pieces; n_men++)
    add_layouts_with_men (self, n_men);

  self->latest = g_new0 (ItalianSlice *, self->layouts->len);
  return self;
}

void
italian_slice_set_free (ItalianSliceSet *self)
{
  g_mutex_clear (&self->lock);
  g_free (self->latest);
  g_ptr_array_unref (self->opened);
  g_array_unref (self->layouts);
  g_free (self->folder);
  g_free (self);
}

const char *
italian_slice_set_get_folder (const ItalianSliceSet *self)
{
  return self->folder;
}

guint
italian_slice_set_get_pieces (const ItalianSliceSet *self)
{
  return self->n_pieces;
}

const GArray *
italian_slice_set_get_layouts (const ItalianSliceSet *self)
{
  return self->layouts;
}

static gboolean
refresh_slice (ItalianSliceSet *self, guint index)
{
  const ItalianLayout *layout = &g_array_index (self->layouts, ItalianLayout, index);
  const guint *men = layout->men, *kings = layout->kings;
  ItalianSlice *slice = self->latest[index];

  if (slice == NULL || !italian_slice_is_current (slice))
    {
      slice = self->latest[index] = italian_slice_open (self->folder, layout);
      if (slice != NULL)
        g_ptr_array_add (self->opened, slice);
    }

  if (slice != NULL && italian_slice_is_damaged (slice))
    slice = NULL;

  self->slices[men[0]][kings[0]][men[1]][kings[1]] = slice;
  self->slices[men[1]][kings[1]][men[0]][kings[0]] = slice;

  return slice != NULL;
}

guint
italian_slice_set_refresh (ItalianSliceSet *self)
{
  guint n_open = 0;

  g_mutex_lock (&self->lock);
  if (self->opened->len > 0 || g_file_test (self->folder, G_FILE_TEST_IS_DIR))
    for (guint i = 0; i < self->layouts->len; i++)
      n_open += refresh_slice (self, i);
  g_mutex_unlock (&self->lock);

  return n_open;
}

gboolean
italian_slice_set_is_complete (const ItalianSliceSet *self)
{
  for (guint i = 0; i < self->layouts->len; i++)
    {
      g_autofree char *path =
          italian_slice_dup_path (self->folder, &g_array_index (self->layouts, ItalianLayout, i));

      if (!g_file_test (path, G_FILE_TEST_IS_REGULAR))
        return FALSE;
    }

  return TRUE;
}

ItalianSlice *
italian_slice_set_find (const ItalianSliceSet *self,
                        guint men,
                        guint kings,
                        guint other_men,
                        guint other_kings)
{
  if (men >= N_COUNTS || kings >= N_COUNTS || other_men >= N_COUNTS || other_kings >= N_COUNTS)
    return NULL;

  return self->slices[men][kings][other_men][other_kings];
}
