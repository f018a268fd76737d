# Each folder is one target and sees only the headers of the targets that it depends on.
subdir('core')
subdir('queen-knight')
subdir('italian')
subdir('registry')
subdir('formats')
subdir('coach')
subdir('speech')
subdir('storage')
subdir('collection')
subdir('homework')
if online
  subdir('tournament')
  subdir('net')
  subdir('server')
endif
subdir('cli')
subdir('models')
subdir('ui')
