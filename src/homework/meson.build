homework_dep = declare_dependency(dependencies: collection_dep)
