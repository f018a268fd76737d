formats_dep = registry_dep
