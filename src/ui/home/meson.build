ui_sources += files(
  'boards-columns-layout.c',
  'boards-game-card.c',
  'boards-home-page.c',
  'boards-setup-form.c',
)
ui_resources += gnome.compile_resources('home-resources', 'home.gresource.xml', c_name: 'home')
