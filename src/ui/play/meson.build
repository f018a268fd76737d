ui_sources += files(
  'boards-local-match-page.c',
  'boards-help-offer.c',
  'boards-match-page.c',
  'boards-report.c',
  'boards-result-card.c',
  'boards-turn.c',
)
ui_resources += gnome.compile_resources('play-resources', 'play.gresource.xml', c_name: 'play')
