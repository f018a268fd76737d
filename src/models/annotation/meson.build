sources = files(
  'boards-annotation-lines.c',
  'boards-annotation-model.c',
  'boards-annotation-moves.c',
  'boards-annotation-notes.c',
  'boards-date.c',
  'boards-edit-history.c',
  'boards-graft.c',
  'boards-tags-model.c',
)
