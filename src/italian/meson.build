# The engine is optimized in every kind of build: the build itself runs it to make the endgame
# tables, which would otherwise take minutes.
italian_options = get_option('optimization') == '3' ? [] : ['optimization=2']

# The inner loops are compiled a second time for processors that count and shift bits faster.
# Sanitizers are not ready yet when the loader chooses between the copies.
italian_args = []
foreach target : get_option('b_sanitize') == 'none' ? ['arch=x86-64-v3', 'popcnt'] : []
  probe = '''
    __attribute__ ((target_clones ("@0@", "default"))) static int one (void) { return 1; }
    int main (void) { return one () + __builtin_cpu_supports ("@1@"); }
  '''.format(target, target.split('=')[-1])
  if cc.links(probe, args: '-Werror', name: 'function clones for ' + target)
    italian_args = ['-DITALIAN_CPU_TARGET="@0@"'.format(target)]
    break
  endif
endforeach

# Apart from the rest, so that work on the search does not make the tables again.
italian_tables_lib = static_library(
  'boards-italian-tables',
  files(
    'boards-italian-board.c',
    'boards-italian-game.c',
    'boards-italian-layout.c',
    'boards-italian-moves.c',
    'boards-italian-probe.c',
    'boards-italian-retrograde.c',
    'boards-italian-room.c',
    'boards-italian-runs.c',
    'boards-italian-slice-set.c',
    'boards-italian-slice.c',
    'boards-italian-tables.c',
  ),
  c_args: italian_args,
  override_options: italian_options,
  dependencies: core_dep,
)

italian_resources = gnome.compile_resources(
  'boards-italian-resources',
  'data/italian.gresource.xml',
  source_dir: 'data',
  c_name: 'boards_italian',
)

italian_lib = static_library(
  'boards-italian',
  files(
    'boards-italian-book.c',
    'boards-italian-course.c',
    'boards-italian-data.c',
    'boards-italian-engine.c',
    'boards-italian-evaluation.c',
    'boards-italian-group.c',
    'boards-italian-hash.c',
    'boards-italian-help.c',
    'boards-italian-hub.c',
    'boards-italian-info.c',
    'boards-italian-notation.c',
    'boards-italian-perft.c',
    'boards-italian-puzzles.c',
    'boards-italian-refusal.c',
    'boards-italian-rules.c',
    'boards-italian-search.c',
    'boards-italian-slice-builder.c',
    'boards-italian-solver.c',
    'boards-italian-tablebase-loader.c',
    'boards-italian-think.c',
    'boards-italian-words.c',
  ),
  italian_resources,
  c_args: italian_args,
  override_options: italian_options,
  link_with: italian_tables_lib,
  dependencies: core_dep,
)

italian_dep = declare_dependency(
  link_with: italian_lib,
  include_directories: include_directories('.'),
  dependencies: core_dep,
)

subdir('tools')

italian_tables = custom_target(
  'italian-tables',
  output: 'italian-4.tables',
  command: [italian_make_tables, '@OUTPUT@'],
  build_by_default: true,
  install: true,
  install_dir: pkgdatadir,
)
