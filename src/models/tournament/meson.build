sources = files(
  'boards-tournament-commands.c',
  'boards-tournament-entry.c',
  'boards-tournament-export.c',
  'boards-tournament-games.c',
  'boards-tournament-model.c',
  'boards-tournament-players.c',
  'boards-tournament-session.c',
  'boards-tournament-setup-model.c',
  'boards-tournament-step.c',
  'boards-tournament-tables.c',
  'boards-tournament-text.c',
  'boards-tournament-wall.c',
)
