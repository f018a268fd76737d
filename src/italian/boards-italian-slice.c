/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "boards-italian-slice.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gi18n-lib.h>
#include <glib/gstdio.h>
#include <stdatomic.h>
#include <string.h>
#include <unistd.h>

#include "boards-italian-checksum.h"
#include "boards-italian-room.h"

/* A file has a body, and then a checksum of 64 bits for each chunk of the body. The body is:
 *
 * - a Header;
 * - 32 bits for where each block begins, row after row, and for where the last one ends;
 * - the blocks, and zeros up to a whole chunk.
 *
 * Numbers are little-endian. */
#define MAGIC "Boards slice 1\n"
#define CHUNK_SIZE 4096

typedef struct
{
  char magic[sizeof MAGIC];
  guint8 men[BOARDS_N_SIDES];
  guint8 kings[BOARDS_N_SIDES];
  guint32 n_chunks;
} Header;

G_STATIC_ASSERT (sizeof (Header) == 24);

struct _ItalianSlice
{
  ItalianLayout layout;
  char *path;
  GStatBuf status; /* Of the file, when it was opened */
  GMappedFile *file;
  const guint8 *body;
  gsize n_chunks;
  gsize first_block[BOARDS_N_SIDES][ITALIAN_N_RUN_KINDS];

  atomic_bool *verified; /* For each chunk */
  atomic_bool damaged;
};

char *
italian_slice_dup_path (const char *folder, const ItalianLayout *layout)
{
  g_autofree char *name = g_strdup_printf ("%um%uk-%um%uk.slice", layout->men[BOARDS_WHITE],
                                           layout->kings[BOARDS_WHITE], layout->men[BOARDS_BLACK],
                                           layout->kings[BOARDS_BLACK]);

  return g_build_filename (folder, name, NULL);
}

static Header
make_header (const ItalianLayout *layout, gsize n_chunks)
{
  return (Header){ MAGIC,
                   { layout->men[BOARDS_WHITE], layout->men[BOARDS_BLACK] },
                   { layout->kings[BOARDS_WHITE], layout->kings[BOARDS_BLACK] },
                   GUINT32_TO_LE (n_chunks) };
}

static guint64
sum_chunk (const guint8 *body, gsize chunk)
{
  return GUINT64_TO_LE (italian_checksum_add (chunk + 1, body + chunk * CHUNK_SIZE, CHUNK_SIZE));
}

gboolean
italian_slice_is_current (const ItalianSlice *self)
{
  GStatBuf status;

  return g_stat (self->path, &status) == 0 && status.st_ino == self->status.st_ino &&
         status.st_size == self->status.st_size;
}

static void
report_damage (ItalianSlice *self)
{
  g_autofree char *name = NULL;

  if (atomic_exchange (&self->damaged, TRUE))
    return;

  name = g_filename_display_name (self->path);
  /* Translators: %s is the name of a file. */
  g_message (_ ("The endgame tables in “%s” are damaged. The Robot plays without that file until "
                "you make the tables again."),
             name);
  if (italian_slice_is_current (self))
    g_unlink (self->path);
}

static gboolean
verify_chunk (ItalianSlice *self, gsize chunk)
{
  guint64 sum;

  if (chunk >= self->n_chunks)
    return FALSE;

  sum = sum_chunk (self->body, chunk);
  if (memcmp (&sum, self->body + self->n_chunks * CHUNK_SIZE + chunk * sizeof sum, sizeof sum) != 0)
    return FALSE;

  atomic_store_explicit (&self->verified[chunk], TRUE, memory_order_relaxed);
  return TRUE;
}

/* Whether the bytes from `start` up to `end` are in the body and are sound. */
ITALIAN_INLINE gboolean
verify_range (ItalianSlice *self, gsize start, gsize end)
{
  for (gsize chunk = start / CHUNK_SIZE; chunk * CHUNK_SIZE < end; chunk++)
    if (G_UNLIKELY (chunk >= self->n_chunks ||
                    !atomic_load_explicit (&self->verified[chunk], memory_order_relaxed)) &&
        !verify_chunk (self, chunk))
      return FALSE;

  return start <= end;
}

