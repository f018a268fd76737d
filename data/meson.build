subdir('art')
subdir('desktop')
