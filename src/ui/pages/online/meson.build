sources = files(
  'boards-challenge-bar.c',
  'boards-connect-page.c',
  'boards-homework-card.c',
  'boards-lobby-page.c',
  'boards-lobby-part-view.c',
  'boards-online-match-page.c',
  'boards-online-row-view.c',
  'boards-online-rows.c',
  'boards-organizer-controls.c',
  'boards-people-list.c',
  'boards-tournament-card.c',
)