static void
find_rows (ItalianSlice *self)
{
  gsize n_blocks = 0;

  for (BoardsSide side = BOARDS_WHITE; side <= BOARDS_BLACK; side++)
    for (ItalianRunKind kind = 0; kind < ITALIAN_N_RUN_KINDS; kind++)
      {
        guint block_size = italian_runs_get_block_size (kind);

        self->first_block[side][kind] = n_blocks;
        n_blocks += (italian_layout_get_size (&self->layout) + block_size - 1) / block_size;
      }
}

ItalianSlice *
italian_slice_open (const char *folder, const ItalianLayout *layout)
{
  g_autoptr (ItalianSlice) self = g_new0 (ItalianSlice, 1);
  Header header;
  gsize size;

  self->layout = *layout;
  self->path = italian_slice_dup_path (folder, layout);
  if (g_stat (self->path, &self->status) == 0 && S_ISREG (self->status.st_mode))
    self->file = g_mapped_file_new (self->path, FALSE, NULL);
  if (self->file == NULL)
    return NULL;

  size = g_mapped_file_get_length (self->file);
  self->body = (const guint8 *) g_mapped_file_get_contents (self->file);
  self->n_chunks = size / (CHUNK_SIZE + sizeof (guint64));
  header = make_header (layout, self->n_chunks);

  if (size == 0 || size % (CHUNK_SIZE + sizeof (guint64)) != 0 ||
      memcmp (self->body, &header, sizeof header) != 0)
    {
      report_damage (self);
      self->n_chunks = 0;
    }

  self->verified = g_new0 (atomic_bool, self->n_chunks);
  find_rows (self);

  return g_steal_pointer (&self);
}

void
italian_slice_free (ItalianSlice *self)
{
  g_clear_pointer (&self->file, g_mapped_file_unref);
  g_free (self->verified);
  g_free (self->path);
  g_free (self);
}

gboolean
italian_slice_verify (ItalianSlice *self)
{
  for (gsize chunk = 0; chunk < self->n_chunks; chunk++)
    if (!verify_chunk (self, chunk))
      report_damage (self);

  return !italian_slice_is_damaged (self);
}

gboolean
italian_slice_is_damaged (ItalianSlice *self)
{
  return atomic_load (&self->damaged);
}

ITALIAN_HOT static guint
read_value (ItalianSlice *self, ItalianRunKind kind, const ItalianBoard *board)
{
  gsize number = italian_layout_find (&self->layout, board);
  guint shift = italian_set_first (italian_runs_get_block_size (kind));
  gsize block = self->first_block[board->turn][kind] + (number >> shift);
  gsize entry = sizeof (Header) + block * sizeof (guint32);
  guint32 bounds[2], start, end;

  if (!verify_range (self, entry, entry + sizeof bounds))
    return ITALIAN_ANY_VALUE;

  memcpy (bounds, self->body + entry, sizeof bounds);
  start = GUINT32_FROM_LE (bounds[0]);
  end = GUINT32_FROM_LE (bounds[1]);
  if (!verify_range (self, start, end))
    return ITALIAN_ANY_VALUE;

  return italian_runs_read (kind, self->body + start, end - start, number % (1U << shift));
}

guint
italian_slice_read (ItalianSlice *self, ItalianRunKind kind, const ItalianBoard *board)
{
  guint value = read_value (self, kind, board);

  if (G_UNLIKELY (value == ITALIAN_ANY_VALUE))
    report_damage (self);

  return value;
}

void
italian_slice_writer_init (ItalianSliceWriter *self)
{
  for (BoardsSide side = BOARDS_WHITE; side <= BOARDS_BLACK; side++)
    for (ItalianRunKind kind = 0; kind < ITALIAN_N_RUN_KINDS; kind++)
      self->rows[side][kind] = italian_run_writer_new (kind);
}

