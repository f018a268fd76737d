sources = files('boards-annotation-card.c', 'boards-shape-input.c', 'boards-tags-form.c')
