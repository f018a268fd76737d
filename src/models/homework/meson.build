sources = files('empty.c')
