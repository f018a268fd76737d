fuzz_main = files('fuzz-main.c')

seeded_fuzz_dep = declare_dependency(
  link_with: static_library('seeded-fuzz', 'seeded-fuzz.c', dependencies: gio_dep),
  include_directories: include_directories('.'),
)
