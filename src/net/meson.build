subdir('protocol')
subdir('transport')
subdir('server')
subdir('client')
