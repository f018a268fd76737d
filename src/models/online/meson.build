sources = files(
  'boards-connect-model.c',
  'boards-lobby-model.c',
  'boards-lobby-text.c',
  'boards-online-match-model.c',
)
