boards_server = executable('boards-server', 'main.c', dependencies: server_dep, install: true)
