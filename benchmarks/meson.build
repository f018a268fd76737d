subdir('coach')
subdir('formats')
subdir('italian')
subdir('desktop')
if online
  subdir('online')
endif
