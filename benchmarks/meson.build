subdir('formats')
subdir('italian')
subdir('desktop')