void
italian_slice_writer_clear (ItalianSliceWriter *self)
{
  for (BoardsSide side = BOARDS_WHITE; side <= BOARDS_BLACK; side++)
    for (ItalianRunKind kind = 0; kind < ITALIAN_N_RUN_KINDS; kind++)
      g_clear_pointer (&self->rows[side][kind], italian_run_writer_free);
}

static guint8 *
put_offset (guint8 *entry, gsize offset)
{
  memcpy (entry, &(guint32){ GUINT32_TO_LE (offset) }, sizeof (guint32));
  return entry + sizeof (guint32);
}

static GBytes *
assemble_file (ItalianSliceWriter *self, const ItalianLayout *layout)
{
  const GByteArray *blocks[BOARDS_N_SIDES * ITALIAN_N_RUN_KINDS];
  const GArray *ends[G_N_ELEMENTS (blocks)];
  gsize offset = sizeof (Header) + sizeof (guint32), n_bytes = 0, n_chunks, size;
  guint8 *file, *entry;
  Header header;

  for (guint i = 0; i < G_N_ELEMENTS (blocks); i++)
    {
      blocks[i] = italian_run_writer_finish (
          self->rows[i / ITALIAN_N_RUN_KINDS][i % ITALIAN_N_RUN_KINDS], &ends[i]);
      offset += ends[i]->len * sizeof (guint32);
      n_bytes += blocks[i]->len;
    }

  n_chunks = (offset + n_bytes + CHUNK_SIZE - 1) / CHUNK_SIZE;
  size = n_chunks * (CHUNK_SIZE + sizeof (guint64));
  file = g_malloc0 (size);
  header = make_header (layout, n_chunks);
  memcpy (file, &header, sizeof header);

  entry = put_offset (file + sizeof header, offset);
  for (guint i = 0; i < G_N_ELEMENTS (blocks); i++)
    {
      for (guint block = 0; block < ends[i]->len; block++)
        entry = put_offset (entry, offset + g_array_index (ends[i], guint32, block));
      if (blocks[i]->len > 0)
        memcpy (file + offset, blocks[i]->data, blocks[i]->len);
      offset += blocks[i]->len;
    }

  for (gsize chunk = 0; chunk < n_chunks; chunk++)
    memcpy (file + n_chunks * CHUNK_SIZE + chunk * sizeof (guint64),
            &(guint64){ sum_chunk (file, chunk) }, sizeof (guint64));

  return g_bytes_new_take (file, size);
}

/* Returns 0, or the reason as in errno. */
static int
write_to_disk (const char *path, GBytes *bytes)
{
  int fd = g_open (path, O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, 0666), code = 0;
  gsize size;
  const guint8 *data = g_bytes_get_data (bytes, &size);

  if (fd < 0)
    return errno;

  for (gsize done = 0; done < size && code == 0;)
    {
      gssize count = write (fd, data + done, size - done);

      if (count >= 0)
        done += count;
      else if (errno != EINTR)
        code = errno;
    }

  if (code == 0 && g_fsync (fd) != 0)
    code = errno;

  close (fd);
  return code;
}

/* g_file_set_contents() would leave a file with a random name behind each time that it is killed.
 */
gboolean
italian_slice_writer_save (ItalianSliceWriter *self,
                           const char *folder,
                           const ItalianLayout *layout,
                           GError **error)
{
  g_autoptr (GBytes) bytes = assemble_file (self, layout);
  g_autofree char *path = italian_slice_dup_path (folder, layout);
  g_autofree char *partial = g_strconcat (path, ".part", NULL);
  int code = write_to_disk (partial, bytes);

  if (code == 0 && g_rename (partial, path) != 0)
    code = errno;
  if (code == 0)
    return TRUE;

  g_unlink (partial);
  italian_set_folder_error (error, folder, code);
  return FALSE;
}
