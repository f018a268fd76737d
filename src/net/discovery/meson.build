discovery_dep = declare_dependency(dependencies: core_dep)
