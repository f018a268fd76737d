sources = files(
  'boards-connect-page.c',
  'boards-lobby-page.c',
  'boards-online-match-page.c',
  'boards-room-rows.c',
)
