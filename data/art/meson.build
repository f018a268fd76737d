sounds = custom_target(
  'sounds',
  output: [
    'capture.wav',
    'crown.wav',
    'end.wav',
    'low-time.wav',
    'move.wav',
    'refuse.wav',
    'win.wav',
  ],
  command: [find_program('make-sounds.py'), '@OUTDIR@'],
)

art_resources = gnome.compile_resources(
  'boards-art',
  'art.gresource.xml',
  c_name: 'boards_art',
  dependencies: sounds,
)

install_data('icons' / app_id + '.svg', install_dir: datadir / 'icons/hicolor/scalable/apps')
install_data(
  'icons' / app_id + '-symbolic.svg',
  install_dir: datadir / 'icons/hicolor/symbolic/apps',
)
