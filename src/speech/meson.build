speech_lib = static_library(
  'boards-speech',
  files('boards-speechd.c', 'boards-spoken-text.c', 'boards-ssip.c', 'boards-voice.c'),
  include_directories: config_inc,
  dependencies: gio_dep,
)

speech_dep = declare_dependency(
  link_with: speech_lib,
  include_directories: include_directories('.'),
  dependencies: gio_dep,
)
