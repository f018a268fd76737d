ui_sources += files(
  'boards-game-view.c',
  'boards-help-offer.c',
  'boards-match-view.c',
  'boards-report.c',
  'boards-result-card.c',
  'boards-turn.c',
)
ui_resources += gnome.compile_resources('play-resources', 'play.gresource.xml', c_name: 'play')
