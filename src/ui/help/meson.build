ui_sources += files(
  'boards-exercise.c',
  'boards-figure-layout.c',
  'boards-figure.c',
  'boards-help-window.c',
  'boards-paragraph.c',
  'boards-scene.c',
)
ui_resources += gnome.compile_resources('help-resources', 'help.gresource.xml', c_name: 'help')
