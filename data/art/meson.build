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

robot_sources = []
robot_drawings = []
foreach mood : ['glad', 'pleased', 'thinking']
  robot_sources += 'robots/moods/@0@.svg'.format(mood)
endforeach
foreach robot : ['careful', 'champion', 'clever', 'expert', 'gentle', 'perfect', 'playful', 'sleepy']
  robot_sources += 'robots/@0@.svg'.format(robot)
  foreach mood : ['calm', 'glad', 'pleased', 'thinking']
    robot_drawings += '@0@-@1@.svg'.format(robot, mood)
  endforeach
endforeach

robots = custom_target(
  'robots',
  output: robot_drawings,
  depend_files: robot_sources,
  command: [find_program('make-robots.py'), meson.current_source_dir() / 'robots', '@OUTPUT@'],
)

art_resources = gnome.compile_resources(
  'boards-art',
  'art.gresource.xml',
  c_name: 'boards_art',
  dependencies: [robots, sounds],
)

install_data('icons' / app_id + '.svg', install_dir: datadir / 'icons/hicolor/scalable/apps')
install_data(
  'icons' / app_id + '-symbolic.svg',
  install_dir: datadir / 'icons/hicolor/symbolic/apps',
)
